#include "widgets/window/edit_menu.h"

#include <QApplication>
#include <QMenuBar>
#include <QUndoGroup>

namespace corehour {

EditMenu::EditMenu(QUndoGroup &undo, QWidget *window)
    : QMenu(tr("&Edit"), window)
{
    QAction *undoAction = undo.createUndoAction(this);
    QAction *redoAction = undo.createRedoAction(this);
    undoAction->setShortcuts(QKeySequence::Undo);
    redoAction->setShortcuts(QKeySequence::Redo);
    addActions({undoAction, redoAction});
    addSeparator();
    addCommand(tr("Cu&t"), QKeySequence::Cut, "cut", true);
    addCommand(tr("&Copy"), QKeySequence::Copy, "copy");
    addCommand(tr("&Paste"), QKeySequence::Paste, "paste", true);
    addCommand(tr("Select &All"), QKeySequence::SelectAll, "selectAll");
    addSeparator();
    addCommand(tr("&Find…"), QKeySequence::Find, "find");
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) { follow(focused); });
}

void EditMenu::addCommand(const QString &text, QKeySequence::StandardKey keys, const char *slot, bool changesText)
{
    const Command command = m_commands.emplace_back(Command{addAction(text), slot, changesText});
    command.action->setObjectName(slot);
    command.action->setShortcuts(keys);
    command.action->setEnabled(false);
    connect(command.action, &QAction::triggered, this, [this, command] {
        if (QWidget *receiver = receiverOf(command))
            QMetaObject::invokeMethod(receiver, command.slot);
    });
}

QWidget *EditMenu::receiverOf(const Command &command) const
{
    const QByteArray signature = QByteArray(command.slot) + "()";
    for (QWidget *widget = m_focused; widget; widget = widget->parentWidget()) {
        if (widget->metaObject()->indexOfSlot(signature) >= 0)
            return command.changesText && widget->property("readOnly").toBool() ? nullptr : widget;
    }
    return nullptr;
}

void EditMenu::follow(QWidget *focused)
{
    // The menu bar borrows the focus while it is worked by keyboard.
    if (!focused || focused->window() != parentWidget() || qobject_cast<QMenuBar *>(focused))
        return;
    m_focused = focused;
    for (const Command &command : m_commands)
        command.action->setEnabled(receiverOf(command) != nullptr);
}

} // namespace corehour
