#pragma once

#include "models/scenario/policy/scheduling.h"

#include <QTest>

namespace corehour::test {

/// Called from initTestCase_data(), it makes each test of the class run once under every policy.
inline void addPolicyRows()
{
    QTest::addColumn<Policy>("policy");
    QTest::newRow("FCFS") << Policy::Fcfs;
    QTest::newRow("EASY") << Policy::Easy;
    QTest::newRow("priority EASY") << Policy::PriorityEasy;
    QTest::newRow("Slurm") << Policy::Slurm;
}

/// The one that the test is running under.
inline Policy policy()
{
    QFETCH_GLOBAL(Policy, policy);
    return policy;
}

} // namespace corehour::test
