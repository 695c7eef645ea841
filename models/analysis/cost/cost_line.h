#pragma once

#include "models/analysis/cost/plan_years.h"
#include "models/scenario/finance/purchases.h"

#include <array>

namespace corehour {

/// The rows of a cash table.
enum class CashKind { Nodes, Fabric, Storage, Installation, Support, Energy, Space, Staff, Licences, Other };
inline constexpr std::array cashKinds{CashKind::Nodes,    CashKind::Fabric, CashKind::Storage, CashKind::Installation,
                                      CashKind::Support,  CashKind::Energy, CashKind::Space,   CashKind::Staff,
                                      CashKind::Licences, CashKind::Other};

/// What a cost is charged to. What is shared is divided between the first two by their numbers of nodes.
enum class CostPool { Cores, Gpus, Storage, Shared };
inline constexpr std::array servicePools{CostPool::Cores, CostPool::Gpus, CostPool::Storage};

/// A figure that the user entered.
struct CostInput {
    /// Its field, which tells it from all others.
    std::string path;

    std::optional<double> value;
};

/// When a purchase loses its value, in years from the plan's start.
struct WriteOff {
    double from = 0;
    /// One that retires sooner than the depreciation time is written off by then.
    std::optional<double> yearsInService;
};

WriteOff writeOffOf(const Purchase &purchase, const Study &study);

/// One thing that is paid for. In year y, from 0, it costs
///
///     quantity × price × share/100 × (1 + surcharge/100) × (1 + rise/100)^y
///
/// rounded to the cent, where the rise is the hardware price trend for a purchase and inflation for all else.
struct CostLine {

    CashKind kind = CashKind::Other;
    CostPool pool = CostPool::Shared;
    /// An index into the ledger's payers.
    std::size_t payer = 0;
    /// The id of the node group that it is for, if any.
    std::string groupId;
    /// Of nodes that only fill a pack.
    bool isSpare = false;
    /// Some hardware, its fee, its installation and its support have the same number, and grow with one count.
    std::optional<int> lot;
    std::vector<std::optional<double>> quantities;
    CostInput price;
    std::optional<CostInput> share;
    std::optional<CostInput> surcharge;
    /// Purchases have one, running costs none.
    std::optional<WriteOff> writeOff;
    YearAmounts amounts;
};

/// Works out the line's amounts from the rest of it.
CostLine priced(CostLine line, const Finance &finance);

/// What the line costs in each year when a purchase is spread evenly over its life. Each year's part is the difference
/// of two running totals that are rounded to the cent, so that the parts add up to the price.
YearAmounts expensesOf(const CostLine &line, const Finance &finance);

/// The depreciation time, or the time in service if that is shorter.
double lifeOf(const WriteOff &writeOff, const Finance &finance);

} // namespace corehour
