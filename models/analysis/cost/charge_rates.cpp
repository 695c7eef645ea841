#include "models/analysis/cost/charge_rates.h"

#include "models/core/field_path.h"
#include "models/scenario/storage/storage_sizing.h"

namespace corehour {
namespace {

/// The tier's share of what all storage draws.
double powerShareOf(const StorageTier &tier, const Scenario &scenario)
{
    double watts = 0;
    for (const StorageTier &each : scenario.storage)
        watts += footprintOf(each).watts.value_or(0);
    return watts > 0 ? footprintOf(tier).watts.value_or(0) / watts : 0;
}

} // namespace

bool isRecoverable(const CostLine &line, const CostLedger &ledger, const Scenario &scenario)
{
    return !ledger.payers[line.payer].isGrant && !isBuyIn(line, scenario);
}

std::vector<std::optional<double>> tierRates(const StorageTier &tier, const ServiceCost &storage,
                                             const CostLedger &ledger, const Scenario &scenario)
{
    const auto recovered = [&](const std::function<bool(const CostLine &)> &passes) {
        const auto counts = [&](const CostLine &line) { return passes(line) && isRecoverable(line, ledger, scenario); };
        return expensesByPool(scenario, ledger.lines, counts)[static_cast<std::size_t>(CostPool::Storage)];
    };
    const YearAmounts own =
        recovered([&](const CostLine &line) { return isWithin(line.price.path, "storage." + tier.id); });
    const YearAmounts ofAllTiers = recovered([](const CostLine &line) { return isWithin(line.price.path, "storage"); });
    const YearAmounts energy = recovered([](const CostLine &line) { return line.kind == CashKind::Energy; });
    const double sizeShare = tier.capacityTb / storageTbOf(scenario);

    std::vector<std::optional<double>> rates(own.size());
    for (std::size_t index = 0; index < rates.size(); ++index) {
        // Known only if each of its parts is.
        if (const auto rest = minus(storage.recoverable[index], plus(ofAllTiers[index], energy[index]))) {
            const double cost = own[index]->amount() + energy[index]->amount() * powerShareOf(tier, scenario)
                                + rest->amount() * sizeShare;
            rates[index] = std::max(cost, 0.0) / (storage.delivered[index] * sizeShare);
        }
    }
    return rates;
}

} // namespace corehour
