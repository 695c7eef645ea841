#pragma once

#include "widgets/diagram/cluster_boxes.h"
#include "widgets/diagram/sketch.h"

namespace corehour {

struct PlacedBox {
    const ClusterBox *box = nullptr;
    QRectF rect;
};

/// The wires of a cluster. Each fabric has a trunk down the left margin, and a branch in each channel between two rows
/// of boxes that link to it. So no wire passes behind a box, and a page can end under any row.
class ClusterWires
{
public:
    ClusterWires(const std::vector<ClusterBox> &fabrics, double left, double mostWidth);

    /// Where the trunks leave off and boxes may begin.
    double right() const { return m_right; }

    /// What these boxes need between their rows; nothing if none is linked.
    static double channelHeight(std::span<const ClusterBox> boxes);
    /// The boxes stand above and below it.
    void addChannel(double top, std::span<const PlacedBox> boxes);
    void addBar(std::size_t fabric, const QRectF &rect) { m_trunks[fabric].bar = rect; }

    /// Once all the boxes are drawn.
    void draw(Sketch &sketch) const;

    /// From a box to its junction with a branch.
    static void drawStub(Sketch &sketch, const QLineF &stub, Tone tone, bool carriesMessages);

private:
    struct Stub {
        std::string from;
        QLineF line;
        bool carriesMessages = false;
    };

    struct Branch {
        double y = 0;
        std::vector<Stub> stubs;
    };

    struct Trunk {
        std::string path;
        double x = 0;
        QRectF bar;
        std::vector<Branch> branches;
    };

    void drawTrunk(Sketch &sketch, std::size_t fabric) const;
    void drawStubs(Sketch &sketch, std::size_t fabric, const Branch &branch) const;

    std::vector<Trunk> m_trunks;
    double m_right;
};

} // namespace corehour
