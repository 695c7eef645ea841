#include "models/core/language.h"

namespace corehour {

namespace {

Language &chosenLanguage()
{
    static Language language;
    return language;
}

bool &isThreadPlain()
{
    thread_local bool plain = false;
    return plain;
}

} // namespace

void setLanguage(Language language)
{
    chosenLanguage() = std::move(language);
}

const Language &currentLanguage()
{
    static const Language english;
    return isThreadPlain() ? english : chosenLanguage();
}

PlainEnglish::PlainEnglish(bool applies)
    : m_wasActive(isThreadPlain())
{
    isThreadPlain() = m_wasActive || applies;
}

PlainEnglish::~PlainEnglish()
{
    isThreadPlain() = m_wasActive;
}

bool PlainEnglish::isActive()
{
    return isThreadPlain();
}

} // namespace corehour
