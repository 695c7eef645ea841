#include "models/formats/text/workbook/sheet_paths.h"

#include "models/core/strings.h"
#include "models/formats/text/workbook/ods_reader.h"
#include "models/formats/text/workbook/xlsx_reader.h"

#include <filesystem>
#include <mutex>

namespace corehour {
namespace {

/// Never empty, and with the one shown first.
using SharedSheets = std::shared_ptr<const std::vector<SheetText>>;

Result<SharedSheets> readSheets(const ByteSource &source)
{
    auto sheets = readWorkbookParts(source).and_then(
        [](const WorkbookParts &parts) { return parts.contains(odsContentPart) ? readOds(parts) : readXlsx(parts); });
    if (!sheets)
        return failureOf(sheets);
    std::erase_if(*sheets, [](const SheetText &sheet) { return sheet.csv.empty(); });
    if (sheets->empty())
        return fail(userText("The workbook is empty."));
    std::ranges::stable_partition(*sheets, &SheetText::isShown);
    return std::make_shared<const std::vector<SheetText>>(std::move(*sheets));
}

/// Readers open a file several times, so the last workbook is kept. A pipe has no time, but never changes.
Result<SharedSheets> sheetsIn(const ByteSource &source, const std::string &path)
{
    static std::mutex mutex;
    static std::tuple<std::string, std::uintmax_t, std::filesystem::file_time_type> lastFile;
    static SharedSheets lastSheets;
    std::error_code none;
    const std::tuple file(path, source.size(), std::filesystem::last_write_time(path, none));
    const std::scoped_lock lock(mutex);
    if (file != lastFile) {
        const auto sheets = readSheets(source);
        if (!sheets)
            return fail(sheets.error().cause, path);
        lastFile = file;
        lastSheets = *sheets;
    }
    return lastSheets;
}

/// The workbook's path and the sheet's name, which is empty where the path names none.
std::pair<std::string, std::string> splitSheetPath(const std::string &path)
{
    std::error_code error;
    if (std::filesystem::exists(path, error))
        return {path, {}};
    for (std::size_t mark = path.find('#'); mark != std::string::npos; mark = path.find('#', mark + 1)) {
        const std::string file = path.substr(0, mark);
        if (file == "-" || (std::filesystem::exists(file, error) && !std::filesystem::is_directory(file, error)))
            return {file, path.substr(mark + 1)};
    }
    return {path, {}};
}

} // namespace

Result<ByteSource> openFileOrSheet(const std::string &path)
{
    const auto [file, name] = splitSheetPath(path);
    auto source = ByteSource::open(file);
    if (source && !source->isZip() && !name.empty())
        return fail(userText("This is not a workbook, so it has no sheet “{}”.", name), file);
    if (!source || !source->isZip())
        return source;
    const auto sheets = sheetsIn(*source, file);
    if (!sheets)
        return failureOf(sheets);
    std::vector<std::string> names;
    for (const SheetText &sheet : **sheets) {
        if (name.empty() || sheet.name == name)
            return ByteSource(sheet.csv, *sheets);
        names.push_back(sheet.name);
    }
    return fail(userText("It has no sheet “{}”, only these: {}.", name, joined(names)), file);
}

std::vector<std::string> sheetPathsOf(const std::string &path)
{
    const auto source = ByteSource::open(path);
    const SharedSheets sheets = source && source->isZip() ? sheetsIn(*source, path).value_or(nullptr) : nullptr;
    if (!sheets || sheets->size() == 1)
        return {path};
    std::vector<std::string> paths;
    for (const SheetText &sheet : *sheets)
        paths.push_back(path + '#' + sheet.name);
    return paths;
}

} // namespace corehour
