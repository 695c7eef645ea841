#include "models/formats/tables/unique_names.h"

namespace corehour {

std::string UniqueNames::take(const QString &wanted)
{
    for (int number = 1;; ++number) {
        const QString suffix = number == 1 ? QString() : m_separator + QString::number(number);
        QString name = wanted.left(m_longest - suffix.size());
        if (!name.isEmpty() && name.back().isHighSurrogate())
            name.chop(1);
        name += suffix;
        if (!m_taken.contains(name.toCaseFolded())) {
            m_taken.insert(name.toCaseFolded());
            return name.toStdString();
        }
    }
}

} // namespace corehour
