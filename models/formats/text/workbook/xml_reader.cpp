#include "models/formats/text/workbook/xml_reader.h"

#include "models/core/strings.h"

#include <expat.h>

namespace corehour {

namespace {

std::string_view withoutXmlPrefix(std::string_view name)
{
    return name.substr(name.rfind(':') + 1);
}

} // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const
{
    for (std::size_t place = 0; place < m_packed.size();) {
        const std::string_view key(&m_packed[place]);
        const std::string_view value(&m_packed[place + key.size() + 1]);
        if (key == name)
            return value;
        place += key.size() + value.size() + 2;
    }
    return {};
}

int XmlAttributes::numberOf(std::string_view name) const
{
    return parseNumber<int>(trimmed((*this)[name])).value_or(0);
}

XmlReader::XmlReader(std::string_view text)
    : m_parser(XML_ParserCreate(nullptr), XML_ParserFree)
    , m_unparsed(text)
{
    if (!m_parser)
        throw std::bad_alloc();
    XML_SetUserData(m_parser.get(), this);
    XML_SetElementHandler(
        m_parser.get(),
        [](void *self, const char *name, const char **attributes) {
            static_cast<XmlReader *>(self)->addStart(name, attributes);
        },
        [](void *self, const char * /*name*/) { static_cast<XmlReader *>(self)->m_events.push_back({Token::End}); });
    XML_SetCharacterDataHandler(m_parser.get(), [](void *self, const char *characters, int size) {
        static_cast<XmlReader *>(self)->m_characters.append(characters, size);
        static_cast<XmlReader *>(self)->m_events.push_back({Token::Text, 0, static_cast<std::size_t>(size)});
    });
    // No spreadsheet writes one, and its entities could swell without limit.
    XML_SetStartDoctypeDeclHandler(m_parser.get(), [](void *self, auto...) {
        static_cast<XmlReader *>(self)->m_flaw = "DOCTYPE";
        XML_StopParser(static_cast<XmlReader *>(self)->m_parser.get(), XML_FALSE);
    });
    if (text.empty())
        m_flaw = XML_ErrorString(XML_ERROR_NO_ELEMENTS);
}

void XmlReader::addStart(const char *name, const char **attributes)
{
    const std::string_view localName = withoutXmlPrefix(name);
    const std::size_t before = m_characters.append(localName).size();
    for (; *attributes; attributes += 2) {
        if (const std::string_view key = *attributes; !key.starts_with("xmlns")) {
            m_characters.append(withoutXmlPrefix(key)).push_back('\0');
            m_characters.append(attributes[1]).push_back('\0');
        }
    }
    m_events.push_back({Token::Start, localName.size(), m_characters.size() - before});
}

void XmlReader::parseMore()
{
    m_events.clear();
    m_characters.clear();
    m_nextEvent = m_nextCharacter = 0;
    // Expat reads an unfinished tag again with each stretch, so they grow while one lasts.
    for (std::size_t size = 1U << 15U; m_events.empty() && m_flaw.empty() && !m_unparsed.empty(); size *= 2) {
        const std::string_view stretch = m_unparsed.substr(0, size);
        m_unparsed.remove_prefix(stretch.size());
        const XML_Status status =
            XML_Parse(m_parser.get(), stretch.data(), static_cast<int>(stretch.size()), m_unparsed.empty() ? 1 : 0);
        if (status != XML_STATUS_OK && m_flaw.empty())
            m_flaw = XML_ErrorString(XML_GetErrorCode(m_parser.get()));
    }
}

XmlReader::Token XmlReader::next()
{
    if (m_nextEvent == m_events.size())
        parseMore();
    if (!m_flaw.empty() || m_events.empty())
        return Token::None;
    const Event &event = m_events[m_nextEvent++];
    m_name = std::string_view(m_characters).substr(m_nextCharacter, event.nameSize);
    m_content = std::string_view(m_characters).substr(m_nextCharacter + event.nameSize, event.contentSize);
    m_nextCharacter += event.nameSize + event.contentSize;
    return event.token;
}

bool XmlReader::nextChild()
{
    Token token = next();
    while (token == Token::Text)
        token = next();
    return token == Token::Start;
}

void XmlReader::skipElement()
{
    for (std::int64_t depth = 1; depth > 0 && m_flaw.empty();)
        depth += nextChild() ? 1 : -1;
}

std::string XmlReader::takeText()
{
    std::string whole;
    for (Token token = next(); token == Token::Text || token == Token::Start; token = next()) {
        if (token == Token::Text)
            whole += text();
        else
            skipElement();
    }
    return whole;
}

} // namespace corehour
