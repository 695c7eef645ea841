#pragma once

#include "models/core/calendar.h"
#include "models/core/money.h"
#include "models/core/user_text.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace corehour {

using Names = std::vector<std::string>;

/// What any one field can hold. std::monostate stands for an optional field left empty.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, Money, Date, Names>;

inline bool isEmpty(const Value &value)
{
    return std::holds_alternative<std::monostate>(value);
}

/// How a value is shown and typed. Prose is text of several lines.
enum class Notation { Plain, Duration, Memory, Instant, Year, Prose };

struct Choice {
    std::string_view key;
    Phrase label;
};

/// All that the program knows about one member of a struct. Forms, JSON, checks and the report are made from it.
struct Field {
    std::string_view key;
    Phrase label;
    Phrase help;
    /// Shown after a plain number.
    Phrase unit;
    Notation notation = Notation::Plain;
    double min = 0;
    double max = 1e9;
    /// What leaving the field empty means, such as "no limit".
    Phrase whenEmpty;
    /// For an enum: its values, in order.
    std::vector<Choice> choices;
    /// The key of the top-level list whose ids this field holds.
    std::string_view refersTo;
    /// False where a new value needs no new simulation. Covers the members of a record or list too.
    bool changesSchedule = true;
    /// The same in every option, to keep the comparison fair. Covers the members of a record or list too.
    bool shared = false;
    /// An option keeps its difference from the baseline instead of the value.
    bool relative = false;
    /// Folded away in forms.
    bool advanced = false;
    /// Has a column in tables of its list.
    bool column = false;
};

} // namespace corehour
