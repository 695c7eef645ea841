#include "models/formats/text/workbook/workbook_parts.h"

#include "models/formats/text/workbook/sheet_text.h"

#include <archive.h>
#include <archive_entry.h>

namespace corehour {
namespace {

bool isWantedPart(std::string_view name)
{
    if (name == odsContentPart || name == "settings.xml" || name == "xl/_rels/workbook.xml.rels")
        return true;
    const bool isAtTop = name.starts_with("xl/") && name.rfind('/') == 2;
    return name.ends_with(".xml") && (isAtTop || name.starts_with("xl/worksheets/"));
}

} // namespace

Result<WorkbookParts> readWorkbookParts(const ByteSource &zip)
{
    const ArchiveReader reader = makeArchiveReader();
    archive_read_support_format_zip_seekable(reader.get());
    if (!zip.attachTo(reader.get()))
        return fail(userText("It is cut short, damaged or unreadable."));
    WorkbookParts parts;
    std::int64_t room = maxWorkbookBytes;
    archive_entry *entry = nullptr;
    for (int read = 0; (read = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (read < ARCHIVE_WARN)
            return damageIn(reader.get(), {});
        const char *name = archive_entry_pathname(entry);
        if (!name || !isWantedPart(name))
            continue;
        const std::int64_t size = archive_entry_size(entry);
        if (size < 0 || size > room)
            return fail(workbookTooLarge());
        room -= size;
        // Asking for a byte more makes libarchive check the part's length and its checksum.
        QByteArray &part = parts[name] = QByteArray(size + 1, Qt::Uninitialized);
        if (archive_read_data(reader.get(), part.data(), part.size()) != size)
            return damageIn(reader.get(), {});
        part.chop(1);
    }
    if (!parts.contains(xlsxBookPart) && !parts.contains(odsContentPart))
        return fail(userText("This zip archive is not a workbook in .xlsx or .ods."));
    return parts;
}

Status forEachElement(const WorkbookParts &parts, std::string_view name,
                      const std::function<Status(XmlReader &)> &visit)
{
    const auto part = parts.find(name);
    if (part == parts.end())
        return fail(userText("The workbook is damaged: it lacks its part {}.", name));
    XmlReader xml({part->second.constData(), static_cast<std::size_t>(part->second.size())});
    Status status;
    for (auto token = xml.next(); status && token != XmlReader::Token::None; token = xml.next()) {
        if (token == XmlReader::Token::Start)
            status = visit(xml);
    }
    return xml.flaw().empty() ? status
                              : fail(userText("The workbook is damaged in its part {} ({}).", name, xml.flaw()));
}

} // namespace corehour
