#include "models/formats/cluster/readers/whole_text.h"

namespace corehour::cluster {

Result<std::string> wholeTextOf(LineReader &lines, std::size_t maxMebibytes)
{
    std::string text;
    for (std::string_view block = lines.nextBlock(); !block.empty(); block = lines.nextBlock()) {
        text += block;
        if (text.size() > maxMebibytes << 20U)
            return fail(userText("The file is larger than the limit of {} MiB for its kind.", maxMebibytes),
                        lines.path());
    }
    return lines.status().map([&text] { return std::move(text); });
}

} // namespace corehour::cluster
