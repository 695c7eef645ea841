#include "models/formats/cluster/findings.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include <array>

namespace corehour::cluster {
namespace {

constexpr std::array<std::pair<Subject, std::string_view>, 5> ignoredPrefixes{{{Subject::Node, "Node "},
                                                                               {Subject::Partition, "Partition "},
                                                                               {Subject::Reservation, "Reservation "},
                                                                               {Subject::Qos, "QOS "},
                                                                               {Subject::Association, "Association "}}};

} // namespace

void Findings::refuse(const Entry &entry, std::string cause)
{
    if (m_status)
        m_status = tl::unexpected(entry.error(std::move(cause)));
}

void Findings::note(std::string text)
{
    if (m_noted.insert(text).second)
        m_notes.push_back(std::move(text));
}

void Findings::omit(Subject subject, std::string_view name)
{
    std::string text(name);
    for (const auto &[candidate, prefix] : ignoredPrefixes) {
        if (candidate == subject)
            text.insert(0, prefix);
    }
    m_omitted.insert(std::move(text));
}

Subject Findings::subjectOf(std::string_view omitted)
{
    for (const auto &[subject, prefix] : ignoredPrefixes) {
        if (omitted.starts_with(prefix))
            return subject;
    }
    return Subject::Scheduler;
}

std::string someOf(std::span<const std::string> names)
{
    constexpr std::size_t shown = 5;
    if (names.size() <= shown)
        return joined(names);
    return userText("{} and {} more", joined(names.first(shown)), formatCount(std::ssize(names.subspan(shown))));
}

} // namespace corehour::cluster
