#include "models/formats/history/reconciliation.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"

#include <algorithm>

namespace corehour {

std::string describeOmission(Omission omission)
{
    switch (omission) {
    case Omission::Step:
        return userText("job steps, which are part of their jobs");
    case Omission::Repeated:
        return userText("repeats of another row");
    case Omission::OtherAttempt:
        return userText("further attempts of requeued jobs, whose hours still count");
    case Omission::OtherPart:
        return userText("further parts of jobs that were recorded in pieces");
    case Omission::StillRunning:
        return userText("jobs that were still running");
    case Omission::StillWaiting:
        return userText("jobs that were still waiting");
    case Omission::NeverRan:
        return userText("jobs that never ran");
    case Omission::OtherEvent:
        return userText("events other than the end of a job");
    case Omission::Remark:
        return userText("titles, totals and other lines that are not rows");
    case Omission::Unreadable:
        return userText("rows that cannot be read");
    }
    return {};
}

void OmittedRows::add(RowPlace place)
{
    ++count;
    if (places.size() == placesKept && place > places.back())
        return;
    places.insert(std::ranges::upper_bound(places, place), place);
    places.resize(std::min(places.size(), placesKept));
}

std::string OmittedRows::describePlaces(const std::vector<std::string> &files) const
{
    std::map<std::uint32_t, std::vector<std::string>> linesByFile;
    for (const RowPlace place : places)
        linesByFile[place.file].push_back(std::to_string(place.line));
    std::vector<std::string> parts;
    parts.reserve(linesByFile.size());
    for (const auto &[file, lines] : linesByFile) {
        parts.push_back(lines.size() == 1 ? userText("{}, line {}", files[file], lines.front())
                                          : userText("{}, lines {}", files[file], joined(lines)));
    }
    const std::int64_t others = count - std::ssize(places);
    return others > 0 ? userText("{} and {} more", joined(parts, "; "), formatCount(others)) : joined(parts, "; ");
}

std::int64_t Reconciliation::rowsLeftOut() const
{
    std::int64_t count = 0;
    for (const auto &[omission, rows] : leftOut)
        count += rows.count;
    return count;
}

std::vector<std::string> Reconciliation::sentences(const std::vector<std::string> &files) const
{
    std::vector<std::string> lines{userText(
        "Rows read: {}. Jobs that started and ended: {}, with {} core-hours and {} GPU-hours.", formatCount(rowsRead),
        formatCount(jobs), formatFixed(usage.coreHours, 0), formatFixed(usage.gpuHours, 0))};
    if (jobsThatGaveUp > 0) {
        lines.push_back(
            userText("Jobs cancelled in the queue, kept as demand that gave up: {}.", formatCount(jobsThatGaveUp)));
    }
    for (const auto &[omission, rows] : leftOut) {
        lines.push_back(userText("Left out as {}: {} ({}).", describeOmission(omission), formatCount(rows.count),
                                 rows.describePlaces(files)));
    }
    return lines;
}

} // namespace corehour
