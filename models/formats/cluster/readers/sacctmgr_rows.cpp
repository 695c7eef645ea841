#include "models/formats/cluster/readers/sacctmgr_rows.h"

#include "models/core/strings.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

bool hasColumn(const TableLayout &layout, std::string_view columns)
{
    return std::ranges::any_of(layout.columns(), [columns](const std::string &name) { return isOneOf(name, columns); });
}

bool hasLimitColumn(const TableLayout &layout)
{
    return std::ranges::any_of(layout.columns(), [](const std::string &name) {
        return isOneOf(name.substr(0, 7), "GrpTRES GrpJobs GrpCPUs GrpNode GrpSubm MaxTRES MaxJobs MaxWall MaxSubm");
    });
}

/// sacctmgr marks a value that it had to cut with a plus.
Result<Entry> entryOf(const TableLayout &layout, const std::vector<Cell> &cells, Entry entry,
                      std::string_view nameColumn)
{
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::string &column = layout.columns()[index];
        const bool isCut = cells[index].fillsColumn && cells[index].text.ends_with('+');
        if (isCut && isOneOf(column, "Name Account User Partition ParentName ParName")) {
            return tl::unexpected(entry.error(
                userText("The name “{}” is cut short. Run sacctmgr again with --parsable2.", cells[index].text)));
        }
        if (equalsIgnoringCase(column, nameColumn))
            entry.name = cells[index].text;
        else if (!column.empty() && (entry.subject == Subject::Qos || !cells[index].text.empty()))
            entry.set({column, cells[index].text, isCut});
    }
    if (entry.name.empty())
        return tl::unexpected(entry.error(userText("The row has no {}.", nameColumn)));
    return entry;
}

} // namespace

bool isQosHeader(const TableLayout &layout)
{
    return layout.find("Name") && !hasColumn(layout, "User Account")
           && (hasLimitColumn(layout)
               || (layout.columns().size() > 1
                   && layout.hasMostly("Name Priority Preempt PreemptMode UsageFactor GraceTime Flags")));
}

Status readQosRow(const TableLayout &layout, const std::vector<Cell> &cells, Entry place, Records &records)
{
    place.subject = Subject::Qos;
    return entryOf(layout, cells, std::move(place), "Name").and_then([&records](Entry entry) {
        return records.add(std::move(entry));
    });
}

bool isAssociationHeader(const TableLayout &layout)
{
    // sshare has some of these columns too, but reports usage.
    return layout.find("Account") && !layout.find("RawUsage")
           && (hasLimitColumn(layout) || hasColumn(layout, "Share Shares Fairshare ParentName ParName")
               || (layout.find("QOS") && layout.hasMostly("Cluster Account User Partition QOS DefQOS")));
}

Status AssociationRows::operator()(const TableLayout &layout, const std::vector<Cell> &cells, Entry place,
                                   Records &records)
{
    place.subject = Subject::Association;
    auto entry = entryOf(layout, cells, std::move(place), "Account");
    if (!entry)
        return failureOf(entry);
    const Cell &account = cells[*layout.find("Account")];
    if (entry->value("User").empty()) {
        if (!layout.find("User") && !m_accounts.emplace(entry->value("Cluster"), entry->name).second)
            return tl::unexpected(
                entry->error(userText("The account has several rows, and no User column tells them apart.")));
        while (!m_ancestors.empty() && m_ancestors.back().indent >= account.indent)
            m_ancestors.pop_back();
        if (!m_ancestors.empty() && entry->value("Parent").empty())
            entry->set({"Parent", m_ancestors.back().text});
        // Outside a tree, root stands at the right of its column, and indents mean nothing.
        if (!m_ancestors.empty() || (account.text == "root" && account.indent == 0))
            m_ancestors.push_back(account);
    }
    return records.add(std::move(*entry));
}

} // namespace corehour::cluster
