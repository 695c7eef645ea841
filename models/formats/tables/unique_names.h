#pragma once

#include <QSet>
#include <QString>

namespace corehour {

/// Hands out names for files or sheets, no two of which differ only in letter case.
class UniqueNames
{
public:
    /// `longest` counts UTF-16 units. The separator goes before the number that tells like names apart.
    UniqueNames(qsizetype longest, QChar separator)
        : m_longest(longest)
        , m_separator(separator)
    {
    }

    std::string take(const QString &wanted);

private:
    qsizetype m_longest;
    QChar m_separator;
    QSet<QString> m_taken;
};

} // namespace corehour
