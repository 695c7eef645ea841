#include "models/scenario/storage.h"

#include "models/core/describe.h"

namespace corehour {

std::optional<double> StorageTier::steadyFillTb() const
{
    return purgeAge ? std::optional(keptPerDayTb * toDays(*purgeAge)) : std::nullopt;
}

const Schema &StorageTier::describe()
{
    static const Schema schema{
        member<&StorageTier::name>(
            {.key = "name", .label = "Name", .help = "Such as Home or Scratch.", .column = true}),
        member<&StorageTier::capacityTb>({.key = "capacityTb",
                                          .label = "Capacity",
                                          .help = "Usable space.",
                                          .unit = "TB",
                                          .max = 1e7,
                                          .column = true}),
        member<&StorageTier::pricePerTb>({.key = "pricePerTb",
                                          .label = "Price per TB",
                                          .help = "The purchase price of a usable terabyte.",
                                          .max = 1e6,
                                          .whenEmpty = "unknown",
                                          .column = true}),
        member<&StorageTier::wattsPerTb>({.key = "wattsPerTb",
                                          .label = "Power per TB",
                                          .help = "Drawn day and night.",
                                          .unit = "W",
                                          .max = 1e4,
                                          .whenEmpty = "unknown",
                                          .column = true}),
        member<&StorageTier::owned>(
            {.key = "owned",
             .label = "Already owned",
             .help =
                 "The baseline's owned capacity costs nothing to buy. Capacity that an option adds is always bought."}),
        member<&StorageTier::purgeAge>({.key = "purgeAge",
                                        .label = "Purge age",
                                        .help = "Files older than this are deleted, such as 30 days.",
                                        .notation = Notation::Duration,
                                        .min = hour,
                                        .max = 100 * year,
                                        .whenEmpty = "never",
                                        .column = true}),
        member<&StorageTier::keptPerDayTb>(
            {.key = "keptPerDayTb",
             .label = "Left behind per day",
             .help = "Data that users write and do not delete. Times the purge age, it gives the space needed.",
             .unit = "TB",
             .max = 1e6}),
    };
    return schema;
}

const Schema &JobData::describe()
{
    static const Schema schema{
        member<&JobData::tier>({.key = "tier",
                                .label = "Storage tier",
                                .help = "Where these jobs read and write.",
                                .whenEmpty = "none",
                                .refersTo = "storage"}),
    };
    return schema;
}

} // namespace corehour
