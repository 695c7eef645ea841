#pragma once

#include "widgets/charts/result_sections.h"

#include <QLayout>

namespace corehour {

/// The advice, with its headline.
QLayout *makeAdvice(const Advice &advice);

/// A section's words, charts and tables, for a scrolling area. Tables with no rows are left out.
QWidget *makeSectionView(const ResultSection &section);

} // namespace corehour
