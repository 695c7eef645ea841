#include "widgets/pages/field_finder.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace corehour {

FieldFinder::FieldFinder(Scenario scenario, QWidget *parent)
    : QDialog(parent)
    , m_words(new QLineEdit)
    , m_found(new QListWidget)
    , m_help(makeLabel({}, LabelStyle::Hint))
{
    // Thousands of accounts would drown the rest, and their own table has a filter.
    scenario.associations.resize(std::min<std::size_t>(scenario.associations.size(), 20));
    forEachValue(scenario, [&](const std::string &path, const Location &at) {
        m_entries.push_back({path, toQString(labelOfPath(scenario, path)), toQString(at.member->help)});
    });

    setWindowTitle(tr("Find a field"));
    m_words->setObjectName("field words");
    m_words->setAccessibleName(windowTitle());
    m_words->setPlaceholderText(tr("Words such as “electricity price”, or a Slurm parameter such as bf_window"));
    m_found->setAccessibleName(tr("Fields found"));
    m_found->setUniformItemSizes(true);
    m_found->setTextElideMode(Qt::ElideMiddle);
    m_found->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_found, 1);
    layout->addWidget(m_help);
    layout->addWidget(buttons);
    resize(100 * fontMetrics().averageCharWidth(), 26 * fontMetrics().height());

    connect(m_words, &QLineEdit::textChanged, this, &FieldFinder::search);
    connect(m_found, &QListWidget::currentRowChanged, this, &FieldFinder::describeCurrent);
    connect(m_found, &QListWidget::doubleClicked, this, &FieldFinder::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &FieldFinder::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    search();
}

void FieldFinder::accept()
{
    if (const Entry *entry = current()) {
        QDialog::accept();
        emit chosen(entry->path);
    }
}

void FieldFinder::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        m_found->setCurrentRow(std::min(std::max(m_found->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1), 0),
                                        m_found->count() - 1));
    else
        QDialog::keyPressEvent(event);
}

void FieldFinder::search()
{
    constexpr int mostListed = 200;
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    const auto hasAllWords = [&words](const QString &text) {
        return std::ranges::all_of(words,
                                   [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_found->clear();
    // Those whose label alone matches come first.
    for (const bool byLabel : {true, false}) {
        for (int index = 0; index < std::ssize(m_entries) && m_found->count() < mostListed; ++index) {
            const Entry &entry = m_entries[index];
            if (hasAllWords(entry.label) == byLabel && hasAllWords(entry.label + ' ' + entry.help))
                (new QListWidgetItem(entry.label, m_found))->setData(Qt::UserRole, index);
        }
    }
    m_found->setCurrentRow(0);
    describeCurrent();
}

void FieldFinder::describeCurrent()
{
    m_help->setText(current() ? current()->help : tr("No field matches. Try fewer words."));
}

const FieldFinder::Entry *FieldFinder::current() const
{
    const QListWidgetItem *item = m_found->currentItem();
    return item ? &m_entries.at(item->data(Qt::UserRole).toInt()) : nullptr;
}

} // namespace corehour
