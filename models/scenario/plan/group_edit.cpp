#include "models/scenario/plan/plan_edit.h"

#include "models/core/field_path.h"
#include "models/core/host_list.h"
#include "models/core/quantity_text.h"

namespace corehour {
namespace {

Result<NodeGroup> groupIn(const Plan &plan, std::string_view optionId, std::string_view groupId)
{
    const Scenario scenario = resolve(plan, optionId).scenario;
    if (const NodeGroup *group = findById(scenario.groups, groupId))
        return *group;
    return fail(userText("The design has no “{}”.", joinPath("groups", groupId)));
}

Result<std::string> addGroupLike(Plan &plan, std::string_view optionId, const NodeGroup &group)
{
    Result<std::string> path = addItem(plan, optionId, "groups", group.name);
    const NodeGroup blank;
    Status status;
    forEachValue(group, [&](const std::string &key, const Location &at) {
        if (path && status && at.value() != locate(blank, key)->value())
            status = setValue(plan, optionId, joinPath(*path, key), at.value());
    });
    return status.and_then([&path] { return path; });
}

Result<std::string> splitOff(Plan &plan, std::string_view optionId, NodeGroup group, int nodes)
{
    if (nodes < 1 || nodes >= group.count)
        return fail(userText("Choose from 1 to {} nodes, as the group has {}.", formatCount(group.count - 1),
                             formatCount(group.count)));
    const Names hosts = expandHostList(group.hosts).value_or(Names());
    const auto staying = std::min<std::size_t>(group.count - nodes, hosts.size());
    const std::string path = joinPath("groups", group.id);
    Plan changed = plan;
    return setValue(changed, optionId, path + ".count", std::int64_t{group.count - nodes})
        .and_then([&] {
            return setValue(changed, optionId, path + ".hosts", compressHostList(std::span(hosts).first(staying)));
        })
        .and_then([&] {
            group.count = nodes;
            group.splitFrom = group.splitFrom.empty() ? group.id : group.splitFrom;
            group.hosts = compressHostList(std::span(hosts).subspan(staying));
            return addGroupLike(changed, optionId, group);
        })
        .map([&](std::string added) {
            plan = std::move(changed);
            return added;
        });
}

} // namespace

Result<std::string> duplicateGroup(Plan &plan, std::string_view optionId, std::string_view groupId)
{
    return groupIn(plan, optionId, groupId).and_then([&](NodeGroup group) {
        group.name = userText("{}, copy", nameOf(group));
        group.hosts.clear();
        group.splitFrom.clear();
        group.owned = false;
        group.inServiceFrom.reset();
        group.retiresOn.reset();
        return addGroupLike(plan, optionId, group);
    });
}

Result<std::string> splitGroup(Plan &plan, std::string_view optionId, std::string_view groupId, int nodes)
{
    return groupIn(plan, optionId, groupId).and_then([&](NodeGroup group) {
        group.name = userText("{}, split off", nameOf(group));
        return splitOff(plan, optionId, std::move(group), nodes);
    });
}

Status retireNodes(Plan &plan, std::string_view optionId, std::string_view groupId, int nodes, Date date)
{
    return groupIn(plan, optionId, groupId).and_then([&](NodeGroup group) -> Status {
        if (nodes == group.count)
            return setValue(plan, optionId, joinPath("groups", group.id) + ".retiresOn", date);
        group.name = userText("{}, retiring", nameOf(group));
        group.retiresOn = date;
        return splitOff(plan, optionId, std::move(group), nodes).map([](const std::string &) {});
    });
}

} // namespace corehour
