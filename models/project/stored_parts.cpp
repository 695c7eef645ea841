#include "models/project/stored_parts.h"

#include "models/core/strings.h"
#include "models/project/blob_store.h"

namespace corehour {
namespace {

const QString originOwner = QStringLiteral("origin");

QLatin1String wordFor(PartKind kind)
{
    constexpr std::array words{"workload", "schedule", "trials"};
    return QLatin1String(words.at(static_cast<std::size_t>(kind)));
}

/// Reading and writing share this, so they cannot drift apart.
template <typename Self, typename Visitor>
void forEachStoredArray(Self &workload, Visitor visit)
{
    Workload::forEachArray(workload, visit);
    visit("strings", workload.strings);
}

template <typename Self, typename Visitor>
void forEachStoredHolding(Self &workload, Visitor visit)
{
    Workload::forEachArrayOfHoldings(workload, visit);
    visit("hostLists", workload.hostLists);
}

} // namespace

QString partName(PartKind kind, Hash hash)
{
    return wordFor(kind) + ' ' + QString::number(hash, 16);
}

bool isPart(const QString &name, PartKind kind)
{
    return name.startsWith(wordFor(kind));
}

Hash hashOfPart(const QString &name)
{
    return name.section(' ', 1).toULongLong(nullptr, 16);
}

void writePart(const Database &database, const QString &name, const Workload &workload)
{
    const BlobStore store(database, name);
    const auto write = [&store](std::string_view key, const auto &array) { store.write(key, array); };
    forEachStoredArray(workload, write);
    if (workload.hasHoldings())
        forEachStoredHolding(workload, write);
    if (!workload.delays.empty())
        store.write("delays", workload.delays);
    store.write("partitionFallback", std::vector{workload.partitionFallback});
}

void writePart(const Database &database, const QString &name, const Schedule &schedule)
{
    const BlobStore store(database, name);
    Schedule::forEachArray(schedule, [&store](std::string_view key, const auto &array) { store.write(key, array); });
}

void writePart(const Database &database, const QString &name, const std::vector<TrialRecord> &trials)
{
    BlobStore(database, name).write("records", trials);
}

SharedWorkload readWorkloadPart(const Database &database, const QString &name, WorkloadOrigin origin)
{
    Workload workload{.origin = std::move(origin)};
    const BlobStore store(database, name);
    const auto read = [&store](std::string_view key, auto &array) { store.read(key, array); };
    forEachStoredArray(workload, read);
    workload.jobs.holding.resize(workload.size());
    workload.jobs.hosts.resize(workload.size());
    if (store.has("holdings"))
        forEachStoredHolding(workload, read);
    if (store.has("delays"))
        store.read("delays", workload.delays);
    std::vector<PartitionFallback> fallback;
    store.read("partitionFallback", fallback);
    if (!fallback.empty())
        workload.partitionFallback = fallback.front();

    SharedWorkload shared(std::move(workload));
    if (shared.hash != hashOfPart(name))
        throwDamaged();
    return shared;
}

Schedule readSchedulePart(const Database &database, const QString &name)
{
    Schedule schedule;
    const BlobStore store(database, name);
    Schedule::forEachArray(schedule, [&store](std::string_view key, auto &array) { store.read(key, array); });
    return schedule;
}

std::vector<TrialRecord> readTrialsPart(const Database &database, const QString &name)
{
    std::vector<TrialRecord> trials;
    BlobStore(database, name).read("records", trials);
    return trials;
}

void writeOrigin(const Database &database, const WorkloadOrigin &origin)
{
    const BlobStore store(database, originOwner);
    store.write("files", origin.files);
    store.write("notes", origin.notes);
    store.write("timeZone", Names{origin.timeZone});
    store.write("unreadableRows", std::vector{origin.unreadableRows});
    store.write("recipeHash", origin.recipeHash ? std::vector{*origin.recipeHash} : std::vector<Hash>());
}

WorkloadOrigin readOrigin(const Database &database)
{
    WorkloadOrigin origin;
    const BlobStore store(database, originOwner);
    store.read("files", origin.files);
    store.read("notes", origin.notes);
    Names zone;
    store.read("timeZone", zone);
    origin.timeZone = joined(zone);
    std::vector<std::int64_t> unreadable;
    if (store.has("unreadableRows"))
        store.read("unreadableRows", unreadable);
    origin.unreadableRows = unreadable.empty() ? 0 : unreadable.front();
    std::vector<Hash> recipe;
    store.read("recipeHash", recipe);
    if (!recipe.empty())
        origin.recipeHash = recipe.front();
    return origin;
}

} // namespace corehour
