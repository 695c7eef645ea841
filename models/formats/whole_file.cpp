#include "models/formats/whole_file.h"

#include <QSaveFile>

namespace corehour {

Status writeWholeFile(const std::string &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(QString::fromStdString(path));
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit())
            return {};
    }
    return fail(userText("It cannot be written: {}.", file.errorString().toStdString()), path);
}

} // namespace corehour
