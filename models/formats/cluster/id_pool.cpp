#include "models/formats/cluster/id_pool.h"

#include "models/core/field_path.h"

namespace corehour::cluster {

std::string IdPool::make(std::string_view name)
{
    const std::string stem = makeId(name, [](const std::string &) { return false; });
    std::string id = stem;
    while (!m_taken.insert(id).second)
        id = stem + '-' + std::to_string(++m_lastNumbers.try_emplace(stem, 1).first->second);
    return id;
}

} // namespace corehour::cluster
