#include "models/formats/history/logs/json_job_parser.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace corehour {
namespace {

template <typename Number>
std::string_view spellNumber(Number number, std::string &storage)
{
    constexpr std::size_t longestNumber = 32;
    if (storage.size() < longestNumber)
        storage.resize(longestNumber);
    char *first = storage.data();
    if constexpr (std::is_floating_point_v<Number>) {
        // An exponent would be taken for digits that a spreadsheet has lost.
        if (const auto fixed = std::to_chars(first, first + longestNumber, number, std::chars_format::fixed);
            fixed.ec == std::errc())
            return {first, fixed.ptr};
    }
    return {first, std::to_chars(first, first + longestNumber, number).ptr};
}

} // namespace

Result<simdjson::dom::object> JsonJobParser::parse(std::string &text)
{
    simdjson::dom::object job;
    text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    auto error = m_parser.parse(text).get(job);
    // Schedulers pass on whatever bytes are in a job's name.
    if (error == simdjson::UTF8_ERROR) {
        std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) > 0x7f; }, '?');
        error = m_parser.parse(text).get(job);
    }
    if (error == simdjson::SUCCESS)
        return job;
    if (text.starts_with('{') && !text.ends_with('}'))
        return fail(userText("The JSON is cut short: it ends with brackets or quotes left open."));
    return fail(userText("The job's JSON is damaged ({}).", simdjson::error_message(error)));
}

std::string_view spellingOf(simdjson::dom::element value, std::string &storage)
{
    using Type = simdjson::dom::element_type;
    switch (value.type()) {
    case Type::STRING:
        return value.get_string().value_unsafe();
    case Type::INT64:
        return spellNumber(value.get_int64().value_unsafe(), storage);
    case Type::UINT64:
        return spellNumber(value.get_uint64().value_unsafe(), storage);
    case Type::DOUBLE:
        return spellNumber(value.get_double().value_unsafe(), storage);
    case Type::BOOL:
        return value.get_bool().value_unsafe() ? "true" : "false";
    case Type::ARRAY: {
        storage.clear();
        std::string itemStorage;
        const simdjson::dom::array items = value.get_array().value_unsafe();
        for (const simdjson::dom::element item : items)
            storage.append(storage.empty() ? "" : ",").append(spellingOf(item, itemStorage));
        return storage;
    }
    default:
        return {};
    }
}

} // namespace corehour
