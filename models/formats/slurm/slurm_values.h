#pragma once

#include "models/core/units.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Values as Slurm's files and commands spell them. Each parser takes the whole text, trimmed, and gives nothing for
// text of another form and for a value that is negative or absurdly large.

namespace corehour {

/// UNLIMITED, INFINITE, NONE or -1, in any case.
bool isSlurmUnlimited(std::string_view text);

/// A time limit as it is typed: "minutes", "minutes:seconds", "hours:minutes:seconds", "days-hours",
/// "days-hours:minutes" or "days-hours:minutes:seconds". A fraction of a second is dropped.
std::optional<Seconds> parseSlurmDuration(std::string_view text);
/// That, or as a script writes it again: "2 days 05:00:00" or "1h 30min". A bare number is not one.
std::optional<Seconds> parseWrittenDuration(std::string_view text);
/// As [days-]hh:mm:ss.
std::string formatSlurmDuration(Seconds duration);

/// "4000", "4000M", "62.50G" or "16gb", in powers of 1024; without a unit, mebibytes. Rounded to the nearest.
std::optional<Mebibytes> parseSlurmMemory(std::string_view text);

/// "12", or "1.50K" as Slurm prints 1536.
std::optional<std::int64_t> parseSlurmCount(std::string_view text);

struct GpuCount {
    /// Empty for GPUs of any type.
    std::string model;
    std::int64_t count = 0;

    bool operator==(const GpuCount &) const = default;
};

/// The trackable resources that are modelled.
struct Tres {
    std::optional<std::int64_t> cpus;
    std::optional<Mebibytes> memoryMib;
    std::optional<std::int64_t> nodes;
    /// The untyped count where there is one, else the sum of the typed ones. Shards and MPS are not GPUs.
    std::optional<std::int64_t> gpus;
    std::vector<GpuCount> gpusByModel;
    /// The names of all others, such as billing and license/matlab.
    std::vector<std::string> others;

    bool operator==(const Tres &) const = default;
};

/// As "cpu=16,mem=32G,node=2,gres/gpu=4,gres/gpu:a100=4". An amount of -1, which clears a limit, is as if absent.
std::optional<Tres> parseTres(std::string_view text);

/// The GPUs in a list such as "gpu:a100:4(S:0-1),gpu:2,mps:400" or "gres/gpu:a100=2", in the order written.
/// "(null)" and "N/A" are empty lists.
std::optional<std::vector<GpuCount>> parseGresGpus(std::string_view text);

} // namespace corehour
