#pragma once

#include "models/sections/sections.h"

class QWidget;

namespace corehour {

/// For a scrolling area: the sections' words, then their charts, their tables and their small print. In a view that
/// opens with the recommendation or the summary, the tables stand beside the charts.
QWidget *makeSectionView(const std::vector<Section> &sections);

/// Of the views of a section's tables.
QString objectNameOf(SectionId id);

} // namespace corehour
