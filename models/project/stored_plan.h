#pragma once

#include "models/core/hasher.h"
#include "models/project/database.h"

#include <QStringList>

#include <string>

namespace corehour {

constexpr int projectApplicationId = 0x436F4872; // "CoHr"

/// What makes a database a project: the plan, and the list of its other parts. Nothing can make it again, so it is
/// stored twice.
struct StoredPlan {
    std::string json;
    QStringList parts;

    /// Of the plan and the workload's name, but not of the results.
    Hash inputsHash() const;

    bool operator==(const StoredPlan &) const = default;
};

// All of these throw StorageError.

/// Refuses a database that is no project, or one of a newer format.
void checkIsReadableProject(const Database &database);

/// The chunks must hold no earlier spare copy.
void writeStoredPlan(const Database &database, const StoredPlan &plan);

struct ReadPlan {
    StoredPlan plan;
    bool areBothCopiesWhole = true;
};
/// Succeeds while either copy is whole.
ReadPlan readStoredPlan(const Database &database);

} // namespace corehour
