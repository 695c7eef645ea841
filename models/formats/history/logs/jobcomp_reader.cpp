#include "models/formats/history/logs/jobcomp_reader.h"

#include "models/formats/history/logs/named_cells.h"
#include "models/formats/text/text_taking.h"

namespace corehour {
namespace {

struct JobcompField {
    std::string_view key;
    std::optional<Column> column;
};

/// In the order written. Versions differ in which they have.
constexpr auto jobcompFields = std::to_array<JobcompField>({
    {"JobId", Column::Id},
    {"UserId", Column::User},
    {"GroupId", {}},
    {"Name", {}},
    {"JobState", Column::State},
    {"Partition", Column::Partition},
    {"TimeLimit", Column::Limit},
    {"StartTime", Column::Start},
    {"EndTime", Column::End},
    {"NodeList", Column::NodeList},
    {"NodeCnt", Column::Nodes},
    {"ProcCnt", Column::Cpus},
    {"WorkDir", {}},
    {"ReservationName", Column::Reservation},
    {"Tres", Column::RequestedTres},
    {"Gres", Column::RequestedGres},
    {"Account", Column::Account},
    {"QOS", Column::Qos},
    {"WcKey", {}},
    {"Cluster", Column::Cluster},
    {"SubmitTime", Column::Submit},
    {"EligibleTime", Column::Eligible},
    {"ArrayJobId", Column::ArrayId},
    {"ArrayTaskId", Column::Task},
    {"DerivedExitCode", {}},
    {"ExitCode", {}},
});

class JobcompReader
{
public:
    explicit JobcompReader(RecordFile &file);
    Status read(std::string_view line);

private:
    std::size_t takeFields(std::string_view line);
    void putInSacctsWords();

    RecordFile &m_file;
    NamedCellReader m_reader;
    NamedCells m_cells;
    std::array<bool, jobcompFields.size()> m_hasSeen{};
};

JobcompReader::JobcompReader(RecordFile &file)
    : m_file(file)
    , m_reader(file,
               {Column::Id,      Column::ArrayId,   Column::Task,     Column::Cluster,       Column::User,
                Column::Account, Column::Partition, Column::Qos,      Column::Reservation,   Column::State,
                Column::Submit,  Column::Eligible,  Column::Start,    Column::End,           Column::Limit,
                Column::Cpus,    Column::Nodes,     Column::NodeList, Column::RequestedTres, Column::RequestedGres})
{
}

Status JobcompReader::read(std::string_view line)
{
    if (!line.starts_with("JobId="))
        return fail(userText("This is not a record of a job completion log, which begins with JobId=."));
    const std::size_t reached = takeFields(line);
    const std::string_view lastKey = jobcompFields[reached - 1].key;
    // The oldest versions stop at the directory.
    if (lastKey != "ExitCode" && (lastKey != "WorkDir" || m_hasSeen.back()))
        return fail(userText("The record is cut short: it ends at {}.", lastKey));
    putInSacctsWords();
    return m_reader.read(m_cells, m_file.place());
}

/// Returns how far through the fields the line goes. A word that begins no later field is part of a value with spaces.
std::size_t JobcompReader::takeFields(std::string_view line)
{
    for (std::string &cell : m_cells.values)
        cell.clear();
    std::size_t reached = 0;
    while (!line.empty()) {
        const std::string_view value = takeUntil(line, ' ');
        const std::size_t equals = value.find('=');
        const auto *field = std::ranges::find(jobcompFields.begin() + reached, jobcompFields.end(),
                                              value.substr(0, equals), &JobcompField::key);
        if (field == jobcompFields.end() || equals == std::string_view::npos)
            continue;
        reached = static_cast<std::size_t>(field - jobcompFields.begin()) + 1;
        const bool isNew = !std::exchange(m_hasSeen[reached - 1], true);
        if (field->column)
            m_cells[*field->column] = value.substr(equals + 1);
        else if (isNew)
            m_file.log().noteUnread(field->key);
        // A name may hold anything, even such a word.
        if (field->key == "Name")
            line.remove_prefix(std::min(line.rfind("JobState="), line.size()));
    }
    return reached;
}

void JobcompReader::putInSacctsWords()
{
    std::string &user = m_cells[Column::User];
    user.resize(std::min(user.find('('), user.size()));
    if (isBlankCell(m_cells[Column::NodeList]))
        m_cells[Column::NodeList] = "None assigned";
    // A job that is requeued is logged in the state that it returns to.
    if (m_cells[Column::State] == "PENDING")
        m_cells[Column::State] = "REQUEUED";
    if (m_cells[Column::Cluster] == "unknown")
        m_cells[Column::Cluster].clear();
}

} // namespace

bool isJobcompLog(std::string_view head)
{
    // scontrol show job begins with the id too, but has the name next.
    std::string_view line = firstRecordIn(head);
    return takeWord(line).starts_with("JobId=") && takeWord(line).starts_with("UserId=");
}

Status readJobcompLog(RecordFile &file)
{
    JobcompReader reader(file);
    return file.readLines([&reader](std::string_view line) { return reader.read(line); });
}

} // namespace corehour
