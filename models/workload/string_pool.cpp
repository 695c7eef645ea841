#include "models/workload/string_pool.h"

namespace corehour {

StringPool::StringPool()
    : m_strings(1)
{
}

StringId StringPool::intern(std::string_view text)
{
    if (text.empty())
        return 0;
    if (const auto known = m_ids.find(text); known != m_ids.end())
        return known->second;
    const auto id = static_cast<StringId>(m_strings.size());
    m_ids.emplace(m_strings.emplace_back(text), id);
    return id;
}

} // namespace corehour
