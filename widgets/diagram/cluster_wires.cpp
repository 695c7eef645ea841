#include "widgets/diagram/cluster_wires.h"

#include "widgets/diagram/box_face.h"

#include <algorithm>
#include <set>

namespace corehour {
namespace {

constexpr double wireWidth = 2;
constexpr double trunkPitch = 9;
constexpr double branchPitch = 16;
/// Between a row of boxes and the nearest branch.
constexpr double clearance = 15;
/// Leaves room for the branch's number.
constexpr double firstStub = 34;
constexpr double stubPitch = 16;

void addFabricsOf(const ClusterBox &box, std::set<std::size_t> &fabrics)
{
    for (const ClusterBox::Plug &plug : box.plugs)
        fabrics.insert(plug.fabric);
}

} // namespace

ClusterWires::ClusterWires(const std::vector<ClusterBox> &fabrics, double left, double mostWidth)
    : m_right(left)
{
    for (const ClusterBox &fabric : fabrics) {
        if (fabric.difference == Difference::Removed)
            continue;
        m_trunks.push_back({.path = fabric.path, .x = m_right + wireWidth});
        m_right += std::min(trunkPitch, mostWidth / static_cast<double>(fabrics.size()));
    }
    m_right += m_trunks.empty() ? 0 : trunkPitch / 2;
}

double ClusterWires::channelHeight(std::span<const ClusterBox> boxes)
{
    std::set<std::size_t> fabrics;
    for (const ClusterBox &box : boxes)
        addFabricsOf(box, fabrics);
    return fabrics.empty() ? 0 : 2 * clearance + static_cast<double>(fabrics.size() - 1) * branchPitch;
}

void ClusterWires::addChannel(double top, std::span<const PlacedBox> boxes)
{
    std::set<std::size_t> fabrics;
    for (const PlacedBox &placed : boxes)
        addFabricsOf(*placed.box, fabrics);
    double y = top + clearance;
    for (const std::size_t fabric : fabrics) {
        m_trunks[fabric].branches.push_back({y, {}});
        y += branchPitch;
    }

    for (const auto &[box, rect] : boxes) {
        // Each fabric has its place along the left half of a box, as the badge has the right.
        const double pitch = std::min(stubPitch, (rect.width() / 2 - firstStub) / static_cast<double>(fabrics.size()));
        for (const ClusterBox::Plug &plug : box->plugs) {
            const auto place = static_cast<double>(std::distance(fabrics.begin(), fabrics.find(plug.fabric)));
            const double x = rect.left() + firstStub + place * pitch;
            Branch &branch = m_trunks[plug.fabric].branches.back();
            const Stub stub{
                box->path, {x, rect.top() < top ? rect.bottom() : rect.top(), x, branch.y}, plug.carriesMessages};
            // Where two share a junction, the heavier is drawn last.
            branch.stubs.insert(plug.carriesMessages ? branch.stubs.end() : branch.stubs.begin(), stub);
        }
    }
}

void ClusterWires::draw(Sketch &sketch) const
{
    for (std::size_t fabric = 0; fabric < m_trunks.size(); ++fabric)
        drawTrunk(sketch, fabric);
    for (std::size_t fabric = 0; fabric < m_trunks.size(); ++fabric) {
        for (const Branch &branch : m_trunks[fabric].branches)
            drawStubs(sketch, fabric, branch);
    }
}

void ClusterWires::drawStub(Sketch &sketch, const QLineF &stub, Tone tone, bool carriesMessages)
{
    sketch.addLine({stub.p1(), stub.p2()}, {tone, carriesMessages ? wireWidth : 1});
    sketch.addDot(stub.p2(), 3, carriesMessages ? tone : paperTone, {tone, 1.3});
}

void ClusterWires::drawTrunk(Sketch &sketch, std::size_t fabric) const
{
    const Trunk &trunk = m_trunks[fabric];
    if (trunk.branches.empty())
        return;
    const Picture::Stroke wire{fabricTone(fabric), wireWidth};
    const double barY = trunk.bar.center().y();
    sketch.addLine(
        {{trunk.x, std::min(barY, trunk.branches.front().y)}, {trunk.x, std::max(barY, trunk.branches.back().y)}},
        wire);
    const auto branchOff = [&](double y, double right) {
        sketch.addLine({{trunk.x, y}, {right, y}}, wire);
        sketch.addDot({trunk.x, y}, 2.5, wire.tone);
    };
    branchOff(barY, trunk.bar.left());
    for (const Branch &branch : trunk.branches) {
        branchOff(branch.y,
                  std::ranges::max(branch.stubs, {}, [](const Stub &stub) { return stub.line.x1(); }).line.x1());
        addFabricNumber(sketch, fabric, {m_right + 2, branch.y});
    }
}

void ClusterWires::drawStubs(Sketch &sketch, std::size_t fabric, const Branch &branch) const
{
    const Trunk &trunk = m_trunks[fabric];
    const double barY = trunk.bar.center().y();
    for (const auto &[from, line, carriesMessages] : branch.stubs) {
        drawStub(sketch, line, fabricTone(fabric), carriesMessages);
        sketch.addLink(
            {from, trunk.path, {line.p1(), line.p2(), {trunk.x, branch.y}, {trunk.x, barY}, {trunk.bar.left(), barY}}});
    }
}

} // namespace corehour
