#include "widgets/report/page_flow.h"

#include "widgets/charts/chart_view.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace corehour {
namespace {

constexpr double footerHeight = 34;
constexpr double paragraphGap = 7;
constexpr double headingGap = 5;

struct Look {
    int pixelSize = 12;
    bool bold = false;
    QRgb colour = 0x202020;
};

Look lookOf(TextStyle style)
{
    switch (style) {
    case TextStyle::Title:
        return {26, true, 0x0B3C5D};
    case TextStyle::Chapter:
        return {18, true, 0x0B3C5D};
    case TextStyle::Heading:
        return {13, true};
    case TextStyle::Body:
        break;
    case TextStyle::Note:
        return {10, false, 0x595959};
    case TextStyle::Cell:
        return {10};
    case TextStyle::BoldCell:
        return {10, true};
    }
    return {};
}

QString forSetting(QString text)
{
    static const QRegularExpression beforeUnit(
        QStringLiteral(R"((?<=\d) (?=(s|min|h|days?|W|kW|TB|[MGT]iB)\b)|(?<=±) )"));
    return text.replace('\n', QChar::LineSeparator).replace(beforeUnit, QString(QChar::Nbsp));
}

QFont fontOf(TextStyle style)
{
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setPixelSize(lookOf(style).pixelSize);
    font.setBold(lookOf(style).bold);
    // Hinting for the screen would space the letters unevenly on paper.
    font.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would be copied and searched as one odd character.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace

TextBlock::TextBlock(QString text, TextStyle style, double width, Qt::Alignment alignment)
    : m_layout(std::make_unique<QTextLayout>(forSetting(std::move(text)), fontOf(style)))
    , m_colour(lookOf(style).colour)
{
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout->setTextOption(option);
    m_layout->beginLayout();
    double y = 0;
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, y});
        y += 1.4 * lookOf(style).pixelSize;
    }
    m_layout->endLayout();
}

double TextBlock::width() const
{
    double widest = 0;
    for (int line = 0; line < m_layout->lineCount(); ++line)
        widest = std::max(widest, m_layout->lineAt(line).naturalTextWidth());
    return widest;
}

void TextBlock::draw(QPainter &painter, QPointF topLeft) const
{
    painter.setPen(m_colour);
    m_layout->draw(&painter, topLeft);
}

PageFlow::PageFlow(QIODevice &output, const QString &title, QPageSize::PageSizeId paper)
    : m_writer(&output)
    , m_title(title)
{
    m_writer.setResolution(96);
    m_writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {20, 18, 20, 12}, QPageLayout::Millimeter});
    m_writer.setTitle(title);
    m_writer.setCreator(QStringLiteral("Corehour"));
    m_painter.begin(&m_writer);
    drawFooter();
}

double PageFlow::pageHeight() const
{
    return m_writer.height() - footerHeight;
}

bool PageFlow::makeRoom(double height)
{
    for (const auto &[heading, gapAbove] : m_pendingHeadings)
        height += gapAbove + heading.height() + headingGap;
    const bool turns = m_y > 0 && m_y + height > pageHeight();
    if (turns) {
        m_writer.newPage();
        ++m_page;
        m_y = 0;
        drawFooter();
    }
    for (const auto &[heading, gapAbove] : std::exchange(m_pendingHeadings, {})) {
        take(m_y > 0 ? gapAbove : 0);
        heading.draw(m_painter, {0, take(heading.height() + headingGap)});
    }
    return turns;
}

double PageFlow::take(double height)
{
    return std::exchange(m_y, m_y + height);
}

void PageFlow::addHeading(const QString &text, TextStyle style)
{
    m_pendingHeadings.emplace_back(TextBlock(text, style, width()), style == TextStyle::Heading ? 5 : 14);
}

void PageFlow::addText(const QString &text, TextStyle style)
{
    if (text.isEmpty())
        return;
    addLines(TextBlock(text, style, width()), 0);
    take(paragraphGap);
}

void PageFlow::addBullets(const QStringList &items)
{
    constexpr double indent = 14;
    for (const QString &item : items) {
        const TextBlock block(item, TextStyle::Body, width() - indent);
        makeRoom(std::min(block.height(), pageHeight() / 4));
        TextBlock(QStringLiteral("•"), TextStyle::Body, indent).draw(m_painter, {0, m_y});
        addLines(block, indent);
        take(paragraphGap / 2);
    }
    take(paragraphGap / 2);
}

void PageFlow::addChart(const Chart &chart)
{
    if (chart.series.isEmpty())
        return;
    const double usual = std::min(0.88 * chart.preferredHeight(), 0.8 * pageHeight());
    // A chart shrinks a little rather than leave a gap at the foot of the page.
    const double room = pageHeight() - m_y - 2 * paragraphGap;
    const double height = room >= 0.75 * usual ? std::min(usual, room - paragraphGap) : usual;
    const TextBlock caption(
        QCoreApplication::translate("Report", "Figure %1. %2").arg(QString::number(++m_figure), chart.title),
        TextStyle::BoldCell, width());
    makeRoom(caption.height() + height);
    caption.draw(m_painter, {0, take(caption.height())});
    m_painter.setFont(fontOf(TextStyle::Cell));
    drawChart(chart, m_painter, {0, take(height + 2 * paragraphGap), width(), height});
}

/// A block that is too long to keep whole goes on over the page, a line at a time.
void PageFlow::addLines(const TextBlock &block, double indent)
{
    makeRoom(std::min(block.height(), pageHeight() / 4));
    double drawn = 0;
    for (int index = 0; index < block.m_layout->lineCount(); ++index) {
        const QTextLine line = block.m_layout->lineAt(index);
        const double advance = line.y() + line.height() - std::exchange(drawn, line.y() + line.height());
        makeRoom(advance);
        m_painter.setPen(block.m_colour);
        line.draw(&m_painter, {indent, take(advance) + advance - drawn});
    }
}

void PageFlow::drawFooter()
{
    const QPointF at(0, m_writer.height() - 14);
    const QString title =
        QFontMetrics(fontOf(TextStyle::Note)).elidedText(m_title.simplified(), Qt::ElideRight, qRound(width() * 0.7));
    TextBlock(title, TextStyle::Note, width()).draw(m_painter, at);
    TextBlock(QString::number(m_page), TextStyle::Note, width(), Qt::AlignRight).draw(m_painter, at);
}

} // namespace corehour
