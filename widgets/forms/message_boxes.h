#pragma once

#include <QMessageBox>

namespace corehour {

// Both return at once; the box stays until it is dismissed.
void showError(QWidget *parent, const QString &what, const QString &why);
void showNotice(QWidget *parent, const QString &what, const QString &details);

struct Answer {
    QMessageBox::StandardButton button;
    /// Empty for the button's usual text.
    QString text;
};

/// Waits for an answer. The first is the default, and Escape gives QMessageBox::Cancel, which must be among them.
QMessageBox::StandardButton ask(QWidget *parent, QMessageBox::Icon icon, const QString &question,
                                std::initializer_list<Answer> answers);

} // namespace corehour
