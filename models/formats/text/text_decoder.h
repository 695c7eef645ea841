#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace corehour {

/// Turns a file's bytes into UTF-8, a block at a time. ICU tells the encoding: a form of Unicode, or else Windows-1252.
class TextDecoder
{
public:
    /// Whether these bytes would settle the encoding. Plain ASCII does not, so that may happen anywhere in a file.
    bool wouldSettle(std::string_view bytes) const;
    /// Should be given some way past the byte that settles it, unless the file ends sooner.
    void settle(std::string_view bytes);

    /// Converts the text from this position on. A character that is cut in two comes with the next block.
    void convert(std::string &text, std::size_t from);

private:
    struct Conversion {
        using Converter = std::unique_ptr<UConverter, void (*)(UConverter *)>;

        Converter source;
        Converter target;
        std::array<char16_t, 1024> pivot{};
        char16_t *pivotRead = pivot.data();
        char16_t *pivotWrite = pivot.data();
    };

    bool m_isSettled = false;
    /// Null for UTF-8.
    std::unique_ptr<Conversion> m_conversion;
};

} // namespace corehour
