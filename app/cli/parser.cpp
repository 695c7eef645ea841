#include "app/cli/parser.h"

#include "app/cli/help.h"
#include "models/core/strings.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>

// The only file that includes CLI11, which is slow to compile.

namespace corehour::cli {
namespace {

/// CLI11's own conversion would take 010 for eight, and let nan through any range.
template <typename Number>
Status storeNumber(const std::string &text, const std::optional<Argument::Range> &range, Number &target)
{
    const auto number = parseNumber<Number>(text.starts_with('+') ? text.substr(1) : text);
    if (number && std::isfinite(*number) && (!range || (*number >= range->least && *number <= range->most))) {
        target = *number;
        return {};
    }
    return fail(fmt::format("“{}” is not a {}{}.", text, std::is_integral_v<Number> ? "whole number" : "number",
                            range ? fmt::format(" from {} to {}", range->least, range->most) : ""));
}

struct Store {
    const std::string &text;
    std::optional<Argument::Range> range;

    Status operator()(int *target) const { return storeNumber(text, range, *target); }
    Status operator()(std::optional<int> *target) const { return storeNumber(text, range, target->emplace()); }
    Status operator()(double *target) const { return storeNumber(text, range, *target); }
    Status operator()(const Argument::Reader &read) const { return read(text); }
    /// A flag has no value.
    Status operator()(bool *) const { return {}; }

    Status operator()(std::string *target) const
    {
        *target = text;
        return {};
    }

    Status operator()(Names *target) const
    {
        target->push_back(text);
        return {};
    }
};

void addOptionWithValues(CLI::App &parser, const Argument &argument)
{
    const auto store = [&argument](const CLI::results_t &values) {
        for (const std::string &value : values) {
            // Most likely a script's unset variable. Commands would take it for a flag that was not given.
            if (value.empty())
                throw CLI::ValidationError(argument.name, "It is empty.");
            if (const Status stored = std::visit(Store{value, argument.range}, argument.target); !stored)
                throw CLI::ValidationError(argument.name, stored.error().cause);
        }
        return true;
    };
    CLI::Option *option = parser.add_option(argument.name, store)->type_name(argument.value);
    if (spellingOf(argument).ends_with("..."))
        option->expected(1, -1)->allow_extra_args();
    if (mayRepeat(argument))
        option->take_all();
    if (!argument.choices.empty())
        option->transform(CLI::IsMember(argument.choices, CLI::ignore_case));
    option->required(argument.presence == Presence::Required);
}

void declare(const Command &command, CLI::App &parser)
{
    for (const Argument &argument : command.arguments) {
        if (const auto *flag = std::get_if<bool *>(&argument.target))
            parser.add_flag(argument.name, **flag);
        else
            addOptionWithValues(parser, argument);
    }
    for (const Argument &argument : command.arguments) {
        for (const std::string &other : argument.needs)
            parser.get_option(argument.name)->needs(parser.get_option(other));
        for (const std::string &other : argument.excludes)
            parser.get_option(argument.name)->excludes(parser.get_option(other));
    }
}

/// CLI11 can do this, but its message speaks of options, which here are designs.
Status checkAlternatives(const Command &command, const CLI::App &parser)
{
    Names alternatives;
    for (const Argument &argument : command.arguments) {
        if (argument.presence == Presence::Alternative)
            alternatives.push_back(argument.name);
    }
    const auto isGiven = [&parser](const std::string &name) { return parser.count(name) > 0; };
    if (alternatives.empty() || std::ranges::count_if(alternatives, isGiven) == 1)
        return {};
    return fail(fmt::format("Give either {}.", joined(alternatives, " or ")));
}

} // namespace

Status parseArguments(const Command &command, Names words)
{
    CLI::App parser;
    parser.set_help_flag();
    declare(command, parser);
    try {
        // It takes them from the back.
        std::ranges::reverse(words);
        parser.parse(words);
        return checkAlternatives(command, parser);
    } catch (const CLI::ParseError &error) {
        return fail(error.what());
    }
}

} // namespace corehour::cli
