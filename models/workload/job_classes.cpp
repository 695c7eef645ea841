#include "models/workload/job_classes.h"

#include "models/core/strings.h"
#include "models/core/user_text.h"

#include <algorithm>

namespace corehour {

namespace {

/// One class's rule, with its patterns tried once on each string of the workload.
class Matcher
{
public:
    Matcher(const JobClass &rule, const Workload &workload)
        : m_rule(rule)
        , m_workload(workload)
    {
        for (const std::string &text : workload.strings) {
            const auto fits = [&rule](std::string_view name) { return matchesAny(rule.partitions, name); };
            m_takesPartitions.push_back(fits(text) || std::ranges::any_of(split(text, ','), fits));
            m_takesAccount.push_back(matchesAny(rule.accounts, text));
        }
    }

    bool takes(JobIndex job) const
    {
        const Request &request = m_workload.requestOf(job);
        return m_takesPartitions[m_workload.jobs.partitions[job]] && m_takesAccount[m_workload.jobs.account[job]]
               && request.cores >= m_rule.minCores.value_or(request.cores)
               && request.cores <= m_rule.maxCores.value_or(request.cores)
               && m_rule.gpus != (request.gpus > 0 ? GpuUse::Without : GpuUse::With);
    }

private:
    const JobClass &m_rule;
    const Workload &m_workload;
    std::vector<bool> m_takesPartitions;
    std::vector<bool> m_takesAccount;
};

} // namespace

JobClasses::JobClasses(const Workload &workload, std::vector<JobClass> classes)
    : m_classes(std::move(classes))
{
    const auto others = static_cast<JobClassIndex>(m_classes.size());
    if (others > 0)
        m_indices.assign(workload.size(), others);
    for (JobClassIndex index = 0; index < others; ++index) {
        const Matcher matcher(m_classes[index], workload);
        for (JobIndex job = 0; job < workload.size(); ++job) {
            if (m_indices[job] == others && matcher.takes(job))
                m_indices[job] = index;
        }
    }
    m_classes.emplace_back();
}

} // namespace corehour
