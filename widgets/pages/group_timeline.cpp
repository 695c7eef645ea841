#include "widgets/pages/group_timeline.h"

#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/study/growth.h"
#include "widgets/charts/chart_colours.h"
#include "widgets/forms/colours.h"

#include <QKeyEvent>
#include <QPainter>

namespace corehour {
namespace {

constexpr int gripWidth = 8;

Date firstDayOfMonth(int month, const Study &study)
{
    return {study.firstYear + month / 12, month % 12 + 1, 1};
}

} // namespace

GroupTimeline::GroupTimeline(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    setObjectName("timeline");
    setAccessibleName(tr("Node groups through the years"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::designChanged, this, &GroupTimeline::refresh);
    refresh();
}

void GroupTimeline::setDesign(const std::string &optionId)
{
    if (std::exchange(m_optionId, optionId) != optionId)
        refresh();
}

QPoint GroupTimeline::placeOf(Date date) const
{
    return {xOf(monthOfPlan(date, m_document.plan().baseline.study)), (m_selected + 1) * rowHeight() + rowHeight() / 2};
}

QSize GroupTimeline::sizeHint() const
{
    return {labelWidth() + 400, static_cast<int>(m_groups.size() + 1) * rowHeight()};
}

void GroupTimeline::refresh()
{
    const Design *design = findById(m_document.designs(), m_optionId);
    const Scenario &scenario = (design ? *design : m_document.designs().front()).scenario;
    const std::string selectedId = selected() ? selected()->id : "";
    m_groups.clear();
    m_spans.clear();
    m_dragged.reset();
    for (const NodeGroup &group : scenario.groups) {
        if (group.count == 0)
            continue;
        const auto monthOf = [&](Date date) { return std::clamp(monthOfPlan(date, scenario.study), 0, months()); };
        const ServiceLife life = serviceLifeOf(group, scenario);
        m_groups.push_back(group);
        m_spans.push_back({life.from ? monthOf(*life.from) : 0, life.until ? monthOf(*life.until) : months()});
    }
    const auto same = std::ranges::find(m_groups, selectedId, &NodeGroup::id);
    select(static_cast<int>((same == m_groups.end() ? std::ranges::max_element(m_groups, {}, &NodeGroup::count) : same)
                            - m_groups.begin()));
    updateGeometry();
}

void GroupTimeline::select(int row)
{
    m_selected = std::clamp(row, 0, std::max(static_cast<int>(m_groups.size()) - 1, 0));
    setAccessibleDescription(selected() ? toQString(nameOf(*selected())) : QString());
    update();
    emit selectionChanged();
}

int GroupTimeline::months() const
{
    return 12 * m_document.plan().baseline.study.years;
}

int GroupTimeline::xOf(double month) const
{
    return labelWidth() + qRound(month / months() * (width() - labelWidth() - gripWidth));
}

int GroupTimeline::monthAt(QPoint point) const
{
    return qRound(static_cast<double>(point.x() - xOf(0)) * months() / (xOf(months()) - xOf(0)));
}

std::optional<GroupTimeline::End> GroupTimeline::endAt(QPoint point) const
{
    const int row = rowAt(point);
    if (row < 0 || row >= std::ssize(m_groups))
        return std::nullopt;
    if (std::abs(point.x() - xOf(m_spans[row].until)) <= gripWidth)
        return End::Retirement;
    const bool isGripped =
        !m_groups[row].owned && point.x() >= xOf(m_spans[row].from) - gripWidth && point.x() < xOf(m_spans[row].until);
    return isGripped && point.x() <= xOf(m_spans[row].from) + gripWidth ? std::optional(End::Purchase) : std::nullopt;
}

void GroupTimeline::moveEnd(End end, int month)
{
    Span &span = m_spans[m_selected];
    if (end == End::Purchase)
        span.from = std::clamp(month, 0, std::max(span.until - 1, 0));
    else
        span.until = std::clamp(month, std::min(span.from + 1, months()), months());
    update();
}

void GroupTimeline::commit(End end)
{
    const NodeGroup group = *selected();
    const int month = end == End::Purchase ? m_spans[m_selected].from : m_spans[m_selected].until;
    const Value date =
        month == 0 || month == months() ? Value() : firstDayOfMonth(month, m_document.plan().baseline.study);
    const std::string path = "groups." + group.id + (end == End::Purchase ? ".inServiceFrom" : ".retiresOn");
    m_document.edit(tr("Move a date of %1").arg(toQString(nameOf(group))),
                    [&](Plan &plan) { std::ignore = setValue(plan, m_optionId, path, date); });
    refresh();
}

void GroupTimeline::mousePressEvent(QMouseEvent *event)
{
    if (rowAt(event->pos()) >= 0)
        select(rowAt(event->pos()));
    m_dragged = endAt(event->pos());
    m_hasMoved = false;
}

void GroupTimeline::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_dragged || endAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (m_dragged) {
        m_hasMoved = true;
        moveEnd(*m_dragged, monthAt(event->pos()));
    }
}

void GroupTimeline::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    if (const std::optional<End> end = std::exchange(m_dragged, std::nullopt); end && m_hasMoved)
        commit(*end);
}

void GroupTimeline::keyPressEvent(QKeyEvent *event)
{
    const int step = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down ? 1 : -1;
    const End end = event->modifiers().testFlag(Qt::ShiftModifier) ? End::Purchase : End::Retirement;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        select(m_selected + step);
    } else if ((event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) && selected()
               && (end == End::Retirement || !selected()->owned)) {
        moveEnd(end, (end == End::Purchase ? m_spans[m_selected].from : m_spans[m_selected].until) + step);
        commit(end);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GroupTimeline::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const Study &study = m_document.plan().baseline.study;
    for (int index = 0; index < study.years; ++index) {
        painter.setPen(blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.2F));
        painter.drawLine(xOf(12 * index), 0, xOf(12 * index), height());
        painter.setPen(hintColour(palette()));
        painter.drawText(QRect(xOf(12 * index) + 4, 0, xOf(12) - xOf(0) - 4, rowHeight()), Qt::AlignVCenter,
                         QString::number(study.firstYear + index));
    }
    for (int row = std::max(rowAt(event->rect().topLeft()), 0);
         row <= rowAt(event->rect().bottomLeft()) && row < std::ssize(m_groups); ++row)
        paintRow(painter, row);
}

void GroupTimeline::paintRow(QPainter &painter, int row) const
{
    const NodeGroup &group = m_groups[row];
    const Span span = m_spans[row];
    const Study &study = m_document.plan().baseline.study;
    const QRect line(0, (row + 1) * rowHeight(), width(), rowHeight());
    if (row == m_selected)
        painter.fillRect(line, blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight),
                                     hasFocus() ? 0.35F : 0.2F));
    painter.setPen(palette().color(QPalette::Text));
    const QString label = tr("%1 × %2").arg(toQString(formatCount(group.count)), toQString(nameOf(group)));
    painter.drawText(line.adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(label, Qt::ElideMiddle, labelWidth() - 12));

    const QRect bar(QPoint(xOf(span.from), line.top() + 3), QPoint(xOf(span.until), line.bottom() - 3));
    const QColor fill = topicColour(group.owned ? 0 : 2);
    painter.fillRect(bar, fill);
    painter.fillRect(QRect(bar.right() - 3, bar.top(), 4, bar.height()), inkOf(fill, Qt::white));
    if (!group.owned)
        painter.fillRect(QRect(bar.left(), bar.top(), 4, bar.height()), inkOf(fill, Qt::white));
    QStringList dates;
    if (!group.owned || span.from > 0)
        dates << tr("from %1").arg(toQString(formatShortMonth(firstDayOfMonth(span.from, study))));
    if (span.until < months())
        dates << tr("retires %1").arg(toQString(formatShortMonth(firstDayOfMonth(span.until, study))));
    painter.setPen(Qt::black);
    painter.drawText(
        bar.adjusted(gripWidth, 0, -gripWidth, 0), Qt::AlignVCenter,
        fontMetrics().elidedText(dates.join(QStringLiteral(", ")), Qt::ElideRight, bar.width() - 2 * gripWidth));
}

} // namespace corehour
