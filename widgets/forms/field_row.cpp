#include "widgets/forms/field_row.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/provenance.h"
#include "widgets/forms/labels.h"

#include <QGridLayout>
#include <QToolButton>

#include <array>

namespace corehour {
namespace {

QToolButton *makeSmallButton(const QString &text, const QString &toolTip)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setToolTip(toolTip);
    button->setAutoRaise(true);
    return button;
}

} // namespace

FieldRow::FieldRow(Document &document, const Member &member, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_member(member)
    , m_editor(FieldEditor::create(member, [this](const Result<Value> &value) { commit(value); }))
    , m_origin(makeLabel({}, LabelStyle::Hint))
    , m_help(makeLabel(toQString(member.help), LabelStyle::Hint))
    , m_revert(makeSmallButton(tr("Revert"), tr("Go back to the baseline's value")))
    , m_grid(new QGridLayout(this))
{
    QLabel *label = makeLabel(toQString(member.label));
    label->setBuddy(editor());
    editor()->setAccessibleName(label->text());
    m_revert->setAccessibleName(tr("Revert %1").arg(label->text()));
    m_revert->hide();
    QFont slanted = m_origin->font();
    slanted.setItalic(true);
    m_origin->setFont(slanted);

    auto *line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(editor(), 1);
    line->addWidget(m_revert);
    if (member.type == MemberType::Text && !member.refersTo.empty() && member.whenEmpty.empty()) {
        QToolButton *follow = makeSmallButton(tr("Edit…"), tr("Go to the item chosen here"));
        connect(follow, &QToolButton::clicked, this,
                [this] { emit followed(joinPath(m_member.refersTo, std::get<std::string>(m_shown))); });
        line->addWidget(follow);
    }
    m_grid->setContentsMargins(0, 0, 0, 6);
    m_grid->setVerticalSpacing(1);
    m_grid->setColumnMinimumWidth(0, 18 * fontMetrics().averageCharWidth());
    m_grid->addWidget(label, 0, 0);
    m_grid->addLayout(line, 0, 1);
    arrange();

    connect(m_revert, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Revert %1").arg(toQString(m_member.label)),
                        [this](Plan &plan) { revertChanges(plan, m_optionId, m_path); });
    });
}

void FieldRow::setPath(const std::string &path)
{
    const Design &design = m_document.current();
    const Value value = locate(design.scenario, path)->value();
    // Text that is being typed, or that was refused, stays until the field itself changes.
    const bool isAnotherField = path != m_path || design.id != m_optionId;
    m_path = path;
    m_optionId = design.id;
    const bool isAnotherCurrency =
        std::exchange(m_currency, design.scenario.study.currency) != design.scenario.study.currency;
    if (isAnotherField || isAnotherCurrency || value != m_shown || !m_member.refersTo.empty())
        showValue(value);
    editor()->setObjectName(toQString(path));
    showOrigin();
    describeToReaders();
}

void FieldRow::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    const bool isWide = width() >= 140 * fontMetrics().averageCharWidth();
    if (std::exchange(m_isWide, isWide) != isWide)
        arrange();
}

void FieldRow::arrange()
{
    // Every row of a form is as wide as the next, so equal shares line their columns up.
    const std::array shares = m_isWide ? std::array{5, 8, 2, 13} : std::array{1, 3, 0, 0};
    for (int column = 0; column < std::ssize(shares); ++column)
        m_grid->setColumnStretch(column, shares.at(column));
    int column = m_isWide ? 2 : 0;
    for (QLabel *remark : {m_origin, m_help}) {
        m_grid->removeWidget(remark);
        m_grid->addWidget(remark, m_isWide ? 0 : 1, column++);
        remark->setAlignment(m_isWide ? Qt::AlignVCenter : Qt::AlignTop);
    }
}

void FieldRow::commit(const Result<Value> &value)
{
    // The item may have gone, by undo, while its text was being typed.
    if (m_optionId != m_document.current().id || !locate(m_document.current().scenario, m_path))
        return;
    const Status set = value.and_then([this](const Value &entered) { return m_document.setValue(m_path, entered); });
    if (set) {
        showValue(*value);
    } else {
        m_help->setText(tr("Not changed. %1").arg(toQString(set.error().cause)));
        setLabelStyle(m_help, LabelStyle::Error);
    }
    describeToReaders();
}

void FieldRow::showValue(const Value &value)
{
    m_shown = value;
    m_editor->show(value, m_document.current().scenario);
    m_help->setText(toQString(m_member.help));
    setLabelStyle(m_help, LabelStyle::Hint);
}

void FieldRow::showOrigin()
{
    const Plan &plan = m_document.plan();
    const Source *source = sourceOf(plan, m_optionId, m_path);
    m_origin->setText(source ? toQString(basisName(source->basis)) : QString());
    m_origin->setToolTip(source ? plainToolTip(toQString(source->note)) : QString());
    m_revert->setVisible(changesPath(plan, m_optionId, m_path) && locate(plan.baseline, m_path));
}

void FieldRow::describeToReaders()
{
    QStringList parts{unitOf(m_member, m_currency), m_help->text(), m_origin->text()};
    parts.removeAll(QString());
    editor()->setAccessibleDescription(parts.join('\n'));
}

} // namespace corehour
