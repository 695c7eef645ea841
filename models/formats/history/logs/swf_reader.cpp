#include "models/formats/history/logs/swf_reader.h"

#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/text/text_taking.h"

#include <array>
#include <cmath>
#include <map>

namespace corehour {
namespace {

constexpr std::size_t fieldCount = 18;

/// A negative value is a missing one.
struct SwfRow {
    std::array<double, fieldCount> fields{};

    double number() const { return fields[0]; }
    double submit() const { return fields[1]; }
    double wait() const { return fields[2]; }
    double run() const { return fields[3]; }
    double allocated() const { return fields[4] > 0 ? fields[4] : fields[7]; }
    double requested() const { return fields[7] > 0 ? fields[7] : fields[4]; }
    double limit() const { return fields[8]; }
    bool completed() const { return fields[10] == 1 || fields[10] == 3 || fields[10] < 0; }
    /// One stretch of a job that was swapped out or checkpointed.
    bool isPart() const { return fields[10] >= 2 && fields[10] <= 4; }
    double user() const { return fields[11]; }
    bool statesAllocation() const { return fields[4] > 0; }

    void continueWith(const SwfRow &part)
    {
        fields[3] = std::max(run(), 0.0) + std::max(part.run(), 0.0);
        fields[10] = part.fields[10];
    }
};

struct SwfHeader {
    Seconds startTime = 0;
    std::optional<std::int64_t> maxProcs;
    std::optional<std::int64_t> maxNodes;
};

/// Nearly every field is a short number between spaces, which is read several times faster than any number. With so
/// few digits, one division gives the nearest double.
std::optional<double> takePlainField(std::string_view &line)
{
    constexpr std::size_t mostDigits = 15;
    const std::size_t sign = line.starts_with('-') ? 1 : 0;
    std::size_t at = sign;
    std::uint64_t digits = 0;
    std::uint64_t scale = 1;
    for (; at < line.size() && isDigit(line[at]); ++at)
        digits = digits * 10 + static_cast<std::uint64_t>(line[at] - '0');
    if (at > sign && at < line.size() && line[at] == '.') {
        for (++at; at < line.size() && isDigit(line[at]); ++at, scale *= 10)
            digits = digits * 10 + static_cast<std::uint64_t>(line[at] - '0');
    }
    if (at == sign || at > mostDigits || (at < line.size() && line[at] != ' '))
        return std::nullopt;
    while (at < line.size() && line[at] == ' ')
        ++at;
    line.remove_prefix(at);
    const auto whole = static_cast<double>(static_cast<std::int64_t>(digits) * (sign == 0 ? 1 : -1));
    return scale == 1 ? whole : whole / static_cast<double>(scale);
}

std::optional<double> parseField(std::string_view word)
{
    constexpr double largestExact = 9e15;
    const auto number = parseNumber<double>(word);
    return number && std::abs(*number) < largestExact ? number : std::nullopt;
}

Result<SwfRow> parseRow(std::string_view line)
{
    SwfRow row;
    line = trimmed(line);
    for (std::size_t i = 0; i < fieldCount; ++i) {
        if (const auto plain = takePlainField(line)) {
            row.fields[i] = *plain;
            continue;
        }
        const std::string_view word = takeWord(line);
        line = trimmed(line);
        if (word.empty())
            return fail(userText("An SWF row has {} fields, but this one has {}.", fieldCount, i));
        const auto number = parseField(word);
        if (!number)
            return fail(userText("Field {} is “{:.40}”, which is not a number in range.", i + 1, word));
        row.fields[i] = *number;
    }
    return row;
}

void readComment(std::string_view comment, SwfHeader &header)
{
    const std::size_t colon = comment.find(':');
    if (colon == std::string_view::npos)
        return;
    const std::string_view key = trimmed(comment.substr(0, colon));
    std::string_view rest = comment.substr(colon + 1);
    const auto number = parseNumber<std::int64_t>(takeWord(rest));
    if (!number || *number <= 0)
        return;
    if (equalsIgnoringCase(key, "UnixStartTime"))
        header.startTime = std::min(*number, latestInstant);
    else if (equalsIgnoringCase(key, "MaxProcs"))
        header.maxProcs = number;
    else if (equalsIgnoringCase(key, "MaxNodes"))
        header.maxNodes = number;
}

Status addJob(const SwfRow &row, Seconds startTime, RowPlace place, AttemptLog &log)
{
    if (row.run() <= 0 || row.allocated() <= 0) {
        log.leaveOut(Omission::NeverRan, place);
        return {};
    }
    const Seconds submit = startTime + std::llround(row.submit());
    if (row.submit() < 0 || submit > latestInstant)
        return fail(userText("The submit time is missing or out of range."));
    if (std::max(row.wait(), row.run()) > longestDuration)
        return fail(userText("The wait or run time is longer than the limit of {}.", formatDuration(longestDuration)));
    if (std::max(row.allocated(), row.requested()) > largestCount)
        return fail(userText("The job has more processors than the limit of {}.", formatCount(largestCount)));

    RecordedAttempt attempt{.number = std::llround(row.number()),
                            .submit = submit,
                            .waitSeconds = std::max(row.wait(), 0.0),
                            .runSeconds = row.run(),
                            .request =
                                log.intern(Request{.cores = static_cast<std::int32_t>(std::ceil(row.requested()))}),
                            .allocatedCores = static_cast<std::int32_t>(std::ceil(row.allocated())),
                            .place = place,
                            .outcome = row.completed() ? RecordedOutcome::Completed : RecordedOutcome::Failed,
                            .hasWait = row.wait() >= 0};
    if (row.limit() > 0 && row.limit() <= longestDuration)
        attempt.limitSeconds = static_cast<std::int32_t>(std::ceil(row.limit()));
    if (row.user() >= 0)
        attempt.user = log.intern(std::to_string(std::llround(row.user())));
    const std::int32_t givenCores = row.statesAllocation() ? attempt.allocatedCores : 0;
    if (attempt.hasWait || givenCores > 0)
        attempt.holding = log.intern(RecordedHolding{.cores = givenCores, .asked = attempt.request});
    return log.add(attempt);
}

/// A log may give a job in parts, as a whole, or both. The parts count only where there is no whole.
class PartialExecutions
{
public:
    void noteWhole(const SwfRow &row) { m_wholeJobs.push_back(row.number()); }
    /// Returns whether it is its job's first part, whose row is settled only by finish().
    bool takePart(const SwfRow &part, RowPlace place);
    Status finish(Seconds startTime, RecordFile &file);

private:
    std::vector<double> m_wholeJobs;
    std::map<double, std::pair<SwfRow, RowPlace>> m_sums;
};

bool PartialExecutions::takePart(const SwfRow &part, RowPlace place)
{
    const auto [sum, isFirst] = m_sums.try_emplace(part.number(), part, place);
    if (!isFirst)
        sum->second.first.continueWith(part);
    return isFirst;
}

Status PartialExecutions::finish(Seconds startTime, RecordFile &file)
{
    if (!m_sums.empty())
        std::ranges::sort(m_wholeJobs);
    for (const auto &[number, sum] : m_sums) {
        const auto &[row, place] = sum;
        const bool hasWhole = std::ranges::binary_search(m_wholeJobs, number);
        if (hasWhole)
            file.log().leaveOut(Omission::OtherPart, place);
        if (Status status = file.finishRow(place, hasWhole ? Status() : addJob(row, startTime, place, file.log()));
            !status)
            return status;
    }
    return {};
}

Scenario machineOf(int processors)
{
    Scenario machine;
    machine.nodeTypes = {{.id = "processor", .name = userText("Processor"), .cores = 1, .memoryMib = gibibyte}};
    machine.partitions = {{.id = "all", .name = "all", .isDefault = true}};
    machine.groups = {{.id = "n",
                       .name = userText("Processors"),
                       .type = "processor",
                       .count = processors,
                       .partitions = {"all"},
                       .owned = true}};
    machine.scheduling.policy = Policy::Easy;
    machine.scheduling.countMemory = false;
    return machine;
}

} // namespace

bool isSwf(std::string_view head)
{
    bool hasHeader = false;
    for (const std::string_view whole : split(head, '\n')) {
        const std::string_view line = trimmed(whole);
        if (line.starts_with(';'))
            hasHeader = hasHeader || line.find(": ") != std::string_view::npos;
        else if (!line.empty())
            return parseRow(line) || (hasHeader && isDigit(line.front()));
    }
    return hasHeader;
}

Result<Scenario> readSwf(RecordFile &file)
{
    SwfHeader header;
    PartialExecutions parts;
    double widestJob = 1;
    while (const auto whole = file.lines().next()) {
        const std::string_view line = trimmed(*whole);
        if (line.starts_with(';'))
            readComment(line.substr(1), header);
        if (line.empty() || line.starts_with(';'))
            continue;
        const auto row = parseRow(line);
        if (row && row->run() > 0)
            widestJob = std::max(widestJob, row->requested());
        Status result;
        if (!row) {
            result = failureOf(row);
        } else if (!row->isPart()) {
            parts.noteWhole(*row);
            result = addJob(*row, header.startTime, file.place(), file.log());
        } else if (parts.takePart(*row, file.place())) {
            continue;
        } else {
            file.log().leaveOut(Omission::OtherPart, file.place());
        }
        if (const Status status = file.finishRow(file.place(), result); !status)
            return failureOf(status);
    }
    if (const Status status = file.lines().status().and_then([&] { return parts.finish(header.startTime, file); });
        !status)
        return failureOf(status);
    if (header.startTime > 0)
        file.log().noteEpochTimes();

    const auto stated = header.maxProcs ? header.maxProcs : header.maxNodes;
    const std::int64_t processors = stated.value_or(std::llround(widestJob));
    if (!stated) {
        file.log().note(userText("{} does not give its machine's size, which is taken as the widest job's: {}.",
                                 file.name(), formatCount(processors)));
    }
    if (processors > maxNodeCount) {
        return fail(userText("Its machine has more processors than the limit of {}.", formatCount(maxNodeCount)),
                    file.lines().path());
    }
    return machineOf(static_cast<int>(processors));
}

} // namespace corehour
