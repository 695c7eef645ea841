#pragma once

#include "models/formats/text/line_reader.h"

namespace corehour {

/// Cuts the objects of jobs out of a file of JSON, one at a time, as the whole may not fit in memory.
/// Their steps, which are most of sacct's text, are dropped on the way.
class JsonJobs
{
public:
    enum class Shape : std::uint8_t {
        /// An array, by itself or under a key such as "jobs".
        List,
        /// One object after another.
        Objects,
        /// The same, each on a line.
        Lines,
    };
    /// Of a file that starts so.
    static Shape shapeOf(std::string_view head);

    JsonJobs(LineReader &file, Shape shape);

    /// False at the end of the file and after an error, so check status() then.
    bool next();
    Status status() const;

    std::string &text() { return m_text; }
    /// The line on which the job begins.
    std::int64_t line() const { return m_jobLine; }

private:
    bool nextLine();
    bool takeFromBlock();
    void takeRestOfString();
    bool isKept() const { return m_jobsDepth && m_depth > *m_jobsDepth && !m_stepsDepth; }
    void open(char bracket);
    bool close();

    LineReader &m_file;
    Shape m_shape;
    std::string_view m_block;
    std::string m_text;
    /// The last string, if it was short. Before a bracket it is a key.
    std::string m_key;
    std::int64_t m_line = 1;
    std::int64_t m_jobLine = 1;
    std::int64_t m_depth = 0;
    /// The depths inside these lists' brackets, while in them.
    std::optional<std::int64_t> m_jobsDepth;
    std::optional<std::int64_t> m_stepsDepth;
    bool m_isAtEnd = false;
    bool m_inString = false;
    bool m_isEscaped = false;
};

} // namespace corehour
