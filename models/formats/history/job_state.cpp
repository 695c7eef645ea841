#include "models/formats/history/job_state.h"

#include "models/core/strings.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

struct StateName {
    std::string_view name;
    std::string_view code;
    Outcome outcome;
};

/// The states of sacct(1) and squeue(1), commonest first, then words that other tables use.
constexpr auto stateNames = std::to_array<StateName>({
    {"COMPLETED", "CD", Outcome::Completed},      {"FAILED", "F", Outcome::Failed},
    {"CANCELLED", "CA", Outcome::GaveUp},         {"TIMEOUT", "TO", Outcome::TimedOut},
    {"OUT_OF_MEMORY", "OOM", Outcome::Failed},    {"RUNNING", "R", Outcome::Running},
    {"PENDING", "PD", Outcome::Waiting},          {"PREEMPTED", "PR", Outcome::Interrupted},
    {"REQUEUED", "RQ", Outcome::Interrupted},     {"NODE_FAIL", "NF", Outcome::Interrupted},
    {"BOOT_FAIL", "BF", Outcome::Interrupted},    {"DEADLINE", "DL", Outcome::GaveUp},
    {"RESIZING", "RS", Outcome::Resized},         {"REVOKED", "RV", Outcome::Failed},
    {"SUSPENDED", "S", Outcome::Running},         {"COMPLETING", "CG", Outcome::Running},
    {"CONFIGURING", "CF", Outcome::Running},      {"SIGNALING", "SI", Outcome::Running},
    {"STAGE_OUT", "SO", Outcome::Running},        {"STOPPED", "ST", Outcome::Running},
    {"SPECIAL_EXIT", "SE", Outcome::Interrupted}, {"REQUEUE_HOLD", "RH", Outcome::Interrupted},
    {"REQUEUE_FED", "RF", Outcome::Interrupted},  {"RESV_DEL_HOLD", "RD", Outcome::Waiting},
    {"LAUNCH_FAILED", "EXIT", Outcome::Failed},   {"COMPLETE", "DONE", Outcome::Completed},
    {"SUCCESS", "FINISHED", Outcome::Completed},  {"CANCELED", "KILLED", Outcome::GaveUp},
    {"QUEUED", "WAITING", Outcome::Waiting},
});

} // namespace

std::optional<Outcome> parseJobState(std::string_view text)
{
    const bool isCut = text.size() > 1 && text.ends_with('+');
    const std::string_view word(text.begin(), std::ranges::find_if(text, [](char c) { return c == ' ' || c == '+'; }));
    const auto *state = std::ranges::find_if(stateNames, [&](const StateName &known) {
        return equalsIgnoringCase(word, isCut ? known.name.substr(0, word.size()) : known.name)
               || equalsIgnoringCase(word, known.code);
    });
    return state == stateNames.end() || word.empty() ? std::nullopt : std::optional(state->outcome);
}

} // namespace corehour
