#pragma once

#include "models/core/user_text.h"

#include <QString>
#include <QStringList>

#include <span>
#include <string>
#include <string_view>

namespace corehour {

/// The layers without Qt hold text as UTF-8.
inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

inline QString toQString(const Phrase &phrase)
{
    return toQString(phrase.text());
}

inline QStringList toQStringList(std::span<const std::string> texts)
{
    QStringList list;
    for (const std::string &text : texts)
        list.append(toQString(text));
    return list;
}

} // namespace corehour
