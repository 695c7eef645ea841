#pragma once

#include "widgets/document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace corehour {

/// The dialogs for running a project's studies as a Slurm job array.
class JobArrayFiles
{
    Q_DECLARE_TR_FUNCTIONS(JobArrayFiles)

public:
    /// Replays the history first, if need be.
    static void write(Document &document, QWidget *window);
    static void merge(Document &document, QWidget *window);
};

} // namespace corehour
