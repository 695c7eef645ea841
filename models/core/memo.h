#pragma once

#include "models/core/error.h"
#include "models/core/hasher.h"

#include <map>
#include <mutex>

namespace corehour {

/// Remembers slow results under the hash of their inputs, for as long as the program runs. Threads may share it.
template <typename Value>
class Memo
{
public:
    /// Calls `workOut` unless the value is known. A failure is not remembered.
    template <typename WorkOut>
    Result<Value> of(Hash key, WorkOut workOut)
    {
        if (const std::scoped_lock lock(m_mutex); m_values.contains(key))
            return m_values.at(key);
        return workOut().map([&](const Value &value) {
            const std::scoped_lock lock(m_mutex);
            return m_values.emplace(key, value).first->second;
        });
    }

private:
    std::mutex m_mutex;
    std::map<Hash, Value> m_values;
};

} // namespace corehour
