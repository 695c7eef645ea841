#pragma once

#include "models/core/error.h"
#include "models/formats/text/word_list.h"

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace corehour::cluster {

/// What an entry describes.
enum class Subject {
    Scheduler,
    Node,
    NodeSet,
    DownNodes,
    Partition,
    Gres,
    /// The one that topology.yaml makes the cluster's, named after its plugin.
    Topology,
    Switch,
    Reservation,
    Qos,
    Association,
};

/// Where two files disagree, the later of these is believed.
enum class Source {
    /// Gives only some settings of what it lists, as sinfo and sacctmgr's tables do.
    Listing,
    Configuration,
    /// What scontrol reports of the running system.
    Controller,
};

struct Setting {
    std::string key;
    std::string value;
    /// The value fills its column, so its end may be missing.
    bool mayBeCut = false;
};

/// What one line or record of a file says, still as text. Every form of file is read into these.
struct Entry {
    Subject subject = Subject::Scheduler;
    Source source = Source::Listing;
    /// For nodes a host list, and for an association its account.
    std::string name;
    std::shared_ptr<const std::string> file;
    std::int64_t line = 0;
    std::vector<Setting> settings;
    /// It modifies something that no file of the import has defined or listed.
    bool isChangeOnly = false;

    /// Keys are compared without regard to case, and older ones are found under today's name.
    const Setting *find(std::string_view key) const;
    /// Empty for a setting that is absent.
    std::string_view value(std::string_view key) const;

    /// Replaces any setting of the same meaning.
    void set(Setting setting);
    void overlay(const Entry &later);

    Error error(std::string cause) const { return {std::move(cause), *file, line}; }
};

/// One entry for each key, in order of first mention, with later entries laid over earlier ones.
std::vector<Entry> mergedBy(std::span<const Entry> entries,
                            const std::function<std::string(const Entry &)> &keyOf = &Entry::name);

} // namespace corehour::cluster
