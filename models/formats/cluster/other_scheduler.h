#pragma once

#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/node_table.h"
#include "models/formats/cluster/records.h"
#include "models/scenario/plan/scenario.h"

// Sites that run Grid Engine, LSF or PBS. Their queues become partitions, and EASY stands in for their policy.

namespace corehour::cluster {

/// A node with this feature, followed by the name of a queue, serves that queue alone.
constexpr std::string_view queueFeaturePrefix = "queue_";

bool runsOtherScheduler(const Scheduling &scheduling);

/// Drops the policy of a baseline that was made for Slurm. One that stands in already is kept as it was edited.
Scenario withStandInPolicy(Scenario baseline, const OtherScheduler &scheduler, Findings &findings);

/// As in PBS, a queue that has no nodes of its own takes all others that have the features it needs. Unless the entries
/// define the queues, only nodes whose partitions are unknown are placed.
void joinQueues(NodeTable &table, const std::vector<Partition> &queues, std::span<const Entry> entries);

} // namespace corehour::cluster
