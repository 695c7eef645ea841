#include "models/scheduler/placement/constraint.h"

#include "models/core/strings.h"

#include <algorithm>

namespace corehour::engine {
namespace {

/// The value so far within one pair of brackets.
struct Level {
    bool value = true;
    bool nextIsAlternative = false;
    bool lastWasCounted = false;

    void join(bool operand) { value = nextIsAlternative ? value || operand : value && operand; }
};

void applyWord(std::string_view word, const Names &features, Level &level)
{
    const std::string_view name = trimmed(word.substr(0, word.find('*')));
    if (!name.empty())
        level.join(std::ranges::find(features, name) != features.end());
    level.lastWasCounted = word.find('*') != std::string_view::npos;
}

} // namespace

bool satisfies(const Names &features, std::string_view constraint)
{
    std::vector<Level> levels(1);
    while (true) {
        const std::size_t at = constraint.find_first_of("&,|()[]");
        applyWord(constraint.substr(0, at), features, levels.back());
        if (at == std::string_view::npos)
            return levels.size() == 1 && levels.back().value;
        const char sign = constraint[at];
        constraint.remove_prefix(at + 1);
        if (sign == '(' || sign == '[') {
            levels.emplace_back();
        } else if (sign != ')' && sign != ']') {
            levels.back().nextIsAlternative = sign == '|' || levels.back().lastWasCounted;
        } else if (levels.size() > 1) {
            const bool inner = levels.back().value;
            levels.pop_back();
            levels.back().join(inner);
        }
    }
}

} // namespace corehour::engine
