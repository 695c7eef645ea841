#pragma once

#include "app/drawing/report_command.h"

#include <QCoreApplication>
#include <QtPlugin>

#include <memory>

namespace corehour::cli {

/// The commands that need the layers under widgets/. They live in a plugin, so that the others start without loading
/// Qt's graphics and the window system's libraries.
class DrawingInterface
{
public:
    virtual ~DrawingInterface() = default;

    /// The application that the commands need. No other may exist.
    virtual std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv) = 0;

    virtual Status run(const ReportArguments &arguments) = 0;
    virtual Status run(const LogoArguments &arguments) = 0;
};

/// Needs a Qt application. The plugin stays loaded until the program ends.
Result<DrawingInterface *> loadDrawingPlugin();

} // namespace corehour::cli

Q_DECLARE_INTERFACE(corehour::cli::DrawingInterface, "corehour.cli.DrawingInterface")
