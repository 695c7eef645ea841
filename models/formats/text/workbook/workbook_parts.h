#pragma once

#include "models/formats/text/byte_source.h"
#include "models/formats/text/workbook/xml_reader.h"

#include <QByteArray>

#include <functional>
#include <map>

// Both .xlsx and .ods are XML files in a zip archive.

namespace corehour {

/// By their paths in the archive.
using WorkbookParts = std::map<std::string, QByteArray, std::less<>>;

constexpr std::string_view xlsxBookPart = "xl/workbook.xml";
constexpr std::string_view odsContentPart = "content.xml";

/// Those that may hold cells or say how to read them. Errors name no file.
Result<WorkbookParts> readWorkbookParts(const ByteSource &zip);

/// Calls `visit` at the start of each element that it has not yet read past, until it fails.
Status forEachElement(const WorkbookParts &parts, std::string_view name,
                      const std::function<Status(XmlReader &)> &visit);

} // namespace corehour
