#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

#include <map>

namespace corehour {

struct Change;
struct Plan;

/// Under one secret a name always gets the same pseudonym, so that a history and a cluster still match when imported at
/// different times. Without the secret, a list of the real names does not tell which is which.
class Pseudonyms
{
public:
    explicit Pseudonyms(std::string secret)
        : m_secret(std::move(secret))
    {
    }

    /// Tells one secret from another, and gives neither away.
    std::string keyId() const;

    /// Replaces the names of users and accounts, and leaves no copy of them. Keyed pseudonyms stay as they are. An
    /// unkeyed one, as format 1 has them, becomes that of its name.
    void applyTo(Workload &workload) const;
    void applyTo(Scenario &scenario) const;
    void applyTo(Plan &plan) const;

    /// Accounts ignore case, but unkeyed pseudonyms did not. From now on, one that was made from these jobs' spelling
    /// of an account is replaced as that account is.
    void learnSpellings(const Workload &workload);

private:
    std::string keyed(std::string_view prefix, std::string_view unkeyed) const;
    std::string pseudonymOf(std::string_view prefix, std::string_view name) const;
    void renameAccounts(Value &value) const;
    void applyTo(Change &change, std::initializer_list<const Scenario *> holders) const;

    std::string m_secret;
    std::map<std::string, std::string> m_respelt;
};

/// The fields that choose accounts by a part of their name, which no pseudonym keeps.
Names accountPatternPaths(const Scenario &scenario);

} // namespace corehour
