#pragma once

#include "models/project/database.h"
#include "models/project/project.h"

// The parts of a stored project besides its plan: the workload, the schedules and batches of trials. Each is named by
// a hash and never changes, so it is written once. All of these throw StorageError.

namespace corehour {

enum class PartKind { Workload, Schedule, Trials };

QString partName(PartKind kind, Hash hash);
bool isPart(const QString &name, PartKind kind);
Hash hashOfPart(const QString &name);

void writePart(const Database &database, const QString &name, const Workload &workload);
void writePart(const Database &database, const QString &name, const Schedule &schedule);
void writePart(const Database &database, const QString &name, const std::vector<TrialRecord> &trials);

SharedWorkload readWorkloadPart(const Database &database, const QString &name, WorkloadOrigin origin);
Schedule readSchedulePart(const Database &database, const QString &name);
std::vector<TrialRecord> readTrialsPart(const Database &database, const QString &name);

/// It is no part of the workload, since the same jobs can come from other files.
void writeOrigin(const Database &database, const WorkloadOrigin &origin);
WorkloadOrigin readOrigin(const Database &database);

} // namespace corehour
