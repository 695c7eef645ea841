#include "widgets/diagram/box_face.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/project/qt_text.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

constexpr double padding = 7;
constexpr double cornerRadius = 5;
constexpr double glyphWidth = 22;
constexpr double blocksHeight = 13;
constexpr int mostBlocks = 20;
constexpr double tagGap = 3;

bool hasGlyph(const ClusterBox &box)
{
    return box.kind != BoxKind::Group;
}

/// A screen for nodes that people log in to, and a drum for storage.
QPainterPath glyphOf(BoxKind kind)
{
    QPainterPath glyph;
    if (kind == BoxKind::Service) {
        glyph.addRoundedRect(0, 2, 16, 11, 1.5, 1.5);
        glyph.addPolygon(QPolygonF{{8, 13}, {8, 16}});
        glyph.addPolygon(QPolygonF{{4, 16}, {12, 16}});
        return glyph;
    }
    glyph.addEllipse(0, 1, 15, 6);
    for (const double top : {6.5, 12.0}) {
        glyph.moveTo(0, 4);
        glyph.arcTo(0, top, 15, 6, 180, 180);
        glyph.lineTo(15, 4);
    }
    return glyph;
}

/// None that a fabric has, or the two would seem to belong together.
Tone partitionTone(std::size_t colour)
{
    constexpr std::array<std::size_t, partitionColours> topics{1, 8, 2, 6, 3, 9};
    return {.ink = Ink::TopicLine, .index = topics.at(colour % topics.size())};
}

Tone groundOf(Tone topic)
{
    return {.ink = Ink::TopicGround, .index = topic.index};
}

Tone textToneOf(const ClusterBox &box)
{
    return box.emphasis == Emphasis::Faint ? mutedTone : textTone;
}

Picture::Stroke edgeOf(const ClusterBox &box)
{
    if (box.emphasis == Emphasis::Chosen)
        return {textTone, 2.5};
    const bool isAbsent = box.difference == Difference::Removed || (box.kind == BoxKind::Group && box.nodes == 0);
    if (box.difference != Difference::None)
        return {differenceTone(box.difference), 1.5, isAbsent};
    return {box.emphasis == Emphasis::Faint ? borderTone.at(0.25) : borderTone, 1, isAbsent};
}

/// Adds the ground, the badge on its upper edge, and the spot.
void addFrame(Sketch &sketch, const ClusterBox &box, const QRectF &rect, Tone fill, Picture::Stroke edge)
{
    sketch.addRect(rect, fill, edge, cornerRadius);
    if (box.difference != Difference::None) {
        const QString badge = toQString(box.badge);
        const double width = std::min(sketch.tagWidth(badge), rect.width() / 2 - padding);
        const Tone tone = differenceTone(box.difference);
        sketch.addTag(badge, {rect.right() - padding - width, rect.top() - 8, width, Sketch::tagHeight}, tone.at(0.25),
                      {tone});
    }
    Names description{box.title};
    for (const Names *part : {&box.lines, &box.shade.lines, &box.details})
        description.insert(description.end(), part->begin(), part->end());
    sketch.addSpot(box.path, rect, description);
}

double heightOf(const Sketch &sketch, const QStringList &lines, Lettering lettering)
{
    return static_cast<double>(lines.size()) * sketch.lineHeight(lettering);
}

QStringList wrapEach(const Sketch &sketch, const Names &lines, double width)
{
    QStringList all;
    for (const std::string &line : lines)
        all += sketch.wrapped(line, Lettering::Body, width, 2);
    return all;
}

} // namespace

Tone heatTone(std::size_t step)
{
    return {.ink = Ink::Heat, .index = step};
}

Tone differenceTone(Difference difference)
{
    if (difference == Difference::Removed)
        return alertTone;
    return {difference == Difference::Added ? Ink::Added : Ink::Changed};
}

Tone fabricTone(std::size_t fabric)
{
    constexpr std::array<std::size_t, 4> topics{0, 7, 4, 5};
    return {.ink = Ink::TopicLine, .index = topics.at(fabric % topics.size())};
}

int nodesPerBlock(std::span<const ClusterBox> groups)
{
    const int most = groups.empty() ? 0 : std::ranges::max_element(groups, {}, &ClusterBox::nodes)->nodes;
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (divideRoundingUp(most, digit * power) <= mostBlocks)
                return digit * power;
        }
    }
}

double addFabricNumber(Sketch &sketch, std::size_t fabric, QPointF leftMiddle)
{
    const QString number = toQString(formatCount(static_cast<std::int64_t>(fabric) + 1));
    const QRectF rect(leftMiddle - QPointF(0, Sketch::tagHeight / 2),
                      QSizeF(sketch.tagWidth(number), Sketch::tagHeight));
    sketch.addTag(number, rect, paperTone, {fabricTone(fabric), 1.5});
    return rect.right();
}

QRectF addFabricBar(Sketch &sketch, const ClusterBox &box, std::size_t fabric, QPointF topLeft, double right)
{
    const QString title = toQString(box.title);
    const double titleLeft = topLeft.x() + padding + glyphWidth + 2;
    const double titleWidth = std::min(sketch.widthOf(title, Lettering::Title), (right - titleLeft) / 2);
    const double linesLeft = titleLeft + titleWidth + 2 * padding;
    const double linesWidth = right - padding - linesLeft;
    const QStringList lines = sketch.wrapped(joined(box.lines, " · "), Lettering::Body, linesWidth, 3);
    const QRectF rect(topLeft, QPointF(right, topLeft.y() + heightOf(sketch, lines, Lettering::Body) + 2 * padding));

    if (box.difference == Difference::Removed) {
        addFrame(sketch, box, rect, paperTone, edgeOf(box));
    } else {
        addFrame(sketch, box, rect, groundOf(fabricTone(fabric)).at(0.6), {fabricTone(fabric), 1.5});
        addFabricNumber(sketch, fabric, {rect.left() + padding, rect.center().y()});
    }
    sketch.addText(title, {titleLeft, rect.top(), titleWidth, rect.height()}, Lettering::Title, textToneOf(box));
    sketch.addLines(lines, {linesLeft, rect.top() + padding, linesWidth, 0}, Lettering::Body, textToneOf(box));
    return rect;
}

BoxFace::BoxFace(const Sketch &sketch, const ClusterBox &box, double width, int nodesPerBlock)
    : m_box(box)
    , m_nodesPerBlock(nodesPerBlock)
{
    const double inner = width - 2 * padding - (hasGlyph(box) ? glyphWidth : 0);
    m_title = sketch.wrapped(box.title, Lettering::Title, inner, 3);
    m_lines = wrapEach(sketch, box.lines, inner);
    m_figures = wrapEach(sketch, box.shade.lines, inner);
    placeTags(sketch, inner);
    m_titleHeight = heightOf(sketch, m_title, Lettering::Title);
    m_bodyHeight = 2 * padding + (box.nodes > 0 ? blocksHeight : 0) + heightOf(sketch, m_lines, Lettering::Body)
                   + tagsHeight() + figuresHeight(sketch);
}

void BoxFace::draw(Sketch &sketch, const QRectF &rect, double titleRoom) const
{
    const Tone ground = m_box.emphasis == Emphasis::Faint ? paperTone : panelTone;
    addFrame(sketch, m_box, rect, m_box.shade.step ? heatTone(*m_box.shade.step).at(0.14) : ground, edgeOf(m_box));

    QRectF rest = rect.adjusted(padding, padding, -padding, -padding);
    if (hasGlyph(m_box)) {
        sketch.addShape({glyphOf(m_box.kind).translated(rest.topLeft()), {}, {mutedTone, 1.3}});
        rest.setLeft(rest.left() + glyphWidth);
    }
    sketch.addLines(m_title, rest, Lettering::Title, textToneOf(m_box));
    rest.setTop(rest.top() + titleRoom);
    if (m_box.nodes > 0) {
        drawBlocks(sketch, rest);
        rest.setTop(rest.top() + blocksHeight);
    }
    sketch.addLines(m_lines, rest, Lettering::Body, textToneOf(m_box));
    rest.setBottom(rest.bottom() - figuresHeight(sketch));
    drawFigures(sketch, {rest.bottomLeft(), QSizeF(rest.width(), figuresHeight(sketch))});
    for (const auto &[text, place, topic] : m_tags) {
        const Tone tone = topic ? partitionTone(*topic) : borderTone;
        sketch.addTag(text, place.translated(rest.left(), rest.bottom() - tagsHeight()),
                      topic ? groundOf(tone) : paperTone, {tone, 0.75});
    }
}

/// In two rows at most. A last tag counts those that found no room.
void BoxFace::placeTags(const Sketch &sketch, double width)
{
    constexpr double firstRow = tagGap + 1;
    const auto restText = [this](std::size_t placed) {
        return '+' + toQString(formatCount(static_cast<std::int64_t>(m_box.partitions.size() - placed)));
    };
    QPointF next(0, firstRow);
    const auto place = [&](const QString &text, double tagWidth, std::optional<std::size_t> topic) {
        m_tags.push_back({text, {next, QSizeF(tagWidth, Sketch::tagHeight)}, topic});
        next.rx() += tagWidth + tagGap;
    };
    for (const auto &[name, topic] : m_box.partitions) {
        const QString text = toQString(name);
        const double wanted = std::min(sketch.tagWidth(text), width);
        if (next.y() == firstRow && next.x() + wanted > width)
            next = {0, firstRow + Sketch::tagHeight + tagGap};
        const bool needsCount = next.y() > firstRow && m_tags.size() + 1 < m_box.partitions.size();
        const double room = width - next.x() - (needsCount ? sketch.tagWidth(restText(0)) + tagGap : 0);
        if (wanted > room && next.x() > 0) {
            place(restText(m_tags.size()), sketch.tagWidth(restText(m_tags.size())), {});
            return;
        }
        place(text, std::min(wanted, room), topic);
    }
}

double BoxFace::tagsHeight() const
{
    return m_tags.empty() ? 0 : m_tags.back().rect.bottom();
}

double BoxFace::figuresHeight(const Sketch &sketch) const
{
    return m_figures.isEmpty() ? 0 : heightOf(sketch, m_figures, Lettering::Body) + padding;
}

/// On a band of the full colour, across the foot of the box.
void BoxFace::drawFigures(Sketch &sketch, const QRectF &area) const
{
    const std::optional<std::size_t> step = m_box.shade.step;
    if (step)
        sketch.addRect(area.adjusted(-tagGap, padding - 2, tagGap, padding - tagGap), heatTone(*step), {}, 3);
    sketch.addLines(m_figures, area.translated(0, padding + 1), Lettering::Body,
                    step ? Tone{.ink = Ink::OnHeat, .index = *step} : mutedTone);
}

/// The last block is as narrow as its share, so the length of the row is to scale.
void BoxFace::drawBlocks(Sketch &sketch, const QRectF &area) const
{
    constexpr double gap = 1.5;
    constexpr double leastWidth = 1;
    const double pitch = (area.width() + gap) / mostBlocks;
    const auto addNodes = [&](int from, int until, Tone tone) {
        QPainterPath blocks;
        while (from < until) {
            const int block = from / m_nodesPerBlock;
            const int end = std::min(until, (block + 1) * m_nodesPerBlock);
            const double perNode = (pitch - gap) / m_nodesPerBlock;
            blocks.addRect(area.left() + block * pitch + (from % m_nodesPerBlock) * perNode, area.top() + 3,
                           std::max(leastWidth, (end - from) * perNode), 7);
            from = end;
        }
        if (!blocks.isEmpty())
            sketch.addShape({blocks, tone.at(m_box.emphasis == Emphasis::Faint ? 0.4 : 1), {}});
    };
    const int kept = m_box.nodes - m_box.addedNodes;
    addNodes(0, kept, nodesTone);
    addNodes(kept, m_box.nodes, differenceTone(Difference::Added));
}

} // namespace corehour
