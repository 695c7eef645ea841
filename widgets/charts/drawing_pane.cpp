#include "widgets/charts/drawing_pane.h"

#include "models/core/language.h"
#include "models/formats/tables/csv_tables.h"
#include "models/project/qt_text.h"
#include "widgets/charts/chart_values.h"
#include "widgets/forms/icons.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/forms/table_clipboard.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>
#include <QVBoxLayout>

namespace corehour {
namespace {

QString suffixOf(const QString &kind)
{
    return kind.section("*.", -1).chopped(1);
}

QString fileNameFor(QString title)
{
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}]+)");
    return title.replace(separators, " ").simplified().left(70);
}

} // namespace

DrawingPane::DrawingPane(const QString &title, QWidget *view, QWidget *parent)
    : QWidget(parent)
    , m_view(view)
    , m_titleRow(new QHBoxLayout)
    , m_exports(new QMenu(this))
{
    setAccessibleName(title);
    m_view->setAccessibleName(title);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_titleRow->setSpacing(0);
    m_titleRow->addWidget(makeLabel(title, LabelStyle::Strong), 1);

    addZoom("zoom-out", tr("Zoom Out"), {QKeySequence::ZoomOut, Qt::Key_Minus}, [this] {
        zoomBy(-1);
    })->setIconText(QStringLiteral("−"));
    addZoom("zoom-in", tr("Zoom In"), {QKeySequence::ZoomIn, Qt::Key_Plus, Qt::Key_Equal}, [this] {
        zoomBy(1);
    })->setIconText(QStringLiteral("+"));
    addZoom("zoom-fit-best", tr("Show All"), {Qt::CTRL | Qt::Key_0, Qt::Key_0}, [this] {
        showAll();
    })->setIcon(icon("zoom-fit-best"));
    m_view->addAction(QString())->setSeparator(true);
    addCommand("copy picture", tr("&Copy Picture"), [this] { copy(); });
    addCommand("save picture", tr("&Save Picture…"), [this] {
        saveAs({tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")},
               [this](const QString &path) { return saveDrawing(drawing(), path); });
    });
    QToolButton *exports = addButton();
    exports->setIcon(icon("document-export"));
    exports->setText(tr("Copy or Save"));
    exports->setToolTip(exports->text());
    exports->setMenu(m_exports);
    exports->setPopupMode(QToolButton::InstantPopup);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(m_titleRow);
    layout->addWidget(m_view, 1);
}

void DrawingPane::copy()
{
    if (m_exports->isEnabled())
        QGuiApplication::clipboard()->setImage(imageOf(drawing()));
}

void DrawingPane::setCommandsEnabled(bool enabled)
{
    m_exports->setEnabled(enabled);
    for (QAction *action : m_view->actions())
        action->setEnabled(enabled);
    for (QToolButton *button : findChildren<QToolButton *>(Qt::FindDirectChildrenOnly))
        button->setVisible(enabled);
}

void DrawingPane::addDataCommands(const std::function<void(const UseChart &)> &supply)
{
    const UseChart copyData = [](const Chart &chart) { copyTable(dataOf(chart)); };
    const UseChart saveData = [this](const Chart &chart) {
        saveAs({tr("CSV table (*.csv)")}, [chart](const QString &path) {
            const PlainEnglish english;
            return writeCsvTable(path.toStdString(), dataOf(chart));
        });
    };
    addCommand("copy data", tr("Copy &Data"), [=] { supply(copyData); });
    addCommand("save data", tr("Save D&ata…"), [=] { supply(saveData); });
}

void DrawingPane::addCommand(const QString &name, const QString &text, const std::function<void()> &command)
{
    QAction *action = m_view->addAction(text, this, command);
    action->setObjectName(name);
    m_exports->addAction(action);
}

void DrawingPane::saveAs(const QStringList &kinds, const std::function<Status(const QString &)> &write)
{
    // The dialog is not waited for, since new results may replace this pane while it is open.
    auto *dialog = new QFileDialog(this, tr("Save “%1”").arg(accessibleName()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(kinds);
    dialog->setDefaultSuffix(suffixOf(kinds.first()));
    dialog->selectFile(fileNameFor(accessibleName()) + '.' + dialog->defaultSuffix());
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString &kind) { dialog->setDefaultSuffix(suffixOf(kind)); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, write](const QString &path) {
        if (const Status written = write(path); !written)
            showError(window(), tr("Nothing was saved."), toQString(written.error().message()));
    });
    dialog->open();
}

QAction *DrawingPane::addZoom(const QString &name, const QString &text, const QList<QKeySequence> &keys,
                              const std::function<void()> &command)
{
    QAction *action = m_view->addAction(text, this, command);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    addButton()->setDefaultAction(action);
    return action;
}

QToolButton *DrawingPane::addButton()
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    // The view's keys and menu do the same, and spare the keyboard four stops for each chart.
    button->setFocusPolicy(Qt::NoFocus);
    m_titleRow->addWidget(button, 0, Qt::AlignBottom);
    return button;
}

} // namespace corehour
