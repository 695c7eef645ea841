#pragma once

#include "models/core/error.h"
#include "models/core/schema.h"

#include <string>
#include <string_view>

namespace corehour {

/// Of an integer, a real or an amount of money.
std::optional<double> numberIn(const Value &value);

/// The value as it would be typed: parseValue() gives it back exactly.
std::string formatValue(const Field &field, const Value &value);

/// The value for reading: with its unit, a choice by its label, and an empty one by what that means.
std::string displayValue(const Field &field, const Value &value);

/// A spelling that is the same in every language and differs for different values of a type.
std::string exactText(const Value &value);

/// Reads what a user typed, and checks it. A number may come with its unit or with this currency, but no other.
Result<Value> parseValue(const Member &member, std::string_view text, std::string_view currency = {});

/// Whether the member can hold this value: its type, its range and its choices.
Status checkValue(const Member &member, const Value &value);

} // namespace corehour
