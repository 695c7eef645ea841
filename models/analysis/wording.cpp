#include "models/analysis/wording.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"

#include <algorithm>

namespace corehour {

std::string measureText(std::optional<double> amount, std::string_view unit)
{
    return amount ? fmt::format("{} {}", formatSignificant(*amount), unit) : userText("unknown");
}

std::string paragraphOf(Names sentences)
{
    std::erase(sentences, "");
    return joined(sentences, " ");
}

void addOnce(Names &names, std::string name)
{
    if (std::ranges::count(names, name) == 0)
        names.push_back(std::move(name));
}

} // namespace corehour
