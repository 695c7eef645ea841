#pragma once

#include <QMenu>

#include <functional>

namespace corehour {

class ProjectView;

/// The ways around an open project, and the program's appearance and language.
class ViewMenu : public QMenu
{
    Q_OBJECT

public:
    explicit ViewMenu(QWidget *window);

    /// Null while no project is open.
    void setProjectView(ProjectView *view);

private:
    void addMove(const QString &text, const QKeySequence &keys, const std::function<void(ProjectView &)> &move);
    void addAppearances();
    void addLanguages();

    ProjectView *m_view = nullptr;
    QMenu *m_pages;
    QList<QAction *> m_moves;
};

} // namespace corehour
