#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/language.h"
#include "models/formats/plan/plan_json.h"

#include <nlohmann/json.hpp>

namespace corehour {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Field &field, const Value &value)
{
    const PlainEnglish english;
    return std::visit(
        [&]<typename T>(const T &held) -> Json {
            if constexpr (std::is_same_v<T, std::monostate>)
                return nullptr;
            else if constexpr (std::is_same_v<T, Money>)
                return held.amount();
            else if constexpr (std::is_same_v<T, Date>)
                return formatDate(held);
            else if constexpr (std::is_same_v<T, std::int64_t>)
                return field.notation == Notation::Plain || field.notation == Notation::Year
                           ? Json(held)
                           : Json(formatValue(field, value));
            else
                return held;
        },
        value);
}

Json toJson(RecordView record, Json object = Json::object())
{
    for (const Member &member : record.schema()) {
        Json &entry = object[std::string(member.key)];
        if (member.holdsValue()) {
            entry = toJson(member, record.value(member));
        } else if (member.type == MemberType::Record) {
            entry = toJson(record.record(member));
        } else {
            entry = Json::array();
            for (std::size_t index = 0; index < record.itemCount(member); ++index)
                entry.push_back(toJson(record.item(member, index), {{"id", record.itemId(member, index)}}));
        }
    }
    return object;
}

Json toJson(const Change &change)
{
    switch (change.kind) {
    case ChangeKind::Set:
        return {{"set", change.path}, {"to", toJson(*memberAt(Scenario::describe(), change.path), change.value)}};
    case ChangeKind::Adjust:
        return {{"adjust", change.path}, {"by", std::get<std::int64_t>(change.value)}};
    case ChangeKind::Add:
        return {{"add", change.path}};
    case ChangeKind::Remove:
        break;
    }
    return {{"remove", change.path}};
}

} // namespace

std::string writePlanJson(const Plan &plan)
{
    Json options = Json::array();
    for (const Option &option : plan.options) {
        Json changes = Json::array();
        for (const Change &change : option.changes)
            changes.push_back(toJson(change));
        options.push_back({{"id", option.id}, {"name", option.name}, {"changes", std::move(changes)}});
        if (option.isBid)
            options.back()["bid"] = true;
    }
    Json sources = Json::array();
    for (const Source &source : plan.sources)
        sources.push_back({{"basis", basisKeys.at(static_cast<std::size_t>(source.basis))},
                           {"note", source.note},
                           {"fields", source.paths}});

    Json document{{"corehourFormat", formatVersion},
                  {"baselineName", plan.baselineName},
                  {"baseline", toJson(plan.baseline)},
                  {"options", std::move(options)},
                  {"sources", std::move(sources)},
                  {"importNotes", plan.importNotes},
                  {"usesPseudonyms", plan.usesPseudonyms},
                  {"pseudonymKeyId", plan.pseudonymKeyId},
                  {"logo", plan.logo}};
    if (plan.approval)
        document["approval"] = toJson(*plan.approval);
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace corehour
