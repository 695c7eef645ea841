#pragma once

#include "models/core/table.h"

namespace corehour {

/// Puts the cells on the clipboard for a spreadsheet, under their headings if there are any. Figures and dates go as
/// they read; text that would be taken for a formula or a number gets an apostrophe.
void copyTable(const Table &table);

} // namespace corehour
