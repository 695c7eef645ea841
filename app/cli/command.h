#pragma once

#include "models/core/error.h"
#include "models/core/field.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A command is described once. The parser, the help and the man page all come from that.

namespace corehour::cli {

class DrawingInterface;

enum class Presence {
    Optional,
    Required,
    /// Exactly one of a command's alternatives must be given.
    Alternative
};

struct Argument {
    /// Called for each value.
    using Reader = std::function<Status(const std::string &)>;

    struct Range {
        double least = 0;
        double most = 0;
    };

    /// As "--output" for a flag, or as "PROJECT" or "FILE..." for one that goes by its position.
    std::string name;
    /// What follows a flag, as "FILE"; "FILE..." takes all the words up to the next flag.
    std::string value;
    std::string help;
    /// What it points to beforehand is the default.
    std::variant<bool *, std::string *, Names *, int *, std::optional<int> *, double *, Reader> target;
    Presence presence = Presence::Optional;
    /// In lower case, though they may be typed in any. They stand in for the value's name.
    Names choices;
    std::optional<Range> range;
    /// By name.
    Names needs;
    Names excludes;

    bool isPositional() const { return !name.starts_with('-'); }
};

struct Command {
    std::string name;
    std::string summary;
    /// What may follow the name.
    Names examples;
    std::vector<Argument> arguments;
    /// A command has one of these two, which owns what the arguments point to.
    std::function<Status()> run;
    std::function<Status(DrawingInterface &)> draw;
};

struct CommandGroup {
    std::string title;
    std::vector<Command> commands;
};

} // namespace corehour::cli
