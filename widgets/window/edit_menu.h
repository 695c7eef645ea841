#pragma once

#include <QMenu>
#include <QPointer>

class QUndoGroup;

namespace corehour {

/// Undo and Redo go to the document. Cut, Copy, Paste, Select All and Find go to the slots cut(), copy(), paste(),
/// selectAll() and find() of the widget that has the focus, or else of the nearest one around it that has the slot.
class EditMenu : public QMenu
{
    Q_OBJECT

public:
    EditMenu(QUndoGroup &undo, QWidget *window);

private:
    struct Command {
        QAction *action = nullptr;
        const char *slot = nullptr;
        bool changesText = false;
    };

    void addCommand(const QString &text, QKeySequence::StandardKey keys, const char *slot, bool changesText = false);
    QWidget *receiverOf(const Command &command) const;
    void follow(QWidget *focused);

    QList<Command> m_commands;
    QPointer<QWidget> m_focused;
};

} // namespace corehour
