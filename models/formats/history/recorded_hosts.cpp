#include "models/formats/history/recorded_hosts.h"

#include "models/core/host_list.h"
#include "models/formats/history/job_row.h"
#include "models/formats/text/text_taking.h"

#include <utility>

namespace corehour {
namespace {

bool isOfHostName(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || c == '-' || c == '.'
           || c == '_';
}

bool isOfHostList(char c)
{
    return isOfHostName(c) || c == '[' || c == ']' || c == ',';
}

/// Of "n1/0-3,8+n2/0*4", "4*n1:4*n2", "n1 n2" or "['n1', 'n2']".
std::string listOfLooseNames(std::string_view text)
{
    RecordedHosts hosts;
    while (!text.empty()) {
        takeWhile(text, [](char c) { return !isOfHostName(c); });
        const std::string_view name = takeWhile(text, isOfHostName);
        // A range in brackets is no name of its own.
        if (text.starts_with('['))
            return {};
        const bool isSlotCount = text.starts_with('*') && parseCellNumber(name);
        if (!isSlotCount)
            hosts.add(name);
        if (!isSlotCount && (text.starts_with('/') || text.starts_with('*')))
            takeWhile(text, [](char c) { return c != '+' && c != ':' && c != ' '; });
    }
    return hosts.hostList();
}

} // namespace

void RecordedHosts::add(std::string_view name)
{
    if (!name.empty() && (m_names.empty() || m_names.back() != name)) {
        m_names.push_back(name);
        m_isTidy = false;
    }
}

std::int64_t RecordedHosts::count()
{
    dropRepeats();
    return std::ssize(m_names);
}

std::string RecordedHosts::hostList()
{
    dropRepeats();
    if (!std::ranges::all_of(m_names, [](std::string_view name) { return std::ranges::all_of(name, isOfHostName); }))
        return {};
    if (m_names.size() == 1)
        return std::string(m_names.front());
    return compressHostList(std::vector<std::string>(m_names.begin(), m_names.end()));
}

void RecordedHosts::dropRepeats()
{
    if (m_names.size() < 2 || std::exchange(m_isTidy, true))
        return;
    std::ranges::sort(m_names, isNaturallyBefore);
    m_names.erase(std::ranges::unique(m_names).begin(), m_names.end());
}

std::string_view hostListIn(std::string_view cell, std::string &storage)
{
    if (isBlankCell(cell) || cell.starts_with("None ") || cell.ends_with('+') || cell.ends_with(',')
        || cell.find("...") != std::string_view::npos || std::ranges::count(cell, '[') != std::ranges::count(cell, ']'))
        return {};
    if (std::ranges::all_of(cell, isOfHostList) && !cell.starts_with('['))
        return cell;
    storage = listOfLooseNames(cell);
    return storage;
}

} // namespace corehour
