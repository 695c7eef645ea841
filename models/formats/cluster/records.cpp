#include "models/formats/cluster/records.h"

#include "models/core/quantity_text.h"
#include "models/formats/cluster/scheduler_keys.h"

#include <algorithm>

namespace corehour::cluster {

Status Records::add(Entry entry)
{
    if (entry.subject == Subject::Scheduler) {
        std::erase_if(entry.settings, [](const Setting &setting) { return !concernsScheduling(setting.key); });
        if (entry.settings.empty())
            return {};
    }
    if (++m_count > maxEntryCount) {
        return tl::unexpected(
            entry.error(userText("The files hold more than the limit of {} entries.", formatCount(maxEntryCount))));
    }
    m_entries[entry.subject].push_back(std::move(entry));
    return {};
}

Status Records::add(Records other)
{
    m_notes.insert(m_notes.end(), other.m_notes.begin(), other.m_notes.end());
    if (other.m_otherScheduler && (!m_otherScheduler || other.m_otherScheduler->countsMemory))
        m_otherScheduler = other.m_otherScheduler;
    for (auto &[subject, entries] : other.m_entries) {
        mention(subject);
        for (Entry &entry : entries) {
            if (Status added = add(std::move(entry)); !added)
                return added;
        }
    }
    return {};
}

std::span<const Entry> Records::about(Subject subject) const
{
    const auto found = m_entries.find(subject);
    return found == m_entries.end() ? std::span<const Entry>() : found->second;
}

void Records::sortBySource()
{
    for (auto &[subject, entries] : m_entries)
        std::ranges::stable_sort(entries, {}, &Entry::source);
}

} // namespace corehour::cluster
