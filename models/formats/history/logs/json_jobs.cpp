#include "models/formats/history/logs/json_jobs.h"

#include <utility>

namespace corehour {
namespace {

/// Slurm allows a script of 4 MiB, and may store it with the job.
constexpr std::size_t maxJobBytes = std::size_t{16} << 20U;

} // namespace

bool JsonJobs::next()
{
    m_text.clear();
    while (m_text.size() <= maxJobBytes) {
        if (m_block.empty())
            m_block = m_file.nextBlock();
        if (m_block.empty())
            return false;
        const char c = m_block.front();
        m_block.remove_prefix(1);
        if (take(c))
            return true;
    }
    return false;
}

Status JsonJobs::status() const
{
    if (m_text.size() > maxJobBytes)
        return fail(userText("The job's record is longer than the limit of 16 MiB."), m_file.path(), m_jobLine);
    if (m_file.status() && (m_depth != 0 || m_inString))
        return fail(userText("The JSON is cut short: it ends with brackets or quotes left open."), m_file.path(),
                    m_line);
    return m_file.status();
}

/// Returns whether the character ends a job.
bool JsonJobs::take(char c)
{
    m_line += c == '\n' ? 1 : 0;
    if (!m_inString && (c == ' ' || c == '\n'))
        return false;
    const bool wasInSteps = m_stepsDepth.has_value();
    const bool wasInJob = m_jobsDepth && m_depth > *m_jobsDepth;
    bool endsJob = false;
    if (m_inString) {
        takeInString(c);
    } else if (c == '"') {
        m_inString = true;
        m_key.clear();
    } else if (c == '{' || c == '[') {
        open(c);
    } else if (c == '}' || c == ']') {
        endsJob = close();
    }
    const bool isInJob = m_jobsDepth && m_depth > *m_jobsDepth;
    if ((wasInJob || isInJob) && !(wasInSteps && m_stepsDepth))
        m_text += c;
    return endsJob;
}

void JsonJobs::takeInString(char c)
{
    constexpr std::size_t longestKey = 8;
    if (!std::exchange(m_isEscaped, false)) {
        m_isEscaped = c == '\\';
        m_inString = c != '"';
    }
    if (m_inString && m_key.size() < longestKey)
        m_key += c;
}

void JsonJobs::open(char bracket)
{
    if (m_depth == m_jobsDepth)
        m_jobLine = m_line;
    ++m_depth;
    if (bracket != '[')
        return;
    if (!m_jobsDepth && (m_depth == 1 || (m_depth == 2 && m_key == "jobs")))
        m_jobsDepth = m_depth;
    else if (m_jobsDepth && m_depth == *m_jobsDepth + 2 && m_key == "steps")
        m_stepsDepth = m_depth;
}

bool JsonJobs::close()
{
    if (m_depth == m_stepsDepth)
        m_stepsDepth.reset();
    if (m_depth == m_jobsDepth)
        m_jobsDepth.reset();
    return --m_depth == m_jobsDepth;
}

} // namespace corehour
