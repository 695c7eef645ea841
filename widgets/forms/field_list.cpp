#include "widgets/forms/field_list.h"

#include "models/core/field_path.h"
#include "widgets/forms/field_row.h"

#include <QVBoxLayout>

namespace corehour {

QWidget *makeFieldList(Document &document, const Names &paths)
{
    auto *list = new QWidget;
    auto *column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(1);
    for (const std::string &path : paths) {
        auto *row = new FieldRow(document, *memberAt(Scenario::describe(), path));
        column->addWidget(row);
        row->setPath(path);
        QObject::connect(&document, &Document::designChanged, row, [row, path] { row->setPath(path); });
    }
    return list;
}

} // namespace corehour
