#include "models/project/translation.h"
#include "tests/window/window_driver.h"
#include "tests/window/window_tour.h"
#include "widgets/window/preferences.h"
#include "widgets/window/project_view.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

#include <clocale>

using namespace corehour;
using namespace corehour::test;

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");

    QCommandLineParser parser;
    parser.setApplicationDescription("Saves the welcome page, and a project's pages, tabs and dialogs, as PNG files.");
    parser.addHelpOption();
    parser.addPositionalArgument("project", "A project file, which is not changed, or the name of a template.");
    parser.addPositionalArgument("folder", "Where the pictures go.");
    parser.addOptions({{"dark", "Use the dark palette."},
                       {"language", "A language such as de.", "code", "en"},
                       {"height", "Of the window, which is 1366 wide.", "pixels", "768"},
                       {"only", "Some of the pages, such as welcome,nodes,what-if,dialogs.", "names"}});
    parser.process(application);
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 2)
        parser.showHelp(EXIT_FAILURE);

    installLanguage(QLocale(parser.value("language")));
    applyAppearance(parser.isSet("dark") ? Appearance::Dark : Appearance::Light);
    const QDir folder(arguments[1]);
    const QStringList only = parser.value("only").split(',', Qt::SkipEmptyParts);
    bool allSaved = folder.mkpath(".");
    const Visit save = [&](const QString &name, QWidget &window) {
        allSaved &= window.grab().save(folder.filePath(name + ".png"));
    };

    WindowDriver user;
    user.window().resize(1366, parser.value("height").toInt());
    settle();
    if (only.isEmpty() || only.contains("welcome"))
        save("welcome", user.window());
    if (QFile::exists(arguments[0]))
        user.window().openFiles({arguments[0]});
    else
        user.click("template " + arguments[0]);
    settle();
    if (!user.find<ProjectView>()) {
        qCritical("%s", qPrintable(user.takeMessage()));
        return EXIT_FAILURE;
    }
    tourPages(user.window(), save, only);
    if (only.isEmpty() || only.contains("dialogs"))
        tourDialogs(user.window(), save);
    if (!allSaved)
        qCritical("Not every picture could be saved in %s", qPrintable(folder.path()));
    return allSaved ? EXIT_SUCCESS : EXIT_FAILURE;
}
