#pragma once

#include "models/scheduler/cluster/resources.h"

#include <deque>
#include <queue>
#include <utility>
#include <vector>

namespace corehour::engine {

/// Objects that come and go in any order, at addresses that stay valid. A reused one keeps its old contents.
template <typename T>
class ObjectPool
{
public:
    T &take()
    {
        if (m_free.empty())
            return m_all.emplace_back();
        T &item = *m_free.back();
        m_free.pop_back();
        return item;
    }

    void giveBack(T &item) { m_free.push_back(&item); }

private:
    std::deque<T> m_all;
    std::vector<T *> m_free;
};

/// The element for a dense index that has no known end.
template <typename T>
T &grownAt(std::vector<T> &table, std::uint32_t index)
{
    if (index >= table.size())
        table.resize(index + 1);
    return table[index];
}

/// A hint that this will soon be read.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// How many elements pass the test, which all do up to some point. It has no branch to mispredict, as
/// std::partition_point has.
template <typename Elements, typename Test>
std::ptrdiff_t countLeading(const Elements &elements, Test passes)
{
    if (elements.empty())
        return 0;
    std::size_t first = 0;
    for (std::size_t count = elements.size(); count > 1; count -= count / 2)
        first += count / 2 & -static_cast<std::size_t>(passes(elements[first + count / 2]));
    return static_cast<std::ptrdiff_t>(first) + (passes(elements[first]) ? 1 : 0);
}

template <typename T>
using EarliestFirst = std::priority_queue<T, std::vector<T>, std::greater<>>;

/// Something that is due at a time. Those of one time are in the order of their subjects.
template <typename Subject>
struct Due {
    Seconds time = 0;
    Subject subject{};

    auto operator<=>(const Due &) const = default;
};

template <typename T>
Seconds nextTimeIn(const EarliestFirst<T> &queue)
{
    return queue.empty() ? never : queue.top().time;
}

} // namespace corehour::engine
