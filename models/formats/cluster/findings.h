#pragma once

#include "models/core/field.h"
#include "models/formats/cluster/entry.h"
#include "models/formats/cluster/open_questions.h"

#include <set>

namespace corehour::cluster {

/// What the user must be told of an import.
class Findings
{
public:
    /// The first of these is the one reported.
    void refuse(const Entry &entry, std::string cause);
    void note(std::string text);
    /// Lists a setting as not modelled.
    void omit(Subject subject, std::string_view name);
    void leaveOpen(OpenQuestion question) { m_omitted.emplace(spellingOfQuestion(question)); }

    const Status &status() const { return m_status; }
    const Names &notes() const { return m_notes; }
    const std::set<std::string> &omitted() const { return m_omitted; }

    /// The subject under which omit() listed this.
    static Subject subjectOf(std::string_view omitted);

private:
    Status m_status;
    Names m_notes;
    std::set<std::string> m_noted;
    std::set<std::string> m_omitted;
};

/// As "a, b, c and 12 more".
std::string someOf(std::span<const std::string> names);

} // namespace corehour::cluster
