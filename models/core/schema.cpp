#include "models/core/schema.h"

#include <algorithm>

namespace corehour {

const Member *findMember(const Schema &schema, std::string_view key)
{
    const auto member = std::ranges::find(schema, key, &Member::key);
    return member == schema.end() ? nullptr : &*member;
}

Value RecordView::value(const Member &member) const
{
    Value value = member.access.get(m_object);
    if (member.type == MemberType::OneOf)
        return std::string(member.choices.at(std::get<std::int64_t>(value)).key);
    return value;
}

RecordView RecordView::record(const Member &member) const
{
    return item(member, 0);
}

RecordView RecordView::item(const Member &list, std::size_t index) const
{
    return {*list.schema, list.access.child(m_object, index)};
}

std::string RecordView::itemName(const Member &list, std::size_t index) const
{
    const Member *member = findMember(*list.schema, "name");
    const std::string name = member ? std::get<std::string>(item(list, index).value(*member)) : std::string();
    return name.empty() ? std::string(itemId(list, index)) : name;
}

std::optional<std::size_t> RecordView::findItem(const Member &list, std::string_view id) const
{
    for (std::size_t index = 0; index < itemCount(list); ++index) {
        if (itemId(list, index) == id)
            return index;
    }
    return std::nullopt;
}

void RecordEditor::set(const Member &member, const Value &value) const
{
    member.access.set(object(), value, member);
}

RecordEditor RecordEditor::append(const Member &list, std::string_view id) const
{
    list.access.append(object(), id);
    return editorOf(item(list, itemCount(list) - 1));
}

void RecordEditor::erase(const Member &list, std::size_t index) const
{
    list.access.erase(object(), index);
}

void *RecordEditor::object() const
{
    // Safe because an editor starts from an object that is not const.
    return const_cast<void *>(m_object);
}

} // namespace corehour
