#pragma once

#include "models/core/field.h"
#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// What the listings of Grid Engine, LSF and PBS have in common.

namespace corehour::cluster {

/// The parts of a line between its spaces.
Names spacedWordsOf(std::string_view line);

/// A row of a table whose cells hold no spaces, by its headings.
class HostRow
{
public:
    /// Both must outlive this.
    HostRow(const Names &headings, const Names &cells);

    /// Empty where there is no such column, or a dash for no value.
    std::string operator[](std::string_view heading) const;

private:
    const Names &m_headings;
    const Names &m_cells;
};

/// Whether one of the first lines begins with the first heading and has all the others.
bool hasHeader(std::string_view head, std::string_view headings);

/// Adds hosts that are described by Slurm's keys. One that has never reported its CPUs is left out with a note, and
/// one that is down with its memory unknown gets that of a host like it.
Status addHosts(std::vector<Entry> hosts, Records &records);

/// Gives each line to a Reader's readLine(), and returns what its finish() makes of them.
template <typename Reader>
Result<Records> readListing(LineReader &lines)
{
    Reader reader;
    const auto file = std::make_shared<const std::string>(lines.path());
    while (const auto line = lines.next()) {
        if (const Status understood = reader.readLine(*line, {.file = file, .line = lines.lineNumber()}); !understood)
            return failureOf(understood);
    }
    return lines.status().and_then([&] { return std::move(reader).finish(lines.path()); });
}

} // namespace corehour::cluster
