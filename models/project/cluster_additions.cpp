#include "models/project/cluster_additions.h"

#include "models/core/user_text.h"
#include "models/formats/catalogue/catalogue_edit.h"
#include "models/formats/catalogue/group_placement.h"
#include "models/formats/catalogue/item_copy.h"
#include "models/scenario/plan/plan_edit.h"

#include <algorithm>

namespace corehour {
namespace {

class Adder
{
public:
    Adder(Plan &plan, std::string_view optionId, std::string_view besidePath)
        : m_plan(plan)
        , m_optionId(optionId)
        , m_besidePath(besidePath)
        , m_before(resolve(plan, optionId).scenario)
    {
    }

    Result<std::string> operator()(const CatalogueEntry &entry)
    {
        // A second helping shares the type, and with it any price that the user has entered.
        const auto same = std::ranges::find(m_before.nodeTypes, entry.name, &NodeType::name);
        if (entry.kind == EntryKind::Node && same != m_before.nodeTypes.end())
            return (*this)(NodesOfOwnType{same->id});
        return addFromCatalogue(m_plan, m_optionId, entry).and_then([&](const std::string &path) {
            const std::string id(lastPathPart(path));
            if (entry.kind == EntryKind::Node)
                return (*this)(NodesOfOwnType{id});
            if (entry.kind == EntryKind::Storage)
                return fill(path, {{"fabric", fabricFor(m_before.storage, &StorageTier::capacityTb)}});
            return linkBesideTo(id).map([&path] { return path; });
        });
    }

    Result<std::string> operator()(const NodesOfOwnType &nodes)
    {
        const Scenario scenario = resolve(m_plan, m_optionId).scenario;
        const NodeType *type = findById(scenario.nodeTypes, nodes.typeId);
        if (!type)
            return fail(userText("The design has no node type “{}”.", nodes.typeId));
        SourcedValues values = placeBeside(groupToFollow(*type), *type, m_before);
        values.push_back({"type", type->id});
        values.push_back({"count", std::int64_t{type->packSize}});
        return addItem(m_plan, m_optionId, "groups", nameOf(*type)).and_then([&](const std::string &path) {
            return fill(path, values);
        });
    }

    Result<std::string> operator()(const NewServiceNode & /*node*/)
    {
        return addItem(m_plan, m_optionId, "serviceNodes", userText("Login")).and_then([this](const std::string &path) {
            return fill(path, {{"fabric", fabricFor(m_before.serviceNodes, &ServiceNode::count)}});
        });
    }

private:
    template <typename Item>
    const Item *beside(const std::vector<Item> &items, std::string_view listKey) const
    {
        return parentPath(m_besidePath) == listKey ? findById(items, lastPathPart(m_besidePath)) : nullptr;
    }

    /// Nothing where there is no item at that path.
    std::optional<std::string> besideFabric() const
    {
        if (const Fabric *fabric = beside(m_before.fabrics, "fabrics"))
            return fabric->id;
        const auto at = m_besidePath.empty() ? std::nullopt : locate(m_before, joinPath(m_besidePath, "fabric"));
        return at ? std::optional(std::get<std::string>(at->value())) : std::nullopt;
    }

    template <typename Item, typename Size>
    std::string fabricFor(const std::vector<Item> &peers, Size Item::*size) const
    {
        return besideFabric().value_or(peers.empty() ? "" : std::ranges::max_element(peers, {}, size)->fabric);
    }

    NodeGroup groupToFollow(const NodeType &type) const
    {
        if (const NodeGroup *group = beside(m_before.groups, "groups"))
            return *group;
        const NodeGroup *similar = mostSimilarGroup(m_before, type);
        NodeGroup like = similar ? *similar : NodeGroup();
        if (like.partitions.empty() && !m_before.partitions.empty())
            like.partitions = {std::ranges::max_element(m_before.partitions, {}, &Partition::isDefault)->id};
        if (const Fabric *fabric = beside(m_before.fabrics, "fabrics")) {
            like.fabric = fabric->id;
            std::erase(like.otherFabrics, fabric->id);
        }
        return like;
    }

    /// A group keeps the interconnect that it has, and gains a link.
    Status linkBesideTo(const std::string &fabricId)
    {
        if (beside(m_before.fabrics, "fabrics") || !besideFabric())
            return {};
        const NodeGroup *group = beside(m_before.groups, "groups");
        if (!group || group->fabric.empty())
            return setValue(m_plan, m_optionId, joinPath(m_besidePath, "fabric"), fabricId);
        Names others = group->otherFabrics;
        others.push_back(fabricId);
        return setValue(m_plan, m_optionId, joinPath(m_besidePath, "otherFabrics"), others);
    }

    Result<std::string> fill(const std::string &path, const SourcedValues &values)
    {
        return SourcedItem(m_plan, m_optionId, path).setAll(values).map([&path] { return path; });
    }

    Plan &m_plan;
    std::string_view m_optionId;
    std::string_view m_besidePath;
    Scenario m_before;
};

} // namespace

Result<std::string> addToCluster(Plan &plan, std::string_view optionId, const Addition &addition,
                                 std::string_view besidePath)
{
    Plan changed = plan;
    Result<std::string> path = std::visit(Adder(changed, optionId, besidePath), addition);
    if (path)
        plan = std::move(changed);
    return path;
}

} // namespace corehour
