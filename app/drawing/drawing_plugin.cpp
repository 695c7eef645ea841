#include "app/drawing/drawing_interface.h"
#include "app/terminal/english.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

namespace corehour::cli {

class DrawingPlugin : public QObject, public DrawingInterface
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "corehour.cli.DrawingInterface")
    Q_INTERFACES(corehour::cli::DrawingInterface)

public:
    std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv) override
    {
        // Charts are widgets even on paper. Drawing them off screen needs no display, and is the same with one.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme, such as GTK's, would ask for a display of its own.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Qt looks there for Wayland as it starts, and warns if there is no such folder, as under cron or Slurm.
        const QTemporaryDir runtimeFolder;
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtimeFolder.path()));
        auto application = std::make_unique<QApplication>(argc, argv);
        useEnglish();
        return application;
    }

    Status run(const ReportArguments &arguments) override { return exportReport(arguments); }
    Status run(const LogoArguments &arguments) override { return setLogo(arguments); }
};

} // namespace corehour::cli

#include "drawing_plugin.moc"
