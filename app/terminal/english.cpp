#include "app/terminal/english.h"

#include "models/project/translation.h"

#include <clocale>
#include <string>

namespace corehour::cli {

void useEnglish()
{
    // C libraries would write 1,5 and give their errors in German. Only the encoding stays the user's.
    const std::string encoding = std::setlocale(LC_CTYPE, nullptr);
    std::setlocale(LC_ALL, "C");
    std::setlocale(LC_CTYPE, encoding.c_str());
    installLanguage(QLocale(QLocale::English, QLocale::UnitedStates));
}

} // namespace corehour::cli
