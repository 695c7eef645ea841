#pragma once

namespace corehour::cli {

/// Makes words and numbers English. Call it once a Qt application exists, since that adopts the user's locale.
void useEnglish();

} // namespace corehour::cli
