#pragma once

#include <QStringList>

namespace corehour {

struct PastedRow {
    /// From 1, counting the empty rows too, as the user would.
    int number = 1;
    /// Without spare blanks.
    QStringList cells;
};

/// The rows that are not empty, in text that a spreadsheet has put on the clipboard.
QList<PastedRow> pastedRows(const QString &text, QChar separator = '\t');

} // namespace corehour
