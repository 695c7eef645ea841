#include "models/formats/text/workbook/ods_reader.h"

#include "models/core/units.h"
#include "models/formats/text/written_number.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace corehour {
namespace {

/// What the cell shows, without its comment or any drawing.
std::string takeShownText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters() && depth > 1) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement()) {
            const QStringView name = xml.name();
            if (name == u"annotation" || (depth == 1 && name != u"p")) {
                xml.skipCurrentElement();
                continue;
            }
            ++depth;
            if (name == u"s" || name == u"tab" || name == u"line-break" || (name == u"p" && !text.isEmpty()))
                text += ' ';
        }
    }
    return text.toStdString();
}

/// Of a duration such as PT26H03M00S.
std::optional<double> secondsOfPeriod(QStringView period)
{
    static const QRegularExpression form(R"(^(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const QRegularExpressionMatch match = form.match(period.toString());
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

std::string takeOdsCell(QXmlStreamReader &xml, const QXmlStreamAttributes &attributes)
{
    const QStringView type = attributeOf(attributes, u"value-type");
    std::string shown = takeShownText(xml);
    // A formula that failed has the value zero.
    if (shown.starts_with('#') && !shown.starts_with("##"))
        return shown;
    bool isNumber = false;
    const double number = attributeOf(attributes, u"value").toDouble(&isNumber);
    if (isNumber && type != u"string")
        return type == u"percentage" ? numberText(100 * number) + '%' : amountText(number, shown);
    if (type == u"date")
        return attributeOf(attributes, u"date-value").toString().replace('T', ' ').toStdString();
    const auto seconds = type == u"time" ? secondsOfPeriod(attributeOf(attributes, u"time-value")) : std::nullopt;
    return seconds ? clockText(*seconds) : shown;
}

std::int64_t repeatsOf(const QXmlStreamAttributes &attributes, QStringView name)
{
    return std::max(attributeOf(attributes, name).toInt(), 1);
}

class OdsReader
{
public:
    Result<std::vector<SheetText>> read(const WorkbookParts &parts) &&
    {
        // The settings may be missing.
        std::ignore = forEachElement(parts, "settings.xml", [this](QXmlStreamReader &xml) {
            if (attributeOf(xml.attributes(), u"name") == u"ActiveTable")
                m_shownName = xml.readElementText();
        });
        const auto visit = [this](QXmlStreamReader &xml) {
            if (const Status taken = takeElement(xml); !taken)
                xml.raiseError(QString::fromStdString(taken.error().cause));
        };
        return forEachElement(parts, odsContentPart, visit).and_then([this] { return endSheet(); }).map([this] {
            return std::move(m_sheets);
        });
    }

private:
    Status takeElement(QXmlStreamReader &xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"table-row" && !m_sheets.empty())
            return takeRows(xml, repeatsOf(attributes, u"number-rows-repeated"));
        if (xml.name() == u"style")
            m_style = attributeOf(attributes, u"name").toString();
        else if (xml.name() == u"table-properties" && attributeOf(attributes, u"display") == u"false")
            m_hiddenStyles.insert(m_style);
        else if (xml.name() == u"dde-links" || xml.name() == u"shapes")
            xml.skipCurrentElement();
        else if (xml.name() == u"table")
            return beginSheet(xml, attributes);
        return {};
    }

    Status beginSheet(QXmlStreamReader &xml, const QXmlStreamAttributes &attributes)
    {
        if (m_hiddenStyles.contains(attributeOf(attributes, u"style-name").toString())) {
            xml.skipCurrentElement();
            return {};
        }
        const QString name = attributeOf(attributes, u"name").toString();
        m_row = 0;
        return endSheet().map([&] { m_sheets.push_back({name.toStdString(), {}, name == m_shownName}); });
    }

    Status endSheet()
    {
        if (m_sheets.empty())
            return {};
        return m_csv.takeSheet().map([this](std::string csv) { m_sheets.back().csv = std::move(csv); });
    }

    Status takeRows(QXmlStreamReader &xml, std::int64_t count)
    {
        for (std::int64_t column = 0; xml.readNextStartElement();) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const std::int64_t repeats = repeatsOf(attributes, u"number-columns-repeated");
            if (Status added = m_csv.addCells(column, takeOdsCell(xml, attributes), repeats); !added)
                return added;
            column += repeats;
        }
        return m_csv.endRows(std::exchange(m_row, m_row + count), count);
    }

    QString m_shownName;
    QString m_style;
    std::set<QString> m_hiddenStyles;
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
