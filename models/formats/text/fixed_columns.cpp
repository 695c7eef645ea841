#include "models/formats/text/fixed_columns.h"

namespace corehour {

std::vector<Span> wordSpansOf(std::string_view line)
{
    constexpr std::string_view blanks = " \r";
    std::vector<Span> words;
    for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
        words.push_back({start, std::min(line.find_first_of(blanks, start), line.size())});
        start = line.find_first_not_of(blanks, words.back().end);
    }
    return words;
}

std::vector<Span> ruledColumnsOf(std::string_view line)
{
    return line.find_first_not_of("- \r") == std::string_view::npos ? wordSpansOf(line) : std::vector<Span>();
}

void splitAtColumns(std::string_view line, const std::vector<Span> &columns, std::vector<std::string_view> &cells)
{
    cells.clear();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::size_t end = i + 1 < columns.size() ? columns[i + 1].start : std::string_view::npos;
        cells.push_back(Span{columns[i].start, end}.of(line));
    }
}

} // namespace corehour
