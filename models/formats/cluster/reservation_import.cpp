#include "models/formats/cluster/reservation_import.h"

#include "models/core/strings.h"
#include "models/formats/cluster/fields.h"
#include "models/formats/cluster/id_pool.h"
#include "models/formats/cluster/key_values.h"
#include "models/formats/text/written_time.h"

namespace corehour::cluster {
namespace {

/// CoreCnt counts cores, and TRES their threads. Where the nodes give unequal numbers, each is taken to give the mean.
std::optional<int> reservedCpusPerNode(Fields &fields, std::int64_t nodes)
{
    if (fields.text("CoreIDs").value_or("").empty() || nodes == 0)
        return std::nullopt;
    std::optional<std::int64_t> cpus = parseTres(fields.text("TRES").value_or("")).value_or(Tres()).cpus;
    if (!cpus)
        fields.read("CoreCnt", cpus);
    if (cpus.value_or(0) == 0) {
        fields.omit("CoreIDs");
        return std::nullopt;
    }
    return static_cast<int>(std::min<std::int64_t>(divideRoundingUp(*cpus, nodes), INT32_MAX));
}

} // namespace

std::vector<Reservation> importReservations(const std::vector<Reservation> &baseline, const Records &records,
                                            const std::optional<TimeZone> &zone, Findings &findings)
{
    if (!records.mentions(Subject::Reservation))
        return baseline;
    std::vector<Reservation> reservations;
    FormerItems former(baseline);
    for (const Entry &entry : mergedBy(records.about(Subject::Reservation))) {
        Fields fields(entry, findings);
        const auto instantOf = [&](std::string_view key, Seconds notBefore) {
            const std::string_view text = fields.text(key).value_or("");
            const auto time = parseWrittenTime(text).settled();
            const auto sinceEpoch = parseNumber<std::uint32_t>(text);
            if (!time && !sinceEpoch)
                fields.refuse(key, userText("a time such as 2026-03-01T08:00:00"));
            if (time && !time->offset && !zone)
                findings.leaveOpen(OpenQuestion::TimeZone);
            return time ? time->instantIn(zone.value_or(TimeZone()), notBefore) : sinceEpoch.value_or(0);
        };
        Reservation reservation = former.take(entry.name);
        reservation.start = instantOf("StartTime", 0);
        reservation.duration = instantOf("EndTime", reservation.start + 1) - reservation.start;
        reservation.hosts = fields.text("Nodes").value_or("");
        const std::int64_t nodes = std::ssize(fields.expand(reservation.hosts));
        reservation.coresPerNode = reservedCpusPerNode(fields, nodes);
        fields.check(reservation);
        for (const std::string &flag : fields.names("Flags").value_or(Names())) {
            if (flag == "ALL_NODES")
                reservation.hosts.clear();
            else if (!isOneOf(flag, "MAINT IGNORE_JOBS SPEC_NODES PART_NODES OVERLAP STATIC"))
                fields.omit("Flags=" + lowerCased(settingOf(flag).key));
        }
        fields.omitRest("Duration NodeCnt CoreCnt Features PartitionName TRES Users Groups Accounts State NodeName");
        if (nodes > 0)
            reservations.push_back(std::move(reservation));
    }
    return reservations;
}

} // namespace corehour::cluster
