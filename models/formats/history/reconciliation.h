#pragma once

#include "models/core/calendar.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace corehour {

/// Why a row gave no job.
enum class Omission : std::uint8_t {
    Step,
    Repeated,
    OtherAttempt,
    OtherPart,
    StillRunning,
    StillWaiting,
    NeverRan,
    OtherEvent,
    Remark,
    Unreadable,
};

/// As "job steps, which are part of their jobs".
std::string describeOmission(Omission omission);

struct RowPlace {
    /// An index into the files read.
    std::uint32_t file = 0;
    std::uint32_t line = 0;

    auto operator<=>(const RowPlace &) const = default;
};

struct OmittedRows {
    static constexpr std::size_t placesKept = 10;

    std::int64_t count = 0;
    /// The first few, in order.
    std::vector<RowPlace> places;

    void add(RowPlace place);
    /// As "jobs.txt, lines 3, 4 and 12 more".
    std::string describePlaces(const std::vector<std::string> &files) const;
};

/// Time allocated, over every attempt that has ended.
struct Usage {
    double coreHours = 0;
    double gpuHours = 0;
};

/// What became of every row, and the totals to hold against the site's own reports.
struct Reconciliation {
    /// Not counting headers, comments and empty lines.
    std::int64_t rowsRead = 0;
    /// Distinct jobs that started and ended.
    std::int64_t jobs = 0;
    /// Jobs cancelled while they waited, which are kept too. One row may stand for many tasks of an array.
    std::int64_t jobsThatGaveUp = 0;
    std::map<Omission, OmittedRows> leftOut;

    Usage usage;
    /// By each month's first day. A job that spans months is divided among them, as sreport divides it.
    std::map<Date, Usage> usageByMonth;
    /// From submission to first start, over the jobs for which both are known.
    std::optional<double> meanWaitSeconds;
    /// The largest request of a whole job.
    std::optional<Mebibytes> maxMemoryMib;

    /// Some file gave its times in UTC, with offsets or as counts since 1970, so the time zone did not matter to it.
    bool hasEpochTimes = false;
    /// The headings of tables, and the names of resources in logs, that nothing was taken from.
    std::vector<std::string> unreadColumns;

    /// A sentence for each thing that the files did not settle.
    std::vector<std::string> assumptions;

    std::int64_t rowsLeftOut() const;
    /// What was read, kept and left out, without the assumptions.
    std::vector<std::string> sentences(const std::vector<std::string> &files) const;
};

} // namespace corehour
