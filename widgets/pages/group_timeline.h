#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace corehour {

/// A bar for each node group of one design, from its purchase to its retirement. Dragging an end changes the date, and
/// so do the arrow keys: by themselves the retirement, and with Shift the purchase.
class GroupTimeline : public QWidget
{
    Q_OBJECT

public:
    explicit GroupTimeline(Document &document, QWidget *parent = nullptr);

    void setDesign(const std::string &optionId);

    /// Null where the design has no nodes.
    const NodeGroup *selected() const { return m_groups.empty() ? nullptr : &m_groups[m_selected]; }

    /// Where the selected group's bar would end if it retired on that day.
    QPoint placeOf(Date date) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {labelWidth() + 200, sizeHint().height()}; }

signals:
    void selectionChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class End { Purchase, Retirement };

    /// In months of the plan.
    struct Span {
        int from = 0;
        int until = 0;
    };

    void refresh();
    void select(int row);
    int months() const;
    int rowHeight() const { return fontMetrics().height() + 8; }
    int labelWidth() const { return 36 * fontMetrics().averageCharWidth(); }
    int xOf(double month) const;
    int rowAt(QPoint point) const { return point.y() / rowHeight() - 1; }
    int monthAt(QPoint point) const;
    std::optional<End> endAt(QPoint point) const;
    void moveEnd(End end, int month);
    void commit(End end);
    void paintRow(QPainter &painter, int row) const;

    Document &m_document;
    std::string m_optionId = baselineId;
    /// Those that have nodes, with a span for each.
    std::vector<NodeGroup> m_groups;
    std::vector<Span> m_spans;
    int m_selected = 0;
    std::optional<End> m_dragged;
    bool m_hasMoved = false;
};

} // namespace corehour
