#pragma once

#include "models/scenario/policy/scheduling.h"

// What a cluster's files leave for a history to settle. It is kept in Scheduling::notModelled, as "SelectType=?", and
// so lasts until a history answers it or the files that raised it are read again.

namespace corehour {

enum class OpenQuestion {
    /// The default was select/linear before Slurm 23.11, and select/cons_tres since.
    SelectType,
    /// The default was priority/basic before Slurm 23.11, and priority/multifactor since.
    PriorityType,
    /// The reservations hold what the site's clocks showed, as if that were UTC.
    TimeZone,
};

std::string_view spellingOfQuestion(OpenQuestion question);
bool isOpen(const Scheduling &scheduling, OpenQuestion question);
bool hasOpenQuestions(const Scheduling &scheduling);
void closeQuestion(Scheduling &scheduling, OpenQuestion question);

/// The settings that are not modelled, for people to read.
Names settingsNotModelled(const Scheduling &scheduling);

} // namespace corehour
