#include "models/formats/quotes/quote.h"

#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/formats/quotes/written_price.h"
#include "models/formats/slurm/slurm_values.h"
#include "models/formats/text/word_list.h"
#include "models/scenario/hardware/hardware.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

/// Spellings separated by commas, and what one of them is worth. An empty spelling allows a bare number.
using Units = std::initializer_list<std::pair<std::string_view, double>>;

constexpr double largestCount = 1e15;
const Units wattUnits{{",w,watt,watts", 1}, {"kw", 1000}};

/// Reads one cell into its quote.
class CellReader
{
public:
    CellReader(const QuoteHeading &heading, std::string_view text, std::optional<DecimalMark> decimalMark, Quote &quote)
        : m_heading(heading)
        , m_text(text)
        , m_decimalMark(decimalMark)
        , m_quote(quote)
    {
    }

    Status read(std::string_view currency, std::optional<DateOrder> dateOrder)
    {
        switch (m_heading.column) {
        case QuoteColumn::Name:
            return keepText(m_quote.name);
        case QuoteColumn::Vendor:
            return keepText(m_quote.vendor);
        case QuoteColumn::Against:
            return keepText(m_quote.against);
        case QuoteColumn::Cpu:
            return keep("cpu", std::string(m_text));
        case QuoteColumn::Cores:
            return keepWhole("cores", number({{",cores,kerne", 1}}));
        case QuoteColumn::Memory:
            return keepWhole("memory", memory());
        case QuoteColumn::GpuCount:
        case QuoteColumn::GpuModel:
            return readGpus();
        case QuoteColumn::Price:
            return readMoney("price", currency);
        case QuoteColumn::PackPrice:
            return readMoney("packPrice", currency);
        case QuoteColumn::Fee:
            return readMoney("fee", currency);
        case QuoteColumn::Currency:
            return checkCurrency(m_text, currency);
        case QuoteColumn::Date:
            return readDate(dateOrder);
        case QuoteColumn::PackSize:
            return keepWhole("packSize", number({{",nodes,knoten", 1}}));
        case QuoteColumn::Warranty:
            return keepWhole("warranty", number({{",y,yr,yrs,year,years,jahr,jahre", 1},
                                                 {"mo,month,months,monat,monate", 1.0 / 12}}));
        case QuoteColumn::LeadTime:
            return keepWhole("leadTime", number({{"w,wk,wks,week,weeks,woche,wochen", week},
                                                 {"d,day,days,tag,tage", day},
                                                 {"mo,month,months,monat,monate", 30 * day}}));
        case QuoteColumn::IdleWatts:
            return keepReal("idleWatts", number(wattUnits));
        case QuoteColumn::BusyWatts:
            return keepReal("busyWatts", number(wattUnits));
        case QuoteColumn::GpuWatts:
            return number(wattUnits).map([this](double watts) { m_quote.gpuWatts = watts; });
        case QuoteColumn::RackUnits:
            return keepReal("rackUnits", number({{",u,he", 1}}));
        case QuoteColumn::Time:
        case QuoteColumn::Speed:
            return readResult();
        case QuoteColumn::Unknown:
            break;
        }
        return {};
    }

private:
    Status keepText(std::string &text) const
    {
        text = m_text;
        std::ranges::replace(text, '\n', ' ');
        return {};
    }

    Status keep(const std::string &key, const Value &value) const
    {
        const Member *member = findMember(NodeType::describe(), key);
        return (member ? checkValue(*member, value) : Status()).map([&] { m_quote.fields[key] = value; });
    }

    Status keepReal(const std::string &key, const Result<double> &number) const
    {
        return number.and_then([&](double real) { return keep(key, real); });
    }

    Status keepWhole(const std::string &key, const Result<double> &number) const
    {
        return number.and_then([&](double real) { return whole(real); }).and_then([&](std::int64_t count) {
            return keep(key, count);
        });
    }

    Result<std::int64_t> whole(double number) const
    {
        constexpr double slack = 1e-6;
        if (number > largestCount || std::abs(number - std::round(number)) > slack)
            return fail(userText("“{}” does not come to a whole number.", m_text));
        return std::llround(number);
    }

    /// The cell's own unit counts, else the heading's. Only larger units than the first come with three decimals.
    Result<double> number(Units units) const
    {
        const WrittenAmount amount = splitAmount(m_text);
        if (amount.digits.empty() || !amount.before.empty())
            return fail(userText("“{}” is not a number of zero or more.", m_text));
        const std::string written = amount.after.empty() ? m_heading.unit : lowerCased(amount.after);
        const auto *unit =
            std::ranges::find_if(units, [&written](const auto &each) { return isOneOf(written, each.first, ','); });
        if (unit == units.end())
            return fail(written.empty() ? userText("“{}” needs a unit.", m_text)
                                        : userText("“{}” is no unit of this.", written));
        const bool mayHaveThreeDecimals = unit != units.begin() || m_heading.column == QuoteColumn::Time;
        return readNumber(amount.digits, m_decimalMark, mayHaveThreeDecimals).map([unit](double read) {
            return read * unit->second;
        });
    }

    /// A bare number is in GB, unless a node could as well have so many MB or TB.
    Result<double> memory() const
    {
        const auto size = number({{",g,gb,gib", gibibyte}, {"t,tb,tib", tebibyte}, {"m,mb,mib", 1}});
        const bool isBare = m_heading.unit.empty() && isDigit(m_text.back());
        if (size && isBare && (*size < 16 * gibibyte || *size >= 16 * tebibyte))
            return fail(userText("“{}” needs a unit, such as GB.", m_text));
        return size.map([](double mebibytes) { return std::round(mebibytes); });
    }

    static Status checkCurrency(std::string_view written, std::string_view currency)
    {
        if (isCurrency(written, currency))
            return {};
        return fail(userText("“{}” is not the project's currency, {}. Convert the prices first.", written, currency));
    }

    Status readMoney(const std::string &key, std::string_view currency) const
    {
        const Status fits = m_heading.unit.empty() ? Status() : checkCurrency(m_heading.unit, currency);
        return fits.and_then([&] { return readPrice(m_text, currency); }).and_then([&](Money money) {
            return keep(key, money);
        });
    }

    /// Each vendor may write dates in its own way.
    Status readDate(std::optional<DateOrder> usual) const
    {
        const auto own = parseRoughTime(m_text).shown();
        return readRoughTime(m_text, own ? own : usual).and_then([this](const WrittenTime &time) {
            return keep("priceDate", dateOf(time.wallTime));
        });
    }

    /// "4", "H200", "4 × H200" or "none".
    Status readGpus() const
    {
        const std::string_view digits = m_text.substr(0, m_text.find_first_not_of("0123456789"));
        std::string_view model = trimmed(m_text.substr(digits.size()));
        const std::size_t sign = model.starts_with("×") ? std::string_view("×").size() : model.find_first_not_of("xX*");
        const bool isCounted = !digits.empty() && (model.empty() || sign > 0 || m_text[digits.size()] == ' ');
        if (isCounted) {
            m_quote.gpuCount = parseNumber<int>(digits);
            model = trimmed(model.substr(std::min(sign, model.size())));
        } else if (isOneOf(m_text, "none keine")) {
            m_quote.gpuCount = 0;
            return {};
        } else if (m_heading.column == QuoteColumn::GpuCount) {
            return number({{",gpus", 1}})
                .and_then([this](double real) { return whole(real); })
                .map([this](std::int64_t count) { m_quote.gpuCount = count; });
        }
        if (!model.empty())
            m_quote.gpuModel = isCounted ? model : m_text;
        return {};
    }

    Result<double> seconds() const
    {
        const auto plain = number({{"s,sec,seconds", 1}, {"min,minutes", minute}, {"h,hours", hour}});
        const auto duration = plain ? std::nullopt : parseWrittenDuration(m_text);
        return duration ? Result<double>(static_cast<double>(*duration)) : plain;
    }

    /// Only the ratio of two speeds counts, so they may have any unit that stands in their heading.
    Result<double> speed() const
    {
        const WrittenAmount amount = splitAmount(m_text);
        if (amount.digits.empty() || !amount.before.empty()
            || !(amount.after.empty() || amount.after == "x" || amount.after == "×"))
            return fail(userText("“{}” is not a number above zero. Put any unit in the heading, in brackets.", m_text));
        return readNumber(amount.digits, m_decimalMark);
    }

    Status readResult() const
    {
        const bool isTime = m_heading.column == QuoteColumn::Time;
        return (isTime ? seconds() : speed()).and_then([&](double value) -> Status {
            if (value <= 0)
                return fail(userText("A benchmark's result must be above zero."));
            m_quote.results[m_heading.jobClass] = {value, isTime, m_heading.isPerUnit};
            return {};
        });
    }

    const QuoteHeading &m_heading;
    std::string_view m_text;
    std::optional<DecimalMark> m_decimalMark;
    Quote &m_quote;
};

/// Works out what follows from several cells.
Status complete(Quote &quote, const QuoteOptions &options)
{
    if (quote.name.empty())
        quote.name = quote.vendor;
    if (quote.name.empty())
        return fail(userText("This quote has no name."));
    if (quote.against.empty())
        quote.against = options.against;
    const auto packPrice = quote.fields.extract("packPrice");
    if (!packPrice || quote.fields.contains("price"))
        return {};
    if (!quote.fields.contains("packSize"))
        return fail(userText("The price of a pack needs the pack's size."));
    const auto nodes = static_cast<double>(std::get<std::int64_t>(quote.fields["packSize"]));
    quote.fields["price"] = Money::fromAmount(std::get<Money>(packPrice.mapped()).amount() / nodes);
    return {};
}

} // namespace

Result<std::vector<Quote>> readQuotes(const QuoteSheet &sheet, std::string_view currency, const QuoteOptions &options)
{
    const auto dateOrder = options.dateOrder ? options.dateOrder : sheet.dateOrder;
    std::vector<Quote> quotes;
    for (const QuoteSheet::Row &row : sheet.rows) {
        Quote &quote = quotes.emplace_back(Quote{.line = row.front().line});
        for (std::size_t index = 0; index < row.size(); ++index) {
            const QuoteHeading &heading = sheet.headings[index];
            if (saysNothing(row[index].text))
                continue;
            const Status read =
                CellReader(heading, row[index].text, sheet.decimalMark, quote).read(currency, dateOrder);
            if (!read)
                return fail(userText("{}: {}", heading.text, read.error().cause), {}, row[index].line);
        }
        if (const Status completed = complete(quote, options); !completed)
            return fail(completed.error().cause, {}, quote.line);
    }
    return quotes;
}

} // namespace corehour
