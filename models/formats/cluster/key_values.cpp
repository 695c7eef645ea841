#include "models/formats/cluster/key_values.h"

#include "models/core/strings.h"
#include "models/formats/cluster/records.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

constexpr std::size_t maxKeyLength = 64;

} // namespace

bool isKeyCharacter(char c)
{
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

std::string takeWord(std::string_view &text, std::string_view separators)
{
    std::string word;
    while (!text.empty() && separators.find(text.front()) == std::string_view::npos) {
        // A quote within a word, as in O'Neil, is only a letter.
        const bool opens = (text.front() == '"' || text.front() == '\'') && (word.empty() || word.back() == '=');
        const std::size_t close = opens ? text.find(text.front(), 1) : std::string_view::npos;
        const bool isQuoted = close != std::string_view::npos;
        word += isQuoted ? text.substr(1, close - 1) : text.substr(0, 1);
        text.remove_prefix(isQuoted ? close + 1 : 1);
    }
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    return word;
}

Setting settingOf(std::string_view word)
{
    const std::size_t sign = std::min(word.find('='), word.size());
    return {std::string(trimmed(word.substr(0, sign))),
            std::string(trimmed(word.substr(std::min(sign + 1, word.size()))))};
}

Result<std::vector<Setting>> settingsOf(std::string_view line)
{
    std::vector<Setting> settings;
    for (line = trimmed(line); !line.empty();) {
        if (settings.size() == maxSettingCount)
            return fail(userText("The line has more than the limit of {} settings.", maxSettingCount));
        const std::string_view key = firstKeyOf(line);
        bool hasValue = true;
        if (!key.empty()) {
            const std::string_view rest = line.substr(line.find('=') + 1);
            line = trimmed(rest);
            // "Nodes= State=UP" leaves Nodes empty, but "SchedulerParameters = bf_window=60" has a value.
            hasValue = line.size() == rest.size() || firstKeyOf(line).empty()
                       || isOneOf(key, "SchedulerParameters PriorityWeightTRES TRESBillingWeights");
        }
        settings.push_back({std::string(key), hasValue ? takeWord(line) : std::string()});
    }
    return settings;
}

std::string_view firstKeyOf(std::string_view line)
{
    line = trimmed(line);
    const std::size_t length = std::ranges::find_if_not(line, isKeyCharacter) - line.begin();
    const bool isKey = length <= maxKeyLength && trimmed(line.substr(length)).starts_with('=');
    return line.substr(0, isKey ? length : 0);
}

std::vector<std::string_view> meaningfulLines(std::string_view head)
{
    constexpr std::size_t enough = 100;
    std::vector<std::string_view> lines;
    for (const std::string_view line : split(head, '\n')) {
        const std::string_view text = trimmed(line);
        if (!text.empty() && !text.starts_with('#') && lines.size() < enough)
            lines.push_back(text);
    }
    return lines;
}

} // namespace corehour::cluster
