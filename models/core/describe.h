#pragma once

#include "models/core/schema.h"

#include <algorithm>
#include <type_traits>

// For the source files that define a struct's describe():
//
//     const Schema &Cpu::describe()
//     {
//         static const Schema schema{member<&Cpu::cores>({.key = "cores", .label = "Cores", .min = 1})};
//         return schema;
//     }

namespace corehour {
namespace detail {

template <typename Pointer>
struct PointerParts;

template <typename Struct, typename Held>
struct PointerParts<Held Struct::*> {
    using Owner = Struct;
    using Type = Held;
};

template <auto Pointer>
auto &at(void *owner)
{
    return static_cast<typename PointerParts<decltype(Pointer)>::Owner *>(owner)->*Pointer;
}

template <auto Pointer>
const auto &at(const void *owner)
{
    return static_cast<const typename PointerParts<decltype(Pointer)>::Owner *>(owner)->*Pointer;
}

template <typename T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <typename T>
concept DescribedRecord = requires { T::describe(); };

template <typename T>
concept DescribedList = DescribedRecord<typename T::value_type>;

/// The alternative of Value that carries a T.
template <typename T>
using Carrier =
    std::conditional_t<std::is_enum_v<T> || (std::is_integral_v<T> && !std::is_same_v<T, bool>), std::int64_t, T>;

template <typename T>
constexpr MemberType typeOf()
{
    if constexpr (Optional<T>)
        return typeOf<typename T::value_type>();
    else if constexpr (std::is_enum_v<T>)
        return MemberType::OneOf;
    else if constexpr (std::is_same_v<T, bool>)
        return MemberType::Flag;
    else if constexpr (std::is_integral_v<T>)
        return MemberType::Integer;
    else if constexpr (std::is_same_v<T, double>)
        return MemberType::Real;
    else if constexpr (std::is_same_v<T, Money>)
        return MemberType::Amount;
    else if constexpr (std::is_same_v<T, Date>)
        return MemberType::Day;
    else
        return std::is_same_v<T, Names> ? MemberType::NameList : MemberType::Text;
}

template <typename T>
Value toValue(const T &held)
{
    if constexpr (Optional<T>)
        return held ? toValue(*held) : Value();
    else
        return static_cast<Carrier<T>>(held);
}

template <typename T>
T fromValue(const Value &value, const Field &field)
{
    if constexpr (Optional<T>) {
        return isEmpty(value) ? T() : fromValue<typename T::value_type>(value, field);
    } else if constexpr (std::is_enum_v<T>) {
        const auto choice = std::ranges::find(field.choices, std::get<std::string>(value), &Choice::key);
        return static_cast<T>(choice - field.choices.begin());
    } else {
        return static_cast<T>(std::get<Carrier<T>>(value));
    }
}

template <auto Pointer>
Member::Access listAccess()
{
    return {
        .child = [](const void *owner, std::size_t index) -> const void * { return &at<Pointer>(owner)[index]; },
        .itemCount = [](const void *owner) { return at<Pointer>(owner).size(); },
        .itemId = [](const void *owner, std::size_t index) -> std::string_view { return at<Pointer>(owner)[index].id; },
        .append = [](void *owner, std::string_view id) { at<Pointer>(owner).emplace_back().id = id; },
        .erase = [](void *owner, std::size_t index) { at<Pointer>(owner).erase(at<Pointer>(owner).begin() + index); },
    };
}

} // namespace detail

/// Describes a value, a described struct, or a vector of described structs that each have an `id`.
template <auto Pointer>
Member member(const Field &field)
{
    using Type = typename detail::PointerParts<decltype(Pointer)>::Type;
    Member described{field};
    if constexpr (detail::DescribedRecord<Type>) {
        described.type = MemberType::Record;
        described.schema = &Type::describe();
        described.access.child = [](const void *owner, std::size_t) -> const void * {
            return &detail::at<Pointer>(owner);
        };
    } else if constexpr (detail::DescribedList<Type>) {
        described.type = MemberType::List;
        described.schema = &Type::value_type::describe();
        described.access = detail::listAccess<Pointer>();
    } else {
        described.type = detail::typeOf<Type>();
        described.optional = detail::Optional<Type>;
        described.access.get = [](const void *owner) { return detail::toValue(detail::at<Pointer>(owner)); };
        described.access.set = [](void *owner, const Value &value, const Field &own) {
            detail::at<Pointer>(owner) = detail::fromValue<Type>(value, own);
        };
    }
    return described;
}

} // namespace corehour
