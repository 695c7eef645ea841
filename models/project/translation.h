#pragma once

#include <QLocale>

namespace corehour {

/// Makes this the language of all text for people, and the locale of its numbers and dates. Where there is no
/// translation, the words are English. Needs a QCoreApplication, and no other thread may be making text meanwhile.
void installLanguage(const QLocale &wanted);

} // namespace corehour
