#pragma once

#include "models/core/field.h"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace corehour {

struct Member;

/// The members of a struct. Each described struct returns its own from a static `describe()`; see describe.h.
using Schema = std::vector<Member>;

enum class MemberType { Flag, Integer, Real, Text, OneOf, Amount, Day, NameList, Record, List };

/// A field together with the means to reach it in an object. Use it through RecordView and RecordEditor.
struct Member : Field {
    MemberType type = MemberType::Text;
    bool optional = false;
    /// Of the record, or of each item of the list.
    const Schema *schema = nullptr;

    struct Access {
        Value (*get)(const void *owner) = nullptr;
        void (*set)(void *owner, const Value &value, const Field &field) = nullptr;
        const void *(*child)(const void *owner, std::size_t index) = nullptr;
        std::size_t (*itemCount)(const void *owner) = nullptr;
        std::string_view (*itemId)(const void *owner, std::size_t index) = nullptr;
        void (*append)(void *owner, std::string_view id) = nullptr;
        void (*erase)(void *owner, std::size_t index) = nullptr;
    } access;

    bool holdsValue() const { return schema == nullptr; }
};

const Member *findMember(const Schema &schema, std::string_view key);

/// Reads any described struct through its schema. The struct must outlive the view.
class RecordView
{
public:
    template <typename Described>
        requires requires { Described::describe(); }
    RecordView(const Described &object)
        : RecordView(Described::describe(), &object)
    {
    }

    const Schema &schema() const { return *m_schema; }

    Value value(const Member &member) const;
    RecordView record(const Member &member) const;

    std::size_t itemCount(const Member &list) const { return list.access.itemCount(m_object); }
    std::string_view itemId(const Member &list, std::size_t index) const { return list.access.itemId(m_object, index); }
    /// The item's "name" field, or its id where that is empty.
    std::string itemName(const Member &list, std::size_t index) const;
    RecordView item(const Member &list, std::size_t index) const;
    std::optional<std::size_t> findItem(const Member &list, std::string_view id) const;

private:
    friend class RecordEditor;

    RecordView(const Schema &schema, const void *object)
        : m_schema(&schema)
        , m_object(object)
    {
    }

    const Schema *m_schema;
    const void *m_object;
};

/// Changes any described struct through its schema.
class RecordEditor : public RecordView
{
public:
    template <typename Described>
        requires requires { Described::describe(); }
    RecordEditor(Described &object)
        : RecordView(object)
    {
    }

    /// An editor for a view of this record or of one inside it.
    RecordEditor editorOf(RecordView part) const { return RecordEditor(part, *this); }

    /// The value must be one that checkValue() accepts.
    void set(const Member &member, const Value &value) const;
    RecordEditor append(const Member &list, std::string_view id) const;
    void erase(const Member &list, std::size_t index) const;

private:
    RecordEditor(RecordView part, const RecordEditor & /*owner*/)
        : RecordView(part)
    {
    }

    void *object() const;
};

} // namespace corehour
