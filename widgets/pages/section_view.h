#pragma once

#include "models/sections/sections.h"

class QWidget;

namespace corehour {

/// For a scrolling area: the sections' words, then their charts, their tables and their small print. In a view that
/// opens with the summary, the tables stand beside the charts.
QWidget *makeSectionView(const std::vector<Section> &sections);

/// For a view that does not open with the summary.
void addBesideHeading(QWidget &view, const QString &heading, QWidget *widget);

/// Of the views of a section's tables.
QString objectNameOf(SectionId id);

} // namespace corehour
