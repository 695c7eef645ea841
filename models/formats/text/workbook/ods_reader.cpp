#include "models/formats/text/workbook/ods_reader.h"

#include "models/core/strings.h"
#include "models/core/units.h"
#include "models/formats/text/written_number.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace corehour {
namespace {

/// What the cell shows, without its comment or any drawing.
std::string takeShownText(XmlReader &xml)
{
    std::string text;
    for (int depth = 1; depth > 0 && xml.flaw().empty();) {
        const XmlReader::Token token = xml.next();
        if (token == XmlReader::Token::Text) {
            text += depth > 1 ? xml.text() : "";
        } else if (token != XmlReader::Token::Start) {
            --depth;
        } else {
            const std::string_view name = xml.name();
            if (name == "annotation" || (depth == 1 && name != "p")) {
                xml.skipElement();
                continue;
            }
            ++depth;
            if (name == "s" || name == "tab" || name == "line-break" || (name == "p" && !text.empty()))
                text += ' ';
        }
    }
    return text;
}

/// Of a duration such as PT26H03M00S.
std::optional<double> secondsOfPeriod(std::string_view period)
{
    static const QRegularExpression form(R"(^(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(std::string(period)));
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int index) { return match.capturedView(index).toDouble(); };
    return (match.capturedLength(1) > 0 ? -1 : 1) * (part(2) * day + part(3) * hour + part(4) * minute + part(5));
}

/// With the currency or unit that is shown beside it.
std::string amountText(double number, const std::string &shown)
{
    const WrittenAmount amount = splitAmount(shown);
    if (number < 0 || (amount.before.empty() && amount.after.empty()))
        return numberText(number);
    // A format may show bytes as TB, by dividing them by a power of 1,000.
    const NumberReadings readings = parseWrittenNumber(amount.digits);
    for (const double scaled : {number, number / 1e3, number / 1e6, number / 1e9, number / 1e12}) {
        const auto isShown = [scaled](std::optional<double> read) { return read && std::abs(*read - scaled) <= 0.5; };
        if (isShown(readings.first) || isShown(readings.second)) {
            const std::size_t start = amount.digits.data() - shown.data();
            return std::string(shown).replace(start, amount.digits.size(), numberText(scaled));
        }
    }
    return shown;
}

std::string takeOdsCell(XmlReader &xml, const XmlAttributes &attributes)
{
    const std::string_view type = attributes["value-type"];
    std::string shown = takeShownText(xml);
    // A formula that failed has the value zero.
    if (shown.starts_with('#') && !shown.starts_with("##"))
        return shown;
    if (const auto number = parseNumber<double>(trimmed(attributes["value"])); number && type != "string")
        return type == "percentage" ? numberText(100 * *number) + '%' : amountText(*number, shown);
    if (type == "date") {
        std::string date(attributes["date-value"]);
        std::ranges::replace(date, 'T', ' ');
        return date;
    }
    const auto seconds = type == "time" ? secondsOfPeriod(attributes["time-value"]) : std::nullopt;
    return seconds ? clockText(*seconds) : shown;
}

std::int64_t repeatsOf(const XmlAttributes &attributes, std::string_view name)
{
    return std::max(attributes.numberOf(name), 1);
}

class OdsReader
{
public:
    Result<std::vector<SheetText>> read(const WorkbookParts &parts) &&
    {
        // The settings may be missing.
        std::ignore = forEachElement(parts, "settings.xml", [this](XmlReader &xml) {
            if (xml.attributes()["name"] == "ActiveTable")
                m_shownName = xml.takeText();
            return Status();
        });
        const auto visit = [this](XmlReader &xml) { return takeElement(xml); };
        return forEachElement(parts, odsContentPart, visit).and_then([this] { return endSheet(); }).map([this] {
            return std::move(m_sheets);
        });
    }

private:
    Status takeElement(XmlReader &xml)
    {
        const XmlAttributes attributes = xml.attributes();
        if (xml.name() == "table-row" && !m_sheets.empty())
            return takeRows(xml, repeatsOf(attributes, "number-rows-repeated"));
        if (xml.name() == "style")
            m_style = attributes["name"];
        else if (xml.name() == "table-properties" && attributes["display"] == "false")
            m_hiddenStyles.insert(m_style);
        else if (xml.name() == "dde-links" || xml.name() == "shapes")
            xml.skipElement();
        else if (xml.name() == "table")
            return beginSheet(xml, attributes);
        return {};
    }

    Status beginSheet(XmlReader &xml, const XmlAttributes &attributes)
    {
        if (m_hiddenStyles.contains(std::string(attributes["style-name"]))) {
            xml.skipElement();
            return {};
        }
        const std::string name(attributes["name"]);
        m_row = 0;
        return endSheet().map([&] { m_sheets.push_back({name, {}, name == m_shownName}); });
    }

    Status endSheet()
    {
        if (m_sheets.empty())
            return {};
        return m_csv.takeSheet().map([this](std::string csv) { m_sheets.back().csv = std::move(csv); });
    }

    Status takeRows(XmlReader &xml, std::int64_t count)
    {
        for (std::int64_t column = 0; xml.nextChild();) {
            const XmlAttributes attributes = xml.attributes();
            const std::int64_t repeats = repeatsOf(attributes, "number-columns-repeated");
            if (Status added = m_csv.addCells(column, takeOdsCell(xml, attributes), repeats); !added)
                return added;
            column += repeats;
        }
        return m_csv.endRows(std::exchange(m_row, m_row + count), count);
    }

    std::string m_shownName;
    std::string m_style;
    std::set<std::string> m_hiddenStyles;
    std::int64_t m_row = 0;
    CsvBuilder m_csv;
    std::vector<SheetText> m_sheets;
};

} // namespace

Result<std::vector<SheetText>> readOds(const WorkbookParts &parts)
{
    return OdsReader().read(parts);
}

} // namespace corehour
