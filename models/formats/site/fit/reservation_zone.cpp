#include "models/formats/site/fit/reservation_zone.h"

#include "models/formats/cluster/open_questions.h"
#include "models/formats/text/named_time_zone.h"

#include <QTimeZone>

#include <map>
#include <set>

namespace corehour::fit {
namespace {

/// No clock is further from UTC.
constexpr Seconds largestOffset = 14 * hour;
/// A job that waits for a reservation to begin or end starts this soon after.
constexpr Seconds promptStart = 3 * minute;

/// The wall times at which reservations begin or end, where the history might see it.
std::set<Seconds> edgesWithin(const Workload &workload, std::span<const Reservation> reservations)
{
    Seconds last = 0;
    for (JobIndex job = 0; job < workload.size(); ++job)
        last = std::max(last, workload.jobs.submit[job] + workload.jobs.recordedWait[job].valueOr(0)
                                  + workload.jobs.runTime[job]);
    std::set<Seconds> edges;
    for (const Reservation &reservation : workload.size() > 0 ? reservations : reservations.first(0)) {
        for (const Seconds edge : {reservation.start, reservation.start + reservation.duration}) {
            if (edge >= workload.jobs.submit.front() - largestOffset && edge <= last + largestOffset)
                edges.insert(edge);
        }
    }
    return edges;
}

/// A job that says something of one reservation, by naming it or by running on its nodes.
struct Witness {
    const Run *run = nullptr;
    bool namesIt = false;
    bool hasWaited = false;
};

std::vector<Witness> witnessesOf(const Reservation &reservation, const Record &record)
{
    const Workload &workload = record.workload();
    const Record::Nodes listed = record.nodesIn(reservation.hosts);
    const std::set<std::uint32_t> nodes(listed.begin(), listed.end());
    const bool holdsAll = reservation.hosts.empty() || nodes.size() == record.nodeNames().size();
    const auto isOnItsNodes = [&](const Run &run) {
        return holdsAll || std::ranges::any_of(record.nodesOf(run), [&nodes](std::uint32_t node) {
                   return nodes.contains(node);
               });
    };
    // Jobs that are far from both its ends say the same in every zone.
    const auto isNear = [](const Run &run, Seconds edge) {
        return run.start <= edge + largestOffset + promptStart && run.end >= edge - largestOffset;
    };
    std::vector<Witness> witnesses;
    for (const Run &run : record.runs()) {
        if (!isNear(run, reservation.start) && !isNear(run, reservation.start + reservation.duration))
            continue;
        const bool namesIt = workload.strings[workload.jobs.reservation[run.job]] == nameOf(reservation);
        if (namesIt || (!reservation.coresPerNode && isOnItsNodes(run)))
            witnesses.push_back({&run, namesIt, run.start - workload.jobs.submit[run.job] > promptStart});
    }
    return witnesses;
}

/// How the record looks in some zones, which are all the same at the reservations' edges.
struct Verdict {
    std::string zone;
    std::int64_t breaches = 0;
    std::int64_t promptStarts = 0;
};

void hear(const std::vector<Witness> &witnesses, Seconds start, Seconds end, Verdict &verdict)
{
    for (const auto &[run, namesIt, hasWaited] : witnesses) {
        // A job is ended some time after its limit.
        const bool keepsToIt = namesIt ? run->start >= start && run->start < end && run->end <= end + promptStart
                                       : run->start >= end || run->end <= start + promptStart;
        const Seconds delay = run->start - (namesIt ? start : end);
        verdict.breaches += keepsToIt ? 0 : 1;
        verdict.promptStarts += hasWaited && delay >= 0 && delay <= promptStart ? 1 : 0;
    }
}

/// One zone's name for each way of turning these wall times into instants.
std::map<std::map<Seconds, Seconds>, std::string> readingsOf(const std::set<Seconds> &edges)
{
    std::map<std::map<Seconds, Seconds>, std::string> readings;
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds()) {
        if (!id.contains('/'))
            continue;
        const QTimeZone zone(id);
        std::map<Seconds, Seconds> instants;
        for (const Seconds edge : edges) {
            const QDateTime wall = QDateTime::fromSecsSinceEpoch(edge, Qt::UTC);
            instants[edge] = edge - zone.offsetFromUtc(wall.addSecs(-zone.offsetFromUtc(wall)));
        }
        readings.emplace(std::move(instants), id.toStdString());
    }
    return readings;
}

/// The zone that the fewest jobs contradict. Among equals, the one in which the most start as soon as they may.
std::optional<std::string> zoneShownBy(const Record &record, std::span<const Reservation> reservations,
                                       const std::set<Seconds> &edges)
{
    const auto readings = readingsOf(edges);
    std::vector<Verdict> verdicts;
    verdicts.reserve(readings.size());
    for (const auto &[instants, zone] : readings)
        verdicts.push_back({zone});
    for (const Reservation &reservation : reservations) {
        const std::vector<Witness> witnesses = witnessesOf(reservation, record);
        auto verdict = verdicts.begin();
        for (const auto &reading : readings) {
            const auto instantAt = [&instants = reading.first](Seconds wall) {
                return instants.contains(wall) ? instants.at(wall) : wall;
            };
            hear(witnesses, instantAt(reservation.start), instantAt(reservation.start + reservation.duration),
                 *verdict++);
        }
    }
    const auto rank = [](const Verdict &verdict) { return std::pair(verdict.breaches, -verdict.promptStarts); };
    std::ranges::sort(verdicts, {}, rank);
    // Some always breach it, such as the administrators' own, but many mean that the record does not show who may.
    const bool isClear = verdicts.size() > 1 && rank(verdicts[0]) != rank(verdicts[1])
                         && 4 * verdicts[0].breaches <= verdicts.back().breaches;
    return isClear ? std::optional(verdicts[0].zone) : std::nullopt;
}

void moveInto(const TimeZone &zone, Scenario &scenario)
{
    for (Reservation &reservation : scenario.reservations) {
        const Seconds wallEnd = reservation.start + reservation.duration;
        reservation.start = zone.instantAt(reservation.start);
        reservation.duration = std::max<Seconds>(zone.instantAt(wallEnd, reservation.start + 1) - reservation.start, 1);
    }
    closeQuestion(scenario.scheduling, OpenQuestion::TimeZone);
}

} // namespace

void settleReservationZone(Scenario &scenario, const Record &record, Names &sentences)
{
    const std::string &given = record.workload().origin.timeZone;
    // Local times that were all read as UTC agree with each other.
    if (!isOpen(scenario.scheduling, OpenQuestion::TimeZone) || given == "UTC")
        return;
    if (!given.empty()) {
        if (const auto zone = namedTimeZone(given)) {
            moveInto(*zone, scenario);
            sentences.push_back(userText("The reservations are read in the history's time zone, {}.", given));
        }
        return;
    }
    const std::set<Seconds> edges = edgesWithin(record.workload(), scenario.reservations);
    const auto shown = edges.empty() ? std::nullopt : zoneShownBy(record, scenario.reservations, edges);
    const auto zone = namedTimeZone(shown.value_or(""));
    if (!shown || !zone)
        return;
    const Seconds offset = *edges.begin() - zone->instantAt(*edges.begin());
    moveInto(*zone, scenario);
    sentences.push_back(userText("No time zone was given. The jobs keep to the reservations if the site's clocks were "
                                 "at {} on {}, so the reservations are read that way.",
                                 fmt::format("UTC{}{:02}:{:02}", offset < 0 ? '-' : '+', std::abs(offset) / hour,
                                             std::abs(offset) % hour / minute),
                                 formatDate(dateOf(*edges.begin()))));
}

const Reservation *reservationInDoubt(const Scenario &scenario, const Workload &workload)
{
    if (!isOpen(scenario.scheduling, OpenQuestion::TimeZone) || !workload.origin.timeZone.empty())
        return nullptr;
    const std::set<Seconds> edges = edgesWithin(workload, scenario.reservations);
    const auto doubtful = std::ranges::find_if(scenario.reservations, [&edges](const Reservation &each) {
        return edges.contains(each.start) || edges.contains(each.start + each.duration);
    });
    return doubtful == scenario.reservations.end() ? nullptr : &*doubtful;
}

} // namespace corehour::fit
