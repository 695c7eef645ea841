#include "models/formats/slurm/sbatch_script.h"

#include "models/core/field.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"

#include <algorithm>

namespace corehour {

namespace {

bool isSlurmName(std::string_view name)
{
    return std::ranges::all_of(name, [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("_-.,@").find(static_cast<char>(c)) != std::string_view::npos;
    });
}

/// Inside single quotes, the shell takes all but a single quote as it is.
std::string shellWord(std::string_view text)
{
    std::string word = "'";
    for (const char character : text)
        word += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    return word + '\'';
}

} // namespace

Result<std::string> sbatchScript(const ArrayJob &job)
{
    std::string script =
        fmt::format("#!/bin/sh\n#SBATCH --job-name=corehour\n#SBATCH --array=1-{}\n#SBATCH --cpus-per-task=1\n#SBATCH "
                    "--mem={}M\n#SBATCH --time={}\n#SBATCH --output=corehour-%A_%a.log\n",
                    job.tasks, job.memoryMib, divideRoundingUp(job.timeLimit, minute));
    for (const auto &[flag, name] : {std::pair("partition", job.partition), std::pair("account", job.account)}) {
        if (!isSlurmName(name))
            return fail(userText("“{}” is not a name that sbatch takes: use letters, digits and _ - . only.", name));
        if (!name.empty())
            script += fmt::format("#SBATCH --{}={}\n", flag, name);
    }
    return script
           + fmt::format(
               "\n# Where this folder was copied to another path, submit from inside it.\nfolder={}\n[ -d \"$folder\" "
               "] || folder=$SLURM_SUBMIT_DIR\nexec {} task \"$folder\" \"$SLURM_ARRAY_TASK_ID\"\n",
               shellWord(job.folder), shellWord(job.program));
}

std::string arrayIndices(std::span<const int> tasks)
{
    Names ranges;
    for (std::size_t first = 0, last = 0; first < tasks.size(); first = ++last) {
        while (last + 1 < tasks.size() && tasks[last + 1] == tasks[last] + 1)
            ++last;
        ranges.push_back(first == last ? std::to_string(tasks[first])
                                       : fmt::format("{}-{}", tasks[first], tasks[last]));
    }
    return joined(ranges, ",");
}

} // namespace corehour
