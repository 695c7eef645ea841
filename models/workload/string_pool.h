#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace corehour {

/// An index into a workload's strings. Zero is the empty string.
using StringId = std::uint32_t;

/// Gives each distinct string one id, in the order first seen.
class StringPool
{
public:
    StringPool();

    StringId intern(std::string_view text);
    const std::vector<std::string> &strings() const { return m_strings; }

private:
    struct TextHash {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
    };

    std::vector<std::string> m_strings;
    std::unordered_map<std::string, StringId, TextHash, std::equal_to<>> m_ids;
};

} // namespace corehour
