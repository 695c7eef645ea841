#include "models/formats/text/cell_splitter.h"

#include <csv.h>

#include <algorithm>

namespace corehour {

void splitAtSeparators(std::string_view line, std::string_view separator, std::vector<std::string_view> &cells)
{
    cells.clear();
    for (std::size_t end = line.find(separator); end != std::string_view::npos; end = line.find(separator)) {
        cells.push_back(line.substr(0, end));
        line.remove_prefix(end + separator.size());
    }
    cells.push_back(line);
}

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

std::optional<std::vector<std::string>> splitQuoted(std::string_view record, char separator)
{
    std::vector<std::string> cells;
    const auto addCell = [](void *text, std::size_t size, void *list) {
        static_cast<std::vector<std::string> *>(list)->emplace_back(std::string_view(static_cast<char *>(text), size));
    };
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, record.size() + 1);
    const bool isSound = csv_parse(&parser, record.data(), record.size(), addCell, nullptr, &cells) == record.size()
                         && csv_fini(&parser, addCell, nullptr, &cells) == 0;
    csv_free(&parser);
    return isSound ? std::optional(std::move(cells)) : std::nullopt;
}

} // namespace corehour
