#include "widgets/pages/needs_view.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/words/hardware_words.h"
#include "widgets/forms/field_list.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/budget_slider.h"
#include "widgets/pages/chart_grid.h"
#include "widgets/pages/group_timeline.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace corehour {
namespace {

QPushButton *addCommandButton(QHBoxLayout &row, const char *name, const QString &text, const std::function<void()> &act)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, act);
    row.addWidget(button);
    return button;
}

void addLabelled(QHBoxLayout &row, QWidget *field)
{
    auto *label = new QLabel(NeedsView::tr("%1:").arg(field->accessibleName()));
    label->setBuddy(field);
    row.addWidget(label);
    row.addWidget(field, 1);
}

} // namespace

NeedsView::NeedsView(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_timeline(new GroupTimeline(document))
    , m_groupMessage(makeLabel({}, LabelStyle::Error))
    , m_demandMessage(makeLabel({}, LabelStyle::Error))
    , m_demandList(makeLabel())
{
    QVBoxLayout *column = makeTabLayout(this);
    column->setSpacing(6);
    column->addWidget(makeFieldList(document, {"search.budget", "demand.waitTarget", "demand.middleGrowth"}));
    column->addWidget(makeBudgetSlider(document));
    column->addWidget(makeLabel(tr("New demand"), LabelStyle::Strong));
    column->addWidget(m_demandList);
    column->addLayout(makeDemandRow());
    column->addWidget(m_demandMessage);
    column->addWidget(makeLabel(tr("Retirements and planned purchases"), LabelStyle::Strong));
    column->addWidget(makeLabel(tr("Drag an end of a bar to another month. To retire only some of a group's nodes, "
                                   "choose it and say how many."),
                                LabelStyle::Hint));
    column->addLayout(makeGroupCommands());
    column->addWidget(m_groupMessage);
    column->addWidget(m_timeline);
    column->addStretch(1);
    m_groupMessage->hide();
    m_demandMessage->hide();

    connect(&document, &Document::designChanged, this, &NeedsView::listDemand);
    listDemand();
}

QLineEdit *NeedsView::makeField(const char *name, const QString &label, const QString &example)
{
    auto *field = new QLineEdit(this);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPlaceholderText(example);
    return field;
}

Result<Value> NeedsView::valueIn(const QLineEdit &field, std::string_view path) const
{
    auto value = parseValue(*memberAt(Scenario::describe(), path), field.text().toStdString(),
                            m_document.plan().baseline.study.currency);
    if (value && !isEmpty(*value))
        return value;
    return fail(userText("{}: {}", field.accessibleName().toStdString(),
                         value ? userText("It needs an answer.") : value.error().cause));
}

void NeedsView::apply(const QString &text, QLabel &message, const std::function<Status(Plan &)> &change)
{
    Status status;
    m_document.edit(text, [&](Plan &plan) { status = change(plan); });
    message.setText(status ? QString() : toQString(status.error().message()));
    message.setVisible(!status);
}

QLayout *NeedsView::makeGroupCommands()
{
    QLineEdit *nodes = makeField("retiring nodes", tr("Nodes"), tr("all"));
    QLineEdit *date = makeField("retiring on", tr("On"),
                                toQString(formatDay({m_document.plan().baseline.study.firstYear + 1, 7, 1})));
    const auto onSelected = [this, nodes](const QString &text,
                                          const std::function<Status(Plan &, const std::string &, int)> &change) {
        apply(text, *m_groupMessage, [&](Plan &plan) -> Status {
            const NodeGroup *group = m_timeline->selected();
            if (!group)
                return fail(userText("The cluster has no nodes. Add some, or import a site's files."));
            const auto count = nodes->text().trimmed().isEmpty() ? Value(std::int64_t{group->count})
                                                                 : valueIn(*nodes, "groups.id.count");
            return count.and_then([&](const Value &value) {
                return change(plan, group->id, static_cast<int>(std::get<std::int64_t>(value)));
            });
        });
    };
    auto *row = new QHBoxLayout;
    addLabelled(*row, nodes);
    addLabelled(*row, date);
    addCommandButton(*row, "retire", tr("Retire"), [this, onSelected, date] {
        onSelected(tr("Retire nodes"), [&](Plan &plan, const std::string &id, int count) {
            return valueIn(*date, "groups.id.retiresOn").and_then([&](const Value &value) {
                return retireNodes(plan, baselineId, id, count, std::get<Date>(value));
            });
        });
    });
    addCommandButton(*row, "split", tr("Split off"), [onSelected] {
        onSelected(tr("Split a group"), [](Plan &plan, const std::string &id, int count) {
            return splitGroup(plan, baselineId, id, count).map([](const std::string &) {});
        });
    });
    addCommandButton(*row, "duplicate", tr("Duplicate"), [onSelected] {
        onSelected(tr("Duplicate a group"), [](Plan &plan, const std::string &id, int count) {
            return duplicateGroup(plan, baselineId, id).and_then([&](const std::string &path) {
                return setValue(plan, baselineId, path + ".count", std::int64_t{count});
            });
        });
    });
    return row;
}

QLayout *NeedsView::makeDemandRow()
{
    QLineEdit *name = makeField("demand name", tr("Name"), tr("New GPU lab"));
    QLineEdit *hours = makeField("demand hours", tr("Amount"), toQString(formatCount(50'000)));
    QLineEdit *from = makeField("demand from", tr("From"),
                                toQString(formatDay({m_document.plan().baseline.study.firstYear + 1, 1, 1})));
    auto *unit = new QComboBox;
    unit->setAccessibleName(tr("Unit"));
    unit->addItems({tr("GPU-hours a year"), tr("core-hours a year")});

    auto *row = new QHBoxLayout;
    addLabelled(*row, name);
    addLabelled(*row, hours);
    row->addWidget(unit);
    addLabelled(*row, from);
    addCommandButton(*row, "add demand", tr("Add"), [=, this] {
        apply(tr("Add new demand"), *m_demandMessage, [&](Plan &plan) {
            return valueIn(*hours, "demand.planned.id.hoursPerYear").and_then([&](const Value &amount) {
                return valueIn(*from, "demand.planned.id.from").map([&](const Value &date) {
                    const QString called = name->text().trimmed().isEmpty() ? tr("New demand") : name->text().trimmed();
                    addPlannedDemand(plan, called.toStdString(), std::get<double>(amount), unit->currentIndex() == 0,
                                     std::get<Date>(date));
                    for (QLineEdit *field : {name, hours, from})
                        field->clear();
                });
            });
        });
    });
    return row;
}

void NeedsView::listDemand()
{
    QStringList lines;
    const Scenario &baseline = m_document.plan().baseline;
    for (const PlannedDemand &demand : baseline.demand.planned)
        lines.append(toQString(plannedDemandInWords(demand, baseline.study)));
    m_demandList->setText(lines.join('\n'));
    m_demandList->setVisible(!lines.isEmpty());
}

} // namespace corehour
