#pragma once

#include "models/core/error.h"
#include "models/scenario/plan/approval.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

enum class ChangeKind {
    Set,
    /// Adds the value to the baseline's count.
    Adjust,
    /// Adds an item with default values; later changes fill it in.
    Add,
    Remove,
};

struct Change {
    ChangeKind kind = ChangeKind::Set;
    std::string path;
    Value value;

    bool operator==(const Change &) const = default;
};

/// The baseline plus some changes, so that a correction to the baseline reaches every option.
struct Option {
    std::string id;
    std::string name;
    std::vector<Change> changes;
    /// A vendor's whole system. Its changes start from the baseline without its hardware.
    bool isBid = false;

    bool operator==(const Option &) const = default;
};

enum class Basis { Measured, Quoted, Assumed, Inferred };

/// Where the values of some fields came from.
struct Source {
    Basis basis = Basis::Assumed;
    std::string note;
    Names paths;

    bool operator==(const Source &) const = default;
};

/// Stands wherever an option's id is asked for.
inline const std::string baselineId = "baseline";

/// All that the user designs.
struct Plan {
    std::string baselineName = "Today";
    Scenario baseline;
    std::vector<Option> options;
    std::vector<Source> sources;
    /// What the last import of the cluster assumed or left out.
    Names importNotes;
    /// Once names are replaced, those of later imports must be too, or they would not match.
    bool usesPseudonyms = false;
    /// Tells which secret keyed the pseudonyms, without giving it away. Empty where none did.
    std::string pseudonymKeyId;
    /// For the first page of the report: a PNG image in Base64, or nothing.
    std::string logo;
    std::optional<Approval> approval;

    bool operator==(const Plan &) const = default;
};

/// The baseline or an option, worked out in full.
struct Design {
    std::string id;
    std::string name;
    Scenario scenario;
    /// Changes that could not be applied, by their path, with the cause.
    std::vector<std::pair<std::string, std::string>> brokenChanges;
};

Status apply(const Change &change, Scenario &scenario);

/// What the option's changes are applied to.
Scenario startingPointOf(const Plan &plan, const Option &option);

/// The baseline where no option has this id.
Design resolve(const Plan &plan, std::string_view optionId);

/// The baseline first.
std::vector<Design> resolveAll(const Plan &plan);

/// The id of the option that has this id or name; the baseline counts as one.
Result<std::string> findOption(const Plan &plan, std::string_view idOrName);

/// Whether the option adds the item at this path, or one that holds it.
bool addsItemAt(const Option &option, std::string_view path);

/// Whether the option changes anything at this path or inside it.
bool changesPath(const Plan &plan, std::string_view optionId, std::string_view path);

/// Whether the field is the same in every option.
bool isShared(std::string_view path);

} // namespace corehour
