#include "models/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "models/core/language.h"

namespace corehour {

Status forEachInParallel(std::size_t count, const std::function<Status(std::size_t index, const Progress &)> &work,
                         const Progress &progress, unsigned threads)
{
    std::vector<Status> results(count);
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    double done = 0;
    const auto runOne = [&](std::size_t index) {
        double own = 0;
        const auto advance = [&](double share) {
            const std::scoped_lock lock(mutex);
            done += share - std::exchange(own, share);
            progress.report(done / static_cast<double>(count));
        };
        try {
            results[index] = work(index, {progress.stop, advance});
        } catch (const std::bad_alloc &) {
            results[index] = fail(userText("There is not enough memory for this."));
        }
        advance(1);
        return results[index].has_value();
    };
    const auto runAll = [&, isPlain = PlainEnglish::isActive()] {
        const PlainEnglish asTheCaller(isPlain);
        for (std::size_t index = next++; index < count && !progress.stopRequested(); index = next++) {
            if (!runOne(index))
                next = count;
        }
    };

    std::vector<std::jthread> others;
    while (others.size() + 1
           < std::min<std::size_t>(count, threads > 0 ? threads : std::thread::hardware_concurrency()))
        others.emplace_back(runAll);
    runAll();
    others.clear();

    if (progress.stopRequested())
        return cancelled();
    const auto failed = std::ranges::find(results, false, &Status::has_value);
    return failed == results.end() ? Status() : *failed;
}

Progress partOf(const Progress &whole, double from, double to)
{
    return {whole.stop, [&whole, from, to](double share) { whole.report(from + share * (to - from)); }};
}

} // namespace corehour
