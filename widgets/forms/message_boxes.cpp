#include "widgets/forms/message_boxes.h"

#include <QPushButton>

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

QMessageBox::StandardButton ask(QWidget *parent, QMessageBox::Icon icon, const QString &question,
                                std::initializer_list<Answer> answers)
{
    QMessageBox box(icon, QStringLiteral("Corehour"), question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const Answer &answer : answers) {
        QPushButton *button = box.addButton(answer.button);
        if (!answer.text.isEmpty())
            button->setText(answer.text);
    }
    box.setDefaultButton(answers.begin()->button);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace corehour
