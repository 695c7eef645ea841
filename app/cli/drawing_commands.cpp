#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/drawing/drawing_interface.h"

#include <QPluginLoader>

namespace corehour::cli {

Result<DrawingInterface *> loadDrawingPlugin()
{
    // Qt also looks beside the program, which is where the plugin is built.
    QCoreApplication::addLibraryPath(QCoreApplication::applicationDirPath() + "/" COREHOUR_PLUGIN_FOLDER);
    QPluginLoader loader(QStringLiteral("corehour-drawing"));
    if (auto *plugin = qobject_cast<DrawingInterface *>(loader.instance()))
        return plugin;
    return fail(fmt::format("The plugin corehour-drawing cannot be loaded. {}", loader.errorString().toStdString()));
}

Command reportCommand()
{
    const auto given = std::make_shared<ReportArguments>();
    return {.name = "report",
            .summary = "Simulate what is missing or stale, and write the PDF",
            .examples = {"site.corehour --output site.pdf --language de"},
            .arguments = {projectFile(given->project),
                          {"--output", "FILE", "The PDF to write", &given->output, Presence::Required},
                          quickFlag(given->quick),
                          {.name = "--paper",
                           .help = "The paper's size, in place of the project's or the locale's",
                           .target = &given->paper,
                           .choices = {"a4", "letter"}},
                          {"--language", "CODE",
                           "The language, in place of the locale's: en or de, or with a country, as de_CH",
                           &given->language}},
            .draw = [given](DrawingInterface &plugin) { return plugin.run(*given); }};
}

Command logoCommand()
{
    const auto given = std::make_shared<LogoArguments>();
    return {.name = "logo",
            .summary = "Put a logo on the report's first page",
            .examples = {"site.corehour crest.svg"},
            .arguments = {projectFile(given->project),
                          {"PICTURE", "", "A PNG, JPEG or SVG file, which is copied into the project", &given->picture,
                           Presence::Alternative},
                          {"--remove", "", "Take the logo off", &given->remove, Presence::Alternative}},
            .draw = [given](DrawingInterface &plugin) { return plugin.run(*given); }};
}

} // namespace corehour::cli
