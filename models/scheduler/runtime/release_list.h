#pragma once

#include "models/scheduler/accounting/job_kind.h"

namespace corehour::engine {

/// When the running jobs of one region are expected to give their nodes back, by their time limits. Earliest first;
/// the times of jobs that have overrun may lie in the past.
class ReleaseList
{
public:
    struct Release {
        Seconds time = 0;
        std::uint32_t attempt = 0;
        ClassIndex nodeClass = 0;
        const JobKind *kind = nullptr;
        /// With all that it keeps from other jobs.
        NodeShare share;
    };

    using Page = std::vector<Release>;

    /// Valid until the list changes.
    class Iterator
    {
    public:
        Iterator() = default;
        explicit Iterator(std::span<const Page> pages)
            : m_pages(pages)
        {
            turnPage();
        }

        const Release &operator*() const { return m_releases.front(); }
        const Release *operator->() const { return m_releases.data(); }
        bool operator==(std::default_sentinel_t) const { return m_releases.empty(); }

        void operator++()
        {
            m_releases = m_releases.subspan(1);
            if (m_releases.empty())
                turnPage();
        }

    private:
        void turnPage()
        {
            if (!m_pages.empty())
                m_releases = std::exchange(m_pages, m_pages.subspan(1)).front();
        }

        std::span<const Page> m_pages;
        std::span<const Release> m_releases;
    };

    void add(const Release &release);
    void remove(const Release &release);

    Iterator begin() const { return Iterator(m_pages); }
    static std::default_sentinel_t end() { return {}; }
    /// Never if there is none.
    Seconds firstTimeAfter(Seconds time) const;

private:
    std::pair<std::vector<Page>::iterator, Page::iterator> placeOf(const Release &release);

    /// Short ones, so that a change moves few releases. None is empty, unless it is the only one.
    std::vector<Page> m_pages{Page()};
};

} // namespace corehour::engine
