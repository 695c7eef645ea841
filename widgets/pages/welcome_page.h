#pragma once

#include <QWidget>

namespace corehour {

/// Where a project begins: a site template, a blank cluster, a site's own files, or a saved project.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

    void setRecentProjects(const QStringList &paths);

signals:
    void templateChosen(const QString &name);
    void importChosen();
    void openChosen();
    void recentChosen(const QString &path);

private:
    QLayout *makeTemplates();
    QLayout *makeOwnCluster();

    QWidget *m_recentHeading;
    QWidget *m_recent;
};

} // namespace corehour
