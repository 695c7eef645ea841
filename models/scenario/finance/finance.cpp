#include "models/scenario/finance/finance.h"

#include "models/core/describe.h"

namespace corehour {
namespace {

Field payer(std::string_view key, Phrase label, Phrase help)
{
    return {.key = key,
            .label = label,
            .help = help,
            .whenEmpty = Phrase("the general funds"),
            .refersTo = "fundingSources",
            .advanced = true};
}

} // namespace

const Schema &FundingSource::describe()
{
    static const Schema schema{
        member<&FundingSource::name>(
            {.key = "name", .label = Phrase("Name"), .help = Phrase("Such as Central funds."), .column = true}),
        member<&FundingSource::available>({.key = "available",
                                           .label = Phrase("Available"),
                                           .help = Phrase("Over the whole horizon. Spending beyond it is pointed out."),
                                           .max = 1e12,
                                           .whenEmpty = Phrase("no limit"),
                                           .column = true}),
        member<&FundingSource::isGrant>(
            {.key = "grant",
             .label = Phrase("Grant"),
             .help =
                 Phrase("What it pays for stays out of the charge rates, as the rules for US federal awards demand."),
             .column = true}),
    };
    return schema;
}

const Schema &Expense::describe()
{
    static const Schema schema{
        member<&Expense::name>(
            {.key = "name", .label = Phrase("Name"), .help = Phrase("Such as Compilers."), .column = true}),
        member<&Expense::kind>({.key = "kind",
                                .label = Phrase("Kind"),
                                .help = Phrase("The row of the cash table that it joins."),
                                .choices = {{"licence", Phrase("Licence")}, {"other", Phrase("Other")}},
                                .column = true}),
        member<&Expense::pricePerYear>({.key = "price",
                                        .label = Phrase("Price"),
                                        .help = Phrase("In the plan's first year."),
                                        .unit = Phrase("a year"),
                                        .whenEmpty = Phrase("unknown"),
                                        .column = true}),
        member<&Expense::unit>({.key = "per",
                                .label = Phrase("For each"),
                                .help = Phrase("The price is paid for so many of these as are in service."),
                                .choices = {{"cluster", Phrase("Cluster")},
                                            {"node", Phrase("Node")},
                                            {"core", Phrase("Core")},
                                            {"gpu", Phrase("GPU")},
                                            {"tb", Phrase("TB of storage")}},
                                .column = true}),
        member<&Expense::fundingSource>(payer("funding", Phrase("Paid from"), Phrase("Who pays for it."))),
    };
    return schema;
}

const Schema &CloudPrices::describe()
{
    static const Schema schema{
        member<&CloudPrices::perCoreHour>(
            {.key = "coreHour",
             .label = Phrase("Cloud core"),
             .help = Phrase("For node types without GPUs that have no cloud price of their own."),
             .unit = Phrase("per core-hour"),
             .max = 1e5,
             .whenEmpty = Phrase("unknown")}),
        member<&CloudPrices::perGpuHour>(
            {.key = "gpuHour",
             .label = Phrase("Cloud GPU"),
             .help = Phrase("With its cores, for node types that have no cloud price of their own."),
             .unit = Phrase("per GPU-hour"),
             .max = 1e6,
             .whenEmpty = Phrase("unknown")}),
        member<&CloudPrices::perTbYear>(
            {.key = "tbYear",
             .label = Phrase("Cloud storage"),
             .help = Phrase("For the data held. Without it, storage is left out on both sides."),
             .unit = Phrase("per TB-year"),
             .whenEmpty = Phrase("left out")}),
        member<&CloudPrices::discountPercent>({.key = "discount",
                                               .label = Phrase("Cloud discount"),
                                               .help = Phrase("Off every cloud price, as for a commitment."),
                                               .unit = Phrase("%"),
                                               .max = 100,
                                               .advanced = true}),
        member<&CloudPrices::staffKeptPercent>(
            {.key = "staffKept",
             .label = Phrase("Staff still needed"),
             .help = Phrase("The share of the staff's cost that stays with work in the cloud."),
             .unit = Phrase("%"),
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
             .label = Phrase("Expected use"),
             .help = Phrase("The share of cores and GPUs in use, for energy and rates until a replay has measured it."),
             .unit = Phrase("%"),
             .min = 1,
             .max = 99}),
        member<&Finance::installationPercent>(
            {.key = "installation",
             .label = Phrase("Installation"),
             .help = Phrase("Delivery, racking and cabling, paid with each purchase."),
             .unit = Phrase("% of the price"),
             .max = 100}),
        member<&Finance::supportPercent>(
            {.key = "support",
             .label = Phrase("Support after warranty"),
             .help = Phrase("For all hardware that stays in service once its warranty has ended."),
             .unit = Phrase("% of the price a year"),
             .max = 100}),
        member<&Finance::rackPricePerYear>({.key = "rackPrice",
                                            .label = Phrase("Floor space"),
                                            .help = Phrase("Rent or upkeep of the room, without electricity."),
                                            .unit = Phrase("per rack a year")}),
        member<&Finance::staffFte>({.key = "staff",
                                    .label = Phrase("Staff"),
                                    .help = Phrase("The people who run the cluster, as full-time posts."),
                                    .unit = Phrase("FTE"),
                                    .max = 1e4}),
        member<&Finance::salary>({.key = "salary",
                                  .label = Phrase("Salary"),
                                  .help = Phrase("The mean of one full-time post."),
                                  .unit = Phrase("a year"),
                                  .whenEmpty = Phrase("unknown")}),
        member<&Finance::benefitsPercent>({.key = "benefits",
                                           .label = Phrase("Benefits"),
                                           .help = Phrase("What the employer pays on top of a salary."),
                                           .unit = Phrase("%"),
                                           .max = 300}),
        member<&Finance::inflationPercent>(
            {.key = "inflation",
             .label = Phrase("Inflation"),
             .help = Phrase(
                 "Raises running costs, income and cloud prices from the second year on. All options share this."),
             .unit = Phrase("% a year"),
             .min = -20,
             .max = 100,
             .shared = true}),
        member<&Finance::discountPercent>(
            {.key = "discount",
             .label = Phrase("Discount rate"),
             .help = Phrase("For the net present value. It includes inflation. All options share this."),
             .unit = Phrase("% a year"),
             .max = 100,
             .shared = true}),
        member<&Finance::expenses>({.key = "expenses",
                                    .label = Phrase("Licences and other costs"),
                                    .help = Phrase("Each is paid every year.")}),
        member<&Finance::cloud>({.key = "cloud",
                                 .label = Phrase("Cloud prices"),
                                 .help = Phrase("To price the same work in the cloud. All options share this."),
                                 .shared = true}),
        member<&Finance::fullestUsePercent>(
            {.key = "fullestUse",
             .label = Phrase("Fullest use"),
             .help = Phrase("Growing demand fills nodes up to this share, or up to the replay's if that is higher."),
             .unit = Phrase("%"),
             .min = 1,
             .max = 99,
             .advanced = true}),
        member<&Finance::hardwareTrendPercent>(
            {.key = "hardwareTrend",
             .label = Phrase("Hardware price trend"),
             .help = Phrase("Changes the price of what is bought after the first year. All options share this."),
             .unit = Phrase("% a year"),
             .min = -50,
             .max = 100,
             .shared = true,
             .advanced = true}),
        member<&Finance::depreciationYears>(
            {.key = "depreciation",
             .label = Phrase("Depreciation"),
             .help = Phrase("A purchase is written off evenly over this time. All options share this."),
             .unit = Phrase("years"),
             .min = 1,
             .max = 30,
             .shared = true,
             .advanced = true}),
        member<&Finance::infrastructureWarrantyYears>(
            {.key = "infrastructureWarranty",
             .label = Phrase("Infrastructure warranty"),
             .help =
                 Phrase("Of interconnects, storage and service nodes. For those owned it runs from the plan's start."),
             .unit = Phrase("years"),
             .max = 30,
             .advanced = true}),
        member<&Finance::storageUsePercent>(
            {.key = "storageUse",
             .label = Phrase("Expected storage use"),
             .help = Phrase("The share of the capacity that holds data, for the rate per TB."),
             .unit = Phrase("%"),
             .min = 1,
             .max = 99,
             .advanced = true}),
        member<&Finance::storageStaffPercent>(
            {.key = "storageStaff",
             .label = Phrase("Staff time on storage"),
             .help = Phrase("This share of the staff's cost goes into the rate per TB."),
             .unit = Phrase("%"),
             .max = 100,
             .advanced = true}),
        member<&Finance::ownerFeePerNodeYear>({.key = "ownerFee",
                                               .label = Phrase("Owners' fee"),
                                               .help = Phrase("Income from each node in service that has an owner."),
                                               .unit = Phrase("per node a year"),
                                               .advanced = true}),
        member<&Finance::carriedDeficit>(
            {.key = "carriedDeficit",
             .label = Phrase("Deficit carried in"),
             .help =
                 Phrase("What earlier rates failed to recover joins the first year's. Enter a surplus as negative."),
             .min = -1e9,
             .advanced = true}),
        member<&Finance::infrastructureFunding>(payer("infrastructureFunding", Phrase("Infrastructure paid from"),
                                                      Phrase("Who buys interconnects, storage and service nodes."))),
        member<&Finance::supportFunding>(
            payer("supportFunding", Phrase("Support paid from"), Phrase("Who pays for support after warranty."))),
        member<&Finance::roomFunding>(
            payer("roomFunding", Phrase("Energy and space paid from"), Phrase("Who pays for the machine room."))),
        member<&Finance::staffFunding>(
            payer("staffFunding", Phrase("Staff paid from"), Phrase("Who pays salaries and benefits."))),
    };
    return schema;
}

} // namespace corehour
