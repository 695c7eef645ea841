#include "models/formats/cluster/readers/host_listing.h"

#include "models/core/strings.h"
#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/key_values.h"

#include <algorithm>

namespace corehour::cluster {

Names spacedWordsOf(std::string_view line)
{
    Names words;
    for (line = trimmed(line); !line.empty() && words.size() <= maxSettingCount;)
        words.push_back(takeWord(line));
    return words;
}

HostRow::HostRow(const Names &headings, const Names &cells)
    : m_headings(headings)
    , m_cells(cells)
{
}

std::string HostRow::operator[](std::string_view heading) const
{
    for (std::size_t column = 0; column < std::min(m_headings.size(), m_cells.size()); ++column) {
        if (equalsIgnoringCase(m_headings[column], heading) && m_cells[column] != "-")
            return m_cells[column];
    }
    return {};
}

bool hasHeader(std::string_view head, std::string_view headings)
{
    const Names wanted = spacedWordsOf(headings);
    return std::ranges::any_of(meaningfulLines(head), [&wanted](std::string_view line) {
        const Names words = spacedWordsOf(line);
        const HostRow header(words, words);
        return !words.empty() && equalsIgnoringCase(words.front(), wanted.front())
               && std::ranges::none_of(wanted, [&header](const std::string &name) { return header[name].empty(); });
    });
}

Status addHosts(std::vector<Entry> hosts, Records &records)
{
    std::map<std::string, std::string> memoryByCpus;
    for (const Entry &host : hosts) {
        if (!host.value("RealMemory").empty())
            memoryByCpus.emplace(host.value("CPUs"), host.value("RealMemory"));
    }
    Names silent;
    for (Entry &host : hosts) {
        const std::string cpus(host.value("CPUs"));
        if (host.value("RealMemory").empty() && host.value("State") == "DOWN")
            host.set({"RealMemory", memoryByCpus[cpus]});
        if (cpus.empty() || cpus == "0")
            silent.push_back(host.name);
        else if (Status added = records.add(std::move(host)); !added)
            return added;
    }
    if (!silent.empty())
        records.note(userText("These hosts report no CPUs, and are left out: {}.", someOf(silent)));
    return {};
}

} // namespace corehour::cluster
