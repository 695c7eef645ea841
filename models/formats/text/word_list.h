#pragma once

#include <string_view>

namespace corehour {

/// Whether the list has this word, in any case.
bool isOneOf(std::string_view word, std::string_view words, char separator = ' ');

/// Whether the cell is empty, or holds what people and spreadsheets put where they have no value.
bool saysNothing(std::string_view cell);

/// Whether a row that begins with this cell holds the sums of those above it.
bool isTotalLabel(std::string_view cell);
/// Whether one that begins with this is a comment, or the fence round a table in Markdown.
bool isComment(std::string_view cell);

} // namespace corehour
