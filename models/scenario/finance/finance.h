#pragma once

#include "models/core/schema.h"

namespace corehour {

struct FundingSource {
    std::string id;
    std::string name;
    /// Over the whole horizon.
    std::optional<Money> available;
    /// What a grant pays for may not be recovered again through charge rates.
    bool isGrant = false;

    static const Schema &describe();
    bool operator==(const FundingSource &) const = default;
};

enum class ExpenseKind { Licence, Other };
enum class ExpenseUnit { Cluster, Node, Core, Gpu, Terabyte };

/// A yearly cost that the design does not imply.
struct Expense {
    std::string id;
    std::string name;
    ExpenseKind kind = ExpenseKind::Licence;
    std::optional<Money> pricePerYear;
    ExpenseUnit unit = ExpenseUnit::Cluster;
    std::string fundingSource;

    static const Schema &describe();
    bool operator==(const Expense &) const = default;
};

/// What the same work would cost elsewhere.
struct CloudPrices {
    std::optional<double> perCoreHour;
    std::optional<double> perGpuHour;
    std::optional<Money> perTbYear;
    double discountPercent = 0;
    double staffKeptPercent = 100;

    static const Schema &describe();
    bool operator==(const CloudPrices &) const = default;
};

/// What the cluster costs besides its hardware and energy, and how money is counted over time. Prices are those of
/// the plan's first year. No cost is assumed: each starts at zero, and is then said to be left out.
struct Finance {
    double expectedUsePercent = 75;
    double installationPercent = 0;
    double supportPercent = 0;
    Money rackPricePerYear;
    double staffFte = 0;
    std::optional<Money> salary;
    double benefitsPercent = 0;
    double inflationPercent = 0;
    double discountPercent = 3;
    std::vector<Expense> expenses;
    CloudPrices cloud;

    double fullestUsePercent = 90;
    double hardwareTrendPercent = 0;
    int depreciationYears = 5;
    int infrastructureWarrantyYears = 5;
    double storageUsePercent = 75;
    double storageStaffPercent = 0;
    Money ownerFeePerNodeYear;
    Money carriedDeficit;

    std::string infrastructureFunding;
    std::string supportFunding;
    std::string roomFunding;
    std::string staffFunding;

    static const Schema &describe();
    bool operator==(const Finance &) const = default;
};

} // namespace corehour
