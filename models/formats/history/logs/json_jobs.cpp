#include "models/formats/history/logs/json_jobs.h"

#include "models/core/strings.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"

#include <utility>

namespace corehour {
namespace {

/// Slurm allows a script of 4 MiB, and may store it with the job.
constexpr std::size_t maxJobBytes = std::size_t{16} << 20U;
constexpr std::size_t longestKey = 8;

bool isKeyOfJobs(std::string_view key)
{
    return isOneOf(key, "jobs data records rows results items hits");
}

/// Whether the first list of objects is under such a key.
bool hasListOfJobs(std::string_view head)
{
    for (std::string_view before = takeUntil(head, '['); !head.empty(); before = takeUntil(head, '[')) {
        before = before.substr(0, before.rfind('"'));
        if (trimmed(head).starts_with('{'))
            return isKeyOfJobs(before.substr(before.rfind('"') + 1));
    }
    return false;
}

} // namespace

JsonJobs::Shape JsonJobs::shapeOf(std::string_view head)
{
    head = trimmed(head);
    if (head.starts_with('[') || hasListOfJobs(head))
        return Shape::List;
    const std::string_view line = trimmed(takeUntil(head, '\n'));
    return line.ends_with('}') && trimmed(head).starts_with('{') ? Shape::Lines : Shape::Objects;
}

JsonJobs::JsonJobs(LineReader &file, Shape shape)
    : m_file(file)
    , m_shape(shape)
{
    if (shape == Shape::Objects)
        m_jobsDepth = 0;
}

bool JsonJobs::next()
{
    if (m_shape == Shape::Lines)
        return nextLine();
    m_text.clear();
    while (m_text.size() <= maxJobBytes) {
        if (m_block.empty())
            m_block = m_file.nextBlock();
        m_isAtEnd = m_block.empty();
        if (m_isAtEnd)
            return false;
        if (takeFromBlock())
            return true;
    }
    return false;
}

Status JsonJobs::status() const
{
    if (m_text.size() > maxJobBytes)
        return fail(userText("The job's record is longer than the limit of 16 MiB."), m_file.path(), m_jobLine);
    if (m_file.status() && m_isAtEnd && (m_depth != 0 || m_inString))
        return fail(userText("The JSON is cut short: it ends with brackets or quotes left open."), m_file.path(),
                    m_line);
    return m_file.status();
}

bool JsonJobs::nextLine()
{
    while (const auto line = m_file.next()) {
        m_text = trimmed(*line);
        m_jobLine = m_file.lineNumber();
        if (!m_text.empty())
            return true;
    }
    return false;
}

/// Returns whether a job has ended, or else takes the whole block.
bool JsonJobs::takeFromBlock()
{
    const char *keptFrom = m_block.data();
    while (!m_block.empty()) {
        if (m_inString) {
            takeRestOfString();
            continue;
        }
        takeWhile(m_block,
                  [](char c) { return c != '"' && c != '\n' && c != '{' && c != '}' && c != '[' && c != ']'; });
        if (m_block.empty())
            break;
        const char *mark = m_block.data();
        m_block.remove_prefix(1);
        if (*mark == '"') {
            m_inString = true;
            m_key.clear();
            continue;
        }
        m_line += *mark == '\n' ? 1 : 0;
        const bool wasKept = isKept();
        if (*mark == '{' || *mark == '[')
            open(*mark);
        const bool endsJob = (*mark == '}' || *mark == ']') && close();
        if (wasKept && !isKept())
            m_text.append(keptFrom, mark + 1);
        if (!wasKept)
            keptFrom = mark;
        if (endsJob)
            return true;
    }
    if (isKept())
        m_text.append(keptFrom, std::to_address(m_block.begin()));
    return false;
}

void JsonJobs::takeRestOfString()
{
    if (std::exchange(m_isEscaped, false))
        m_block.remove_prefix(1);
    const std::string_view text = takeWhile(m_block, [](char c) { return c != '"' && c != '\\'; });
    if (m_key.size() + text.size() <= longestKey)
        m_key += text;
    if (m_block.empty())
        return;
    m_inString = m_isEscaped = m_block.front() == '\\';
    m_block.remove_prefix(1);
}

void JsonJobs::open(char bracket)
{
    if (m_depth == m_jobsDepth)
        m_jobLine = m_line;
    ++m_depth;
    if (bracket != '[')
        return;
    if (!m_jobsDepth && (m_depth == 1 || (m_depth <= 3 && isKeyOfJobs(m_key))))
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
