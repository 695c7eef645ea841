#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/formats/plan/plan_json.h"

#include <nlohmann/json.hpp>

#include <set>

namespace corehour {
namespace {

using Json = nlohmann::ordered_json;

/// nlohmann reports by exception, so this file does too; readPlanJson() turns both kinds into an Error.
struct BadPlan : std::runtime_error {
    BadPlan(std::string_view path, std::string_view cause)
        : std::runtime_error(userText("At “{}”: {}", path, cause))
    {
    }
};

void expectKeys(const Json &object, std::string_view path, std::initializer_list<std::string_view> keys)
{
    for (const auto &[key, value] : object.get_ref<const Json::object_t &>()) {
        if (std::ranges::count(keys, key) == 0)
            throw BadPlan(joinPath(path, key), userText("There is no such key."));
    }
}

const Json &listAt(const Json &object, const char *key)
{
    static const Json none = Json::array();
    if (object.contains(key) && !object.at(key).is_array())
        throw BadPlan(key, userText("It must be a list."));
    return object.contains(key) ? object.at(key) : none;
}

Result<Value> toValue(const Member &member, const Json &json)
{
    const auto checked = [&member](Value value) { return checkValue(member, value).map([&] { return value; }); };
    if (json.is_null())
        return checked({});
    if (json.is_array() && std::ranges::all_of(json, &Json::is_string))
        return checked(json.get<Names>());
    if (json.is_string() && member.type == MemberType::Text)
        return json.get<std::string>();
    if (json.is_structured() || member.type == MemberType::Text)
        return fail(userText("It is the wrong kind of value."));
    if (json.is_number() && member.type == MemberType::Real)
        return checked(json.get<double>());
    const PlainEnglish english;
    return parseValue(member, json.is_string() ? json.get<std::string>() : json.dump());
}

Value readValue(const Member *member, const Json &json, std::string_view path)
{
    if (!member || !member->holdsValue())
        throw BadPlan(path, userText("There is no such field."));
    auto value = toValue(*member, json);
    if (!value)
        throw BadPlan(path, value.error().cause);
    return std::move(*value);
}

std::string readId(const Json &item, std::string_view listPath, std::set<std::string> &taken)
{
    const std::string id = item.is_object() ? item.value("id", "") : "";
    if (!isValidId(id) || !taken.insert(id).second)
        throw BadPlan(joinPath(listPath, id),
                      userText("Each item needs an id of its own, made of letters, digits, dashes and underscores."));
    return id;
}

void readRecord(const Json &object, RecordEditor record, const std::string &path, bool isItem = false)
{
    if (!object.is_object())
        throw BadPlan(path, userText("It must be an object."));
    for (const auto &[key, json] : object.items()) {
        if (isItem && key == "id")
            continue;
        const Member *member = findMember(record.schema(), key);
        const std::string memberPath = joinPath(path, key);
        if (member && member->type == MemberType::Record) {
            readRecord(json, record.editorOf(record.record(*member)), memberPath);
        } else if (member && member->type == MemberType::List) {
            std::set<std::string> ids;
            for (const Json &item : listAt(object, key.c_str())) {
                const std::string id = readId(item, memberPath, ids);
                readRecord(item, record.append(*member, id), joinPath(memberPath, id), true);
            }
        } else {
            const Value value = readValue(member, json, memberPath);
            record.set(*member, value);
        }
    }
}

Change readSet(const std::string &path, const Json &json)
{
    return {ChangeKind::Set, path, readValue(memberAt(Scenario::describe(), path), json, path)};
}

void readChange(const Json &json, Option &option)
{
    const std::string where = joinPath("options", option.id);
    if (json.contains("set")) {
        expectKeys(json, where, {"set", "to"});
        option.changes.push_back(readSet(json.at("set"), json.at("to")));
    } else if (json.contains("adjust")) {
        expectKeys(json, where, {"adjust", "by"});
        if (!json.at("by").is_number_integer())
            throw BadPlan(json.at("adjust").get<std::string>(), userText("It must change by a whole number."));
        option.changes.push_back({ChangeKind::Adjust, json.at("adjust"), json.at("by").get<std::int64_t>()});
    } else if (json.contains("add")) {
        expectKeys(json, where, {"add", "with"});
        const std::string path = json.at("add");
        option.changes.push_back({ChangeKind::Add, path});
        const Json values = json.value("with", Json::object());
        for (const auto &[key, value] : values.items())
            option.changes.push_back(readSet(joinPath(path, key), value));
    } else {
        expectKeys(json, where, {"remove"});
        option.changes.push_back({ChangeKind::Remove, json.at("remove")});
    }
}

bool matches(std::string_view pattern, std::string_view path)
{
    // Most paths end in another key, and to see that needs no splitting.
    if (!path.ends_with(pattern.substr(pattern.rfind('*') + 1)))
        return false;
    return std::ranges::equal(
        split(pattern, '.'), split(path, '.'),
        [](std::string_view wanted, std::string_view part) { return wanted == "*" || wanted == part; });
}

/// The paths of the values that are filled in, in any design.
Names filledPaths(const Plan &plan)
{
    Names paths;
    std::set<std::string> seen;
    for (const Design &design : resolveAll(plan)) {
        forEachValue(design.scenario, [&](const std::string &path, const Location &at) {
            if (!exactText(at.value()).empty() && seen.insert(path).second)
                paths.push_back(path);
        });
    }
    return paths;
}

/// A star stands for any id or key. A field belongs to the first source that names it.
void readSources(const Json &sources, Plan &plan)
{
    std::optional<Names> candidates;
    std::set<std::string> claimed;
    for (const Json &json : sources) {
        expectKeys(json, "sources", {"basis", "note", "fields"});
        const auto *basis = std::ranges::find(basisKeys, json.at("basis").get<std::string>());
        if (basis == basisKeys.end())
            throw BadPlan("sources.basis", userText("It must be measured, quoted or assumed."));
        Source source{static_cast<Basis>(basis - basisKeys.begin()), json.at("note")};
        for (const std::string &pattern : json.at("fields").get<Names>()) {
            if (pattern.find('*') == std::string::npos) {
                if (claimed.insert(pattern).second)
                    source.paths.push_back(pattern);
                continue;
            }
            if (!candidates)
                candidates = filledPaths(plan);
            std::ranges::copy_if(*candidates, std::back_inserter(source.paths), [&](const std::string &path) {
                return matches(pattern, path) && claimed.insert(path).second;
            });
        }
        plan.sources.push_back(std::move(source));
    }
}

Plan readPlan(const Json &document)
{
    expectKeys(document, {},
               {"corehourFormat", "baselineName", "baseline", "options", "sources", "importNotes", "usesPseudonyms",
                "pseudonymKeyId", "logo", "approval"});
    Plan plan;
    plan.baselineName = document.value("baselineName", plan.baselineName);
    plan.importNotes = document.value("importNotes", Names());
    plan.usesPseudonyms = document.value("usesPseudonyms", false);
    plan.pseudonymKeyId = document.value("pseudonymKeyId", "");
    plan.logo = document.value("logo", "");
    readRecord(document.at("baseline"), plan.baseline, {});
    if (document.contains("approval"))
        readRecord(document.at("approval"), plan.approval.emplace(), "approval");
    std::set<std::string> ids{baselineId};
    for (const Json &json : listAt(document, "options")) {
        Option option{.id = readId(json, "options", ids)};
        expectKeys(json, joinPath("options", option.id), {"id", "name", "changes", "bid"});
        option.isBid = json.value("bid", false);
        option.name = json.value("name", option.id);
        for (const Json &change : listAt(json, "changes"))
            readChange(change, option);
        plan.options.push_back(std::move(option));
    }
    readSources(listAt(document, "sources"), plan);
    return plan;
}

} // namespace

std::string newerFormatMessage(std::int64_t version)
{
    return userText("It was saved by a newer version of Corehour (format {}; this version reads format {}). Update "
                    "Corehour to open it.",
                    version, formatVersion);
}

Result<Plan> readPlanJson(std::string_view json)
{
    constexpr int maxDepth = 16;
    const auto limitDepth = [](int depth, Json::parse_event_t, const Json &) {
        if (depth > maxDepth)
            throw BadPlan("baseline", userText("It is nested more deeply than any plan."));
        return true;
    };
    try {
        const Json document = Json::parse(json, limitDepth);
        if (!document.contains("corehourFormat"))
            return fail(userText("This is not a Corehour plan: it has no “corehourFormat”."));
        if (const std::int64_t version = document.at("corehourFormat"); version > formatVersion)
            return fail(newerFormatMessage(version));
        return readPlan(document);
    } catch (const BadPlan &error) {
        return fail(error.what());
    } catch (const Json::exception &error) {
        const std::string_view detail = error.what();
        return fail(userText("This is not a valid plan in JSON: {}", detail.substr(detail.find(' ') + 1)));
    }
}

} // namespace corehour
