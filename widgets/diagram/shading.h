#pragma once

#include "models/core/field.h"

#include <optional>

namespace corehour {

struct Metrics;
struct Scenario;

/// What the colour of a node group shows.
enum class Shading { None, Utilisation, Wait };

/// The steps are the same for every design, so that two pictures can be compared.
constexpr std::size_t shadeSteps = 5;

struct Shade {
    /// Nothing where there is no figure.
    std::optional<std::size_t> step;
    /// The figure in words, a line each.
    Names lines;
};

/// The metrics must be those of this scenario.
Shade shadeOf(Shading shading, const Scenario &scenario, const Metrics &metrics, std::size_t group);

/// What the figure is, for a legend.
std::string shadingTitle(Shading shading);
std::string stepName(Shading shading, std::size_t step);

} // namespace corehour
