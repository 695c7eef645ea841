#pragma once

#include "widgets/diagram/cluster_boxes.h"
#include "widgets/diagram/sketch.h"

namespace corehour {

Tone heatTone(std::size_t step);
Tone differenceTone(Difference difference);
Tone fabricTone(std::size_t fabric);

/// A group is drawn as blocks that each stand for so many nodes: a round number, and the same for all groups.
int nodesPerBlock(std::span<const ClusterBox> groups);

/// The number by which a fabric's wires are known, whatever their colour. Returns its right edge.
double addFabricNumber(Sketch &sketch, std::size_t fabric, QPointF leftMiddle);

/// A fabric, as a bar from `topLeft` to `right`. Returns its rectangle.
QRectF addFabricBar(Sketch &sketch, const ClusterBox &box, std::size_t fabric, QPointF topLeft, double right);

/// Any other box, with its words broken to a width.
class BoxFace
{
public:
    BoxFace(const Sketch &sketch, const ClusterBox &box, double width, int nodesPerBlock);

    /// The least that it needs for its title, and for all the rest.
    double titleHeight() const { return m_titleHeight; }
    double bodyHeight() const { return m_bodyHeight; }
    /// The boxes of a row leave the same room for their titles, so that their figures line up.
    void draw(Sketch &sketch, const QRectF &rect, double titleRoom) const;

private:
    struct Tag {
        QString text;
        /// From the top left of all the tags.
        QRectF rect;
        std::optional<std::size_t> topic;
    };

    void placeTags(const Sketch &sketch, double width);
    double tagsHeight() const;
    double figuresHeight(const Sketch &sketch) const;
    void drawFigures(Sketch &sketch, const QRectF &area) const;
    void drawBlocks(Sketch &sketch, const QRectF &area) const;

    const ClusterBox &m_box;
    int m_nodesPerBlock;
    QStringList m_title;
    QStringList m_lines;
    QStringList m_figures;
    std::vector<Tag> m_tags;
    double m_titleHeight = 0;
    double m_bodyHeight = 0;
};

} // namespace corehour
