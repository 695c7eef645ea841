#include "widgets/pages/welcome_page.h"

#include "models/project/qt_text.h"
#include "models/project/site_templates.h"
#include "widgets/forms/labels.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {
namespace {

/// A button with a title and a line or two of explanation.
QPushButton *makeCard(const QString &name, const QString &title, const QString &explanation)
{
    auto *card = new QPushButton;
    card->setObjectName(name);
    card->setAccessibleName(title);
    card->setAccessibleDescription(explanation);
    card->setCursor(Qt::PointingHandCursor);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    card->setFixedHeight(11 * card->fontMetrics().height() / 2);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 10, 12, 6);
    layout->setSpacing(3);
    layout->addWidget(makeLabel(title, LabelStyle::Strong));
    layout->addWidget(makeLabel(explanation, LabelStyle::Hint));
    layout->addStretch();
    return card;
}

constexpr int cardColumns = 3;

QGridLayout *makeCardGrid()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(10);
    for (int column = 0; column < cardColumns; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

void addCard(QGridLayout &grid, QWidget *card)
{
    grid.addWidget(card, grid.count() / cardColumns, grid.count() % cardColumns);
}

} // namespace

WelcomePage::WelcomePage(QWidget *parent)
    : QWidget(parent)
    , m_recent(new QWidget)
{
    auto *logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(52));
    auto *heading = new QGridLayout;
    heading->setHorizontalSpacing(14);
    heading->setVerticalSpacing(0);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(makeLabel(QStringLiteral("Corehour"), LabelStyle::Heading), 0, 1);
    heading->addWidget(
        makeLabel(tr("Design a cluster, replay its jobs, and compare what each purchase would cost and change.")), 1, 1,
        Qt::AlignTop);
    heading->setColumnStretch(1, 1);
    m_recent->setLayout(new QVBoxLayout);
    m_recent->layout()->setContentsMargins({});
    m_recent->layout()->setSpacing(0);

    auto *content = new QWidget;
    content->setMaximumWidth(160 * fontMetrics().averageCharWidth());
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(24, 20, 24, 10);
    column->addLayout(heading);
    for (const auto &[title, cards] : {std::pair(tr("Your own cluster"), makeOwnCluster()),
                                       std::pair(tr("Or start from a real site"), makeTemplates())}) {
        column->addSpacing(10);
        column->addWidget(makeLabel(title, LabelStyle::Strong));
        column->addLayout(cards);
    }
    column->addSpacing(10);
    column->addWidget(makeLabel(tr("Recent projects"), LabelStyle::Strong));
    column->addWidget(m_recent);
    column->addStretch();

    QScrollArea *area = makeScrolling(content);
    area->setAlignment(Qt::AlignHCenter);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(area);
}

void WelcomePage::setRecentProjects(const QStringList &paths)
{
    // Later, because this may run inside the click of one of them.
    for (QWidget *old : m_recent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    if (paths.isEmpty())
        m_recent->layout()->addWidget(makeLabel(tr("Projects that you save will be listed here."), LabelStyle::Hint));
    for (const QString &path : paths) {
        const QFileInfo file(path);
        auto *button = new QPushButton(
            withoutMnemonics(tr("%1, in %2").arg(file.fileName(), QDir::toNativeSeparators(file.path()))));
        button->setObjectName("recent " + file.fileName());
        button->setFlat(true);
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QPushButton::clicked, this, [this, path] { emit recentChosen(path); });
        m_recent->layout()->addWidget(button);
        m_recent->layout()->setAlignment(button, Qt::AlignLeft);
    }
}

QLayout *WelcomePage::makeTemplates()
{
    QGridLayout *grid = makeCardGrid();
    for (const std::string &name : siteTemplateNames()) {
        const Study study = templatePlan(name).value().baseline.study;
        QPushButton *card = makeCard(toQString("template " + name), toQString(study.title), toQString(study.summary));
        connect(card, &QPushButton::clicked, this, [this, name] { emit templateChosen(toQString(name)); });
        addCard(*grid, card);
    }
    return grid;
}

QLayout *WelcomePage::makeOwnCluster()
{
    QPushButton *import = makeCard("import site", tr("Import a site…"),
                                   tr("Drop slurm.conf and a job history on this window, or choose the files."));
    QPushButton *blank =
        makeCard("template blank", tr("Blank cluster"), tr("Enter node types, partitions and prices yourself."));
    QPushButton *open =
        makeCard("open project", tr("Open a project…"), tr("A .corehour file, with its jobs and results."));
    connect(import, &QPushButton::clicked, this, &WelcomePage::importChosen);
    connect(blank, &QPushButton::clicked, this, [this] { emit templateChosen(toQString(blankTemplate)); });
    connect(open, &QPushButton::clicked, this, &WelcomePage::openChosen);
    QGridLayout *grid = makeCardGrid();
    for (QPushButton *card : {import, blank, open})
        addCard(*grid, card);
    return grid;
}

} // namespace corehour
