#pragma once

#include <fmt/core.h>

#include <string>

namespace corehour {

/// Formats a sentence meant for people. Code without Qt marks its translatable text by calling this.
template <typename... Arguments>
std::string userText(fmt::format_string<Arguments...> pattern, Arguments &&...arguments)
{
    return fmt::vformat(pattern, fmt::make_format_args(arguments...));
}

} // namespace corehour
