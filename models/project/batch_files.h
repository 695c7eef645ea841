#pragma once

#include "models/project/project.h"

#include <QString>

namespace corehour {

/// What a job array's folder says of its study.
struct BatchManifest {
    /// Of the plan, the jobs and the engine.
    Hash study = 0;
    Hash workload = 0;
    int tasks = 0;
    bool includesSearch = false;
    /// For each point of a sweep, whether it needs its sustainable load.
    std::vector<bool> sweepPoints;
};

/// The files of a job array. Each is replaced whole, so tasks may read those of others at any time.
class BatchFiles
{
public:
    /// A task that shares a search leaves its trials as it goes, for the others.
    enum class Trials { SoFar, All };

    static constexpr auto scriptName = "study.sbatch";

    explicit BatchFiles(QString folder);

    QString projectPath() const;
    QString scriptPath() const;

    Status write(const BatchManifest &manifest) const;
    Result<BatchManifest> readManifest() const;

    Status writeSweepPoint(std::size_t index, const Plan &plan) const;
    Result<Plan> readSweepPoint(std::size_t index) const;

    Status write(Trials which, int task, const BatchManifest &manifest, const std::vector<TrialRecord> &records) const;
    /// Nothing for a file that is missing, damaged, or of another task or study.
    std::optional<std::vector<TrialRecord>> read(Trials which, int task, const BatchManifest &manifest) const;

private:
    QString pathOf(const QString &name) const;
    QString pathOf(Trials which, int task) const;

    QString m_folder;
};

} // namespace corehour
