#pragma once

#include "models/core/calendar.h"
#include "models/core/progress.h"
#include "models/sections/outlines.h"

#include <QJsonArray>
#include <QJsonObject>

// Results go to standard output; progress and warnings go to standard error.

namespace corehour::cli {

/// Control characters in users' text are replaced, so that a name cannot drive the terminal.
void printLine(std::string_view text = {});
void printWarning(std::string_view text);
void printTable(const Table &table);
/// Their words and tables. Charts and pictures are left out.
void printSections(const std::vector<Section> &sections);
void printJson(const QJsonObject &object);

/// Shows a percentage where standard error is a terminal.
Progress terminalProgress();

template <typename T>
QJsonValue orNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue orNull(const std::optional<Money> &money);
QJsonValue orNull(const std::optional<Date> &date);

QJsonArray jsonTexts(const Names &texts);

/// Some named figures, which print as a table or as one JSON object.
class Facts
{
public:
    void add(const char *key, std::string label, std::int64_t count);
    void add(const char *key, std::string label, double number);
    /// Left out of the table.
    void addJson(const char *key, const QJsonValue &value) { m_json.insert(QLatin1String(key), value); }

    void print(bool asJson) const;

private:
    QJsonObject m_json;
    Table m_table;
};

/// Refuses an output file that is a project or one of the inputs.
Status checkIsNotAnInput(const std::string &output, const Names &inputs);

} // namespace corehour::cli
