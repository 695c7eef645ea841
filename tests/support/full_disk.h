#pragma once

#include <sys/resource.h>

#include <csignal>

namespace corehour::test {

/// While it lives, no file of this process grows beyond so many bytes: writes are cut short, as on a full disk.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes)
        : m_usualHandler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usualLimit);
        const rlimit small{bytes, m_usualLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usualLimit);
        std::signal(SIGXFSZ, m_usualHandler);
    }

    FullDisk(const FullDisk &) = delete;
    FullDisk &operator=(const FullDisk &) = delete;

private:
    void (*m_usualHandler)(int);
    rlimit m_usualLimit{};
};

} // namespace corehour::test
