#include "models/formats/text/word_list.h"

#include "models/core/strings.h"
#include "models/formats/text/text_taking.h"

namespace corehour {

bool isOneOf(std::string_view word, std::string_view words, char separator)
{
    while (!words.empty()) {
        if (equalsIgnoringCase(word, takeUntil(words, separator)))
            return true;
    }
    return false;
}

bool isTotalLabel(std::string_view cell)
{
    return isOneOf(cell, "total,total:,totals,grand total,sum,summe,summe:,gesamt,gesamt:,gesamtsumme", ',');
}

} // namespace corehour
