#include "models/formats/history/cell_splitter.h"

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

std::vector<std::size_t> columnStartsOf(std::string_view ruler)
{
    std::vector<std::size_t> starts;
    if (ruler.find_first_not_of("- \r") != std::string_view::npos)
        return starts;
    for (std::size_t at = ruler.find('-'); at != std::string_view::npos; at = ruler.find('-', ruler.find(' ', at)))
        starts.push_back(at);
    return starts;
}

void splitAtColumns(std::string_view line, const std::vector<std::size_t> &starts, std::vector<std::string_view> &cells)
{
    cells.clear();
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const std::size_t width = i + 1 < starts.size() ? starts[i + 1] - starts[i] : std::string_view::npos;
        cells.push_back(line.substr(std::min(starts[i], line.size()), width));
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
