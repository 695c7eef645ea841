#pragma once

#include <bit>
#include <string_view>
#include <type_traits>
#include <vector>

namespace corehour {

static_assert(std::endian::native == std::endian::little, "Hashes and project files hold little-endian numbers.");

/// Its bytes are its value: no pointers, no floating point and no padding.
template <typename T>
concept PlainData = std::has_unique_object_representations_v<T> && !std::is_pointer_v<T>;

template <PlainData T>
std::string_view bytesOf(const T &item)
{
    return {reinterpret_cast<const char *>(&item), sizeof item};
}

template <PlainData T>
std::string_view bytesOf(const std::vector<T> &items)
{
    return {reinterpret_cast<const char *>(items.data()), items.size() * sizeof(T)};
}

} // namespace corehour
