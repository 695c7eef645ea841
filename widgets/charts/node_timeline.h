#pragma once

#include "models/analysis/replay/replay.h"

class QWidget;

namespace corehour {

/// Nodes against time, shaded by the share of cores in use. It is zoomed, dragged, copied and saved as charts are.
QWidget *makeNodeTimeline(std::shared_ptr<const Replay> replay);

} // namespace corehour
