#pragma once

#include <fmt/core.h>

#include <string>

namespace corehour::test {

/// Six weeks on 8 processors. Five jobs of 2 processors and an hour come each day: one waits, until there are 10.
inline std::string smallLog()
{
    std::string log = "; UnixStartTime: 1767571200\n; MaxProcs: 8\n";
    for (int job = 0; job < 5 * 42; ++job)
        log += fmt::format("{} {} 0 3600 2 -1 -1 2 3600 -1 1 1 1 -1 -1 -1 -1 -1\n", job + 1, job / 5 * 86'400);
    return log;
}

} // namespace corehour::test
