#pragma once

#include "models/scenario/plan/plan.h"
#include "models/workload/workload.h"

#include <QHash>
#include <QString>

#include <span>

namespace corehour {

/// Puts "[user 3]" in place of a user's name, and "[account 2]" in place of an account that is named after a user.
/// It is for names and notes. A sentence of the program's own would suffer from a user called "will".
class UserNameMask
{
public:
    /// Hides nothing.
    UserNameMask() = default;
    /// Hides the users of the jobs and of the designs' associations. A name without a letter is a number, and stays.
    UserNameMask(const Workload &jobs, std::span<const Design> designs);

    std::string operator()(const std::string &text) const;

    /// Hides what is only shown: titles, the names of items and owners. Fields that pick jobs by a name stay, so that
    /// no figure changes. So do the report's own settings, which were typed to be printed.
    Design operator()(Design design) const;

private:
    struct Entry {
        QString name;
        QString standIn;
    };

    void add(const QString &name, const std::string &standIn);
    bool isNamedAfterUser(const QString &account) const;
    const Entry *find(const QString &words) const;

    /// By the name in lower case.
    QHash<QString, Entry> m_entries;
    qsizetype m_longestName = 0;
};

} // namespace corehour
