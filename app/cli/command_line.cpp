#include "app/cli/commands.h"
#include "app/cli/hardware_commands.h"
#include "app/cli/output.h"
#include "app/cli/storage_commands.h"

#include <CLI/CLI.hpp>

#include <QApplication>

#include <clocale>

// The only file that includes CLI11, which is slow to compile.

namespace corehour::cli {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

/// The commands, each with the arguments that parsing fills in.
class CommandLine
{
public:
    CommandLine()
        : m_parser("Plans HPC clusters: design, replay, compare and report.", "corehour-cli")
    {
        m_parser.set_version_flag("--version", "corehour-cli " COREHOUR_VERSION);
        m_parser.require_subcommand(1);
        declareCreating();
        declareEditing();
        declareRunning();
        declareStudies();
        declareJobArrays();
        declareStorage();
        declareHardware();
        declareTools();
    }

    /// The exit code, if parsing leaves nothing to run.
    std::optional<int> parse(int argc, char **argv)
    {
        try {
            m_parser.parse(argc, argv);
            return std::nullopt;
        } catch (const CLI::ParseError &error) {
            return m_parser.exit(error) == 0 ? 0 : badUsage;
        }
    }

    bool draws() const { return m_parser.got_subcommand("report"); }
    Status run() const { return m_chosen(); }

private:
    CLI::App &command(const char *name, const char *help, const std::function<Status()> &action)
    {
        return *m_parser.add_subcommand(name, help)->callback([this, action] { m_chosen = action; });
    }

    template <typename Arguments>
    std::pair<CLI::App &, Arguments &> command(const char *name, const char *help, Status (*action)(const Arguments &))
    {
        const auto arguments = std::make_shared<Arguments>();
        return {command(name, help, [arguments, action] { return action(*arguments); }), *arguments};
    }

    template <typename Arguments>
    std::pair<CLI::App &, Arguments &> projectCommand(const char *name, const char *help,
                                                      Status (*action)(const Arguments &))
    {
        const auto declared = command(name, help, action);
        declared.first.add_option("project", declared.second.project, "The project file")->required();
        return declared;
    }

    static void addJsonFlag(CLI::App &app, bool &json) { app.add_flag("--json", json, "Print one JSON object"); }

    static void addQuickFlag(CLI::App &app, bool &quick)
    {
        app.add_flag("--quick", quick, "Replay the history only, and run no replicas");
    }

    static CLI::Option *addOptionChoice(CLI::App &app, std::string &option)
    {
        return app.add_option("--option", option, "An option's id or name")->capture_default_str();
    }

    static CLI::Option *addDateOrder(CLI::App &app, std::optional<DateOrder> &chosen)
    {
        const auto setOrder = [&chosen](const std::string &order) {
            chosen = order == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
        };
        return app.add_option_function<std::string>("--date-order", setOrder, "Of dates such as 03/02/2025")
            ->check(CLI::IsMember({"dmy", "mdy"}));
    }

    static void addHistoryOptions(CLI::App &app, HistoryOptions &history)
    {
        app.add_option("--timezone", history.timeZone, "Where local times were written, such as Europe/Zurich")
            ->capture_default_str();
        const auto addColumns = [&history](const Names &choices) {
            for (const std::string &choice : choices) {
                if (const Status added = addColumnChoice(history.columns, choice); !added)
                    throw CLI::ValidationError("--column", added.error().cause);
            }
        };
        app.add_option_function<Names>("--column", addColumns, "Say which column of a table holds a field")
            ->type_name("FIELD=HEADING[:UNIT]")
            ->allow_extra_args(false);
        addDateOrder(app, history.dateOrder);
        app.add_flag("--pseudonyms", history.pseudonyms, "Replace the names of users and accounts");
        app.add_flag("--as-allocated", history.cpusAsAllocated, "Replay the CPUs that jobs were given, not asked for");
        app.add_flag("--skip-unreadable", history.skipUnreadableRows, "Leave out and count rows that cannot be read");
    }

    static void addReplayOptions(CLI::App &app, ReplayArguments &replay)
    {
        auto *source = app.add_option_group("Jobs")->require_option(1);
        auto *project = source->add_option("project", replay.project, "A project file");
        auto *jobs = source->add_option("--jobs", replay.jobFiles, "Job history, in place of a project");
        addOptionChoice(app, replay.option)->needs(project);
        app.add_option("--cluster", replay.clusterFiles, "Slurm's configuration or listings")->needs(jobs);
        app.add_option("--policy", replay.policy, "In place of the cluster's own")
            ->transform(CLI::IsMember({"fcfs", "easy", "slurm"}, CLI::ignore_case));
        addHistoryOptions(app, replay.history);
        addJsonFlag(app, replay.json);
    }

    void declareCreating()
    {
        auto [create, created] = projectCommand("new", "Create a project", createProject);
        auto *site =
            create.add_option("--template", created.siteTemplate, "A name from `templates`")->capture_default_str();
        create.add_option("--plan", created.planFile, "A plan in JSON, as `plan` prints it")->excludes(site);
        create.add_flag("--force", created.force, "Replace the file if it exists");

        command("templates", "List the site templates", listTemplates);

        auto [import, imported] =
            projectCommand("import", "Read a site's configuration or job history into a project", importFiles);
        import.add_option("files", imported.files, "Files of any mix of kinds, plain or compressed")->required();
        import.add_flag("--log-machine", imported.useLogMachine, "Replace the nodes with those of an SWF log's header");
        addHistoryOptions(import, imported.history);

        projectCommand("generate", "Replace the workload with a generated one, sized on the baseline", generateJobs);
    }

    void declareEditing()
    {
        auto [edit, edits] = projectCommand("edit", "Change the baseline or an option", editProject);
        addOptionChoice(edit, edits.option);
        edit.add_option("--revert", edits.revert, "Take back an option's changes at a path")->type_name("PATH");
        edit.add_option("--add", edits.add, "Add an item, such as groups=Spare")->type_name("LIST=NAME");
        edit.add_option("--set", edits.set, "Set a field, such as groups.gpu.count=8")->type_name("PATH=VALUE");
        edit.add_option("--remove", edits.remove, "Remove an item, such as groups.gpu")->type_name("PATH");
        edit.add_option("--rename", edits.rename, "Rename the option");

        auto [add, added] = projectCommand("add-option", "Add an option and print its id", addOptionTo);
        add.add_option("name", added.option, "What to call it")->required();
        add.add_option("--more-nodes", added.morePercent, "Per cent more nodes than the baseline")
            ->check(CLI::Range(-100.0, 1000.0));

        auto [remove, removed] = projectCommand("remove-option", "Remove an option", removeOptionFrom);
        remove.add_option("option", removed.option, "Its id or name")->required();

        auto [show, shown] = projectCommand("show", "Print each design's totals, changes and problems", showProject);
        addJsonFlag(show, shown.json);

        auto [room, housed] = projectCommand("room", "Hold each design against the machine room's limits", showRoom);
        addJsonFlag(room, housed.json);

        projectCommand("plan", "Print the baseline and the options as JSON, for version control", printPlan);
        command("fields", "List every field's path, range and meaning, as Markdown", listFields);
    }

    void declareRunning()
    {
        auto [compare, compared] =
            projectCommand("compare", "Simulate what is missing or stale, and compare the options", compareOptions);
        addJsonFlag(compare, compared.json);
        addQuickFlag(compare, compared.quick);

        auto [details, detailed] =
            projectCommand("details", "Say why one design's jobs wait, and what they use and are charged", showDetails);
        addOptionChoice(details, detailed.option);
        details.add_option("--job", detailed.job, "Tell the story of one job, such as 17 or 17_3")->type_name("ID");
        addJsonFlag(details, detailed.json);

        auto [report, reported] =
            projectCommand("report", "Simulate what is missing or stale, and write the PDF", exportReport);
        addQuickFlag(report, reported.quick);
        report.add_option("--output", reported.output, "The PDF to write")->required();
        report.add_option("--paper", reported.paper, "In place of the locale's")
            ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));

        auto [cost, costed] =
            projectCommand("cost", "Show whole-life cost, rates and the cloud; simulates nothing", showCost);
        cost.add_option("--option", costed.option, "One option's id or name, to see it in full");
        addJsonFlag(cost, costed.json);

        auto [tables, exported] =
            projectCommand("export", "Simulate what is missing or stale, and write every table", exportProjectTables);
        tables.add_option("--output", exported.output, "An .xlsx workbook, or a folder for CSV files")->required();
        tables.add_flag("--design-only", exported.designOnly, "Only the tables that need no simulation");

        auto [simulate, simulated] = command("simulate", "Replay jobs on one cluster", simulateOne);
        addReplayOptions(simulate, simulated);
        simulate.add_option("--schedule", simulated.scheduleFile, "Write each job's start, end and nodes as CSV");

        auto [backtest, backtested] =
            command("backtest", "Hold a replay against the waits that were recorded", backtestOne);
        addReplayOptions(backtest, backtested);
    }

    void declareStudies()
    {
        auto [search, searched] = projectCommand("search", "Find the best mix of nodes for a budget", searchMixes);
        search.add_option("--budget", searched.budget, "In place of the project's")->type_name("AMOUNT");
        search
            .add_option("--goal", searched.goal,
                        "The lowest wait, the most load, or the least cost that meets the target")
            ->transform(CLI::IsMember({"wait", "load", "cost"}, CLI::ignore_case));
        search.add_option("--candidates", searched.candidates, "The ids of the node groups that may grow, with commas");
        search.add_flag("--exhaustive", searched.exhaustive, "Run every affordable mix on every replica");
        search.add_flag("--add-option", searched.addsOption, "Add the best mix to the project's options");
        addJsonFlag(search, searched.json);

        auto [sweep, swept] = projectCommand("sweep", "Give one or two fields a range of values", sweepFields);
        addOptionChoice(sweep, swept.option);
        sweep.add_option("--vary", swept.axes, "Such as groups.gpu.count=0..16 or facility.pue=1.2,1.5")
            ->type_name("PATH=VALUES")
            ->required()
            ->allow_extra_args(false);
        sweep.add_flag("--load", swept.needsLoad, "Find each point's sustainable load too");
        addJsonFlag(sweep, swept.json);

        auto [tornado, varied] =
            projectCommand("tornado", "Show which assumptions move cost and wait the most", printTornado);
        addOptionChoice(tornado, varied.option);
        tornado.add_flag("--cost-only", varied.costOnly, "Leave out the wait, which needs replicas");
        addJsonFlag(tornado, varied.json);
    }

    void declareJobArrays()
    {
        auto [batch, batched] = projectCommand("batch", "Write the replicas as a Slurm job array", writeJobArray);
        batch.add_option("--output", batched.job.folder, "A new folder that the nodes can reach")->required();
        batch.add_flag("--search", batched.includesSearch, "Run the search too");
        batch.add_option("--tasks", batched.job.tasks, "The most tasks")
            ->capture_default_str()
            ->check(CLI::Range(1, mostArrayTasks));
        batch.add_option("--program", batched.job.program, "Where the nodes find this program")->capture_default_str();
        batch.add_option("--partition", batched.job.partition, "For sbatch");
        batch.add_option("--account", batched.job.account, "For sbatch");

        auto [task, tasked] = command("task", "Run one task of a job array", runArrayTask);
        task.add_option("folder", tasked.folder, "As `batch` wrote it")->required();
        task.add_option("number", tasked.task, "From 1")->required();

        auto [merge, merged] =
            projectCommand("merge", "Bring in a job array's results, and name the missing tasks", mergeJobArray);
        merge.add_option("folder", merged.folder, "As `batch` wrote it")->required();
        addJsonFlag(merge, merged.json);
    }

    void declareStorage()
    {
        auto [storage, projected] =
            projectCommand("storage", "Project each tier's fullness, and compare purge ages", projectStorage);
        storage.add_flag("--without-jobs", projected.withoutJobs,
                         "Go by fullness and growth alone, with no simulation");
        addJsonFlag(storage, projected.json);

        auto [calibrate, measured] =
            projectCommand("calibrate", "Set a tier's fullness and growth, as measured", calibrateStorage);
        auto *tier = calibrate.add_option("--tier", measured.tier,
                                          "Its id or name; else each that a file system is named after");
        auto *source = calibrate.add_option_group("Measurement")->require_option(1);
        auto *df = source->add_option("--df", measured.dfFile, "A history of df's output");
        auto *used = source->add_option("--used", measured.usedTb, "TB in use today")->needs(tier);
        used->needs(calibrate.add_option("--growth", measured.growthTbPerMonth, "TB more each month")->needs(used));
        calibrate.add_option("--file-system", measured.fileSystem, "Which of the history's")->needs(df);
        calibrate.add_option("--unit", measured.df.unit, "Of bare numbers, such as 1K, bytes, TB or %")->needs(df);
        addDateOrder(calibrate, measured.df.dateOrder)->needs(df);
        addJsonFlag(calibrate, measured.json);
    }

    void declareHardware()
    {
        auto [catalogue, asked] = command("catalogue", "Search the hardware catalogue, or use an entry", useCatalogue);
        auto *words = catalogue.add_option("words", asked.words, "An entry's id, or words that it must all have");
        auto *project = catalogue.add_option("--project", asked.project,
                                             "Alone, list matches for types that lack a price or power");
        addOptionChoice(catalogue, asked.option)->needs(project);
        auto *add = catalogue.add_flag("--add", asked.add, "Add the entry to the project")->needs(project);
        auto *fill =
            catalogue.add_option("--fill", asked.fill, "Fill in this node type")->needs(project)->excludes(add);
        catalogue.add_option("--count", asked.count, "CPUs or GPUs for each node")
            ->check(CLI::Range(1, 64))
            ->needs(fill);
        catalogue.add_option("--save", asked.save, "Keep an item, such as nodeTypes.gpu, for all projects")
            ->needs(project)
            ->excludes(words, add, fill);
        catalogue.add_flag("--remove", asked.remove, "Remove an entry of your own")->needs(words)->excludes(project);
        addJsonFlag(catalogue, asked.json);

        auto [quotes, quoted] = projectCommand("quotes", "Read vendors' quotes into a project", readQuotesInto);
        quotes.add_option("file", quoted.file, "A table, as CSV or separated by tabs")->required();
        quotes.add_option("--against", quoted.options.against, "The node type that benchmarks are held against");
        addDateOrder(quotes, quoted.options.dateOrder);
        quotes.add_flag("--dry-run", quoted.dryRun, "Only show what would change");
        addJsonFlag(quotes, quoted.json);

        auto [bids, ranked] = projectCommand("bids", "Rank the node types by work for their price", rankBids);
        addOptionChoice(bids, ranked.option);
        addJsonFlag(bids, ranked.json);
    }

    void declareTools()
    {
        auto [inspect, inspected] = command("inspect", "Say what some files hold, read together", inspectFiles);
        inspect.add_option("files", inspected.files, "Files of any mix of kinds, plain or compressed")->required();
        addHistoryOptions(inspect, inspected.history);
        addJsonFlag(inspect, inspected.json);
        inspect.add_flag("--show-columns", inspected.showColumns, "Show how the first file's columns would be read")
            ->excludes("--json");

        auto [slurm, exported] =
            projectCommand("export-slurm", "Write a design as Slurm's configuration", exportForSlurm);
        addOptionChoice(slurm, exported.option);
        slurm.add_option("--output", exported.folder, "The folder for the files")->required();
        slurm.add_flag("--force", exported.force, "Replace files that exist");

        auto [fabric, tree] = command("fabric", "Size an interconnect", sizeFabricFor);
        fabric.add_option("--endpoints", tree.endpoints, "Adapters to connect")
            ->required()
            ->check(CLI::Range(1, 100'000'000));
        fabric.add_option("--ports", tree.ports, "Ports of each switch")->required()->check(CLI::Range(4, 4096));
        fabric.add_option("--blocking", tree.blocking, "Node links for each uplink")
            ->capture_default_str()
            ->check(CLI::Range(1.0, 100.0));
        fabric.add_option("--topology", tree.topology, "fatTree, twoLevels, singleSwitch, islands or dragonfly")
            ->capture_default_str();
        fabric.add_option("--node-ports", tree.nodePorts, "Of each switch of a dragonfly")->check(CLI::Range(1, 4096));
        fabric.add_option("--group-switches", tree.groupSwitches, "In each group of a dragonfly")
            ->check(CLI::Range(1, 4096));
        addJsonFlag(fabric, tree.json);
    }

    CLI::App m_parser;
    std::function<Status()> m_chosen;
};

int run(int argc, char **argv)
{
    CommandLine commandLine;
    if (const auto exitCode = commandLine.parse(argc, argv))
        return *exitCode;

    int programNameOnly = 1;
    // Charts are widgets even on paper. Drawing them off screen needs no display, and is the same with one.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const auto application = commandLine.draws() ? std::make_unique<QApplication>(programNameOnly, argv)
                                                 : std::make_unique<QCoreApplication>(programNameOnly, argv);
    QCoreApplication::setApplicationVersion(QStringLiteral(COREHOUR_VERSION));
    // Qt has just adopted the user's locale, in which C libraries might write 1,5.
    std::setlocale(LC_NUMERIC, "C");

    const Status status = commandLine.run();
    if (!status)
        printWarning(status.error().message());
    return status ? 0 : badInput;
}

} // namespace
} // namespace corehour::cli

int main(int argc, char **argv)
{
    try {
        return corehour::cli::run(argc, argv);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "corehour-cli: %s\n", error.what());
        return corehour::cli::badInput;
    }
}
