#include "widgets/document/item_paste.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/text/cell_grid.h"
#include "models/formats/text/word_list.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/change_text.h"
#include "models/scenario/plan/plan_edit.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace corehour {
namespace {

/// The time grows with the square of the rows, and more would hold up the window.
constexpr std::size_t mostPastedRows = 200;
constexpr qsizetype mostPastedCharacters = 1'000'000;

using PastedRow = CellGrid::Row;

/// Rows of values, and the field that each of their cells is for; null under an empty heading.
struct PastedBlock {
    std::vector<PastedRow> rows;
    std::vector<const Member *> columns;
};

bool isSpelt(std::string_view text, std::string_view name)
{
    return toQString(text).compare(toQString(name), Qt::CaseInsensitive) == 0;
}

const Member *memberHeaded(const Schema &schema, const std::string &heading)
{
    auto member = std::ranges::find_if(schema, [&](const Member &each) { return isSpelt(heading, each.label.text()); });
    if (member == schema.end()) {
        member = std::ranges::find_if(schema, [&](const Member &each) {
            return isSpelt(heading, each.label.english()) || isSpelt(heading, each.key);
        });
    }
    return member == schema.end() || member->type == MemberType::Record ? nullptr : &*member;
}

/// The place of the row of headings. Only titles, of one cell each, may stand above it.
std::optional<std::size_t> headingsAmong(const std::vector<PastedRow> &rows, const Schema &schema)
{
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Names &cells = rows[index].cells;
        const auto filled = std::ssize(cells) - std::ranges::count(cells, "");
        const auto known = std::ranges::count_if(
            cells, [&](const std::string &cell) { return memberHeaded(schema, cell) != nullptr; });
        if (filled > 1)
            return known >= 2 && 2 * known >= filled ? std::optional(index) : std::nullopt;
        if (known == 1 && index == 0 && rows.size() > 1 && cells.size() == 1 && rows[1].cells.size() == 1)
            return index;
    }
    return std::nullopt;
}

Result<PastedBlock> blockUnder(const std::vector<PastedRow> &rows, std::size_t headings, const Schema &schema)
{
    PastedBlock block{{rows.begin() + static_cast<std::ptrdiff_t>(headings) + 1, rows.end()}};
    for (const std::string &heading : rows[headings].cells) {
        const Member *member = memberHeaded(schema, heading);
        if (!member && !heading.empty())
            return fail(userText("This table has no column “{:.60}”. Rename it or leave it out.", heading));
        if (member && std::ranges::count(block.columns, member) > 0)
            return fail(userText("The column “{}” is there twice.", heading));
        block.columns.push_back(member);
    }
    return block;
}

Result<PastedBlock> blockIn(const std::string &text, const PasteTarget &target)
{
    const Schema &schema = *memberAt(Scenario::describe(), target.listPath)->schema;
    const bool hasTabs = text.find('\t') != std::string::npos;
    const bool beginsWithNames = target.columns.at(target.firstColumn)->key == "name";
    // Headings show that a comma parts cells, and is not within one. So, less surely, does a row of the table's full
    // width, or a name with something after it.
    const auto evidence = [&](const CellGrid &grid) -> std::size_t {
        if (hasTabs && grid.separator != "\t")
            return 0;
        const std::size_t cells = grid.rows.front().cells.size();
        if (headingsAmong(grid.rows, schema))
            return 2;
        return cells > 1 && (beginsWithNames || (cells > 2 && cells == target.columns.size())) ? 1 : 0;
    };
    PastedBlock block{findGrid(text, evidence).value_or(gridOf(text, "\t")).rows, target.columns};
    // An apostrophe in front marks text that looks like a formula.
    for (PastedRow &row : block.rows) {
        for (std::string &cell : row.cells)
            cell.erase(0, cell.starts_with('\'') ? 1 : 0);
    }
    if (const auto headings = headingsAmong(block.rows, schema))
        return blockUnder(block.rows, *headings, schema);
    if (!block.rows.empty() && block.rows.front().cells.size() < block.columns.size())
        block.columns.erase(block.columns.begin(), block.columns.begin() + static_cast<qsizetype>(target.firstColumn));
    return block;
}

/// Whether a last row is a sum of those above it, or words alone under rows of values.
bool isFootnote(const PastedRow &row, const PastedBlock &block)
{
    if (block.rows.size() < 2 || !block.columns.front() || block.columns.front()->key != "name")
        return false;
    return isTotalLabel(row.cells.front()) || (row.cells.size() == 1 && block.rows.front().cells.size() > 1);
}

/// The id of the item that has this id or name. Two may differ only in letter case.
std::optional<std::string> idOfItemNamed(const Scenario &scenario, std::string_view listPath, const std::string &name)
{
    const auto list = locate(scenario, listPath);
    std::optional<std::string> found;
    for (std::size_t index = 0; list && index < list->owner.itemCount(*list->member); ++index) {
        std::string id(list->owner.itemId(*list->member, index));
        const std::string own = tidied(list->owner.itemName(*list->member, index));
        if (name == own)
            return id;
        if (!found && (isSpelt(name, own) || isSpelt(name, id)))
            found = id;
    }
    return found;
}

Result<Value> referencesIn(const Scenario &scenario, const Member &member, const std::string &text)
{
    const bool isOne = member.type != MemberType::NameList;
    Names names;
    if (idOfItemNamed(scenario, member.refersTo, text) || (isOne && !text.empty()))
        names = {text};
    else
        names = splitList(text);
    Names ids;
    for (const std::string &name : names) {
        const auto id = idOfItemNamed(scenario, member.refersTo, name);
        if (!id) {
            return fail(userText("There is no “{:.60}” under “{}”.", name,
                                 memberAt(Scenario::describe(), member.refersTo)->label.text()));
        }
        ids.push_back(*id);
    }
    return isOne ? Value(ids.empty() ? std::string() : ids.front()) : Value(ids);
}

class ItemPaste
{
public:
    ItemPaste(Plan &plan, const PasteTarget &target, PastedBlock block)
        : m_plan(plan)
        , m_target(target)
        , m_block(std::move(block))
    {
    }

    /// Items are added first, as a row may refer to a later one.
    Status run()
    {
        return findItems().and_then([this] { return fill(); });
    }

private:
    Status findItems()
    {
        m_before = resolve(m_plan, m_target.optionId).scenario;
        const auto name =
            std::ranges::find_if(m_block.columns, [](const Member *member) { return member && member->key == "name"; });
        const auto column = static_cast<std::size_t>(name - m_block.columns.begin());
        for (const PastedRow &row : m_block.rows) {
            const Result<std::string> item =
                name == m_block.columns.end()
                    ? nextItem()
                    : itemNamed(column < row.cells.size() ? row.cells[column] : "", row.number);
            if (!item)
                return failureOf(item);
            m_items.push_back(*item);
        }
        return {};
    }

    Result<std::string> nextItem()
    {
        if (m_items.size() < m_target.items.size())
            return m_target.items[m_items.size()];
        if (findMember(*memberAt(Scenario::describe(), m_target.listPath)->schema, "name"))
            return fail(
                userText("There are more rows than the table has from here on. To add rows, copy their names too."));
        return addItem(m_plan, m_target.optionId, m_target.listPath, userText("New"));
    }

    Result<std::string> itemNamed(const std::string &name, std::int64_t row)
    {
        if (name.empty())
            return fail(userText("Row {} has no name.", row));
        if (!m_names.insert(name).second)
            return fail(userText("Row {}: “{:.60}” is there twice.", row, name));
        if (const auto id = idOfItemNamed(m_before, m_target.listPath, name);
            id && std::ranges::count(m_items, joinPath(m_target.listPath, *id)) == 0)
            return joinPath(m_target.listPath, *id);
        return addItem(m_plan, m_target.optionId, m_target.listPath, name);
    }

    Status fill()
    {
        m_before = resolve(m_plan, m_target.optionId).scenario;
        for (std::size_t index = 0; index < m_block.rows.size(); ++index) {
            if (Status filled = fillRow(m_items[index], m_block.rows[index]); !filled)
                return filled;
        }
        return {};
    }

    Status fillRow(const std::string &item, const PastedRow &row)
    {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Member *member = column < m_block.columns.size() ? m_block.columns[column] : nullptr;
            const std::string &text = row.cells[column];
            if (!member && !text.empty())
                return fail(userText("Row {}: there is no column for “{:.60}”.", row.number, text));
            if (!member || member->key == "name")
                continue;
            if (const Status set = setCell(joinPath(item, member->key), text); !set)
                return fail(userText("Row {}, {}: {}", row.number, member->label.text(), set.error().message()));
        }
        return {};
    }

    Status setCell(const std::string &path, std::string text)
    {
        const Location at = *locate(m_before, path);
        const Member &member = *at.member;
        // What is pasted back unchanged keeps its source.
        if (text == tidied(displayField(m_before, at)))
            return {};
        if (member.type == MemberType::List)
            return setList(path, at, text);
        const bool mayBeEmpty = member.optional || !member.whenEmpty.empty() || member.type == MemberType::NameList;
        if (text.empty() && !mayBeEmpty)
            return {};
        if (isSpelt(text, member.whenEmpty.text()))
            text.clear();
        const Result<Value> value = member.refersTo.empty() ? parseValue(member, text, m_before.study.currency)
                                                            : referencesIn(m_before, member, text);
        return value.and_then([&](const Value &read) { return setValue(m_plan, m_target.optionId, path, read); });
    }

    /// From a summary such as "2 × a100, 3 × v100". Items that stay keep their other fields.
    Status setList(const std::string &path, const Location &list, const std::string &text)
    {
        static const QRegularExpression counted(QStringLiteral(R"(\A(\d+) ?[×x*] ?(.+)\z)"));
        Names kept;
        for (const std::string &part : splitList(text)) {
            const QRegularExpressionMatch match = counted.match(toQString(part));
            if (!match.hasMatch() && findMember(*list.member->schema, "count"))
                return fail(userText("“{:.60}” is not a count and a name, such as 4 × a100.", part));
            const std::string name = match.hasMatch() ? match.captured(2).toStdString() : part;
            const auto id = idOfItemNamed(m_before, path, name);
            const Status set = (id ? joinPath(path, *id) : addItem(m_plan, m_target.optionId, path, name))
                                   .and_then([&](const std::string &item) {
                                       kept.push_back(item);
                                       return match.hasMatch()
                                                  ? setTypedValue(m_plan, m_target.optionId, joinPath(item, "count"),
                                                                  match.captured(1).toStdString())
                                                  : Status();
                                   });
            if (!set)
                return set;
        }
        return removeAllBut(kept, path, list);
    }

    Status removeAllBut(const Names &kept, const std::string &path, const Location &list)
    {
        Status status;
        for (std::size_t index = 0; status && index < list.owner.itemCount(*list.member); ++index) {
            const std::string item = joinPath(path, list.owner.itemId(*list.member, index));
            if (std::ranges::count(kept, item) == 0)
                status = removeItem(m_plan, m_target.optionId, item);
        }
        return status;
    }

    Plan &m_plan;
    const PasteTarget &m_target;
    PastedBlock m_block;
    /// For each row, the path of its item.
    Names m_items;
    std::set<std::string> m_names;
    Scenario m_before;
};

} // namespace

Result<Plan> withPastedItems(Plan plan, const PasteTarget &target, const QString &text)
{
    const auto tooMuch = [] { return fail(userText("Paste at most {} rows at a time.", formatCount(mostPastedRows))); };
    if (text.size() > mostPastedCharacters)
        return tooMuch();
    return blockIn(text.toStdString(), target).and_then([&](PastedBlock block) -> Result<Plan> {
        if (block.rows.empty())
            return fail(userText("The clipboard holds no rows. Copy some cells in a spreadsheet first."));
        if (block.rows.size() > mostPastedRows)
            return tooMuch();
        if (const PastedRow &last = block.rows.back(); isFootnote(last, block))
            return fail(userText("Row {} looks like a total or a note. Leave it out.", last.number));
        return ItemPaste(plan, target, std::move(block)).run().map([&plan] { return std::move(plan); });
    });
}

} // namespace corehour
