#pragma once

#include <optional>
#include <string>
#include <string_view>

// The headings and units of a `df` history.

namespace corehour::df {

struct Unit {
    /// TB, or the share of the whole, for each one.
    double scale = 1;
    bool isShare = false;

    /// Bytes and blocks come in whole numbers.
    bool isWhole() const { return !isShare && scale < 1e-8; }
    bool operator==(const Unit &) const = default;
};

/// As df has them: K, M, G, T and P alone or with an i are powers of 1,024, as is KB; MB and up are powers of 1,000.
std::optional<Unit> parseUnit(std::string_view text);

/// A part is a user, a project or the like, whose rows add up to the file system's use.
enum class Role { Date, Time, Mount, Device, Part, Size, Used, Free, UsedShare, Files, Ignored, Unknown };

struct Heading {
    Role role = Role::Unknown;
    std::optional<Unit> unit;
    /// Without the unit.
    std::string name;

    bool operator==(const Heading &) const = default;
};

Heading parseHeading(std::string_view text);

} // namespace corehour::df
