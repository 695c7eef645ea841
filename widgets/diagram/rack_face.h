#pragma once

#include "widgets/diagram/rack_cards.h"
#include "widgets/diagram/sketch.h"

namespace corehour {

/// What is needed against what is allowed, in words.
std::string gaugeText(const LimitCheck &check);
/// The same as a bar, whose excess is red. Adds nothing where there is no limit.
void addGaugeBar(Sketch &sketch, const LimitCheck &check, const QRectF &rect);

Picture::Stroke cabinetEdge(RackPlace place, bool isOverloaded = false);

/// The rack from the front, with a bar for its power and its number under it.
void addRack(Sketch &sketch, const RackCard &card, const QRectF &rect);

} // namespace corehour
