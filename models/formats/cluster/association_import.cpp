#include "models/formats/cluster/association_import.h"

#include "models/core/host_list.h"
#include "models/core/strings.h"
#include "models/formats/cluster/limit_import.h"

namespace corehour::cluster {
namespace {

constexpr std::string_view root = "root";
constexpr int maxTreeDepth = 100;

std::string keyOf(std::string_view account, std::string_view user, std::string_view partition)
{
    return fmt::format("{}\n{}\n{}", lowerCased(account), user, lowerCased(partition));
}

std::string keyOfEntry(const Entry &entry)
{
    return keyOf(entry.name, entry.value("User"), entry.value("Partition"));
}

/// One database may serve several clusters.
std::vector<Entry> entriesOfThisCluster(const Records &records, Findings &findings)
{
    const auto entries = records.about(Subject::Association);
    std::set<std::string> clusters;
    for (const Entry &entry : entries)
        clusters.insert(lowerCased(entry.value("Cluster")));
    clusters.erase("");
    const std::vector<Entry> settings = mergedBy(records.about(Subject::Scheduler));
    const std::string name = settings.empty() ? "" : lowerCased(settings.front().value("ClusterName"));
    if (clusters.size() > 1 && !clusters.contains(name)) {
        findings.refuse(entries.front(), userText("The associations are of several clusters: {}. Add the slurm.conf of "
                                                  "one, or give sacctmgr cluster=NAME.",
                                                  someOf(Names(clusters.begin(), clusters.end()))));
    }

    std::vector<Entry> own;
    for (const Entry &entry : entries) {
        const std::string cluster = lowerCased(entry.value("Cluster"));
        if (clusters.size() < 2 || cluster.empty() || cluster == name)
            own.push_back(entry);
    }
    return own;
}

/// An association for a partition that the design lacks is dropped. If the user then has none, it holds in all.
std::vector<Association> withoutLostPartitions(std::vector<Association> associations,
                                               const std::vector<Partition> &partitions, Findings &findings)
{
    const auto isLost = [&partitions](const Association &item) {
        return !item.partition.empty() && !findById(partitions, item.partition);
    };
    std::set<std::pair<std::string, std::string>> users;
    for (const Association &item : associations) {
        if (item.isUser && !isLost(item))
            users.emplace(item.parent, item.name);
    }
    for (Association &item : associations) {
        if (!isLost(item))
            continue;
        findings.omit(Subject::Association, "Partition");
        findings.note(userText("Some associations are for partitions that the cluster lacks. Import them together "
                               "with slurm.conf."));
        if (users.emplace(item.parent, item.name).second)
            item.partition.clear();
    }
    std::erase_if(associations, isLost);
    return associations;
}

/// A dump may give a list as changes to the parent's, as in "+long,-normal".
Names allowedQosOf(const Names &list, const Names &inherited, QosBook &qos)
{
    const auto isChange = [](const std::string &name) { return name.starts_with('+') || name.starts_with('-'); };
    std::set<std::string> ids;
    if (std::ranges::all_of(list, isChange))
        ids.insert(inherited.begin(), inherited.end());
    for (const std::string &name : list) {
        const std::string id = qos.idOf(name.substr(isChange(name) ? 1 : 0));
        if (name.starts_with('-'))
            ids.erase(id);
        else if (!id.empty())
            ids.insert(id);
    }
    return {ids.begin(), ids.end()};
}

/// Calls back with each member that is inherited where empty, and the same member of the other.
template <typename Visitor>
void forEachInherited(Association &own, const Association &other, Visitor visit)
{
    visit(own.allowedQos, other.allowedQos);
    visit(own.defaultQos, other.defaultQos);
    visit(own.runningJobsPerUser, other.runningJobsPerUser);
    visit(own.submittedJobsPerUser, other.submittedJobsPerUser);
    visit(own.accruingJobsPerUser, other.accruingJobsPerUser);
    visit(own.perJob.wallTime, other.perJob.wallTime);
    visit(own.perJob.cores, other.perJob.cores);
    visit(own.perJob.memoryMib, other.perJob.memoryMib);
    visit(own.perJob.gpus, other.perJob.gpus);
    visit(own.perJob.nodes, other.perJob.nodes);
}

class TreeBuilder
{
public:
    TreeBuilder(const std::vector<Association> &baseline, const std::vector<Partition> &partitions, QosBook &qos,
                Findings &findings);
    std::vector<Association> build(std::vector<Entry> entries) &&;

private:
    Association read(const Entry &entry, const Association &parent);
    void addChildren(const std::string &account, const Association &parent, int depth);
    std::string partitionIdOf(std::string_view name) const;
    std::string idFor(const Association &item, const std::string &account);

    const std::vector<Partition> &m_partitions;
    QosBook &m_qos;
    Findings &m_findings;
    IdPool m_ids;
    std::unordered_map<std::string, std::string> m_formerIds;
    /// By the lower-case name of their parent. Those left at the end cannot be reached from root.
    std::map<std::string, std::vector<Entry>> m_children;
    std::vector<Association> m_tree;
};

TreeBuilder::TreeBuilder(const std::vector<Association> &baseline, const std::vector<Partition> &partitions,
                         QosBook &qos, Findings &findings)
    : m_partitions(partitions)
    , m_qos(qos)
    , m_findings(findings)
    , m_ids(baseline)
{
    std::unordered_map<std::string_view, std::string_view> names{{"", root}};
    for (const Association &former : baseline)
        names.emplace(former.id, nameOf(former));
    for (const Association &former : baseline)
        m_formerIds.emplace(former.isUser ? keyOf(names[former.parent], nameOf(former), former.partition)
                                          : keyOf(nameOf(former), "", ""),
                            former.id);
}

std::vector<Association> TreeBuilder::build(std::vector<Entry> entries) &&
{
    Association top;
    std::set<std::string> accounts{std::string(root)};
    for (Entry &entry : entries) {
        const bool isUser = !entry.value("User").empty();
        const std::string parent = lowerCased(isUser ? entry.name : entry.value("Parent"));
        if (!isUser)
            accounts.insert(lowerCased(entry.name));
        if (!isUser && equalsIgnoringCase(entry.name, root))
            top = read(entry, {});
        else
            m_children[parent.empty() ? std::string(root) : parent].push_back(std::move(entry));
    }
    if (top.total != UsageLimit())
        m_findings.omit(Subject::Association, "GrpTRES/GrpJobs (root)");

    std::vector<Entry> &topLevel = m_children[std::string(root)];
    for (const auto &[account, children] : m_children) {
        if (!accounts.contains(account))
            topLevel.push_back({Subject::Association, Source::Listing, account, children[0].file, children[0].line});
    }
    addChildren(std::string(root), top, 1);
    if (!m_children.empty()) {
        m_findings.refuse(m_children.begin()->second.front(),
                          userText("The parent accounts go round in a circle, or more than {} deep.", maxTreeDepth));
    }
    return std::move(m_tree);
}

/// With all that it inherits filled in.
Association TreeBuilder::read(const Entry &entry, const Association &parent)
{
    Fields fields(entry, m_findings);
    const std::string_view user = fields.text("User").value_or("");
    Association item{.name = user.empty() ? lowerCased(entry.name) : std::string(user),
                     .isUser = !user.empty(),
                     .parent = parent.id};
    if (item.isUser)
        item.partition = partitionIdOf(fields.text("Partition").value_or(""));
    // A dump gives "parent" as the number that stands for it.
    if (isOneOf(fields.text("Fairshare").value_or(""), "parent 2147483647"))
        item.shares.reset();
    else
        fields.read("Fairshare", *item.shares);
    item.allowedQos = allowedQosOf(splitList(fields.text("QOS").value_or("")), parent.allowedQos, m_qos);
    item.defaultQos = m_qos.idOf(fields.text("DefaultQOS").value_or(""));
    fields.read("MaxJobs", item.runningJobsPerUser);
    fields.read("MaxSubmitJobs", item.submittedJobsPerUser);
    fields.read("MaxJobsAccrue", item.accruingJobsPerUser);
    readLimit(fields, item.perJob);
    readLimit(fields, "Grp", "", item.total);
    fields.omitRest("Cluster Account Parent Partition ID ParentID ParID LFT RGT Lineage Description Descr Organization "
                    "Org DefaultAccount DefAcct DefaultWCKey DefWCKey WCKeys Admin AdminLevel Coordinator "
                    "CoordAccounts Comment Classification",
                    {{{"Priority", "0"}}});
    fields.check(item);
    forEachInherited(item, parent, []<typename Member>(Member &own, const Member &inherited) {
        if (own == Member())
            own = inherited;
    });
    return item;
}

void TreeBuilder::addChildren(const std::string &account, const Association &parent, int depth)
{
    if (depth > maxTreeDepth)
        return;
    auto children = m_children.extract(account);
    if (!children)
        return;
    std::vector<Association> items;
    for (const Entry &entry : children.mapped())
        items.push_back(read(entry, parent));
    std::ranges::sort(items, [](const Association &a, const Association &b) {
        if (a.isUser == b.isUser && a.name == b.name)
            return a.partition < b.partition;
        return a.isUser == b.isUser ? isNaturallyBefore(a.name, b.name) : a.isUser;
    });
    for (Association &item : items) {
        item.id = idFor(item, account);
        // Root is no item of a scenario, so those right under it hold what they have from it.
        forEachInherited(m_tree.emplace_back(item), depth == 1 ? Association() : parent,
                         []<typename Member>(Member &own, const Member &inherited) {
                             if (own == inherited)
                                 own = Member();
                         });
        if (!item.isUser)
            addChildren(item.name, item, depth + 1);
    }
}

/// The database may hold the name in lower case. One that the design lacks is given back as it is.
std::string TreeBuilder::partitionIdOf(std::string_view name) const
{
    auto found = std::ranges::find(m_partitions, name, nameOf<Partition>);
    if (found == m_partitions.end())
        found = std::ranges::find_if(m_partitions,
                                     [name](const Partition &each) { return equalsIgnoringCase(nameOf(each), name); });
    return found == m_partitions.end() ? std::string(name) : found->id;
}

std::string TreeBuilder::idFor(const Association &item, const std::string &account)
{
    const auto former =
        m_formerIds.find(item.isUser ? keyOf(account, item.name, item.partition) : keyOf(item.name, "", ""));
    if (former != m_formerIds.end())
        return former->second;
    if (!item.isUser)
        return m_ids.make(item.name);
    return m_ids.make(account + '-' + item.name + (item.partition.empty() ? "" : '-' + item.partition));
}

} // namespace

std::vector<Association> importAssociations(const std::vector<Association> &baseline,
                                            const std::vector<Partition> &partitions, const Records &records,
                                            QosBook &qos, Findings &findings)
{
    if (!records.mentions(Subject::Association))
        return withoutLostPartitions(baseline, partitions, findings);
    std::vector<Entry> entries = mergedBy(entriesOfThisCluster(records, findings), keyOfEntry);
    // The files' tree takes the place of the project's, so mere changes would wipe it out.
    if (!baseline.empty() && !entries.empty() && std::ranges::all_of(entries, &Entry::isChangeOnly)) {
        findings.note(
            userText("The commands that modify accounts or users were left out. Import them together with the "
                     "file of sacctmgr dump."));
        return withoutLostPartitions(baseline, partitions, findings);
    }
    if (std::ranges::none_of(entries, [](const Entry &entry) { return entry.find("Parent") != nullptr; }))
        findings.note(userText("The associations do not give each account's parent, so all stand right under root. "
                               "The file of sacctmgr dump has the tree."));
    return withoutLostPartitions(TreeBuilder(baseline, partitions, qos, findings).build(std::move(entries)), partitions,
                                 findings);
}

} // namespace corehour::cluster
