#include "widgets/diagram/cluster_picture.h"

#include "models/core/user_text.h"
#include "models/project/qt_text.h"
#include "widgets/diagram/box_face.h"
#include "widgets/diagram/cluster_wires.h"
#include "widgets/diagram/legend.h"

#include <algorithm>
#include <array>
#include <utility>

namespace corehour {
namespace {

constexpr double margin = 4;
constexpr double leastBoxWidth = 124;
constexpr double columnGap = 9;
/// Above a box, where its badge stands out.
constexpr double headroom = 10;

LegendEntry::Sample linkSample(bool carriesMessages)
{
    return [carriesMessages](Sketch &sketch, const QRectF &rect) {
        const double y = rect.center().y();
        ClusterWires::drawStub(sketch, {rect.left(), y, rect.right() - 4, y}, mutedTone, carriesMessages);
    };
}

/// Only for what the picture has.
std::vector<LegendEntry> legendOf(const ClusterBoxes &boxes)
{
    const auto any = [&boxes](const auto &holds) {
        return std::ranges::any_of(std::array{&boxes.services, &boxes.fabrics, &boxes.groups, &boxes.tiers},
                                   [&holds](const auto *list) { return std::ranges::any_of(*list, holds); });
    };
    const auto hasPlug = [&any](bool carriesMessages) {
        return any([carriesMessages](const ClusterBox &box) {
            return std::ranges::count(box.plugs, carriesMessages, &ClusterBox::Plug::carriesMessages) > 0;
        });
    };
    const auto block = [](Tone tone) {
        return [tone](Sketch &sketch, const QRectF &rect) { sketch.addRect(rect.adjusted(9, 1.5, -1, -1.5), tone); };
    };
    std::vector<LegendEntry> entries;
    if (any([](const ClusterBox &box) { return box.nodes > 0; }))
        entries.push_back({block(nodesTone), userPlural("{} node", "{} nodes", nodesPerBlock(boxes.groups))});
    if (hasPlug(true))
        entries.push_back({linkSample(true), userText("Link for jobs’ messages")});
    if (hasPlug(false))
        entries.push_back({linkSample(false), userText("Other link")});
    if (any([](const ClusterBox &box) { return !box.partitions.empty(); })) {
        const auto tag = [](Sketch &sketch, const QRectF &rect) {
            sketch.addRect(rect, paperTone, {mutedTone, 0.75}, rect.height() / 2);
        };
        entries.push_back({tag, userText("Partition")});
    }
    if (any([](const ClusterBox &box) { return box.emphasis == Emphasis::Chosen; }))
        entries.push_back({swatch(paperTone, {textTone, 2}), userText("In a chosen partition")});
    for (const auto &[difference, text] : {std::pair(Difference::Added, userText("Added to the baseline")),
                                           std::pair(Difference::Changed, userText("Differs from the baseline"))}) {
        const Tone tone = differenceTone(difference);
        if (any([wanted = difference](const ClusterBox &box) { return box.difference == wanted; }))
            entries.push_back({swatch(tone.at(0.25), {tone}), text});
    }
    return entries;
}

/// Sets one part under another.
class ClusterLayout
{
public:
    ClusterLayout(const ClusterBoxes &boxes, double width)
        : m_boxes(boxes)
        , m_sketch(width)
        , m_wires(boxes.fabrics, margin, width / 5)
        , m_columns(m_wires.right(), width - margin, leastBoxWidth, columnGap)
        , m_nodesPerBlock(nodesPerBlock(boxes.groups))
    {
    }

    Picture run() &&
    {
        addSection(userText("Login and service nodes"), {}, m_boxes.services);
        addFabrics();
        addSection(userText("Node groups"), m_boxes.nodeTotals, m_boxes.groups);
        addSection(userText("Storage"), m_boxes.storageTotal, m_boxes.tiers);
        m_wires.draw(m_sketch);
        const double bottom = addLegend(m_sketch, legendOf(m_boxes), rest().translated(0, headroom));
        return std::move(m_sketch).finish(bottom + margin);
    }

private:
    QRectF rest() const { return {m_wires.right(), m_y, m_sketch.width() - margin - m_wires.right(), 0}; }

    void addScale()
    {
        if (m_boxes.shading == Shading::None)
            return;
        m_y = m_sketch.addLines(m_sketch.wrapped(shadingTitle(m_boxes.shading), Lettering::Small, rest().width(), 3),
                                rest().translated(0, headroom * 3 / 4), Lettering::Small, mutedTone);
        std::vector<LegendEntry> steps;
        steps.reserve(shadeSteps);
        for (std::size_t step = 0; step < shadeSteps; ++step)
            steps.push_back({swatch(heatTone(step), {borderTone, 0.75}), stepName(m_boxes.shading, step)});
        m_y = addLegend(m_sketch, steps, rest());
    }

    /// Before all but the first part, a page may end.
    void beginPart()
    {
        if (std::exchange(m_hasBegun, true))
            m_sketch.allowCut(m_y + 2);
    }

    void addHeading(const std::string &title, const std::string &total = {})
    {
        m_y += m_y > margin ? headroom : 0;
        const QString text = toQString(title);
        const QRectF beside = rest().adjusted(m_sketch.widthOf(text, Lettering::Title) + headroom, 1, 0, 0);
        m_y = m_sketch.addLines({text}, rest(), Lettering::Title, mutedTone);
        if (!total.empty()) {
            const QStringList lines = m_sketch.wrapped(total, Lettering::Body, beside.width(), 3);
            m_y = std::max(m_y, m_sketch.addLines(lines, beside, Lettering::Body, textTone));
        }
        m_y -= headroom / 4;
    }

    void addFabrics()
    {
        for (std::size_t index = 0; index < m_boxes.fabrics.size(); ++index) {
            const ClusterBox &box = m_boxes.fabrics[index];
            beginPart();
            if (index == 0)
                addHeading(userText("Interconnects"));
            const QRectF bar = addFabricBar(m_sketch, box, index, {rest().left(), m_y + headroom + 1}, rest().right());
            if (box.difference != Difference::Removed)
                m_wires.addBar(index, bar);
            m_y = bar.bottom();
        }
    }

    void addSection(const std::string &title, const std::string &total, std::span<const ClusterBox> boxes)
    {
        for (std::size_t first = 0; first < boxes.size(); first += 2 * m_columns.count) {
            beginPart();
            if (first == 0)
                addHeading(title, total);
            if (first == 0 && boxes.front().kind == BoxKind::Group)
                addScale();
            addBand(boxes.subspan(first, std::min(2 * m_columns.count, boxes.size() - first)));
        }
    }

    /// Up to two rows, which share the channel between them. A row alone has it on the side of the interconnects.
    void addBand(std::span<const ClusterBox> boxes)
    {
        const double channel = ClusterWires::channelHeight(boxes);
        const bool hasUpperRow = boxes.size() > m_columns.count || boxes.front().kind == BoxKind::Service;
        const std::size_t above = hasUpperRow ? std::min(boxes.size(), m_columns.count) : 0;
        std::vector<PlacedBox> placed;
        if (hasUpperRow) {
            m_y += headroom + 1;
            addRow(boxes.first(above), placed);
        }
        const double channelTop = m_y;
        if (above < boxes.size()) {
            m_y += std::max(channel, headroom + 1);
            addRow(boxes.subspan(above), placed);
        } else if (channel > 0) {
            m_y += channel - headroom / 2;
        }
        m_wires.addChannel(channelTop, placed);
    }

    void addRow(std::span<const ClusterBox> boxes, std::vector<PlacedBox> &placed)
    {
        std::vector<BoxFace> faces;
        faces.reserve(boxes.size());
        for (const ClusterBox &box : boxes)
            faces.emplace_back(m_sketch, box, m_columns.width, m_nodesPerBlock);
        const double titleRoom = std::ranges::max_element(faces, {}, &BoxFace::titleHeight)->titleHeight();
        const double height = titleRoom + std::ranges::max_element(faces, {}, &BoxFace::bodyHeight)->bodyHeight();
        for (std::size_t column = 0; column < faces.size(); ++column) {
            placed.push_back({&boxes[column], {m_columns.leftOf(column), m_y, m_columns.width, height}});
            faces[column].draw(m_sketch, placed.back().rect, titleRoom);
        }
        m_y += height;
    }

    const ClusterBoxes &m_boxes;
    Sketch m_sketch;
    ClusterWires m_wires;
    Columns m_columns;
    int m_nodesPerBlock;
    double m_y = margin;
    bool m_hasBegun = false;
};

} // namespace

Picture clusterPicture(const ClusterBoxes &boxes, double width)
{
    return ClusterLayout(boxes, std::max(width, leastClusterWidth)).run();
}

} // namespace corehour
