#include "tests/report/read_pdf.h"

#include "tests/support/programs.h"

#include <QXmlStreamReader>

namespace corehour::test {

QList<QStringList> linesByPage(const QString &path)
{
    QList<QStringList> pages;
    for (const QString &page : runProgram("pdftotext", {"-layout", path, "-"}).output.chopped(1).split('\f')) {
        QStringList &lines = pages.emplace_back();
        for (const QString &line : page.split('\n', Qt::SkipEmptyParts))
            lines.append(line.simplified());
    }
    return pages;
}

QList<QList<PlacedWord>> wordsByPage(const QString &path)
{
    QList<QList<PlacedWord>> pages;
    QXmlStreamReader xml(runProgram("pdftotext", {"-bbox", path, "-"}).output);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const auto corner = [&xml](const char *x, const char *y) {
            return QPointF(xml.attributes().value(x).toDouble(), xml.attributes().value(y).toDouble());
        };
        if (xml.name() == u"page") {
            pages.emplace_back();
        } else if (xml.name() == u"word") {
            const QRectF box(corner("xMin", "yMin"), corner("xMax", "yMax"));
            pages.last().append({xml.readElementText(), box});
        }
    }
    return pages;
}

} // namespace corehour::test
