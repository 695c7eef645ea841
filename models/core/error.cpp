#include "models/core/error.h"

namespace corehour {

std::string Error::message() const
{
    if (file.empty())
        return cause;
    return line ? userText("{}, line {}: {}", file, *line, cause) : userText("{}: {}", file, cause);
}

tl::unexpected<Error> fail(std::string cause, std::string file, std::optional<std::int64_t> line)
{
    return tl::unexpected(Error{std::move(cause), std::move(file), line});
}

} // namespace corehour
