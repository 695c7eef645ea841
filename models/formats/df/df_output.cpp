#include "models/formats/df/df_output.h"

#include "models/core/strings.h"
#include "models/formats/df/df_heading.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"
#include "models/formats/text/written_time.h"

#include <QRegularExpression>

namespace corehour::df {
namespace {

using Words = std::span<const std::string>;

constexpr std::size_t longestOutputLine = 4096;

std::vector<std::string> blankSeparated(std::string_view line)
{
    return splitList(tidied(line.substr(0, longestOutputLine)), ' ');
}

bool isAmount(const std::string &word)
{
    const std::string_view unit =
        std::string_view(word).substr(std::min(word.find_first_not_of("0123456789.,"), word.size()));
    return isDigit(word.front()) && (unit.empty() || parseUnit(unit));
}

bool fitsColumn(const std::string &word, Role role)
{
    // With the total that df may add, even the mount point is a dash.
    if (word == "-" || role == Role::Ignored)
        return true;
    return role == Role::Mount ? !isAmount(word) : isAmount(word) && word.ends_with('%') == (role == Role::UsedShare);
}

/// The longest run of the words that is a date, without what scripts put round it, as in “=== 2026-03-01 ===”.
std::optional<std::string> dateAmong(Words words)
{
    constexpr std::size_t mostWords = 12;
    std::vector<std::string> bare;
    for (std::string_view word : words.first(std::min(words.size(), mostWords))) {
        constexpr std::string_view frame = "=-#*[]<>:";
        const bool isOffset = !bare.empty() && word.size() > 1 && word.front() == '-' && isDigit(word[1]);
        word.remove_prefix(isOffset ? 0 : std::min(word.find_first_not_of(frame), word.size()));
        word = word.substr(0, word.find_last_not_of(frame) + 1);
        // `date` names the zone between the time and the year.
        const bool isZone = !bare.empty() && bare.back().find(':') != std::string::npos && word.size() > 2
                            && std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; });
        if (!word.empty() && !isZone)
            bare.emplace_back(word);
    }
    for (std::size_t count = bare.size(); count > 0; --count) {
        for (std::size_t first = 0; first + count <= bare.size(); ++first) {
            std::string text = joined(Words(bare).subspan(first, count), " ");
            // A bare number among other words is more likely a count or a size.
            const bool isStray = count < bare.size() && first > 0 && std::ranges::all_of(text, isDigit);
            if (!isStray && parseRoughTime(text))
                return text;
        }
    }
    return std::nullopt;
}

bool endsInDate(Words words)
{
    const auto date = dateAmong(words);
    return date && date != dateAmong(words.first(words.size() - 1));
}

struct OwnHeading {
    /// The words before it.
    std::size_t skipped = 0;
    std::vector<std::string> cells;
};

std::optional<OwnHeading> ownHeadingIn(std::string_view line)
{
    const std::vector<std::string> words = blankSeparated(line);
    const auto first = std::ranges::find_if(
        words, [](const std::string &word) { return isOneOf(word, "Filesystem UUID Dateisystem"); });
    // Tabs between the headings are a spreadsheet's, whose cells may be empty or hold spaces.
    if (words.end() - first < 3 || line.find('\t', line.find(*first)) != std::string_view::npos)
        return std::nullopt;
    OwnHeading heading{static_cast<std::size_t>(first - words.begin())};
    for (const std::string &word : Words(first, words.end())) {
        // `lfs df -h` heads the size with its unit alone.
        const std::string cell = word == "bytes" ? "Size in bytes" : word;
        const Role role = parseHeading(cell).role;
        if (role == Role::Unknown || role == Role::Part || role == Role::Date || role == Role::Time)
            return std::nullopt;
        if (!isOneOf(word, "on auf"))
            heading.cells.push_back(cell);
    }
    return heading;
}

class OutputReader
{
public:
    OutputReader() { takeHeading(splitList("Filesystem,Size,Used,Avail,Use%,Mounted")); }

    Status takeLine(std::string_view line, std::int64_t number)
    {
        m_line = number;
        std::vector<std::string> words = blankSeparated(line);
        if (auto heading = ownHeadingIn(line)) {
            takeDate(Words(words).first(heading->skipped));
            takeHeading(std::move(heading->cells));
            return {};
        }
        // Older versions of lfs write it as two words.
        if (const auto summary = std::ranges::find(words, "summary:");
            summary != words.end() && summary != words.begin())
            *words.erase(summary - 1) = "filesystem_summary:";
        const std::string wrapped = std::exchange(m_wrappedDevice, {});
        if (const auto start = rowStartIn(words, !wrapped.empty())) {
            const bool hasDevice = *start >= 0 && (wrapped.empty() || !endsInDate(Words(words).first(*start + 1)));
            if (!hasDevice)
                words.insert(words.begin() + *start + 1, wrapped);
            const std::size_t device = *start + (hasDevice ? 0 : 1);
            takeDate(Words(words).first(device));
            return takeRow(Words(words).subspan(device));
        }
        return takeOther(words);
    }

    bool isFull() const { return m_grid.isCut; }
    CellGrid finish() && { return std::move(m_grid); }

private:
    void takeHeading(std::vector<std::string> cells)
    {
        m_roles.clear();
        for (const std::string &cell : cells)
            m_roles.push_back(cell == "Capacity" ? Role::UsedShare : parseHeading(cell).role);
        m_isOfSpace = std::ranges::count(m_roles, Role::Used) + std::ranges::count(m_roles, Role::Free) > 0
                      || std::ranges::count(m_roles, Role::UsedShare) > 0;
        m_heading = std::move(cells);
        m_heading.insert(m_heading.begin(), "Date");
    }

    /// Where the device stands, if the words after it fit the heading: -1 for a wrapped row with nothing before them.
    std::optional<std::ptrdiff_t> rowStartIn(Words words, bool mayLackDevice) const
    {
        const auto rest = std::span(m_roles).subspan(1);
        for (std::ptrdiff_t next = std::ssize(words) - std::ssize(rest); next >= (mayLackDevice ? 0 : 1); --next) {
            if (std::ranges::equal(words.subspan(next, rest.size()), rest, fitsColumn))
                return next - 1;
        }
        return std::nullopt;
    }

    /// What looks like a date but cannot be read is kept too, so that its rows are refused and not given an older one.
    bool takeDate(Words words)
    {
        static const QRegularExpression datelike(
            R"(\d\d:\d\d.*\b20\d\d\b|\b20\d\d\b.*\d\d:\d\d|^\d+[-/.]\d+[-/.]\d+$)");
        const std::string text = joined(words, " ");
        if (text == m_dateWords || text.empty())
            return !text.empty();
        const auto date = dateAmong(words);
        if (!date && !datelike.match(QString::fromStdString(text)).hasMatch())
            return false;
        m_dateWords = text;
        m_date = date.value_or(text);
        return true;
    }

    Status takeRow(Words words)
    {
        if (!m_isOfSpace)
            return {};
        if (m_date.empty())
            return fail(userText("No date stands before this row, or on a line above it."));
        std::vector<std::string> cells{m_date};
        cells.insert(cells.end(), words.begin(), words.begin() + std::ssize(m_roles));
        // A mount point may hold spaces. After that of a Lustre target come letters for its state.
        for (const std::string &word : words.subspan(m_roles.size())) {
            if (m_roles.back() == Role::Mount && !cells.back().ends_with(']'))
                cells.back() += ' ' + word;
        }
        if (m_writtenHeading != m_heading)
            m_grid.rows.push_back({m_line, m_line, m_writtenHeading = m_heading});
        m_grid.rows.push_back({m_line, m_line, std::move(cells)});
        m_grid.isCut = m_grid.rows.size() * m_heading.size() > maxGridCells;
        return {};
    }

    Status takeOther(Words words)
    {
        if (words.empty() || words.front() == "df:")
            return {};
        const bool isDate = endsInDate(words);
        const auto amounts = std::ranges::count_if(words, isAmount);
        const bool isLikeRow = words.size() > 2 && isAmount(words.back()) && isAmount(words[words.size() - 2]);
        if (m_isOfSpace && !isDate && (isLikeRow || amounts > 3) && !isComment(words.front())
            && !isTotalLabel(words.front()))
            return fail(userText("The row is cut short, or does not fit df's heading."));
        // df gives a long name a line of its own.
        if ((takeDate(words) || words.size() == 1) && !isDate)
            m_wrappedDevice = words.back();
        return {};
    }

    CellGrid m_grid{"\t"};
    std::vector<std::string> m_heading;
    std::vector<std::string> m_writtenHeading;
    std::vector<Role> m_roles;
    bool m_isOfSpace = true;
    std::string m_dateWords;
    std::string m_date;
    std::string m_wrappedDevice;
    std::int64_t m_line = 0;
};

} // namespace

bool hasOwnHeading(std::string_view text)
{
    constexpr int linesSearched = 100;
    for (int line = 0; line < linesSearched; ++line) {
        if (ownHeadingIn(takeUntil(text, '\n')))
            return true;
    }
    return false;
}

Result<CellGrid> gridOfOutput(std::string_view text, const std::string &path)
{
    OutputReader reader;
    for (std::int64_t line = 1; !text.empty() && !reader.isFull(); ++line) {
        if (const Status taken = reader.takeLine(takeUntil(text, '\n'), line); !taken)
            return fail(taken.error().cause, path, line);
    }
    return std::move(reader).finish();
}

} // namespace corehour::df
