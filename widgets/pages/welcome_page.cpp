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

/// A button with a title and a line or two of explanation, and as tall as they need.
class Card : public QPushButton
{
public:
    Card(const QString &name, const QString &title, const QString &explanation)
    {
        setObjectName(name);
        setAccessibleName(title);
        setAccessibleDescription(explanation);
        setCursor(Qt::PointingHandCursor);
        // So that Enter presses it.
        setAutoDefault(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins(14, 10, 12, 10);
        column->setSpacing(3);
        column->addWidget(makeLabel(title, LabelStyle::Strong));
        column->addWidget(makeLabel(explanation, LabelStyle::Hint), 1, Qt::AlignTop);
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }
};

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
    , m_recentHeading(makeLabel(tr("Recent projects"), LabelStyle::Strong))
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
    m_recent->setLayout(makeCardGrid());
    m_recent->layout()->setContentsMargins({});

    auto *content = new QWidget;
    content->setMaximumWidth(170 * fontMetrics().averageCharWidth());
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
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent);
    column->addStretch(1);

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
        m_recent->layout()->removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    m_recentHeading->setVisible(!paths.isEmpty());
    for (const QString &path : paths) {
        const QFileInfo file(path);
        const auto shortened = [this](const QString &text) {
            return fontMetrics().elidedText(text, Qt::ElideMiddle, 38 * fontMetrics().averageCharWidth());
        };
        auto *card = new Card("recent " + file.fileName(), shortened(file.completeBaseName()),
                              shortened(QDir::toNativeSeparators(file.path())));
        card->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(card, &QPushButton::clicked, this, [this, path] { emit recentChosen(path); });
        addCard(*static_cast<QGridLayout *>(m_recent->layout()), card);
    }
}

QLayout *WelcomePage::makeTemplates()
{
    QGridLayout *grid = makeCardGrid();
    for (const std::string &name : siteTemplateNames()) {
        const Study study = templatePlan(name).value().baseline.study;
        auto *card = new Card(toQString("template " + name), toQString(study.title), toQString(study.summary));
        connect(card, &QPushButton::clicked, this, [this, name] { emit templateChosen(toQString(name)); });
        addCard(*grid, card);
    }
    return grid;
}

QLayout *WelcomePage::makeOwnCluster()
{
    auto *import = new Card("import site", tr("Import a site…"),
                            tr("Drop slurm.conf and a job history on this window, or choose the files."));
    auto *blank =
        new Card("template blank", tr("Blank cluster"), tr("Enter node types, partitions and prices yourself."));
    auto *tender = new Card("template tender", tr("A new cluster, by tender"),
                            tr("State the demand, size a reference design, and score vendors' bids."));
    auto *open = new Card("open project", tr("Open a project…"), tr("A .corehour file, with its jobs and results."));
    connect(import, &QPushButton::clicked, this, &WelcomePage::importChosen);
    connect(blank, &QPushButton::clicked, this, [this] { emit templateChosen(toQString(blankTemplate)); });
    connect(tender, &QPushButton::clicked, this, [this] { emit templateChosen(toQString(tenderTemplate)); });
    connect(open, &QPushButton::clicked, this, &WelcomePage::openChosen);
    QGridLayout *grid = makeCardGrid();
    for (QPushButton *card : {import, tender, blank, open})
        addCard(*grid, card);
    return grid;
}

} // namespace corehour
