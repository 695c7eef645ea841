#include "models/formats/history/submit_line.h"

#include "models/core/strings.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

struct Option {
    std::string_view name;
    char letter;
    std::string_view SubmitLine::*value;
};

constexpr auto knownOptions = std::to_array<Option>({
    {"nodes", 'N', &SubmitLine::nodes},
    {"ntasks", 'n', &SubmitLine::tasks},
    {"cpus-per-task", 'c', &SubmitLine::cpusPerTask},
    {"ntasks-per-node", 0, &SubmitLine::tasksPerNode},
    {"tasks-per-node", 0, &SubmitLine::tasksPerNode},
    {"mem", 0, &SubmitLine::memoryPerNode},
    {"mem-per-cpu", 0, &SubmitLine::memoryPerCpu},
    {"mem-per-gpu", 0, &SubmitLine::memoryPerGpu},
    {"gres", 0, &SubmitLine::gres},
    {"gpus", 'G', &SubmitLine::gpus},
    {"gpus-per-node", 0, &SubmitLine::gpusPerNode},
    {"gpus-per-task", 0, &SubmitLine::gpusPerTask},
    {"nodelist", 'w', &SubmitLine::hosts},
    {"constraint", 'C', &SubmitLine::constraint},
    {"partition", 'p', &SubmitLine::partitions},
    {"time", 't', &SubmitLine::time},
    {"dependency", 'd', &SubmitLine::dependency},
    {"array", 'a', &SubmitLine::array},
    {"begin", 'b', &SubmitLine::begin},
});

/// The options of sbatch(1), salloc(1) and srun(1) that never take the next word as their value.
constexpr std::string_view flagLetters = "hHkKIOsQvVWluXEZ";
constexpr std::string_view flagNames =
    " bell contiguous disable-status exact exclusive get-user-env hold ignore-pbs immediate kill-command "
    "kill-on-bad-exit label multi-prog nice no-bell no-kill no-requeue no-shell overcommit overlap oversubscribe "
    "parsable preserve-env propagate pty quiet quit-on-interrupt reboot requeue spread-job test-only unbuffered "
    "use-min-nodes verbose wait x11 ";

std::string_view commandOf(std::string_view word)
{
    return word.substr(word.rfind('/') + 1);
}

/// Slurm accepts any start of a name that fits only one option, as --depend or --part.
const Option *optionNamed(std::string_view name)
{
    if (const auto *exact = std::ranges::find(knownOptions, name, &Option::name); exact != knownOptions.end())
        return exact;
    const auto fits = [name](const Option &option) { return option.name.starts_with(name); };
    return std::ranges::count_if(knownOptions, fits) == 1 ? std::ranges::find_if(knownOptions, fits) : nullptr;
}

bool isFlag(std::string_view name)
{
    return flagNames.find(" " + std::string(name) + " ") != std::string_view::npos;
}

void readLongOption(std::string_view word, std::string_view &rest, SubmitLine &line)
{
    const std::size_t equals = word.find('=');
    const std::string_view name = word.substr(0, equals);
    if (name == "exclusive")
        line.sharing = word == name ? Sharing::Nobody : parseExclusive(word.substr(equals + 1));
    line.held = line.held || word == "hold";
    const Option *option = optionNamed(name);
    if (!option && isFlag(name))
        return;
    const std::string_view value = equals == std::string_view::npos ? takeWord(rest) : word.substr(equals + 1);
    if (option)
        line.*option->value = value;
}

void readShortOptions(std::string_view word, std::string_view &rest, SubmitLine &line)
{
    const std::size_t valued = word.find_first_not_of(flagLetters);
    line.held = line.held || word.substr(0, valued).find('H') != std::string_view::npos;
    if (valued == std::string_view::npos || isDigit(word[valued]))
        return;
    const std::string_view value = valued + 1 == word.size() ? takeWord(rest) : word.substr(valued + 1);
    if (const auto *option = std::ranges::find(knownOptions, word[valued], &Option::letter);
        option != knownOptions.end())
        line.*option->value = value;
}

std::optional<DependencyKind> dependencyKindNamed(std::string_view name)
{
    if (name == "afterok")
        return DependencyKind::AfterOk;
    if (name == "afterany")
        return DependencyKind::AfterAny;
    if (name == "afternotok")
        return DependencyKind::AfterNotOk;
    return name == "after" ? std::optional(DependencyKind::AfterStart) : std::nullopt;
}

} // namespace

Sharing parseExclusive(std::string_view value)
{
    if (value.empty())
        return Sharing::Anyone;
    if (equalsIgnoringCase(value, "user"))
        return Sharing::OwnUser;
    // With mcs, a job still shares its nodes with a whole class of users.
    return isOneOf(value, "node topo exclusive yes true 1") ? Sharing::Nobody : Sharing::Anyone;
}

bool isSubmitCommand(std::string_view line)
{
    const std::string_view command = commandOf(takeWord(line));
    return command == "sbatch" || command == "salloc" || command == "srun";
}

std::optional<SubmitLine> parseSubmitLine(std::string_view line)
{
    if (!isSubmitCommand(line))
        return std::nullopt;
    SubmitLine parsed;
    bool hasScript = commandOf(takeWord(line)) == "sbatch";
    for (std::string_view word = takeWord(line); word.starts_with('-') && word != "--"; word = takeWord(line)) {
        if (word == "--wrap" || word.starts_with("--wrap=")) {
            hasScript = false;
            break;
        }
        if (word.starts_with("--"))
            readLongOption(word.substr(2), line, parsed);
        else
            readShortOptions(word.substr(1), line, parsed);
    }
    // Slurm drops the quotes, so options after a value with a space in it cannot be told from a command's own.
    parsed.isComplete = !hasScript && line.find("--mem") == std::string_view::npos;
    return parsed;
}

std::optional<std::vector<Dependency>> parseDependencies(std::string_view list)
{
    std::vector<Dependency> dependencies;
    if (list.empty())
        return dependencies;
    // A bare id means afterany, or continues the kind before it.
    DependencyKind kind = DependencyKind::AfterAny;
    for (const std::string_view item : split(list, ',')) {
        for (const std::string_view part : split(item, ':')) {
            if (const auto number = parseNumber<std::int64_t>(part))
                dependencies.push_back({.onNumber = *number, .kind = kind});
            else if (const auto named = dependencyKindNamed(part))
                kind = *named;
            else
                return std::nullopt;
        }
    }
    return dependencies;
}

} // namespace corehour
