#pragma once

#include "models/project/database.h"
#include "models/project/project_file.h"

#include <QStringList>

#include <set>

// A whole project in a database, for the project file and the autosave alike. All of these throw StorageError.

namespace corehour {

/// Parts that need not be written, and the keys of the trials among them.
struct Holdings {
    QStringList parts;
    std::set<Hash> trials;
};

/// Leaves out trials that are damaged or belong to another workload.
Holdings holdingsOf(const Database &database, Hash workload);
Holdings holdingsOf(const Project &project);

/// Runs `write` as one transaction, with every other writer kept out from its start.
void inWriteTransaction(const Database &database, const std::function<void()> &write);

/// Writes the parts that neither the database nor `elsewhere` holds. Results that the database has and the project
/// lacks are kept if they fit it, as another program may have added them.
void writeProject(const Database &database, const Project &project, const Holdings &elsewhere = {});

/// Reads whatever is whole, from `elsewhere` if need be.
OpenedProject readProject(const Database &database, const Database *elsewhere = nullptr);

} // namespace corehour
