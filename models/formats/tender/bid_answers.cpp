#include "models/formats/tender/bid_answers.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/formats/quotes/written_price.h"
#include "models/formats/text/cell_grid.h"
#include "models/formats/text/written_number.h"

namespace corehour {
namespace {

/// Letter case, blanks and punctuation do not count.
std::string keyOfLabel(std::string_view label)
{
    std::string key = lowerCased(label);
    std::erase_if(key, [](char c) { return std::string_view(" :-_.*").find(c) != std::string_view::npos; });
    return key;
}

std::string cellName(std::size_t column, std::int64_t row)
{
    constexpr std::size_t letters = 26;
    std::string name;
    for (std::size_t left = column + 1; left > 0; left = (left - 1) / letters)
        name.insert(0, 1, static_cast<char>('A' + (left - 1) % letters));
    return name + std::to_string(row);
}

class AnswerReader
{
public:
    AnswerReader(const Scenario &baseline, std::optional<DateOrder> dateOrder)
        : m_currency(baseline.study.currency)
        , m_items(bidItemsFor(baseline))
        , m_answers(m_items.size())
        , m_dateOrder(dateOrder)
    {
        for (std::size_t index = 0; index < m_items.size(); ++index)
            m_places.emplace(keyOfLabel(m_items[index].label), index);
    }

    Result<BidAnswers> read(std::string_view text) &&
    {
        const auto grid = findGrid(text, [this](const CellGrid &tried) {
            return static_cast<std::size_t>(std::ranges::count_if(
                tried.rows, [this](const CellGrid::Row &row) { return labelColumnOf(row) + 1 < row.cells.size(); }));
        });
        if (!grid)
            return fail(userText("This is not a bid sheet: it has none of the items, such as “{}”.", bidNameLabel));
        return collect(*grid).and_then([this] { return checkTerms(); }).and_then([this] { return values(); });
    }

private:
    struct Answer {
        std::int64_t row = 0;
        std::string text;
    };

    /// The number of cells, for a row that has no item.
    std::size_t labelColumnOf(const CellGrid::Row &row) const
    {
        return std::ranges::find_if(row.cells,
                                    [this](const std::string &cell) { return m_places.contains(keyOfLabel(cell)); })
               - row.cells.begin();
    }

    tl::unexpected<Error> failAt(std::size_t item, const std::string &cause) const
    {
        return fail(
            userText("Cell {}, “{}”: {}", cellName(m_column + 1, m_answers[item]->row), m_items[item].label, cause));
    }

    Status collect(const CellGrid &grid)
    {
        const auto first = std::ranges::find_if(
            grid.rows, [this](const CellGrid::Row &row) { return labelColumnOf(row) < row.cells.size(); });
        m_column = labelColumnOf(*first);
        for (const CellGrid::Row &row : std::span(first, grid.rows.end())) {
            const auto cellAt = [&row](std::size_t column) {
                return column < row.cells.size() ? row.cells[column] : "";
            };
            const auto place = m_places.find(keyOfLabel(cellAt(m_column)));
            const std::string cell = cellName(m_column, row.number);
            if (place == m_places.end()) {
                if (cellAt(m_column + 1).empty() || keyOfLabel(cellAt(m_column)) == "item")
                    continue;
                return fail(
                    userText("Cell {}: “{:.60}” is not an item of the sheet, so its answer would be lost. Count it "
                             "in one of the items.",
                             cell, cellAt(m_column)));
            }
            if (const std::optional<Answer> &earlier = m_answers[place->second])
                return fail(userText("Cell {}: “{}” is in cell {} already.", cell, m_items[place->second].label,
                                     cellName(m_column, earlier->row)));
            m_answers[place->second] = {row.number, cellAt(m_column + 1)};
            if (isNumber(place->second))
                m_marks.add(parseWrittenNumber(splitAmount(m_answers[place->second]->text).digits).shown());
        }
        return {};
    }

    const Member *memberOf(std::size_t item) const { return memberAt(Scenario::describe(), m_items[item].path); }

    bool isNumber(std::size_t item) const
    {
        const Member *member = m_items[item].path.empty() ? nullptr : memberOf(item);
        return member
               && (member->type == MemberType::Real || member->type == MemberType::Integer
                   || member->type == MemberType::Amount);
    }

    std::string textOf(std::size_t item) const { return m_answers[item] ? m_answers[item]->text : ""; }

    std::size_t itemAt(std::string_view path) const
    {
        return std::ranges::find(m_items, path, &BidItem::path) - m_items.begin();
    }

    tl::unexpected<Error> failAsMissing(std::size_t item) const
    {
        if (m_answers[item])
            return failAt(item, userText("It needs an answer."));
        std::int64_t row = 0;
        for (const std::optional<Answer> &earlier : std::span(m_answers).first(item))
            row = earlier ? earlier->row : row;
        return fail(userText("Cell {}: the item “{}” is missing.", cellName(m_column, row + 1), m_items[item].label));
    }

    Status checkTerms() const
    {
        const std::size_t currency = m_places.at(keyOfLabel(bidCurrencyLabel));
        for (const std::size_t item : {m_places.at(keyOfLabel(bidNameLabel)), currency}) {
            if (textOf(item).empty())
                return failAsMissing(item);
        }
        if (!isCurrency(textOf(currency), m_currency))
            return failAt(currency, userText("The bid is in {:.20}, and the project in {}. Corehour converts no price.",
                                             textOf(currency), m_currency));
        return {};
    }

    Result<Value> valueOf(std::size_t item) const
    {
        const Member &member = *memberOf(item);
        const std::string text = textOf(item);
        const auto checked = [&member](Value value) {
            return checkValue(member, value).map([&value] { return value; });
        };
        if (member.type == MemberType::Amount)
            return readPrice(text, m_currency).and_then(checked);
        if (member.type == MemberType::Day)
            return readRoughTime(text, m_dateOrder).and_then([&](const WrittenTime &time) {
                return checked(dateOf(time.wallTime));
            });
        const WrittenAmount amount =
            splitAmount(std::string_view(text).substr(0, member.key == "blocking" ? text.rfind(":1") : text.size()));
        if (!isNumber(item) || amount.digits.empty() || !amount.before.empty()) {
            const PlainEnglish english;
            return parseValue(member, text);
        }
        return readNumber(amount.digits, m_marks.value(),
                          member.type == MemberType::Real && member.unit.english() != "W" && member.key != "capacityTb")
            .and_then([&](double number) {
                const PlainEnglish english;
                return parseValue(
                    member,
                    fmt::format("{} {}", number,
                                amount.after.empty() && member.notation == Notation::Memory ? "GB" : amount.after));
            });
    }

    /// A part whose count is empty must have no other answer, as the count may have been forgotten.
    Result<bool> isInBid(std::size_t item) const
    {
        if (m_items[item].part.empty())
            return true;
        const std::size_t count = itemAt(m_items[item].part);
        if (!m_answers[count] || (textOf(count).empty() && !textOf(item).empty()))
            return failAsMissing(count);
        return !textOf(count).empty() && textOf(count) != "0";
    }

    Result<BidAnswers> values() const
    {
        BidAnswers answers{textOf(m_places.at(keyOfLabel(bidNameLabel)))};
        const bool hasLumpSum = !textOf(itemAt("bid.lumpSum")).empty();
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            const BidItem &item = m_items[index];
            const auto counts = isInBid(index);
            if (!counts)
                return failureOf(counts);
            if (!*counts || item.path.empty())
                continue;
            const bool isInLumpSum = hasLumpSum && item.need == BidItem::Need::Price;
            if (textOf(index).empty() && item.need != BidItem::Need::Optional && !isInLumpSum)
                return failAsMissing(index);
            const auto value =
                textOf(index).empty() ? Result<Value>(isInLumpSum ? Value(Money()) : Value()) : valueOf(index);
            if (!value)
                return failAt(index, value.error().cause);
            if (isInLumpSum && *value != Value(Money()))
                return failAt(index, userText("The bid has a lump sum too. Give either that or the items' prices."));
            if (!isEmpty(*value))
                answers.values.emplace(item.path, *value);
        }
        if (std::ranges::none_of(bidNodeIds, [&answers](const std::string &id) {
                return answers.values.contains("groups." + id + ".count");
            }))
            return failAsMissing(itemAt("groups." + bidNodeIds.front() + ".count"));
        return answers;
    }

    std::string m_currency;
    std::vector<BidItem> m_items;
    std::map<std::string, std::size_t> m_places;
    /// By item.
    std::vector<std::optional<Answer>> m_answers;
    /// Of the labels. The answers are in the next.
    std::size_t m_column = 0;
    Consensus<DecimalMark> m_marks;
    std::optional<DateOrder> m_dateOrder;
};

} // namespace

Result<BidAnswers> readBidAnswers(std::string_view text, const Scenario &baseline, std::optional<DateOrder> dateOrder)
{
    return AnswerReader(baseline, dateOrder).read(text);
}

} // namespace corehour
