#pragma once

#include "models/core/error.h"

#include <simdjson.h>

namespace corehour {

/// Parses one job's object after another, in the same memory.
class JsonJobParser
{
public:
    /// The object is valid until the next call. Bytes of the text that are not UTF-8 are replaced.
    Result<simdjson::dom::object> parse(std::string &text);

private:
    simdjson::dom::parser m_parser;
};

/// A value as the cell of a table would hold it, with a list's items between commas. Empty for null and for an object.
/// The result is a view of the value or of `storage`.
std::string_view spellingOf(simdjson::dom::element value, std::string &storage);

} // namespace corehour
