#include "models/project/translation.h"

#include "models/core/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <limits>

namespace corehour {

namespace {

/// Stands aside under PlainEnglish.
class LocalTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        return PlainEnglish::isActive() ? QString() : QTranslator::translate(context, source, disambiguation, count);
    }
};

void install(QTranslator *translator, bool isLoaded)
{
    if (isLoaded)
        QCoreApplication::installTranslator(translator);
}

/// Qt 6.4 gives Swiss German the order of Germany, though the Swiss write CHF 1’200.50.
bool currencyFollowsIn(const QLocale &locale)
{
    return locale.decimalPoint() != u'.' && locale.toCurrencyString(1, QStringLiteral("¤")).endsWith(u'¤');
}

/// Text that userText() and Phrase mark has no context.
std::optional<std::string> translateUserText(const QTranslator &translator, std::string_view english,
                                             std::optional<std::int64_t> count)
{
    const int number =
        count ? static_cast<int>(std::min<std::int64_t>(std::abs(*count), std::numeric_limits<int>::max())) : -1;
    const QString translated = translator.translate("", std::string(english).c_str(), nullptr, number);
    return translated.isEmpty() ? std::nullopt : std::optional(translated.toStdString());
}

} // namespace

void installLanguage(const QLocale &wanted)
{
    // The C locale, as in a container or a batch job, groups no digits and would write 1200 $.
    const QLocale locale = wanted.language() == QLocale::C ? QLocale(QLocale::English, QLocale::UnitedStates) : wanted;
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(locale);

    // The last one installed is asked first. English has only plural forms.
    auto *english = new QTranslator(application);
    install(english, english->load(QStringLiteral(":/translations/corehour_en")));
    Language language{.decimalMark = locale.decimalPoint().toStdString(),
                      .groupMark = locale.groupSeparator().toStdString(),
                      .currencyFollows = currencyFollowsIn(locale)};
    const QString code = QLocale::languageToCode(locale.language());
    auto *own = new LocalTranslator(application);
    if (code != "en" && own->load(":/translations/corehour_" + code)) {
        auto *qt = new LocalTranslator(application);
        install(qt, qt->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
        QCoreApplication::installTranslator(own);
        language.translate = [own](std::string_view text, std::optional<std::int64_t> count) {
            return translateUserText(*own, text, count);
        };
    }
    setLanguage(std::move(language));
}

} // namespace corehour
