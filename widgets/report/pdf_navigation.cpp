#include "widgets/report/pdf_navigation.h"

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace corehour {
namespace {

using PdfObject = QPDFObjectHandle;

PdfObject destinationOf(QPDF &pdf, std::size_t page)
{
    return PdfObject::newArray({pdf.getAllPages().at(page), PdfObject::newName("/Fit")});
}

void addLinks(QPDF &pdf, const PrintedReport &report)
{
    constexpr double pointsPerPixel = 72.0 / 96;
    const double height = sizeOf(report.paper).height();
    for (std::size_t index = 0; index < report.pages.size(); ++index) {
        std::vector<PdfObject> annotations;
        for (const PrintedPage::Link &link : report.pages[index].links) {
            const QRectF area = link.area.translated(pageMargins.left(), pageMargins.top());
            PdfObject annotation = PdfObject::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
            annotation.replaceKey("/Rect", PdfObject::newArray(PdfObject::Rectangle(
                                               area.left() * pointsPerPixel, (height - area.bottom()) * pointsPerPixel,
                                               area.right() * pointsPerPixel, (height - area.top()) * pointsPerPixel)));
            annotation.replaceKey("/Dest", destinationOf(pdf, link.page));
            annotations.push_back(pdf.makeIndirectObject(annotation));
        }
        if (!annotations.empty())
            PdfObject(pdf.getAllPages().at(index)).replaceKey("/Annots", PdfObject::newArray(annotations));
    }
}

/// A count below zero shows a chapter folded.
void appendItem(PdfObject parent, PdfObject item, int step)
{
    item.replaceKey("/Parent", parent);
    if (parent.hasKey("/Last")) {
        parent.getKey("/Last").replaceKey("/Next", item);
        item.replaceKey("/Prev", parent.getKey("/Last"));
    } else {
        parent.replaceKey("/First", item);
    }
    parent.replaceKey("/Last", item);
    parent.replaceKey(
        "/Count", PdfObject::newInteger(step + (parent.hasKey("/Count") ? parent.getKey("/Count").getIntValue() : 0)));
}

void addBookmarks(QPDF &pdf, const PrintedReport &report)
{
    PdfObject outline = pdf.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
    for (const PrintedReport::Bookmark &bookmark : report.bookmarks) {
        const PdfObject item = pdf.makeIndirectObject(
            PdfObject::newDictionary({{"/Title", PdfObject::newUnicodeString(bookmark.title.toStdString())},
                                      {"/Dest", destinationOf(pdf, bookmark.page)}}));
        appendItem(bookmark.isChapter ? outline : outline.getKey("/Last"), item, bookmark.isChapter ? 1 : -1);
    }
    pdf.getRoot().replaceKey("/Outlines", outline);
}

} // namespace

Result<std::string> withNavigation(const QByteArray &pdf, const PrintedReport &report)
{
    try {
        QPDF document;
        document.setSuppressWarnings(true);
        document.processMemoryFile("report", pdf.constData(), static_cast<std::size_t>(pdf.size()));
        addLinks(document, report);
        addBookmarks(document, report);

        std::string bytes;
        Pl_String sink("report", nullptr, bytes);
        QPDFWriter writer(document);
        writer.setOutputPipeline(&sink);
        writer.setStreamDataMode(qpdf_s_preserve);
        writer.setDeterministicID(true);
        writer.write();
        return bytes;
    } catch (const std::exception &error) {
        return fail(userText("The report cannot be put together: {}", error.what()));
    }
}

} // namespace corehour
