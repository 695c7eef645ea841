#pragma once

#include "widgets/charts/chart.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include <memory>

namespace corehour {

enum class TextStyle { Title, Chapter, Heading, Body, Note, Cell, BoldCell };

/// Plain text broken into lines. Nothing in it is ever taken for markup.
class TextBlock
{
public:
    TextBlock(QString text, TextStyle style, double width, Qt::Alignment alignment = Qt::AlignLeft);

    double width() const;
    double height() const { return m_layout->boundingRect().bottom(); }
    void draw(QPainter &painter, QPointF topLeft) const;

private:
    friend class PageFlow;

    std::unique_ptr<QTextLayout> m_layout;
    QColor m_colour;
};

/// Sets text and charts one under another, and turns the page when it is full. Lengths are in 96ths of an inch.
class PageFlow
{
public:
    PageFlow(QIODevice &output, const QString &title, QPageSize::PageSizeId paper);

    double width() const { return m_writer.width(); }
    double pageHeight() const;
    QPainter &painter() { return m_painter; }

    /// Turns the page unless this much fits. Returns whether it did.
    bool makeRoom(double height);
    /// Returns the top of the space taken.
    double take(double height);

    /// A heading stays on the page of whatever follows it.
    void addHeading(const QString &text, TextStyle style = TextStyle::Heading);
    void addText(const QString &text, TextStyle style = TextStyle::Body);
    void addBullets(const QStringList &items);
    /// With a numbered caption.
    void addChart(const Chart &chart);

private:
    void addLines(const TextBlock &block, double indent);
    void drawFooter();

    QPdfWriter m_writer;
    QPainter m_painter;
    QString m_title;
    std::vector<std::pair<TextBlock, double>> m_pendingHeadings;
    double m_y = 0;
    int m_page = 1;
    int m_figure = 0;
};

} // namespace corehour
