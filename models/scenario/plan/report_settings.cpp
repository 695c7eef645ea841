#include "models/scenario/plan/report_settings.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &ReportNote::describe()
{
    static const Schema schema{
        member<&ReportNote::name>(
            {.key = "name", .label = Phrase("Heading"), .help = Phrase("Stands above the note."), .column = true}),
        member<&ReportNote::chapter>({.key = "chapter",
                                      .label = Phrase("Chapter"),
                                      .help = Phrase("The note opens this chapter, and is left out with it."),
                                      .choices = {{"recommendation", Phrase("Recommendation")},
                                                  {"backtest", Phrase("The replay against the record")},
                                                  {"gainers", Phrase("Who gains and who loses")},
                                                  {"money", Phrase("Money and the machine room")},
                                                  {"ranges", Phrase("How sure this is")},
                                                  {"designs", Phrase("The designs")},
                                                  {"assumptions", Phrase("Assumptions")},
                                                  {"appendix", Phrase("Appendix")},
                                                  {"reasons", Phrase("The choice in detail")},
                                                  {"followUp", Phrase("Forecast against actual")}},
                                      .column = true}),
        member<&ReportNote::text>({.key = "text",
                                   .label = Phrase("Text"),
                                   .help = Phrase("Printed as it is typed."),
                                   .notation = Notation::Prose}),
    };
    return schema;
}

const Schema &ReportSweep::describe()
{
    static const Schema schema{
        member<&ReportSweep::field>({.key = "field",
                                     .label = Phrase("Field"),
                                     .help = Phrase("Its path, such as groups.cpu.count."),
                                     .column = true}),
        member<&ReportSweep::values>({.key = "values",
                                      .label = Phrase("Values"),
                                      .help = Phrase("A list, or a range with two dots."),
                                      .column = true}),
        member<&ReportSweep::option>({.key = "option",
                                      .label = Phrase("Option"),
                                      .help = Phrase("The id or name of the option in which the field is varied."),
                                      .whenEmpty = Phrase("the baseline")}),
    };
    return schema;
}

const Schema &ReportChapters::describe()
{
    static const Schema schema{
        member<&ReportChapters::backtest>({.key = "backtest",
                                           .label = Phrase("The replay against the record"),
                                           .help = Phrase("The history replayed against the history recorded.")}),
        member<&ReportChapters::gainers>({.key = "gainers",
                                          .label = Phrase("Who gains and who loses"),
                                          .help = Phrase("Waits before and after, and work that cannot run.")}),
        member<&ReportChapters::money>(
            {.key = "money",
             .label = Phrase("Money and the machine room"),
             .help = Phrase("Cash by year and funding source, the charge rate and the room check.")}),
        member<&ReportChapters::ranges>({.key = "ranges",
                                         .label = Phrase("How sure this is"),
                                         .help = Phrase("Ranges, and how often the winner won.")}),
        member<&ReportChapters::designs>({.key = "designs",
                                          .label = Phrase("The designs"),
                                          .help = Phrase("Diagrams, changes and bills of materials.")}),
        member<&ReportChapters::assumptions>(
            {.key = "assumptions",
             .label = Phrase("Assumptions"),
             .help = Phrase("What was measured, quoted or assumed, and what was left out.")}),
    };
    return schema;
}

const Schema &ReportAppendix::describe()
{
    static const Schema schema{
        member<&ReportAppendix::search>(
            {.key = "search",
             .label = Phrase("The search"),
             .help = Phrase("The best mixes, if the search has been run for the plan as it is.")}),
        member<&ReportAppendix::throughput>(
            {.key = "throughput", .label = Phrase("Throughput"), .help = Phrase("Work done and use of the nodes.")}),
        member<&ReportAppendix::waits>(
            {.key = "waits", .label = Phrase("Waits"), .help = Phrase("Waits in detail, and their causes.")}),
        member<&ReportAppendix::runTimes>(
            {.key = "runTimes", .label = Phrase("Run times"), .help = Phrase("How the options change run times.")}),
        member<&ReportAppendix::storage>(
            {.key = "storage", .label = Phrase("Storage"), .help = Phrase("Fullness and purges.")}),
        member<&ReportAppendix::cost>({.key = "cost",
                                       .label = Phrase("Capacity, the cloud and carbon"),
                                       .help = Phrase("What the chapter on money leaves out.")}),
        member<&ReportAppendix::owners>({.key = "owners",
                                         .label = Phrase("Owners and budgets"),
                                         .help = Phrase("What owners and the campus get.")}),
        member<&ReportAppendix::bids>({.key = "bids",
                                       .label = Phrase("Work for the price"),
                                       .help = Phrase("How the node types compare as bids.")}),
    };
    return schema;
}

const Schema &ReportSettings::describe()
{
    static const Schema schema{
        member<&ReportSettings::institution>(
            {.key = "institution", .label = Phrase("Institution"), .help = Phrase("Printed on the first page.")}),
        member<&ReportSettings::author>(
            {.key = "author", .label = Phrase("Prepared by"), .help = Phrase("Printed on the first page.")}),
        member<&ReportSettings::paper>({.key = "paper",
                                        .label = Phrase("Paper"),
                                        .help = Phrase("The size of the pages."),
                                        .choices = {{"local", Phrase("As is usual in this country")},
                                                    {"a4", Phrase("A4")},
                                                    {"letter", Phrase("Letter")}}}),
        member<&ReportSettings::namesUsers>(
            {.key = "namesUsers",
             .label = Phrase("Name users"),
             .help = Phrase(
                 "Unless this is set, a number stands for each user, also in the names of accounts and nodes.")}),
        member<&ReportSettings::chapters>(
            {.key = "chapters", .label = Phrase("Chapters"), .help = Phrase("What follows the recommendation.")}),
        member<&ReportSettings::appendix>({.key = "appendix",
                                           .label = Phrase("Appendix"),
                                           .help = Phrase("The technical sections that end the report.")}),
        member<&ReportSettings::sweeps>(
            {.key = "sweeps",
             .label = Phrase("Sweeps"),
             .help = Phrase("Each shows how wait and cost follow one field. The page “What if” adds them.")}),
        member<&ReportSettings::notes>({.key = "notes",
                                        .label = Phrase("Notes"),
                                        .help = Phrase("Your own words, each in a chapter of your choice.")}),
    };
    return schema;
}

} // namespace corehour
