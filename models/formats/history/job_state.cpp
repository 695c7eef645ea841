#include "models/formats/history/job_state.h"

#include "models/core/strings.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

struct StateName {
    std::string_view name;
    std::string_view code;
    RecordedOutcome outcome;
};

/// The states of sacct(1) and squeue(1), commonest first, then words that other tables use.
constexpr auto stateNames = std::to_array<StateName>({
    {"COMPLETED", "CD", RecordedOutcome::Completed},      {"FAILED", "F", RecordedOutcome::Failed},
    {"CANCELLED", "CA", RecordedOutcome::GaveUp},         {"TIMEOUT", "TO", RecordedOutcome::TimedOut},
    {"OUT_OF_MEMORY", "OOM", RecordedOutcome::Failed},    {"RUNNING", "R", RecordedOutcome::Running},
    {"PENDING", "PD", RecordedOutcome::Waiting},          {"PREEMPTED", "PR", RecordedOutcome::Interrupted},
    {"REQUEUED", "RQ", RecordedOutcome::Interrupted},     {"NODE_FAIL", "NF", RecordedOutcome::Interrupted},
    {"BOOT_FAIL", "BF", RecordedOutcome::Interrupted},    {"DEADLINE", "DL", RecordedOutcome::GaveUp},
    {"RESIZING", "RS", RecordedOutcome::Resized},         {"REVOKED", "RV", RecordedOutcome::Failed},
    {"SUSPENDED", "S", RecordedOutcome::Running},         {"COMPLETING", "CG", RecordedOutcome::Running},
    {"CONFIGURING", "CF", RecordedOutcome::Running},      {"SIGNALING", "SI", RecordedOutcome::Running},
    {"STAGE_OUT", "SO", RecordedOutcome::Running},        {"STOPPED", "ST", RecordedOutcome::Running},
    {"SPECIAL_EXIT", "SE", RecordedOutcome::Interrupted}, {"REQUEUE_HOLD", "RH", RecordedOutcome::Interrupted},
    {"REQUEUE_FED", "RF", RecordedOutcome::Interrupted},  {"RESV_DEL_HOLD", "RD", RecordedOutcome::Waiting},
    {"LAUNCH_FAILED", "EXIT", RecordedOutcome::Failed},   {"COMPLETE", "DONE", RecordedOutcome::Completed},
    {"SUCCESS", "FINISHED", RecordedOutcome::Completed},  {"CANCELED", "KILLED", RecordedOutcome::GaveUp},
    {"QUEUED", "WAITING", RecordedOutcome::Waiting},
});

} // namespace

std::optional<RecordedOutcome> parseJobState(std::string_view text)
{
    const bool isCut = text.size() > 1 && text.ends_with('+');
    const std::string_view word(text.begin(), std::ranges::find_if(text, [](char c) { return c == ' ' || c == '+'; }));
    const auto *state = std::ranges::find_if(stateNames, [&](const StateName &known) {
        return equalsIgnoringCase(word, isCut ? known.name.substr(0, word.size()) : known.name)
               || equalsIgnoringCase(word, known.code);
    });
    return state == stateNames.end() || word.empty() ? std::nullopt : std::optional(state->outcome);
}

std::optional<RecordedOutcome> jobStateOfCode(std::uint32_t code)
{
    constexpr std::uint32_t requeued = 0x400;
    constexpr std::uint32_t resizing = 0x2000;
    constexpr std::array<std::string_view, 12> codes{"PD", "R",  "S",  "CD", "CA", "F",
                                                     "TO", "NF", "PR", "BF", "DL", "OOM"};
    if ((code & (requeued | resizing)) != 0)
        return (code & requeued) != 0 ? RecordedOutcome::Interrupted : RecordedOutcome::Resized;
    const std::uint32_t base = code & 0xffU;
    return base < codes.size() ? parseJobState(codes[base]) : std::nullopt;
}

} // namespace corehour
