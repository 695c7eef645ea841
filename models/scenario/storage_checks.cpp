#include "models/scenario/storage_checks.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/scenario/totals.h"

namespace corehour {

void checkStorage(const Scenario &scenario, ProblemLog &log)
{
    for (const StorageTier &tier : scenario.storage) {
        const std::string path = "storage." + tier.id;
        if (tier.capacityTb > 0)
            log.needPower(tier.wattsPerTb, path + ".wattsPerTb");
        if (const auto fill = tier.steadyFillTb(); fill && *fill > tier.capacityTb) {
            log.warn(path + ".purgeAge", userText("At this age the tier must hold {} TB, but it has {} TB.",
                                                  formatSignificant(*fill), formatSignificant(tier.capacityTb)));
        } else if (!fill && tier.keptPerDayTb > 0) {
            log.warn(path + ".purgeAge", userText("With no purge the tier fills in {} days from empty.",
                                                  formatFixed(tier.capacityTb / tier.keptPerDayTb, 0)));
        }
    }
}

} // namespace corehour
