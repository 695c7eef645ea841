#pragma once

#include "models/core/field.h"

#include <string_view>

namespace corehour::engine {

/// Whether a node with these features may serve a job with this --constraint expression.
/// As in Slurm, & and | apply from left to right. Where an expression counts nodes, as [a*2&b*4], any of its
/// features will do.
bool satisfies(const Names &features, std::string_view constraint);

} // namespace corehour::engine
