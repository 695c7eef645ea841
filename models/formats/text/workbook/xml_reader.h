#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct XML_ParserStruct;

namespace corehour {

/// A copy of an element's attributes, which outlasts the reader's next step.
class XmlAttributes
{
public:
    /// Names and values by turns, each ended by a zero.
    explicit XmlAttributes(std::string_view packed)
        : m_packed(packed)
    {
    }

    /// Empty if there is none.
    std::string_view operator[](std::string_view name) const;
    /// Zero if there is none, or it is no whole number.
    int numberOf(std::string_view name) const;

private:
    std::string m_packed;
};

/// Steps through XML as QXmlStreamReader does, but on Expat, which is several times quicker and gives UTF-8.
/// Names are given without their prefixes.
class XmlReader
{
public:
    enum class Token { Start, End, Text, None };

    /// The text must outlive the reader.
    explicit XmlReader(std::string_view text);

    /// None at the end, and after an error.
    Token next();
    /// Goes to the start of the next element inside the one that is open, or else past that one's end.
    bool nextChild();
    /// Both go from an element's start past its end.
    void skipElement();
    std::string takeText();

    /// At an element's start. The name is valid until the next step.
    std::string_view name() const { return m_name; }
    XmlAttributes attributes() const { return XmlAttributes(m_content); }
    /// At a piece of text.
    std::string_view text() const { return m_content; }

    /// Why the text is not well-formed; empty if it is, so far.
    const std::string &flaw() const { return m_flaw; }

private:
    struct Event {
        Token token = Token::None;
        std::size_t nameSize = 0;
        std::size_t contentSize = 0;
    };

    void parseMore();
    void addStart(const char *name, const char **attributes);

    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct *)> m_parser;
    std::string_view m_unparsed;
    /// Of the stretch that was parsed last, with their names and contents one after another.
    std::vector<Event> m_events;
    std::string m_characters;
    std::size_t m_nextEvent = 0;
    std::size_t m_nextCharacter = 0;
    std::string_view m_name;
    std::string_view m_content;
    std::string m_flaw;
};

} // namespace corehour
