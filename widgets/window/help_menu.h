#pragma once

#include <QMenu>
#include <QPointer>

class QMainWindow;

namespace corehour {

/// The manual, the list of shortcuts, and what the program is.
class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    explicit HelpMenu(QMainWindow *window);

private:
    void showManual();
    void showShortcuts();
    void showAbout();

    QMainWindow *m_window;
    QPointer<QWidget> m_manual;
};

} // namespace corehour
