#include "models/formats/tender/bid_sheet.h"

#include "models/core/field_path.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/formats/tender/bid_items.h"
#include "models/formats/text/line_reader.h"
#include "models/formats/text/whole_file.h"
#include "models/formats/xlsx/xlsx_file.h"
#include "models/scenario/plan/change_text.h"

namespace corehour {
namespace {

using Look = SheetCell::Look;

Sheet requirementsOf(const Scenario &baseline)
{
    Sheet sheet{"Requirements", {{{"Requirement", Look::Heading}, {"Value", Look::Heading}}}};
    for (const char *path : {"generator.coreHoursPerYear", "generator.gpuHoursPerYear", "tender.terabytesPerYear",
                             "tender.cores", "tender.gpus", "tender.storage", "tender.deliveredBy", "facility.racks",
                             "facility.kwPerRack", "facility.powerKw", "facility.coolingKw"}) {
        if (const auto at = locate(baseline, path); at && !isEmpty(at->value()))
            sheet.rows.push_back({{at->member->label.text()}, {displayField(baseline, *at)}});
    }
    return sheet;
}

/// No cell begins with the user's text, so none can pass for a formula.
std::string csvOf(const Sheet &sheet)
{
    std::string text;
    for (const SheetRow &row : sheet.rows) {
        Names cells;
        for (const SheetCell &cell : row) {
            std::string &quoted = cells.emplace_back("\"");
            for (const char letter : std::get<std::string>(cell.value))
                quoted.append(letter == '"' ? 2 : 1, letter);
            quoted += '"';
        }
        text += joined(cells, ",") + "\r\n";
    }
    return text;
}

} // namespace

Status writeBlankBidSheet(const Scenario &baseline, const std::string &path)
{
    const PlainEnglish english;
    Sheet bid{"Bid", {{{"Item", Look::Heading}, {"Answer", Look::Heading}, {"What to enter", Look::Heading}}}};
    for (const BidItem &item : bidItemsFor(baseline))
        bid.rows.push_back({{item.label}, {"", Look::Input}, {item.hint}});
    if (lowerCased(path).ends_with(".csv"))
        return writeWholeFile(path, std::string(byteOrderMark) + csvOf(bid));
    return writeXlsx(path, std::array{bid, requirementsOf(baseline)});
}

} // namespace corehour
