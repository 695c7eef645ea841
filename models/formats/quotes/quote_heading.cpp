#include "models/formats/quotes/quote_heading.h"

#include "models/core/strings.h"
#include "models/formats/quotes/written_price.h"
#include "models/formats/text/word_list.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

/// In the order of QuoteColumn. "Per node" has been taken off. German ones count in every language.
constexpr std::array<std::string_view, 20> phrases{
    "name,node type,nodetype,type,node,bid,model,configuration,item,product,"
    "knotentyp,typ,knoten,angebot,modell,bezeichnung,produkt",
    "vendor,supplier,bidder,anbieter,lieferant,bieter",
    "cpu,processor,processors,cpu model,prozessor,prozessoren",
    "cores,cpu cores,total cores,kerne",
    "memory,ram,mem,arbeitsspeicher,hauptspeicher",
    "gpus,gpu count,number of gpus,anzahl gpus,gpu anzahl",
    "gpu,gpu model,gpu type,gpu modell,gpu typ",
    "price,unit price,node price,cost,unit cost,price each,preis,stückpreis,einzelpreis",
    "pack price,price per pack,chassis price,price per chassis,paketpreis",
    "currency,währung",
    "date,quote date,price date,quoted,quoted on,date quoted,datum,preisdatum,preisstand,angebotsdatum",
    "pack size,packsize,pack,nodes per pack,nodes per chassis,paketgröße",
    "fee,fees,node fee,node fees,gebühr,gebühren",
    "warranty,garantie",
    "lead time,delivery time,lieferzeit",
    "idle power,idle,idle watts,leistung im leerlauf,leerlauf",
    "busy power,busy,busy watts,load power,leistung bei volllast,volllast,leistung unter last",
    "gpu power,gpu watts,gpu leistung",
    "rack units,height,höheneinheiten,höhe",
    "against,reference,compared with,relative to,referenz"};

/// In lower case, with one space between words and at either end.
std::string spacedWords(std::string_view text)
{
    std::string plain = lowerCased(text);
    std::ranges::replace_if(
        plain, [](char c) { return std::string_view("_-:/.,()[]*\n\r\t").find(c) != std::string_view::npos; }, ' ');
    return fmt::format(" {} ", joined(splitList(plain, ' '), " "));
}

bool take(std::string &words, std::string_view phrase)
{
    const std::size_t at = words.rfind(fmt::format(" {} ", phrase));
    if (at != std::string::npos)
        words.erase(at, phrase.size() + 1);
    return at != std::string::npos;
}

/// As "per node", for any of these nouns.
bool takePer(std::string &words, std::string_view nouns)
{
    return std::ranges::any_of(split(nouns, ' '), [&words](std::string_view noun) {
        return take(words, fmt::format("per {}", noun)) || take(words, fmt::format("pro {}", noun))
               || take(words, fmt::format("je {}", noun));
    });
}

/// Takes the unit off the end of the words, and returns it.
std::string takeUnit(std::string &words)
{
    constexpr std::string_view units =
        "gb gib tb tib mb mib w kw u years yrs months s sec seconds min minutes h hours he jahre monate";
    const Names all = splitList(words, ' ');
    if (all.size() < 2 || !(isAnyCurrency(all.back()) || isOneOf(all.back(), units)))
        return {};
    take(words, all.back());
    take(words, "in");
    return all.back();
}

void readBenchmark(std::string words, std::span<const JobClass> classes, QuoteHeading &heading)
{
    take(words, "benchmark");
    const bool isTime =
        take(words, "run time") || take(words, "runtime") || take(words, "time") || take(words, "laufzeit");
    const bool isSpeed = !isTime && (take(words, "speed") || take(words, "speedup") || take(words, "geschwindigkeit"));
    const auto named = std::ranges::find_if(classes, [&words](const JobClass &each) {
        return spacedWords(each.name) == words || spacedWords(each.id) == words;
    });
    if ((isTime || isSpeed) && named != classes.end() && !trimmed(words).empty()) {
        heading.column = isTime ? QuoteColumn::Time : QuoteColumn::Speed;
        heading.jobClass = named->id;
    }
}

} // namespace

QuoteHeading readQuoteHeading(std::string_view text, std::span<const JobClass> classes)
{
    QuoteHeading heading{.text = std::string(text)};
    const std::size_t bracket = text.ends_with(')') || text.ends_with(']') ? text.find_last_of("([") : text.size();
    std::string words = spacedWords(text.substr(0, bracket));
    std::string remark = spacedWords(text.substr(std::min(bracket, text.size())));
    for (std::string *part : {&words, &remark}) {
        takePer(*part, "node knoten");
        heading.isPerUnit = takePer(*part, "core kern gpu") || heading.isPerUnit;
    }
    heading.unit = trimmed(remark).empty() ? takeUnit(words) : std::string(trimmed(remark));

    const auto *known =
        std::ranges::find_if(phrases, [&words](std::string_view list) { return isOneOf(trimmed(words), list, ','); });
    if (known == phrases.end())
        readBenchmark(words, classes, heading);
    else if (!heading.isPerUnit)
        heading.column = static_cast<QuoteColumn>(known - phrases.begin());
    return heading;
}

} // namespace corehour
