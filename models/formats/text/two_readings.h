#pragma once

#include <optional>
#include <set>

namespace corehour {

/// What a text such as 1.234 or 01/02/2024 comes to under each of two conventions, which are an enumeration's values.
template <typename Reading, typename Convention>
struct TwoReadings {
    std::optional<Reading> first;
    std::optional<Reading> second;

    explicit operator bool() const { return first || second; }
    bool isAmbiguous() const { return first && second && first != second; }

    std::optional<Reading> under(Convention convention) const { return convention == Convention{0} ? first : second; }

    /// The convention that the text shows to be in use, as the other makes no sense of it.
    std::optional<Convention> shown() const
    {
        return first.has_value() == second.has_value() ? std::nullopt
                                                       : std::optional(first ? Convention{0} : Convention{1});
    }

    /// The only reading that there is, else the one under `usual`. Never a guess.
    std::optional<Reading> settled(std::optional<Convention> usual = {}) const
    {
        if (isAmbiguous())
            return usual ? under(*usual) : std::nullopt;
        return first ? first : second;
    }
};

/// The convention of a table: the one that some of its cells show, unless others show another.
template <typename Convention>
class Consensus
{
public:
    void add(std::optional<Convention> shown)
    {
        if (shown)
            m_shown.insert(*shown);
    }

    std::optional<Convention> value() const
    {
        return m_shown.size() == 1 ? std::optional(*m_shown.begin()) : std::nullopt;
    }

private:
    std::set<Convention> m_shown;
};

} // namespace corehour
