#pragma once

#include "models/formats/text/line_reader.h"

namespace corehour {

/// Cuts the objects of a JSON document's list of jobs out of a file, one at a time, as the whole may not fit in memory.
/// Their steps, which are most of the text, are dropped on the way.
class JsonJobs
{
public:
    explicit JsonJobs(LineReader &file)
        : m_file(file)
    {
    }

    /// False at the end of the file and after an error, so check status() then.
    bool next();
    Status status() const;

    std::string &text() { return m_text; }
    /// The line on which the job begins.
    std::int64_t line() const { return m_jobLine; }

private:
    bool take(char c);
    void takeInString(char c);
    void open(char bracket);
    bool close();

    LineReader &m_file;
    std::string_view m_block;
    std::string m_text;
    /// The start of the last string, which before a bracket is a key.
    std::string m_key;
    std::int64_t m_line = 1;
    std::int64_t m_jobLine = 1;
    std::int64_t m_depth = 0;
    /// The depths inside these lists' brackets, while in them.
    std::optional<std::int64_t> m_jobsDepth;
    std::optional<std::int64_t> m_stepsDepth;
    bool m_inString = false;
    bool m_isEscaped = false;
};

} // namespace corehour
