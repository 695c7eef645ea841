#pragma once

#include "models/project/document.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace corehour {

/// The options side by side, in words, tables and charts.
class ResultsPage : public QWidget
{
    Q_OBJECT

public:
    ResultsPage(Document &document, QAction *simulate, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void rebuildTabs(const Comparison &comparison);
    void fillCurrentTab();

    Document &m_document;
    QWidget *m_banner;
    QLabel *m_bannerText;
    QTabWidget *m_tabs;
    /// For each tab that has not been shown yet.
    std::vector<std::function<QWidget *()>> m_tabMakers;
    bool m_isBehind = true;
};

} // namespace corehour
