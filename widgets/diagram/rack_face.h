#pragma once

#include "widgets/diagram/rack_cards.h"
#include "widgets/diagram/sketch.h"

namespace corehour {

Tone equipmentTone(EquipmentKind kind);

/// What is needed against what is allowed, in words and as a bar. Returns where it ends.
double addGauge(Sketch &sketch, const LimitCheck &check, const QRectF &area);
/// The gauge's words, with the excess if there is one.
std::string gaugeText(const LimitCheck &check);

/// The least that the card needs.
double rackHeight(const Sketch &sketch, const RackCard &card, double width);
/// The rack from the front, with what it holds written beside it and its gauges under it.
void addRack(Sketch &sketch, const RackCard &card, const QRectF &rect);

} // namespace corehour
