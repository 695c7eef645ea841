#include "models/formats/history/row_reader.h"

#include "models/core/strings.h"
#include "models/formats/history/job_times.h"
#include "models/formats/history/recorded_hosts.h"
#include "models/formats/text/word_list.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

/// sacct leaves these empty in the row of a step.
constexpr std::array jobOnlyColumns{Column::User, Column::Partition, Column::Qos, Column::Limit};

bool hasJobOnlyCells(const JobRow &row)
{
    return std::ranges::any_of(jobOnlyColumns, [&row](Column column) { return !row.text(column).empty(); });
}

bool looksLikeStep(const JobRow &row)
{
    return !hasJobOnlyCells(row)
           && std::ranges::any_of(jobOnlyColumns, [&row](Column column) { return row.has(column); });
}

bool hasCutValue(const JobRow &row)
{
    using enum Column;
    return std::ranges::any_of(std::array{User, Account, Partition, Qos, RequestedTres, AllocatedTres},
                               [&row](Column column) { return row.isCut(column); });
}

/// In seconds; zero where the job had no limit of its own, and nothing where the row does not say.
std::optional<double> limitOf(JobRow &row, const SubmitLine &line)
{
    const std::string_view cell = row.text(Column::Limit);
    const bool isWord = !cell.empty() && !isDigit(cell.front());
    if (isWord && (isSlurmUnlimited(cell) || equalsIgnoringCase(cell.substr(0, 9), "Partition")))
        return 0;
    if (const auto limit = row.duration(Column::Limit))
        return limit;
    const auto typed = parseSlurmDuration(line.time);
    if (!typed || *typed > longestDuration)
        return std::nullopt;
    return static_cast<double>(divideRoundingUp(*typed, minute) * minute);
}

/// For a job of no array, tables have nothing, a negative number or one of the two largest in 32 bits.
std::optional<std::int32_t> taskIn(JobRow &row)
{
    const std::string_view cell = row.text(Column::Task);
    const bool isNone = cell.starts_with('-') || cell == "undefined" || parseCellNumber(cell).settled() >= 0x1p32 - 2;
    return isNone ? std::nullopt : row.count(Column::Task);
}

} // namespace

Status RowReader::read(JobRow &row, RowPlace place)
{
    const auto id = idOf(row, place);
    if (!id)
        return failureOf(id);
    if (isStep(row, *id)) {
        m_log.leaveOut(Omission::Step, place);
        return {};
    }
    m_lastNumber = id->number;
    m_lastHadJobOnlyCells = hasJobOnlyCells(row);
    m_lastHadDot = id->numberAfterDot.valueOr(0) > 0;

    const auto times = JobTimes::readFrom(row);
    if (!times)
        return failureOf(times);
    if (row.hasEpochTime())
        m_log.noteEpochTimes();
    // The line of a heterogeneous job holds the options of all its components.
    const bool lineApplies = !id->isComponent && !row.isCut(Column::SubmitLine);
    const auto line = lineApplies ? parseSubmitLine(row.text(Column::SubmitLine)) : std::nullopt;
    static constexpr SubmitLine noOptions;
    const SubmitLine &options = line ? *line : noOptions;
    JobResources resources = JobResources::readFrom(row);
    const auto limit = limitOf(row, options);
    if (!row.status())
        return row.status();
    if (!times->outcome) {
        m_log.leaveOut(Omission::NeverRan, place);
        return {};
    }
    if (!resources.allocatedCpus && times->runSeconds > 0 && ranAndEnded(*times->outcome))
        return fail(userText("The row does not say how many CPUs the job had."));

    RecordedAttempt attempt{.number = id->number,
                            .submit = times->submit,
                            .waitSeconds = times->waitSeconds.value_or(0),
                            .runSeconds = times->runSeconds,
                            .task = id->task,
                            .holdSeconds = static_cast<std::int32_t>(times->holdSeconds),
                            .place = place,
                            .outcome = *times->outcome,
                            .hasWait = times->waitSeconds.has_value(),
                            .isLimitAssumed = !limit};
    if (limit != 0) {
        attempt.limitSeconds = static_cast<std::int32_t>(limit ? std::llround(std::ceil(*limit))
                                                               : commonLimitFor(attempt.runSeconds, attempt.outcome));
    }
    for (const Assumption assumption : times->assumptions)
        assumeIf(true, assumption, attempt);
    assumeIf(!limit, Assumption::NoLimit, attempt);
    assumeIf(!row.has(Column::Id) && !row.has(Column::RawId), Assumption::NoId, attempt);
    assumeIf(id->isComponent, Assumption::Heterogeneous, attempt);
    assumeIf(id->isCut || hasCutValue(row), Assumption::CutValue, attempt);
    readNames(row, options, attempt);
    readRequest(resources, line, attempt);
    readHolding(row, resources.statedHolding, times->hasStartOrWait, attempt);
    readPrerequisites(*id, options, attempt);
    return add(*id, attempt);
}

Result<JobId> RowReader::idOf(JobRow &row, RowPlace place) const
{
    const bool useRaw = row.has(Column::RawId) && (!row.has(Column::Id) || row.isCut(Column::Id));
    const Column column = useRaw ? Column::RawId : Column::Id;
    if (!row.has(column))
        return JobId{.number = std::int64_t{place.file} * 1'000'000'000 + place.line};
    const std::string_view text = row.text(column);
    if (text.empty())
        return fail(userText("The row has no job id."));
    if (text.starts_with('#') && !isComment(text))
        return fail(userText("The job id is {:.40}, which a formula leaves when it fails.", text));
    if (text.find("E+") != std::string_view::npos || text.find("e+") != std::string_view::npos)
        return fail(userText("The job id {:.40} may have lost digits; save the column as whole numbers.", text));

    auto id = parseJobId(text);
    if (!id)
        return id;
    if (id->numberAfterDot)
        settleNumberAfterDot(row, *id);
    if (const auto task = taskIn(row)) {
        const auto array = parseCellNumber(row.text(Column::ArrayId)).settled();
        if (array != 0)
            id->task = *task;
        if (array > 0 && array < 1e15)
            id->number = std::llround(*array);
    }
    // Tasks whose ids were cut to the same text are told apart by an index that no real task has.
    if (id->isCut)
        id->task = maxArrayIndex + static_cast<std::int32_t>(place.line % largestCount);
    return id;
}

/// A step follows its job and has no user of its own. Any other 17.3 is a task of an array, and any other 17.0 was
/// written by a script that took the ids for real numbers.
void RowReader::settleNumberAfterDot(const JobRow &row, JobId &id) const
{
    if (looksLikeStep(row))
        return;
    if (*id.numberAfterDot == 0) {
        id.isStep = id.number == m_lastNumber && !hasJobOnlyCells(row);
        return;
    }
    const bool followsItsJob = id.number == m_lastNumber && !m_lastHadDot;
    id.isStep = followsItsJob || (!hasJobOnlyCells(row) && m_lastNumber && !m_lastHadDot);
    if (!id.isStep)
        id.task = id.numberAfterDot;
}

bool RowReader::isStep(const JobRow &row, const JobId &id) const
{
    // A narrow column can cut a step's name off its id, and a spreadsheet saves 17.0 as 17.
    return id.isStep || (id.number == m_lastNumber && m_lastHadJobOnlyCells && looksLikeStep(row));
}

void RowReader::readNames(const JobRow &row, const SubmitLine &line, RecordedAttempt &attempt)
{
    // The column shows only where the job ran, of all the partitions that it was willing to run in.
    const bool useLine = line.partitions.find(',') != std::string_view::npos || row.text(Column::Partition).empty();
    attempt.partitions = m_log.intern(useLine ? line.partitions : row.text(Column::Partition));
    attempt.user = m_log.intern(row.text(Column::User));
    attempt.account = m_log.intern(row.text(Column::Account));
    attempt.qos = m_log.intern(row.text(Column::Qos));
    attempt.reservation = m_log.intern(row.text(Column::Reservation));
    attempt.cluster = m_log.intern(row.text(Column::Cluster));
    assumeIf(attempt.partitions == 0, Assumption::NoPartition, attempt);
    assumeIf(attempt.user == 0, Assumption::NoUser, attempt);
    assumeIf(attempt.account == 0 || attempt.qos == 0, Assumption::NoAccess, attempt);
}

void RowReader::readRequest(JobResources &resources, const std::optional<SubmitLine> &line, RecordedAttempt &attempt)
{
    attempt.allocatedCores = resources.allocatedCpus.value_or(0);
    attempt.allocatedGpus = resources.allocatedGpus;
    if (ranAndEnded(attempt.outcome))
        m_log.noteMemoryRequest(resources.totalMemoryMib());

    if (line && line->sharing != Sharing::Anyone)
        resources.sharing = line->sharing;
    const bool asAllocated = m_options.cpusAsAllocated && resources.allocatedCpus > resources.requestedCpus
                             && resources.sharing != Sharing::Nobody;
    if (asAllocated)
        resources.askForAllocatedCpus();
    assumeIf(asAllocated, Assumption::CpusAsAllocated, attempt);
    assumeIf(resources.hasNumberedResource, Assumption::NumberedResource, attempt);

    const Request request =
        line && !asAllocated ? shapedRequest(*line, resources, m_log) : recordedRequest(resources, m_log);
    assumeIf(!resources.memory && request.memoryBasis == MemoryBasis::Default, Assumption::NoMemory, attempt);
    attempt.request = m_log.intern(request);
}

void RowReader::readHolding(const JobRow &row, RecordedHolding holding, bool hasStartOrWait, RecordedAttempt &attempt)
{
    if (!ranAndEnded(attempt.outcome))
        return;
    std::string storage;
    const std::string_view hosts = hostListIn(row.text(Column::NodeList), storage);
    if (!hasStartOrWait && hosts.empty() && holding == RecordedHolding())
        return;
    holding.asked = attempt.request;
    attempt.holding = m_log.intern(holding);
    attempt.hosts = m_log.internHosts(hosts);
}

void RowReader::readPrerequisites(const JobId &id, const SubmitLine &line, RecordedAttempt &attempt)
{
    if (const auto throttle = id.maxRunningTasks ? id.maxRunningTasks : parseArrayThrottle(line.array))
        m_log.addThrottle({attempt.number, *throttle});
    if (!ranAndEnded(attempt.outcome))
        return;
    const auto dependencies = parseDependencies(line.dependency);
    assumeIf(!dependencies, Assumption::LooseDependency, attempt);
    if (!dependencies)
        return;
    m_log.addDependencies(attempt, *dependencies);
    const bool isExplained = !dependencies->empty() || id.maxRunningTasks || parseArrayThrottle(line.array);
    if (isExplained && !line.held && line.begin.empty())
        attempt.holdSeconds = 0;
}

Status RowReader::add(const JobId &id, RecordedAttempt attempt)
{
    if (id.tasks.empty())
        return m_log.add(attempt);
    if (attempt.outcome != RecordedOutcome::GaveUp) {
        attempt.task = id.tasks.front().first;
        return m_log.add(attempt);
    }
    std::int64_t count = 0;
    for (const TaskRange &range : id.tasks)
        count += range.size();
    if (count > maxArrayIndex + 1)
        return fail(userText("The array names some of its tasks more than once."));
    Status status = m_log.checkRoomFor(count);
    for (const TaskRange &range : id.tasks) {
        for (std::int64_t task = range.first; task <= range.last && status; task += range.step) {
            attempt.task = static_cast<std::int32_t>(task);
            status = m_log.add(attempt);
            attempt.sharesRow = true;
        }
    }
    return status;
}

/// What is assumed about a row matters only if its job is kept.
void RowReader::assumeIf(bool holds, Assumption assumption, const RecordedAttempt &attempt)
{
    if (holds && attempt.outcome >= RecordedOutcome::GaveUp)
        m_log.assume(assumption);
}

} // namespace corehour
