#include "models/formats/text/workbook/xlsx_reader.h"

#include "models/core/strings.h"
#include "models/formats/text/workbook/number_format.h"

#include <QDir>

namespace corehour {
namespace {

/// Of a shared or inline string, which may come in runs. Phonetic guides are left out.
std::string takeRichText(XmlReader &xml)
{
    std::string text;
    for (int depth = 1; depth > 0 && xml.flaw().empty();) {
        if (!xml.nextChild())
            --depth;
        else if (xml.name() == "r")
            ++depth;
        else if (xml.name() == "t")
            text += xml.takeText();
        else
            xml.skipElement();
    }
    // Excel's escape for the return in a line break.
    if (text.find("_x000D_") == std::string::npos)
        return text;
    return QString::fromStdString(text).remove(QLatin1String("_x000D_")).toStdString();
}

/// From 0, of a cell such as AB12.
std::int64_t columnOfCell(std::string_view reference)
{
    constexpr std::size_t mostLetters = 4;
    std::int64_t column = 0;
    for (const char letter : reference.substr(0, mostLetters)) {
        if (letter >= 'A' && letter <= 'Z')
            column = column * 26 + (letter - 'A' + 1);
    }
    return column - 1;
}

class XlsxReader
{
public:
    explicit XlsxReader(const WorkbookParts &parts)
        : m_parts(parts)
    {
    }

    Result<std::vector<SheetText>> read() &&
    {
        Status status = readPart("xl/_rels/workbook.xml.rels", &XlsxReader::takeLink);
        if (status && !m_stringsPart.empty())
            status = readPart(m_stringsPart, &XlsxReader::takeString);
        if (status && !m_stylesPart.empty())
            status = readPart(m_stylesPart, &XlsxReader::takeStyle);
        if (status)
            status = forEachElement(m_parts, xlsxBookPart, [this](XmlReader &xml) { return takeBookElement(xml); });
        return status.map([this] { return std::move(m_sheets); });
    }

private:
    template <typename Take>
    Status readPart(std::string_view name, Take take)
    {
        return forEachElement(m_parts, name, [this, take](XmlReader &xml) {
            (this->*take)(xml);
            return Status();
        });
    }

    void takeLink(const XmlReader &xml)
    {
        const XmlAttributes attributes = xml.attributes();
        const std::string_view type = attributes["Type"];
        const QString target = QString::fromStdString(std::string(attributes["Target"]));
        const std::string part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target).toStdString();
        if (type.ends_with("/worksheet"))
            m_sheetParts[std::string(attributes["Id"])] = part;
        else if (type.ends_with("/sharedStrings"))
            m_stringsPart = part;
        else if (type.ends_with("/styles"))
            m_stylesPart = part;
    }

    void takeString(XmlReader &xml)
    {
        if (xml.name() == "si")
            m_strings.push_back(takeRichText(xml));
    }

    void takeStyle(XmlReader &xml)
    {
        const XmlAttributes attributes = xml.attributes();
        const int id = attributes.numberOf("numFmtId");
        if (xml.name() == "cellStyleXfs" || xml.name() == "dxfs")
            xml.skipElement();
        else if (xml.name() == "numFmt")
            m_ownFormats[id] = NumberFormat::fromCode(QString::fromStdString(std::string(attributes["formatCode"])));
        else if (xml.name() == "xf")
            m_styles.push_back(m_ownFormats.contains(id) ? m_ownFormats[id] : NumberFormat::builtIn(id));
    }

    Status takeBookElement(const XmlReader &xml)
    {
        const XmlAttributes attributes = xml.attributes();
        if (const std::string_view flag = attributes["date1904"]; flag == "1" || flag == "true")
            m_countsFrom1904 = true;
        if (xml.name() == "workbookView")
            m_shownTab = attributes.numberOf("activeTab");
        if (xml.name() != "sheet")
            return {};
        const bool isShown = m_tab++ == m_shownTab;
        // A tab with a chart has no such part.
        const auto part = m_sheetParts.extract(std::string(attributes["id"]));
        if (!part || lowerCased(attributes["state"]).ends_with("hidden"))
            return {};
        return readSheet(part.mapped()).map([&](std::string csv) {
            m_sheets.push_back({std::string(attributes["name"]), std::move(csv), isShown});
        });
    }

    Result<std::string> readSheet(const std::string &part)
    {
        std::int64_t row = -1;
        const auto takeElement = [&](XmlReader &xml) -> Status {
            if (xml.name() != "row")
                return {};
            const int number = xml.attributes().numberOf("r");
            row = number > 0 ? number - 1 : row + 1;
            return takeCells(xml).and_then([&] { return m_csv.endRows(row); });
        };
        return forEachElement(m_parts, part, takeElement).and_then([this] { return m_csv.takeSheet(); });
    }

    Status takeCells(XmlReader &xml)
    {
        for (std::int64_t column = 0; xml.nextChild(); ++column) {
            const XmlAttributes attributes = xml.attributes();
            if (const std::string_view reference = attributes["r"]; !reference.empty())
                column = columnOfCell(reference);
            std::string value;
            while (xml.nextChild()) {
                if (xml.name() == "v")
                    value = xml.takeText();
                else if (xml.name() == "is")
                    value = takeRichText(xml);
                else
                    xml.skipElement();
            }
            const auto add = [&](const std::string &text) { return m_csv.addCells(column, text); };
            if (Status added = textOf(value, attributes).and_then(add); !added)
                return added;
        }
        return {};
    }

    Result<std::string> textOf(const std::string &value, const XmlAttributes &attributes) const
    {
        const std::string_view type = attributes["t"];
        if (value.empty())
            return std::string();
        if (type == "b")
            return std::string(value == "0" ? "FALSE" : "TRUE");
        if (!type.empty() && type != "n" && type != "s")
            return value;
        const auto parsed = parseNumber<double>(trimmed(value));
        const double number = parsed.value_or(0);
        const bool namesString = number >= 0 && number < static_cast<double>(m_strings.size());
        if (!parsed || (type == "s" && !namesString))
            return fail(userText("The workbook is damaged in the cell {}.", attributes["r"]));
        if (type == "s")
            return m_strings[static_cast<std::size_t>(number)];
        const std::size_t style = attributes.numberOf("s");
        return style < m_styles.size() ? m_styles[style].textOf(number, m_countsFrom1904) : numberText(number);
    }

    const WorkbookParts &m_parts;
    std::map<std::string, std::string> m_sheetParts;
    std::string m_stringsPart;
    std::string m_stylesPart;
    std::vector<std::string> m_strings;
    std::map<int, NumberFormat> m_ownFormats;
    std::vector<NumberFormat> m_styles;
    bool m_countsFrom1904 = false;
    int m_shownTab = 0;
    int m_tab = 0;
    CsvBuilder m_csv;
    std::vector<SheetText> m_sheets;
};

} // namespace

Result<std::vector<SheetText>> readXlsx(const WorkbookParts &parts)
{
    return XlsxReader(parts).read();
}

} // namespace corehour
