#pragma once

#include "models/scenario/plan/plan.h"

namespace corehour {

/// One value of a piece of hardware, with where it came from.
struct SourcedValue {
    /// From the item, as "cores" or "gpus.a100.watts".
    std::string path;
    Value value;
    /// Without its paths. None for a value that the user entered.
    std::optional<Source> source;
};

using SourcedValues = std::vector<SourcedValue>;

/// What would hold for an item in any project: its values that have a source or are not the default, but not its name,
/// its speed against other types, or how it is used. The item must exist.
SourcedValues figuresOf(const Plan &plan, std::string_view optionId, std::string_view itemPath);

/// Edits one item of a plan, and keeps the sources of its values.
class SourcedItem
{
public:
    SourcedItem(Plan &plan, std::string_view optionId, std::string_view path);

    /// Adds the item of an inner list that the path goes through, if it is missing.
    Status set(const SourcedValue &figure);
    Status setAll(const SourcedValues &figures);

private:
    void noteSource(const std::string &path, const Source &source);
    Option *option();

    Plan &m_plan;
    std::string m_optionId;
    std::string m_path;
};

} // namespace corehour
