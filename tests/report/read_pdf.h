#pragma once

#include <QList>
#include <QRectF>
#include <QStringList>

// What Poppler finds in a PDF.

namespace corehour::test {

/// The lines of each page, with each run of white space as one space.
QList<QStringList> linesByPage(const QString &path);

struct PlacedWord {
    QString text;
    /// In points, from the top left corner.
    QRectF box;
};

QList<QList<PlacedWord>> wordsByPage(const QString &path);

} // namespace corehour::test
