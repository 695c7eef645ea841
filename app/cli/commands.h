#pragma once

#include "models/core/error.h"
#include "models/core/field.h"
#include "models/formats/batch/sbatch_script.h"
#include "models/formats/history/history_options.h"

// One function for each command of corehour-cli, with what its arguments gave.

namespace corehour::cli {

struct NewArguments {
    std::string project;
    std::string siteTemplate = "blank";
    std::string planFile;
    bool force = false;
};
Status createProject(const NewArguments &arguments);
Status listTemplates();

struct ImportArguments {
    std::string project;
    Names files;
    HistoryOptions history;
    bool useLogMachine = false;
};
Status importFiles(const ImportArguments &arguments);

struct EditArguments {
    std::string project;
    std::string option = "baseline";
    Names add;
    Names set;
    Names remove;
    Names revert;
    std::string rename;
};
Status editProject(const EditArguments &arguments);

struct OptionArguments {
    std::string project;
    std::string option;
    double morePercent = 0;
};
Status addOptionTo(const OptionArguments &arguments);
Status removeOptionFrom(const OptionArguments &arguments);

struct ProjectArguments {
    std::string project;
    bool json = false;
};
Status showProject(const ProjectArguments &arguments);
Status printPlan(const ProjectArguments &arguments);

Status showRoom(const ProjectArguments &arguments);

Status generateJobs(const ProjectArguments &arguments);

struct CompareArguments : ProjectArguments {
    /// Leaves out the replicas, unless the project holds them.
    bool quick = false;
};
Status compareOptions(const CompareArguments &arguments);

struct SearchArguments : ProjectArguments {
    /// These replace the brief's, in the project too. Empty ones leave it as it is.
    std::string budget;
    std::string goal;
    std::string candidates;

    bool exhaustive = false;
    bool addsOption = false;
};
Status searchMixes(const SearchArguments &arguments);

struct SweepArguments : ProjectArguments {
    std::string option = "baseline";
    /// Each as PATH=VALUES.
    Names axes;
    bool needsLoad = false;
};
Status sweepFields(const SweepArguments &arguments);

struct TornadoArguments : ProjectArguments {
    std::string option = "baseline";
    bool costOnly = false;
};
Status printTornado(const TornadoArguments &arguments);

struct BatchArguments {
    std::string project;
    ArrayJob job;
    bool includesSearch = false;
};
Status writeJobArray(const BatchArguments &arguments);

struct TaskArguments {
    std::string folder;
    int task = 1;
};
Status runArrayTask(const TaskArguments &arguments);

struct MergeArguments : ProjectArguments {
    std::string folder;
};
Status mergeJobArray(const MergeArguments &arguments);
struct DetailsArguments : ProjectArguments {
    std::string option = "baseline";
    /// Empty for all.
    std::string job;
};
Status showDetails(const DetailsArguments &arguments);

struct ReportArguments {
    std::string project;
    bool quick = false;
    std::string output;
    /// Empty for the locale's.
    std::string paper;
};
Status exportReport(const ReportArguments &arguments);

struct CostArguments {
    std::string project;
    /// Empty for all.
    std::string option;
    bool json = false;
};
Status showCost(const CostArguments &arguments);

struct ExportArguments {
    std::string project;
    std::string output;
    bool designOnly = false;
};
Status exportProjectTables(const ExportArguments &arguments);

struct InspectArguments {
    Names files;
    HistoryOptions history;
    bool showColumns = false;
    bool json = false;
};
Status inspectFiles(const InspectArguments &arguments);

/// One cluster and its jobs: from a project, or from a site's files.
struct ReplayArguments {
    std::string project;
    std::string option = "baseline";
    Names clusterFiles;
    Names jobFiles;
    HistoryOptions history;
    /// Empty for the cluster's own.
    std::string policy;
    bool json = false;
};
Status backtestOne(const ReplayArguments &arguments);

struct SimulateArguments : ReplayArguments {
    std::string scheduleFile;
};
Status simulateOne(const SimulateArguments &arguments);

struct ExportSlurmArguments {
    std::string project;
    std::string option = "baseline";
    std::string folder;
    bool force = false;
};
Status exportForSlurm(const ExportSlurmArguments &arguments);

struct FabricArguments {
    std::int64_t endpoints = 0;
    int ports = 0;
    double blocking = 1;
    std::string topology = "fatTree";
    std::optional<int> nodePorts;
    std::optional<int> groupSwitches;
    bool json = false;
};
Status sizeFabricFor(const FabricArguments &arguments);

Status listFields();

} // namespace corehour::cli
