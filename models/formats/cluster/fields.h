#pragma once

#include "models/core/schema.h"
#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/scheduler_keys.h"
#include "models/formats/slurm/slurm_values.h"
#include "models/scenario/policy/partition.h"

#include <limits>

namespace corehour::cluster {

enum class Unit {
    Count,
    /// Slurm's time string, in which a bare number is minutes.
    Time,
    /// The same, rounded up to whole minutes.
    TimeLimit,
    Memory,
};

/// Reads the settings of one entry as values, and reports those that cannot be read or that nobody asked for.
/// A target whose setting is absent stays as it is.
class Fields
{
public:
    Fields(const Entry &entry, Findings &findings);

    /// Empty for the ways in which Slurm prints no value. Nothing for a value that was cut short.
    std::optional<std::string_view> text(std::string_view key);
    /// For callers that can make use of a value that may be cut short.
    const Setting *setting(std::string_view key);
    /// Empty for ALL.
    std::optional<Names> names(std::string_view key);

    /// The names in a host list; none if it is refused.
    Names expand(std::string_view hostList);

    /// An empty or unlimited value clears the target.
    template <typename Integer>
    void read(std::string_view key, std::optional<Integer> &target, Unit unit = Unit::Count)
    {
        if (const auto value = text(key))
            target = parse(key, *value, unit, std::numeric_limits<Integer>::max());
    }

    template <typename Integer>
    void read(std::string_view key, Integer &target, Unit unit = Unit::Count)
    {
        std::optional<Integer> value;
        read(key, value, unit);
        target = value.value_or(target);
    }

    void read(std::string_view key, bool &target);
    void read(std::string_view key, double &target);
    void read(PreemptMode &target);
    void read(MemoryRules &target);

    /// Nothing for an empty or unlimited value, and for one that is refused.
    std::optional<std::int64_t> parse(std::string_view key, std::string_view value, Unit unit, std::int64_t most);

    void refuse(std::string_view key, std::string_view expected);
    void omit(std::string_view name) { m_findings.omit(m_entry.subject, name); }
    /// Lists every setting not read so far that has an effect. The harmless keys are separated by spaces.
    void omitRest(std::string_view harmless, std::span<const Unmodelled> known = {});

    /// Refuses values that are outside the ranges of a scenario.
    void check(RecordView record);

private:
    const Entry &m_entry;
    Findings &m_findings;
    std::vector<bool> m_isRead;
};

} // namespace corehour::cluster
