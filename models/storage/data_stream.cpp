#include "models/storage/data_stream.h"

#include <algorithm>

namespace corehour::ledger {

DataStream::DataStream(DailyRates rates, std::optional<Day> generationDays)
    : m_rates(rates)
    , m_generationDays(generationDays)
{
}

double DataStream::heldTb() const
{
    double tb = 0;
    for (const Generation &generation : m_generations)
        tb += generation.cohorts.held().total();
    return tb;
}

std::optional<Day> DataStream::oldest(Since since) const
{
    std::optional<Day> oldest;
    for (const Generation &generation : m_generations) {
        const Day stamp = goesByGeneration(since) ? generation.birth() : *generation.cohorts.oldest();
        oldest = std::min(oldest.value_or(stamp), stamp);
    }
    return oldest;
}

double DataStream::passDay(Day today)
{
    double deleted = 0;
    for (Generation &generation : m_generations)
        deleted += generation.cohorts.passDay(today);
    return deleted;
}

void DataStream::add(Day birth, Volume amount, Day today)
{
    if (amount.total() <= 0)
        return;
    if (m_generations.empty() || (m_generationDays && birth - m_generations.back().firstBirth >= *m_generationDays))
        m_generations.push_back({birth, birth, Cohorts(m_rates)});
    m_generations.back().lastBirth = birth;
    m_generations.back().cohorts.add(birth, amount, today);
}

void DataStream::addOldest(Day birth, double staleTb, Day today)
{
    if (m_generations.empty() || m_generationDays)
        m_generations.insert(m_generations.begin(), {birth, birth, Cohorts(m_rates)});
    m_generations.front().cohorts.addOldest(birth, staleTb, today);
}

double DataStream::tbUpTo(Since since, Day last, Day today) const
{
    double tb = 0;
    for (const Generation &generation : m_generations) {
        if (!goesByGeneration(since))
            tb += generation.cohorts.tbUpTo(last, today);
        else if (generation.birth() <= last)
            tb += generation.cohorts.held().total();
    }
    return tb;
}

Volume DataStream::take(Since since, const Selection &selection, Day today)
{
    Volume taken;
    for (Generation &generation : m_generations) {
        if (!goesByGeneration(since))
            taken += generation.cohorts.take(selection, today);
        else if (generation.birth() >= selection.first && generation.birth() <= selection.last)
            taken += generation.cohorts.take({.share = selection.share, .sparesWanted = selection.sparesWanted}, today);
    }
    std::erase_if(m_generations, [](const Generation &generation) { return !generation.cohorts.oldest(); });
    return taken;
}

} // namespace corehour::ledger
