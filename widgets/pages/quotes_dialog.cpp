#include "widgets/pages/quotes_dialog.h"

#include "models/core/strings.h"
#include "models/project/qt_text.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace corehour {

QuotesDialog::QuotesDialog(Document &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_text(new QPlainTextEdit)
    , m_against(new QComboBox)
    , m_dateOrder(new QComboBox)
    , m_changes(new CellTableView)
    , m_message(makeLabel())
    , m_take(new QPushButton(tr("&Take the quotes")))
{
    setWindowTitle(tr("Vendors' quotes"));
    m_against->addItem(tr("As the quotes say"));
    for (const NodeType &type : document.plan().baseline.nodeTypes)
        m_against->addItem(toQString(nameOf(type)), toQString(type.id));
    m_dateOrder->addItem(tr("Ask where it is unclear"));
    m_dateOrder->addItem(tr("Day first"), true);
    m_dateOrder->addItem(tr("Month first"), false);
    arrange();

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    connect(m_text, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &QuotesDialog::preview);
    connect(m_against, &QComboBox::currentIndexChanged, this, &QuotesDialog::preview);
    connect(m_dateOrder, &QComboBox::currentIndexChanged, this, &QuotesDialog::preview);
    preview();
}

void QuotesDialog::accept()
{
    const auto taken = take();
    if (!taken) {
        preview();
        return;
    }
    m_document.edit(tr("Take quotes"), [&taken](Plan &plan) { plan = taken->plan; });
    QDialog::accept();
}

void QuotesDialog::arrange()
{
    m_text->setAccessibleName(tr("Quotes"));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    m_text->setTabStopDistance(18 * fontMetrics().averageCharWidth());
    m_changes->setAccessibleName(tr("What would change"));
    m_changes->setMostRowsInView(7);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_take, QDialogButtonBox::AcceptRole);
    QPushButton *open = buttons->addButton(tr("&Open a file…"), QDialogButtonBox::ResetRole);
    open->setObjectName("open quotes");
    m_take->setObjectName("take quotes");
    connect(open, &QPushButton::clicked, this, &QuotesDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::accepted, this, &QuotesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *choices = new QFormLayout;
    choices->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    choices->addRow(tr("&Benchmarks are against:"), m_against);
    choices->addRow(tr("&Dates such as 03/02/2026:"), m_dateOrder);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(
        makeLabel(tr("Paste cells from a spreadsheet, with their headings: Name, Price, Date, Cores, Memory, GPUs, "
                     "Pack size, Fee, Warranty, and for each benchmark a job class followed by “time” or “speed”. "
                     "A name that the project has updates that node type; any other adds one.")));
    layout->addWidget(m_text, 1);
    layout->addLayout(choices);
    layout->addWidget(m_changes);
    layout->addWidget(m_message);
    layout->addWidget(buttons);
    resize(125 * fontMetrics().averageCharWidth(), 36 * fontMetrics().height());
}

void QuotesDialog::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open quotes"), {},
                                                      tr("Tables (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    if (const auto text = readQuoteFile(path.toStdString()))
        m_text->setPlainText(toQString(*text));
    else
        showMessage(text.error().message(), true);
}

Result<TakenQuotes> QuotesDialog::take() const
{
    QuoteOptions options{.against = m_against->currentData().toString().toStdString()};
    if (const QVariant isDayFirst = m_dateOrder->currentData(); isDayFirst.isValid())
        options.dateOrder = isDayFirst.toBool() ? DateOrder::DayFirst : DateOrder::MonthFirst;
    return takeQuotes(m_document.plan(), m_text->toPlainText().toStdString(), options);
}

void QuotesDialog::preview()
{
    const auto taken = take();
    m_take->setEnabled(taken.has_value());
    m_changes->setTable(taken ? taken->changes : Table());
    m_changes->setVisible(taken.has_value());
    if (taken || m_text->document()->isEmpty())
        showMessage(taken ? joined(taken->notes, "\n") : "", false);
    else if (const Error &error = taken.error(); error.line)
        showMessage(userText("Line {}: {}", *error.line, error.cause), true);
    else
        showMessage(error.cause, true);
}

void QuotesDialog::showMessage(const std::string &text, bool isError)
{
    setLabelStyle(m_message, isError ? LabelStyle::Error : LabelStyle::Hint);
    m_message->setText(toQString(text));
}

QPushButton *makeQuotesButton(Document &document)
{
    auto *button = new QPushButton(QuotesDialog::tr("Quotes…"));
    button->setObjectName("quotes");
    QObject::connect(button, &QPushButton::clicked, button, [&document, button] {
        auto *dialog = new QuotesDialog(document, button);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    return button;
}

} // namespace corehour
