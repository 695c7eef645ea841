#include "widgets/window/message_boxes.h"

#include <QMessageBox>

namespace corehour {

void showError(QWidget *parent, const QString &what, const QString &why)
{
    // All in the main text: Qt 6.4 takes the informative text for markup whatever the format.
    auto *box =
        new QMessageBox(QMessageBox::Warning, QStringLiteral("Corehour"), what + "\n\n" + why, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace corehour
