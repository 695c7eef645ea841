#pragma once

#include "models/analysis/replay.h"

class QWidget;

namespace corehour {

/// Nodes against time, shaded by the share of cores in use. Drag to move, turn the wheel to zoom, double-click to
/// reset.
QWidget *makeNodeTimeline(std::shared_ptr<const Replay> replay);

} // namespace corehour
