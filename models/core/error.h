#pragma once

#include "models/core/user_text.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace corehour {

/// Something that the user can put right.
struct Error {
    std::string cause;
    std::string file;
    std::optional<std::int64_t> line;

    /// As "jobs.swf, line 12: the cause".
    std::string message() const;
};

template <typename T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;

tl::unexpected<Error> fail(std::string cause, std::string file = {}, std::optional<std::int64_t> line = {});

/// Hands a failed result's error on to the caller.
template <typename T>
tl::unexpected<Error> failureOf(const Result<T> &result)
{
    return tl::unexpected(result.error());
}

} // namespace corehour
