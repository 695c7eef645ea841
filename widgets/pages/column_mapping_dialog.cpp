#include "widgets/pages/column_mapping_dialog.h"

#include "models/core/strings.h"
#include "models/project/qt_text.h"
#include "models/sections/design/workload_text.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace corehour {
namespace {

constexpr std::size_t rowsShown = 6;

Table firstRows(const TablePreview &preview)
{
    Table table{.headings = preview.headings, .wordColumns = preview.headings.size()};
    for (const Names &row : std::span(preview.rows).first(std::min(preview.rows.size(), rowsShown)))
        table.add(Cells(row.begin(), row.end()));
    return table;
}

} // namespace

ColumnMappingDialog::ColumnMappingDialog(std::string path, HistoryOptions options, QWidget *parent)
    : QDialog(parent)
    , m_path(std::move(path))
    , m_options(std::move(options))
    , m_file(new CellTableView)
    , m_jobs(new CellTableView)
    , m_verdict(makeLabel())
{
    setWindowTitle(tr("Map columns"));
    m_jobs->setObjectName("job preview");
    m_jobs->setAccessibleName(tr("As they would be read"));
    m_file->setAccessibleName(tr("The file's first rows"));
    auto *choices = new QWidget;
    auto *grid = new QGridLayout(choices);
    grid->setContentsMargins(0, 0, 8, 0);
    for (const ColumnInfo &info : mappableColumns())
        addRow(info, *grid);
    QScrollArea *left = makeScrolling(choices);
    left->setFixedWidth(choices->sizeHint().width() + 24);

    auto *previews = new QWidget;
    auto *right = new QVBoxLayout(previews);
    right->setContentsMargins({});
    right->addWidget(makeLabel(m_file->accessibleName(), LabelStyle::Strong));
    right->addWidget(m_file);
    right->addWidget(makeLabel(m_jobs->accessibleName(), LabelStyle::Strong));
    right->addWidget(m_jobs);
    right->addWidget(m_verdict);
    right->addStretch();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept mapping");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QGridLayout(this);
    layout->addWidget(left, 0, 0);
    layout->addWidget(makeScrolling(previews), 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    resize(1200, 640);
    refresh();
}

void ColumnMappingDialog::addRow(const ColumnInfo &info, QGridLayout &grid)
{
    const Row row = m_rows.emplace_back(Row{info.column, new QComboBox, new QComboBox});
    QLabel *label = makeLabel(toQString(info.label));
    label->setWordWrap(false);
    label->setToolTip(plainToolTip(toQString(info.help)));
    row.heading->setObjectName("column " + toQString(info.key));
    row.heading->setAccessibleName(label->text());
    row.heading->setToolTip(label->toolTip());
    row.heading->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.heading->setMinimumContentsLength(12);
    row.unit->setObjectName("unit of " + toQString(info.key));
    row.unit->setAccessibleName(tr("Unit of %1").arg(label->text()));
    row.unit->setToolTip(tr("What a bare number counts"));
    for (const CellUnit &unit : unitsOf(info.column))
        row.unit->addItem(toQString(unit.name));

    const int line = grid.rowCount();
    grid.addWidget(label, line, 0);
    grid.addWidget(row.heading, line, 1);
    grid.addWidget(row.unit, line, 2);
    row.unit->setHidden(row.unit->count() == 0);

    const auto choose = [this, row](const QString &unit) {
        m_options.columns[row.column] = {row.heading->currentData().toString().toStdString(), unit.toStdString()};
        refresh();
    };
    connect(row.heading, &QComboBox::activated, this, [choose] { choose({}); });
    connect(row.unit, &QComboBox::textActivated, this, choose);
}

void ColumnMappingDialog::refresh()
{
    const auto preview = previewTable(m_path, m_options);
    const Result<Workload> jobs = preview.and_then([](const TablePreview &made) { return made.jobs; });
    if (preview) {
        showMapping(*preview);
        m_file->setTable(firstRows(*preview));
    }
    m_jobs->setTable(jobs ? jobTable(*jobs, rowsShown) : Table());
    m_jobs->setVisible(jobs.has_value());
    m_verdict->setText(toQString(jobs ? joined(jobs->origin.notes, "\n") : jobs.error().message()));
    setLabelStyle(m_verdict, jobs ? LabelStyle::Hint : LabelStyle::Error);
    m_accept->setEnabled(jobs.has_value());
}

void ColumnMappingDialog::showMapping(const TablePreview &preview)
{
    for (const Row &row : m_rows) {
        const auto mapped = preview.mapping.find(row.column);
        const ColumnChoice choice = mapped == preview.mapping.end() ? ColumnChoice() : mapped->second;
        row.heading->clear();
        row.heading->addItem(tr("not in the file"), QString(""));
        for (const std::string &heading : preview.headings)
            row.heading->addItem(toQString(heading), toQString(heading));
        row.heading->setCurrentIndex(std::max(0, row.heading->findData(toQString(choice.heading))));
        row.unit->setCurrentText(toQString(choice.unit));
        row.unit->setEnabled(!choice.heading.empty());
    }
}

} // namespace corehour
