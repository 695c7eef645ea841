#include "models/core/field_path.h"

#include "models/core/field_text.h"
#include "models/core/strings.h"

#include <algorithm>

namespace corehour {
namespace {

bool isIdCharacter(char c)
{
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '_';
}

void visitValues(RecordView record, const std::string &path,
                 const std::function<void(const std::string &, const Location &)> &visit)
{
    for (const Member &member : record.schema()) {
        const std::string memberPath = joinPath(path, member.key);
        if (member.holdsValue()) {
            visit(memberPath, {record, &member});
        } else if (member.type == MemberType::Record) {
            visitValues(record.record(member), memberPath, visit);
        } else {
            for (std::size_t index = 0; index < record.itemCount(member); ++index)
                visitValues(record.item(member, index), joinPath(memberPath, record.itemId(member, index)), visit);
        }
    }
}

} // namespace

std::string joinPath(std::string_view parent, std::string_view child)
{
    return parent.empty() ? std::string(child) : std::string(parent).append(".").append(child);
}

std::string_view parentPath(std::string_view path)
{
    const std::size_t dot = path.rfind('.');
    return path.substr(0, dot == std::string_view::npos ? 0 : dot);
}

std::string_view lastPathPart(std::string_view path)
{
    return path.substr(path.rfind('.') + 1);
}

bool isWithin(std::string_view path, std::string_view ancestor)
{
    return path.starts_with(ancestor) && (path.size() == ancestor.size() || path[ancestor.size()] == '.');
}

bool isValidId(std::string_view id)
{
    return !id.empty() && std::ranges::all_of(id, isIdCharacter);
}

std::string makeId(std::string_view name, const std::function<bool(const std::string &)> &isTaken)
{
    std::string words = lowerCased(name.substr(0, 48));
    std::ranges::replace_if(words, std::not_fn(isIdCharacter), '-');
    std::string stem = joined(splitList(words, '-'), "-");
    if (stem.empty())
        stem = "item";
    std::string id = stem;
    for (int number = 2; isTaken(id); ++number)
        id = stem + '-' + std::to_string(number);
    return id;
}

std::optional<Location> locate(RecordView root, std::string_view path)
{
    std::optional<Location> at;
    for (const std::string_view part : split(path, '.')) {
        if (!at || at->isRecord()) {
            const RecordView owner = at ? at->record() : root;
            at = Location{owner, findMember(owner.schema(), part)};
            if (!at->member)
                return std::nullopt;
        } else if (at->member->type == MemberType::List) {
            at->item = at->owner.findItem(*at->member, part);
            if (!at->item)
                return std::nullopt;
        } else {
            return std::nullopt;
        }
    }
    return at;
}

const Member *memberAt(const Schema &root, std::string_view path)
{
    const Member *member = nullptr;
    bool idIsNext = false;
    for (const std::string_view part : split(path, '.')) {
        if (std::exchange(idIsNext, false))
            continue;
        const Schema *schema = member ? member->schema : &root;
        member = schema ? findMember(*schema, part) : nullptr;
        if (!member)
            return nullptr;
        idIsNext = member->type == MemberType::List;
    }
    return member;
}

std::string labelOfPath(RecordView root, std::string_view path)
{
    Names labels;
    std::string reached;
    for (const std::string_view part : split(path, '.')) {
        reached = joinPath(reached, part);
        if (const auto at = locate(root, reached))
            labels.push_back(at->item ? at->owner.itemName(*at->member, *at->item) : at->member->label.text());
        else
            labels.emplace_back(part);
    }
    return joined(labels, " › ");
}

void forEachValue(RecordView root, const std::function<void(const std::string &, const Location &)> &visit)
{
    visitValues(root, {}, visit);
}

Hash hashOf(RecordView root, const std::function<bool(const Member &)> &counts)
{
    Hasher hasher;
    for (const Member &member : root.schema()) {
        if (!counts(member))
            continue;
        hasher.add(member.key);
        if (member.holdsValue()) {
            hasher.add(exactText(root.value(member)));
        } else if (member.type == MemberType::Record) {
            hasher.add(hashOf(root.record(member), counts));
        } else {
            for (std::size_t index = 0; index < root.itemCount(member); ++index)
                hasher.add(root.itemId(member, index)).add(hashOf(root.item(member, index), counts));
        }
    }
    return hasher.result();
}

} // namespace corehour
