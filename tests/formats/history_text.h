#pragma once

#include "models/formats/history/read_history.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

namespace corehour::test {

/// Reads the text as a file named jobs.txt.
inline Result<History> historyOf(std::string_view text, const HistoryOptions &options = {})
{
    const ScratchFolder folder;
    return readHistory(std::vector{folder.write("jobs.txt", text)}, options);
}

inline Result<History> sampleHistory(std::string_view name, const HistoryOptions &options = {})
{
    return readHistory(std::vector{sourceFile("tests/data/history/").append(name)}, options);
}

inline std::string notesOf(const History &history)
{
    std::string text;
    for (const std::string &note : history.workload.origin.notes)
        text += note + "\n";
    return text;
}

} // namespace corehour::test
