#include "widgets/window/message_boxes.h"

#include <QMessageBox>

namespace corehour {
namespace {

void showBox(QMessageBox::Icon icon, QWidget *parent, const QString &what, const QString &why)
{
    // All in the main text: Qt 6.4 takes the informative text for markup whatever the format.
    auto *box = new QMessageBox(icon, QStringLiteral("Corehour"), what + "\n\n" + why, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void showError(QWidget *parent, const QString &what, const QString &why)
{
    showBox(QMessageBox::Warning, parent, what, why);
}

void showNotice(QWidget *parent, const QString &what, const QString &details)
{
    showBox(QMessageBox::Information, parent, what, details);
}

} // namespace corehour
