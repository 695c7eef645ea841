#pragma once

#include "models/formats/cluster/entry.h"

#include <map>

namespace corehour::cluster {

/// The most lines or records that describe something, in all the files of one import.
constexpr std::size_t maxEntryCount = 2'000'000;
/// The most settings on one line or in one record, and the most columns of a table.
constexpr std::size_t maxSettingCount = 200;

/// One that is not Slurm. Its files are read into the entries that Slurm's would give.
struct OtherScheduler {
    std::string_view name;
    bool countsMemory = true;
};

/// All that some files say about a cluster.
class Records
{
public:
    /// Of the scheduler's own settings only those that concern scheduling are kept, so no password is.
    Status add(Entry entry);
    Status add(Records other);

    /// For a file that says there is none of something.
    void mention(Subject subject) { m_entries[subject]; }
    bool mentions(Subject subject) const { return m_entries.contains(subject); }
    bool isEmpty() const { return m_entries.empty(); }

    void note(std::string text) { m_notes.push_back(std::move(text)); }
    /// Sentences on what the readers left out.
    const std::vector<std::string> &notes() const { return m_notes; }

    void setOtherScheduler(OtherScheduler scheduler) { m_otherScheduler = scheduler; }
    const std::optional<OtherScheduler> &otherScheduler() const { return m_otherScheduler; }

    /// In order of their source once sortBySource() has been called.
    std::span<const Entry> about(Subject subject) const;
    void sortBySource();

private:
    std::map<Subject, std::vector<Entry>> m_entries;
    std::size_t m_count = 0;
    std::vector<std::string> m_notes;
    std::optional<OtherScheduler> m_otherScheduler;
};

} // namespace corehour::cluster
