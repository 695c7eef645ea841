#include "models/formats/cluster/readers/scontrol_reader.h"

#include "models/core/strings.h"
#include "models/formats/cluster/key_values.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

constexpr std::string_view noReservations = "No reservations in the system";

/// The rest of a node's record is its load at that moment.
constexpr std::string_view lastingNodeKeys = "CPUTot CPUEfctv Sockets CoresPerSocket ThreadsPerCore RealMemory "
                                             "CoreSpecCount CPUSpecList MemSpecLimit Gres Weight Features "
                                             "AvailableFeatures Partitions State";

bool has(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

std::optional<Subject> subjectStartedBy(std::string_view line)
{
    const std::string_view key = firstKeyOf(line);
    // A reservation of single cores lists them under a NodeName of its own.
    if (key == "NodeName" && !has(line, " CoreIDs="))
        return Subject::Node;
    if (key == "PartitionName")
        return Subject::Partition;
    // A node that is reserved names its reservation too.
    if (key == "ReservationName" && has(line, " StartTime="))
        return Subject::Reservation;
    if (key == "SwitchName")
        return Subject::Switch;
    return std::nullopt;
}

/// A line of `scontrol show config`, as "KillWait = 30 sec".
std::optional<Setting> schedulerSettingOf(std::string_view line)
{
    Setting setting = settingOf(line);
    if (setting.key.empty() || has(setting.key, " ") || !line.substr(setting.key.size()).starts_with(' '))
        return std::nullopt;
    // As in Prolog[0].
    setting.key.resize(std::min(setting.key.find('['), setting.key.size()));
    if (setting.value.ends_with(" sec") || setting.value.ends_with(" min"))
        setting.value.resize(setting.value.rfind(' '));
    return setting;
}

/// Free text runs to the end of its line, and may look like settings.
void addSettings(std::string_view line, Entry &record)
{
    while (!line.empty() && record.settings.size() < maxSettingCount) {
        const bool isPair = !firstKeyOf(line).empty();
        Setting setting = settingOf(takeWord(line));
        if (isOneOf(setting.key, "Reason Comment Extra"))
            return;
        if (isPair && (record.subject != Subject::Node || isOneOf(setting.key, lastingNodeKeys)))
            record.set(std::move(setting));
    }
}

class ScontrolReader
{
public:
    Status readLine(std::string_view line, Entry place);
    Status finishRecord();
    Records take() && { return std::move(m_records); }

private:
    Records m_records;
    std::optional<Entry> m_record;
};

Status ScontrolReader::readLine(std::string_view line, Entry place)
{
    if (auto setting = schedulerSettingOf(line)) {
        place.set(std::move(*setting));
        return m_records.add(std::move(place));
    }
    if (line == noReservations)
        m_records.mention(Subject::Reservation);
    if (const auto subject = subjectStartedBy(line)) {
        if (Status finished = finishRecord(); !finished)
            return finished;
        place.subject = *subject;
        place.name = settingOf(takeWord(line)).value;
        m_record = std::move(place);
    }
    if (m_record)
        addSettings(line, *m_record);
    return {};
}

Status ScontrolReader::finishRecord()
{
    std::optional<Entry> record = std::exchange(m_record, std::nullopt);
    if (!record)
        return {};
    const std::string_view lateKey = record->subject == Subject::Node ? "Weight" : "Nodes";
    if (record->name.empty() || (record->subject != Subject::Switch && !record->find(lateKey)))
        return tl::unexpected(record->error(userText("This record is cut short: it has no name or no {}.", lateKey)));
    // The line is left out for a node that is in no partition.
    if (record->subject == Subject::Node && !record->find("Partitions"))
        record->set({"Partitions"});
    return m_records.add(std::move(*record));
}

} // namespace

bool isScontrolOutput(std::string_view head)
{
    bool inRecord = false;
    return std::ranges::any_of(meaningfulLines(head), [&inRecord](std::string_view line) {
        inRecord |= subjectStartedBy(line).has_value();
        return line.starts_with("Configuration data as of") || line == noReservations
               || isOneOf(firstKeyOf(line), "ReservationName BOOT_TIME")
               || (inRecord && (has(line, "CPUTot=") || has(line, "TotalCPUs=")));
    });
}

Result<Records> readScontrol(LineReader &lines)
{
    ScontrolReader reader;
    const auto file = std::make_shared<const std::string>(lines.path());
    while (const auto line = lines.next()) {
        const Entry place{.source = Source::Controller, .file = file, .line = lines.lineNumber()};
        if (const Status understood = reader.readLine(trimmed(*line), place); !understood)
            return failureOf(understood);
    }
    return lines.status().and_then([&reader] { return reader.finishRecord(); }).map([&reader] {
        return std::move(reader).take();
    });
}

} // namespace corehour::cluster
