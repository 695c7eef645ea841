#include "models/scheduler/runtime/release_list.h"

namespace corehour::engine {

void ReleaseList::add(const Release &release)
{
    constexpr std::ptrdiff_t halfPage = 16;
    const auto [page, place] = placeOf(release);
    page->insert(place, release);
    if (std::ssize(*page) < 2 * halfPage)
        return;
    Page later(page->begin() + halfPage, page->end());
    page->resize(halfPage);
    m_pages.insert(page + 1, std::move(later));
}

void ReleaseList::remove(const Release &release)
{
    const auto [page, place] = placeOf(release);
    page->erase(place);
    if (page->empty() && m_pages.size() > 1)
        m_pages.erase(page);
}

Seconds ReleaseList::firstTimeAfter(Seconds time) const
{
    const auto isPast = [time](const Page &page) { return page.empty() || page.back().time <= time; };
    const auto page = std::ranges::partition_point(m_pages, isPast);
    return page == m_pages.end() ? never : std::ranges::upper_bound(*page, time, {}, &Release::time)->time;
}

std::pair<std::vector<ReleaseList::Page>::iterator, ReleaseList::Page::iterator>
ReleaseList::placeOf(const Release &release)
{
    const auto isBefore = [&release](const Release &each) {
        return std::tie(each.time, each.attempt, each.share.firstNode)
               < std::tie(release.time, release.attempt, release.share.firstNode);
    };
    const auto page = std::partition_point(m_pages.begin(), m_pages.end() - 1,
                                           [&](const Page &each) { return isBefore(each.back()); });
    auto place = page->begin();
    while (place != page->end() && (place->time < release.time || isBefore(*place)))
        ++place;
    return {page, place};
}

} // namespace corehour::engine
