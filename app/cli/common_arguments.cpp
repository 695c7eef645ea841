#include "app/cli/common_arguments.h"

namespace corehour::cli {

Argument projectFile(std::string &path)
{
    return {.name = "PROJECT", .help = "The project file", .target = &path, .presence = Presence::Required};
}

Argument siteFiles(Names &paths)
{
    return {.name = "FILE...",
            .help = "Slurm's configuration or listings, or job history, in any mix: text, workbooks or archives, or - "
                    "for standard input",
            .target = &paths,
            .presence = Presence::Required};
}

Argument optionChoice(std::string &option, Names needs)
{
    return {.name = "--option",
            .value = "ID",
            .help = "The design, by its id or name",
            .target = &option,
            .needs = std::move(needs)};
}

Argument jsonFlag(bool &json)
{
    return {.name = "--json", .help = "Print one JSON object", .target = &json};
}

Argument quickFlag(bool &quick)
{
    return {.name = "--quick",
            .help = "Replay the history only, which gives no ranges and no recommendation",
            .target = &quick};
}

Argument dateOrderChoice(std::optional<DateOrder> &order, Names needs)
{
    const auto choose = [&order](const std::string &choice) {
        order = choice == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
        return Status();
    };
    return {.name = "--date-order",
            .help = "Whether the day or the month is first in a date such as 03/02/2025",
            .target = choose,
            .choices = {"dmy", "mdy"},
            .needs = std::move(needs)};
}

std::vector<Argument> withHistoryOptions(std::vector<Argument> arguments, HistoryOptions &history)
{
    const auto addColumn = [&history](const std::string &choice) { return addColumnChoice(history.columns, choice); };
    const std::vector<Argument> options{
        {"--timezone", "ZONE", "Where local times were written, such as Europe/Zurich", &history.timeZone},
        {"--column", "FIELD=HEADING[:UNIT]",
         "Say which column of a table holds a field; `inspect --show-columns` lists the fields", addColumn},
        dateOrderChoice(history.dateOrder),
        {"--pseudonyms", "", "Replace the names of users and accounts", &history.pseudonyms},
        {"--as-allocated", "", "Take the CPUs that a job was given as its request, on any hardware",
         &history.cpusAsAllocated},
        {"--skip-unreadable", "", "Leave out and count rows that cannot be read", &history.skipUnreadableRows}};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return arguments;
}

} // namespace corehour::cli
