#include "models/formats/history/logs/lsf_reader.h"

#include "models/formats/history/logs/named_cells.h"
#include "models/formats/history/recorded_hosts.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"

#include <cmath>

namespace corehour {
namespace {

/// The fields of a record, from first to last. Text is in quotes, in which a quote is doubled.
class LsfFields
{
public:
    explicit LsfFields(std::string_view line)
        : m_rest(line)
    {
    }

    /// Empty once the record has ended.
    std::string_view take();
    std::int64_t takeNumber() { return parseNumber<std::int64_t>(take()).value_or(0); }
    void skip(std::int64_t count);

    bool isAtEnd() const { return m_rest.empty(); }
    /// More was taken than the record has, or a quote was left open.
    bool isCut() const { return m_isCut; }

private:
    std::string_view m_rest;
    bool m_isCut = false;
};

std::string_view LsfFields::take()
{
    std::size_t at = 0;
    while (at < m_rest.size() && m_rest[at] == ' ')
        ++at;
    m_rest.remove_prefix(at);
    m_isCut = m_isCut || m_rest.empty();
    if (!m_rest.starts_with('"'))
        return takeWhile(m_rest, [](char c) { return c != ' '; });
    std::size_t close = m_rest.size() > 1 && m_rest[1] == '"' ? 1 : m_rest.find('"', 1);
    while (close < m_rest.size() - 1 && m_rest[close + 1] == '"')
        close = m_rest.find('"', close + 2);
    m_isCut = m_isCut || close == std::string_view::npos;
    const std::string_view text = m_rest.substr(1, close - 1);
    m_rest.remove_prefix(std::min(text.size() + 2, m_rest.size()));
    return text;
}

void LsfFields::skip(std::int64_t count)
{
    for (; count > 0 && !m_isCut; --count)
        take();
}

/// What is read of a JOB_FINISH record.
struct LsfJob {
    std::string_view number;
    std::string_view user;
    std::string_view queue;
    std::string_view project;
    /// As the user gave them, or as LSF applied them where the record has that too.
    std::string_view requirements;
    std::int64_t options = 0;
    std::int64_t askedSlots = 0;
    std::int64_t submit = 0;
    std::int64_t notBefore = 0;
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::int64_t status = 0;
    std::int64_t exitReason = 0;
    std::int64_t arrayIndex = 0;
    std::int64_t limitSeconds = 0;
    std::int64_t slots = 0;
    RecordedHosts hosts;
    bool hasLaterFields = false;
};

/// Each is named once for each slot, or as 16*host. One of another cluster has @cluster after it.
void takeExecutionHosts(LsfFields &fields, LsfJob &job)
{
    for (std::int64_t left = fields.takeNumber(); left > 0 && !fields.isCut(); --left) {
        std::string_view host = fields.take();
        const bool isCounted = host.find('*') != std::string_view::npos;
        job.slots += isCounted ? parseNumber<std::int32_t>(takeUntil(host, '*')).value_or(1) : 1;
        job.hosts.add(takeUntil(host, '@'));
    }
}

/// Versions differ in what they put here, but from 9.1 the run limit is the third field before the requirements.
void takeLaterFields(LsfFields &fields, LsfJob &job)
{
    std::array<std::string_view, 3> before;
    for (std::size_t count = 0; !fields.isAtEnd(); ++count) {
        const std::string_view field = fields.take();
        std::string_view &third = before[count % before.size()];
        if (field.find("select[") != std::string_view::npos && parseNumber<std::int64_t>(third)) {
            job.limitSeconds = *parseNumber<std::int64_t>(third);
            job.requirements = field;
            job.hasLaterFields = true;
            return;
        }
        third = field;
    }
}

/// The fields after the version, in the order of lsb.acct(5).
LsfJob takeFinishedJob(LsfFields &fields)
{
    LsfJob job;
    job.end = fields.takeNumber();
    job.number = fields.take();
    fields.skip(1);
    job.options = fields.takeNumber();
    job.askedSlots = fields.takeNumber();
    job.submit = fields.takeNumber();
    job.notBefore = fields.takeNumber();
    fields.skip(1);
    job.start = fields.takeNumber();
    job.user = fields.take();
    job.queue = fields.take();
    job.requirements = fields.take();
    constexpr int dependencyToJobFile = 8;
    fields.skip(dependencyToJobFile);
    fields.skip(fields.takeNumber());
    takeExecutionHosts(fields, job);
    job.status = fields.takeNumber();
    constexpr int hostFactorToMailUser = 23;
    fields.skip(hostFactorToMailUser);
    job.project = fields.take();
    constexpr int exitStatusToTimeEvent = 4;
    fields.skip(exitStatusToTimeEvent);
    job.arrayIndex = fields.takeNumber();
    constexpr int memoryUsedToCommandSpool = 4;
    fields.skip(memoryUsedToCommandSpool);
    // Records from before version 6 end about here.
    constexpr int reservationToAdditionalInfo = 4;
    for (int count = 0; count < reservationToAdditionalInfo && !fields.isAtEnd(); ++count)
        fields.take();
    job.exitReason = fields.isAtEnd() ? 0 : fields.takeNumber();
    takeLaterFields(fields, job);
    return job;
}

std::string_view stateOf(const LsfJob &job)
{
    // JOB_STAT_DONE and the TERM_ reasons of lsbatch.h.
    constexpr std::int64_t done = 0x40;
    constexpr std::int64_t preempted = 1;
    constexpr std::int64_t runLimit = 5;
    constexpr std::int64_t requeuedByOwner = 10;
    constexpr std::int64_t requeuedByAdministrator = 11;
    if (job.start == 0)
        return "CANCELLED";
    if ((job.status & done) != 0)
        return "COMPLETED";
    if (job.exitReason == preempted || job.exitReason == requeuedByOwner || job.exitReason == requeuedByAdministrator)
        return "REQUEUED";
    return job.exitReason == runLimit ? "TIMEOUT" : "FAILED";
}

struct LsfReservation {
    double memoryMib = 0;
    double gpus = 0;
};

/// Of "4000", "4GB/task" or the first phase of "(4000 2000)". Without a word after the slash it is for each host.
double totalReserved(std::string_view amount, std::int64_t slots, std::int64_t hosts)
{
    takePrefix(amount, "(");
    double number = parseNumber<double>(takeWhile(amount, [](char c) { return isDigit(c) || c == '.'; })).value_or(0);
    if (const std::size_t unit =
            amount.empty() ? std::string_view::npos : std::string_view("KkMmGgTt").find(amount.front());
        unit != std::string_view::npos)
        number = std::ldexp(number, 10 * (static_cast<int>(unit / 2) - 1));
    if (amount.ends_with("/job"))
        return number;
    return number * static_cast<double>(amount.ends_with("/task") || amount.ends_with("/slot") ? slots : hosts);
}

/// Of "select[...] rusage[mem=4000.00:ngpus_physical=2.00] span[...]". Of alternatives, the first.
LsfReservation reservationIn(std::string_view requirements, std::int64_t slots, std::int64_t hosts, AttemptLog &log)
{
    constexpr std::string_view section = "rusage[";
    LsfReservation reserved;
    for (std::size_t at = requirements.find(section); at != std::string_view::npos; at = requirements.find(section)) {
        requirements.remove_prefix(at + section.size());
        std::string_view list = takeWhile(requirements, [](char c) { return c != ']' && c != '|'; });
        while (!list.empty()) {
            std::string_view amount = trimmed(takeWhile(list, [](char c) { return c != ':' && c != ','; }));
            list.remove_prefix(list.empty() ? 0 : 1);
            const std::string_view name = trimmed(takeUntil(amount, '='));
            if (name == "mem")
                reserved.memoryMib = totalReserved(trimmed(amount), slots, hosts);
            else if (isOneOf(name, "ngpus_physical ngpus_excl_p ngpus_excl_t ngpus_shared ngpus gpu"))
                reserved.gpus = totalReserved(trimmed(amount), slots, hosts);
            else if (!name.empty())
                log.noteUnread(name);
        }
    }
    return reserved;
}

std::string textIfPositive(std::int64_t number)
{
    return number > 0 ? std::to_string(number) : std::string();
}

class LsfReader
{
public:
    explicit LsfReader(RecordFile &file);
    Status read(std::string_view line);

private:
    void putJob(LsfJob &job);

    RecordFile &m_file;
    NamedCellReader m_reader;
    NamedCells m_cells;
    bool m_hadLaterFields = false;
    bool m_hasNotedReservations = false;
};

LsfReader::LsfReader(RecordFile &file)
    : m_file(file)
    , m_reader(file,
               {Column::Id, Column::Task, Column::User, Column::Account, Column::Partition, Column::State,
                Column::Submit, Column::Eligible, Column::Start, Column::End, Column::Elapsed, Column::Limit,
                Column::Cpus, Column::Nodes, Column::NodeList, Column::RequestedCpus, Column::RequestedGpus,
                Column::Memory, Column::Exclusive},
               "seconds")
{
}

Status LsfReader::read(std::string_view line)
{
    LsfFields fields(line);
    const std::string_view event = fields.take();
    fields.skip(1);
    if (!line.starts_with('"'))
        return fail(userText("This is not a record of lsb.acct, which begins with its type in quotes."));
    if (event != "JOB_FINISH" && !fields.isCut()) {
        m_file.log().leaveOut(Omission::OtherEvent, m_file.place());
        return {};
    }
    LsfJob job = takeFinishedJob(fields);
    const bool isLastAndShorter =
        m_hadLaterFields && !job.hasLaterFields && job.start != 0 && m_file.lines().peek().empty();
    if (fields.isCut() || isLastAndShorter)
        return fail(userText("The record is cut short: its last fields are missing."));
    m_hadLaterFields = job.hasLaterFields;
    putJob(job);
    return m_reader.read(m_cells, m_file.place());
}

void LsfReader::putJob(LsfJob &job)
{
    constexpr std::int64_t exclusiveOption = 0x40;
    const bool started = job.start > 0;
    m_cells[Column::Id] = job.number;
    m_cells[Column::Task] = textIfPositive(job.arrayIndex);
    m_cells[Column::User] = job.user;
    m_cells[Column::Account] = job.project;
    m_cells[Column::Partition] = job.queue;
    m_cells[Column::State] = stateOf(job);
    m_cells[Column::Submit] = textIfPositive(job.submit);
    m_cells[Column::Eligible] = textIfPositive(std::max(job.submit, job.notBefore));
    m_cells[Column::Start] = started ? std::to_string(job.start) : "None";
    m_cells[Column::End] = textIfPositive(job.end);
    m_cells[Column::Elapsed] = std::to_string(started && job.end > job.start ? job.end - job.start : 0);
    m_cells[Column::Limit] = textIfPositive(job.limitSeconds);
    m_cells[Column::Cpus] = textIfPositive(job.slots);
    m_cells[Column::Nodes] = textIfPositive(job.hosts.count());
    m_cells[Column::NodeList] = job.hosts.hostList();
    m_cells[Column::RequestedCpus] = textIfPositive(job.askedSlots);
    m_cells[Column::Exclusive] = (job.options & exclusiveOption) != 0 ? "NODE" : "";

    const LsfReservation reserved = reservationIn(job.requirements, std::max(job.slots, job.askedSlots),
                                                  std::max<std::int64_t>(job.hosts.count(), 1), m_file.log());
    const auto roundedUp = [](double amount) {
        return textIfPositive(std::llround(std::ceil(std::min(amount, 1e16))));
    };
    m_cells[Column::Memory] = roundedUp(reserved.memoryMib);
    m_cells[Column::RequestedGpus] = roundedUp(reserved.gpus);
    if ((reserved.memoryMib > 0 || reserved.gpus > 0) && !std::exchange(m_hasNotedReservations, true)) {
        m_file.log().note(userText("LSF's reservations of memory and GPUs are taken to be for each host, and in MB, "
                                   "unless they say otherwise."));
    }
}

} // namespace

bool isLsfLog(std::string_view head)
{
    const std::string_view line = firstRecordIn(head);
    LsfFields fields(line);
    const std::string_view event = fields.take();
    const std::string_view version = fields.take();
    return line.starts_with('"') && (event.starts_with("JOB_") || event.starts_with("EVENT_")) && !version.empty()
           && isDigit(version.front());
}

Status readLsfLog(RecordFile &file)
{
    LsfReader reader(file);
    return file.readLines([&reader](std::string_view line) { return reader.read(line); });
}

} // namespace corehour
