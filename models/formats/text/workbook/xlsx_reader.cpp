#include "models/formats/text/workbook/xlsx_reader.h"

#include "models/formats/text/workbook/number_format.h"

#include <QDir>

namespace corehour {
namespace {

/// Of a shared or inline string, which may come in runs. Phonetic guides are left out.
QString takeRichText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"r")
            ++depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else
            xml.skipCurrentElement();
    }
    // Excel's escape for the return in a line break.
    return text.remove(QLatin1String("_x000D_"));
}

/// From 0, of a cell such as AB12.
std::int64_t columnOfCell(QStringView reference)
{
    constexpr qsizetype mostLetters = 4;
    std::int64_t column = 0;
    for (const QChar letter : reference.left(mostLetters)) {
        if (letter >= 'A' && letter <= 'Z')
            column = column * 26 + (letter.unicode() - 'A' + 1);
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
        Status status = forEachElement(m_parts, "xl/_rels/workbook.xml.rels", [this](auto &xml) { takeLink(xml); });
        if (status && !m_stringsPart.empty())
            status = forEachElement(m_parts, m_stringsPart, [this](auto &xml) { takeString(xml); });
        if (status && !m_stylesPart.empty())
            status = forEachElement(m_parts, m_stylesPart, [this](auto &xml) { takeStyle(xml); });
        if (status)
            status = forEachElement(m_parts, xlsxBookPart, [this](auto &xml) { takeBookElement(xml); });
        return status.map([this] { return std::move(m_sheets); });
    }

private:
    void takeLink(const QXmlStreamReader &xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView type = attributeOf(attributes, u"Type");
        const QString target = attributeOf(attributes, u"Target").toString();
        const std::string part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target).toStdString();
        if (type.endsWith(u"/worksheet"))
            m_sheetParts[attributeOf(attributes, u"Id").toString()] = part;
        else if (type.endsWith(u"/sharedStrings"))
            m_stringsPart = part;
        else if (type.endsWith(u"/styles"))
            m_stylesPart = part;
    }

    void takeString(QXmlStreamReader &xml)
    {
        if (xml.name() == u"si")
            m_strings.push_back(takeRichText(xml).toStdString());
    }

    void takeStyle(QXmlStreamReader &xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        const int id = attributeOf(attributes, u"numFmtId").toInt();
        if (xml.name() == u"cellStyleXfs" || xml.name() == u"dxfs")
            xml.skipCurrentElement();
        else if (xml.name() == u"numFmt")
            m_ownFormats[id] = NumberFormat::fromCode(attributeOf(attributes, u"formatCode"));
        else if (xml.name() == u"xf")
            m_styles.push_back(m_ownFormats.contains(id) ? m_ownFormats[id] : NumberFormat::builtIn(id));
    }

    void takeBookElement(QXmlStreamReader &xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (const QStringView flag = attributeOf(attributes, u"date1904"); flag == u"1" || flag == u"true")
            m_countsFrom1904 = true;
        if (xml.name() == u"workbookView")
            m_shownTab = attributeOf(attributes, u"activeTab").toInt();
        if (xml.name() != u"sheet")
            return;
        const bool isShown = m_tab++ == m_shownTab;
        // A tab with a chart has no such part.
        const auto part = m_sheetParts.extract(attributeOf(attributes, u"id").toString());
        if (!part || attributeOf(attributes, u"state").endsWith(u"hidden", Qt::CaseInsensitive))
            return;
        if (auto csv = readSheet(part.mapped()))
            m_sheets.push_back({attributeOf(attributes, u"name").toString().toStdString(), std::move(*csv), isShown});
        else
            xml.raiseError(QString::fromStdString(csv.error().cause));
    }

    Result<std::string> readSheet(const std::string &part)
    {
        std::int64_t row = -1;
        const auto takeElement = [&](QXmlStreamReader &xml) {
            if (xml.name() != u"row")
                return;
            const int number = attributeOf(xml.attributes(), u"r").toInt();
            row = number > 0 ? number - 1 : row + 1;
            if (const Status taken = takeCells(xml).and_then([&] { return m_csv.endRows(row); }); !taken)
                xml.raiseError(QString::fromStdString(taken.error().cause));
        };
        return forEachElement(m_parts, part, takeElement).and_then([this] { return m_csv.takeSheet(); });
    }

    Status takeCells(QXmlStreamReader &xml)
    {
        for (std::int64_t column = 0; xml.readNextStartElement(); ++column) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (const QStringView reference = attributeOf(attributes, u"r"); !reference.isEmpty())
                column = columnOfCell(reference);
            QString value;
            while (xml.readNextStartElement()) {
                if (xml.name() == u"v")
                    value = xml.readElementText();
                else if (xml.name() == u"is")
                    value = takeRichText(xml);
                else
                    xml.skipCurrentElement();
            }
            const auto add = [&](const std::string &text) { return m_csv.addCells(column, text); };
            if (Status added = textOf(value, attributes).and_then(add); !added)
                return added;
        }
        return {};
    }

    Result<std::string> textOf(const QString &value, const QXmlStreamAttributes &attributes) const
    {
        const QStringView type = attributeOf(attributes, u"t");
        if (value.isEmpty())
            return std::string();
        if (type == u"b")
            return std::string(value == "0" ? "FALSE" : "TRUE");
        if (!type.isEmpty() && type != u"n" && type != u"s")
            return value.toStdString();
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        const bool namesString = number >= 0 && number < static_cast<double>(m_strings.size());
        if (!isNumber || (type == u"s" && !namesString))
            return fail(userText("The workbook is damaged in the cell {}.",
                                 attributeOf(attributes, u"r").toString().toStdString()));
        if (type == u"s")
            return m_strings[static_cast<std::size_t>(number)];
        const std::size_t style = attributeOf(attributes, u"s").toUInt();
        return style < m_styles.size() ? m_styles[style].textOf(number, m_countsFrom1904) : numberText(number);
    }

    const WorkbookParts &m_parts;
    std::map<QString, std::string> m_sheetParts;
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
