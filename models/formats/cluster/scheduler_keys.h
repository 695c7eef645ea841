#pragma once

#include <span>
#include <string_view>

namespace corehour::cluster {

/// A setting that affects scheduling and that the simulation leaves out.
struct Unmodelled {
    std::string_view key;
    /// Values at which it has no effect, separated by spaces, besides the spellings of nothing and zero.
    std::string_view neutralValues;
};

/// Those among the cluster-wide settings of slurm.conf.
std::span<const Unmodelled> unmodelledSchedulerKeys();

/// Whether a cluster-wide setting is worth keeping: it is modelled, or must be listed as not.
bool concernsScheduling(std::string_view key);

/// Whether a line that starts with this key shows a file to be part of Slurm's configuration.
bool isSlurmKey(std::string_view key);

} // namespace corehour::cluster
