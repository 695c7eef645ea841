#include "models/scenario/finance.h"

#include "models/core/describe.h"

namespace corehour {
namespace {

Field payer(std::string_view key, std::string_view label, std::string_view help)
{
    return {.key = key,
            .label = label,
            .help = help,
            .whenEmpty = "the general funds",
            .refersTo = "fundingSources",
            .advanced = true};
}

} // namespace

const Schema &FundingSource::describe()
{
    static const Schema schema{
        member<&FundingSource::name>(
            {.key = "name", .label = "Name", .help = "Such as Central funds.", .column = true}),
        member<&FundingSource::available>({.key = "available",
                                           .label = "Available",
                                           .help = "Over the whole horizon. Spending beyond it is pointed out.",
                                           .max = 1e12,
                                           .whenEmpty = "no limit",
                                           .column = true}),
        member<&FundingSource::isGrant>(
            {.key = "grant",
             .label = "Grant",
             .help = "What it pays for stays out of the charge rates, as the rules for US federal awards demand.",
             .column = true}),
    };
    return schema;
}

const Schema &Expense::describe()
{
    static const Schema schema{
        member<&Expense::name>({.key = "name", .label = "Name", .help = "Such as Compilers.", .column = true}),
        member<&Expense::kind>({.key = "kind",
                                .label = "Kind",
                                .help = "The row of the cash table that it joins.",
                                .choices = {{"licence", "Licence"}, {"other", "Other"}},
                                .column = true}),
        member<&Expense::pricePerYear>({.key = "price",
                                        .label = "Price",
                                        .help = "In the plan's first year.",
                                        .unit = "a year",
                                        .whenEmpty = "unknown",
                                        .column = true}),
        member<&Expense::unit>(
            {.key = "per",
             .label = "For each",
             .help = "The price is paid for so many of these as are in service.",
             .choices =
                 {{"cluster", "Cluster"}, {"node", "Node"}, {"core", "Core"}, {"gpu", "GPU"}, {"tb", "TB of storage"}},
             .column = true}),
        member<&Expense::fundingSource>(payer("funding", "Paid from", "Who pays for it.")),
    };
    return schema;
}

const Schema &CloudPrices::describe()
{
    static const Schema schema{
        member<&CloudPrices::perCoreHour>({.key = "coreHour",
                                           .label = "Cloud core",
                                           .help = "For node types without GPUs that have no cloud price of their own.",
                                           .unit = "per core-hour",
                                           .max = 1e5,
                                           .whenEmpty = "unknown"}),
        member<&CloudPrices::perGpuHour>(
            {.key = "gpuHour",
             .label = "Cloud GPU",
             .help = "With its cores, for node types that have no cloud price of their own.",
             .unit = "per GPU-hour",
             .max = 1e6,
             .whenEmpty = "unknown"}),
        member<&CloudPrices::perTbYear>({.key = "tbYear",
                                         .label = "Cloud storage",
                                         .help = "For the data held. Without it, storage is left out on both sides.",
                                         .unit = "per TB-year",
                                         .whenEmpty = "left out"}),
        member<&CloudPrices::discountPercent>({.key = "discount",
                                               .label = "Cloud discount",
                                               .help = "Off every cloud price, as for a commitment.",
                                               .unit = "%",
                                               .max = 100,
                                               .advanced = true}),
        member<&CloudPrices::staffKeptPercent>(
            {.key = "staffKept",
             .label = "Staff still needed",
             .help = "The share of the staff's cost that stays with work in the cloud.",
             .unit = "%",
             .max = 100,
             .advanced = true}),
    };
    return schema;
}

const Schema &Finance::describe()
{
    static const Schema schema{
        member<&Finance::expectedUsePercent>(
            {.key = "expectedUse",
             .label = "Expected use",
             .help = "The share of cores and GPUs in use, for energy and rates until a replay has measured it.",
             .unit = "%",
             .min = 1,
             .max = 99}),
        member<&Finance::installationPercent>({.key = "installation",
                                               .label = "Installation",
                                               .help = "Delivery, racking and cabling, paid with each purchase.",
                                               .unit = "% of the price",
                                               .max = 100}),
        member<&Finance::supportPercent>({.key = "support",
                                          .label = "Support after warranty",
                                          .help = "For all hardware that stays in service once its warranty has ended.",
                                          .unit = "% of the price a year",
                                          .max = 100}),
        member<&Finance::rackPricePerYear>({.key = "rackPrice",
                                            .label = "Space",
                                            .help = "Rent or upkeep of the room, without electricity.",
                                            .unit = "per rack a year"}),
        member<&Finance::staffFte>({.key = "staff",
                                    .label = "Staff",
                                    .help = "The people who run the cluster, as full-time posts.",
                                    .unit = "FTE",
                                    .max = 1e4}),
        member<&Finance::salary>({.key = "salary",
                                  .label = "Salary",
                                  .help = "The mean of one full-time post.",
                                  .unit = "a year",
                                  .whenEmpty = "unknown"}),
        member<&Finance::benefitsPercent>({.key = "benefits",
                                           .label = "Benefits",
                                           .help = "What the employer pays on top of a salary.",
                                           .unit = "%",
                                           .max = 300}),
        member<&Finance::inflationPercent>(
            {.key = "inflation",
             .label = "Inflation",
             .help = "Raises running costs, income and cloud prices from the second year on.",
             .unit = "% a year",
             .min = -20,
             .max = 100,
             .shared = true}),
        member<&Finance::discountPercent>({.key = "discount",
                                           .label = "Discount rate",
                                           .help = "For the net present value. It includes inflation.",
                                           .unit = "% a year",
                                           .max = 100,
                                           .shared = true}),
        member<&Finance::expenses>(
            {.key = "expenses", .label = "Licences and other costs", .help = "Each is paid every year."}),
        member<&Finance::cloud>(
            {.key = "cloud", .label = "Cloud prices", .help = "To price the same work in the cloud.", .shared = true}),
        member<&Finance::fullestUsePercent>(
            {.key = "fullestUse",
             .label = "Fullest use",
             .help = "Growing demand fills nodes up to this share, or up to the replay's if that is higher.",
             .unit = "%",
             .min = 1,
             .max = 99,
             .advanced = true}),
        member<&Finance::hardwareTrendPercent>({.key = "hardwareTrend",
                                                .label = "Hardware price trend",
                                                .help = "Changes the price of what is bought after the first year.",
                                                .unit = "% a year",
                                                .min = -50,
                                                .max = 100,
                                                .shared = true,
                                                .advanced = true}),
        member<&Finance::depreciationYears>({.key = "depreciation",
                                             .label = "Depreciation",
                                             .help = "A purchase is written off evenly over this time.",
                                             .unit = "years",
                                             .min = 1,
                                             .max = 30,
                                             .shared = true,
                                             .advanced = true}),
        member<&Finance::infrastructureWarrantyYears>(
            {.key = "infrastructureWarranty",
             .label = "Infrastructure warranty",
             .help = "Of interconnects, storage and service nodes. For those owned it runs from the plan's start.",
             .unit = "years",
             .max = 30,
             .advanced = true}),
        member<&Finance::storageUsePercent>({.key = "storageUse",
                                             .label = "Expected storage use",
                                             .help = "The share of the capacity that holds data, for the rate per TB.",
                                             .unit = "%",
                                             .min = 1,
                                             .max = 99,
                                             .advanced = true}),
        member<&Finance::storageStaffPercent>({.key = "storageStaff",
                                               .label = "Staff time on storage",
                                               .help = "This share of the staff's cost goes into the rate per TB.",
                                               .unit = "%",
                                               .max = 100,
                                               .advanced = true}),
        member<&Finance::ownerFeePerNodeYear>({.key = "ownerFee",
                                               .label = "Owners' fee",
                                               .help = "Income from each node in service that has an owner.",
                                               .unit = "per node a year",
                                               .advanced = true}),
        member<&Finance::carriedDeficit>(
            {.key = "carriedDeficit",
             .label = "Deficit carried in",
             .help = "What earlier rates failed to recover joins the first year's. Enter a surplus as negative.",
             .min = -1e9,
             .advanced = true}),
        member<&Finance::infrastructureFunding>(payer("infrastructureFunding", "Infrastructure paid from",
                                                      "Who buys interconnects, storage and service nodes.")),
        member<&Finance::supportFunding>(
            payer("supportFunding", "Support paid from", "Who pays for support after warranty.")),
        member<&Finance::roomFunding>(
            payer("roomFunding", "Energy and space paid from", "Who pays for the machine room.")),
        member<&Finance::staffFunding>(payer("staffFunding", "Staff paid from", "Who pays salaries and benefits.")),
    };
    return schema;
}

} // namespace corehour
