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

bool saysNothing(std::string_view cell)
{
    return cell.empty() || isOneOf(cell, "- – — ? n/a #n/a na nan null tbd");
}

bool isTotalLabel(std::string_view cell)
{
    cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
    return isOneOf(
        cell, "total,totals,grand total,grand totals,subtotal,subtotals,sum,summe,gesamt,gesamtsumme,zwischensumme",
        ',');
}

bool isComment(std::string_view cell)
{
    // A formula that failed leaves #DIV/0!, #NAME? or the like, in a row that was meant to count.
    const bool isFailedFormula = isOneOf(cell, "#n/a #nv")
                                 || (cell.size() > 3 && cell.find(' ') == std::string_view::npos
                                     && (cell.ends_with('!') || cell.ends_with('?')));
    return (cell.starts_with('#') && !isFailedFormula) || cell.starts_with("```");
}

} // namespace corehour
