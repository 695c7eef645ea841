#include "widgets/window/main_window.h"
#include "widgets/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

#include <clocale>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    // Qt has just adopted the user's locale, in which C libraries might write 1,5.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName(QStringLiteral("Corehour"));
    QApplication::setApplicationName(QStringLiteral("Corehour"));
    QApplication::setApplicationVersion(QStringLiteral(COREHOUR_VERSION));
    corehour::applyStoredPreferences();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Plans HPC clusters."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "files", QApplication::translate("main", "A project to open, or a site's files to import."), "[files...]");
    parser.process(application);

    corehour::MainWindow window;
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
