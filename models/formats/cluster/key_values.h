#pragma once

#include "models/formats/cluster/entry.h"

namespace corehour::cluster {

/// A letter of ASCII, a digit or an underscore.
bool isKeyCharacter(char c);

/// Takes the first word off the text, up to a separator that is not within quotes, and drops the quotes.
std::string takeWord(std::string_view &text, std::string_view separators = " \t");

/// A word with no equals sign becomes a key with no value.
Setting settingOf(std::string_view word);

/// The Key=Value pairs of a line, which may have spaces round the sign. Words that belong to no pair have no key.
Result<std::vector<Setting>> settingsOf(std::string_view line);

/// The key that a line starts with, or nothing if it does not start as Key=.
std::string_view firstKeyOf(std::string_view line);

/// The first lines of a file that are neither blank nor comments, trimmed.
std::vector<std::string_view> meaningfulLines(std::string_view head);

} // namespace corehour::cluster
