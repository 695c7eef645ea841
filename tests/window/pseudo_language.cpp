#include "tests/window/pseudo_language.h"

#include "models/core/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace corehour::test {
namespace {

QString inCyrillic(QString text)
{
    static const QRegularExpression placeholderOrLetter(R"(%L?[\dn]|\{[^{}]*\}|<[^<>]*>|([A-Za-z]))");
    for (const QRegularExpressionMatch &match : placeholderOrLetter.globalMatch(QString(text))) {
        if (match.hasCaptured(1))
            text[match.capturedStart()] = QChar(u'а' + (match.captured().at(0).toLower().unicode() - u'a'));
    }
    return text;
}

/// Qt has its own translation, and a template's names in lower case are Slurm's and have none.
bool needsGerman(const char *context, const char *source)
{
    static const QRegularExpression classOfQt("^Q[A-Z]");
    static const QRegularExpression slurmName("^[a-z0-9_-]*$");
    return !classOfQt.match(context).hasMatch() && (*context != '\0' || !slurmName.match(source).hasMatch());
}

} // namespace

PseudoLanguage::PseudoLanguage()
{
    if (!load(QStringLiteral(":/translations/corehour_de")))
        qFatal("The German translation is not built in");
    QCoreApplication::installTranslator(this);
    setLanguage({.translate = [this](std::string_view english, std::optional<std::int64_t> count) {
        return translate("", std::string(english).c_str(), nullptr, count ? 2 : -1).toStdString();
    }});
}

PseudoLanguage::~PseudoLanguage()
{
    setLanguage({});
}

QString PseudoLanguage::translate(const char *context, const char *source, const char *disambiguation, int count) const
{
    if (PlainEnglish::isActive() || qstrcmp(source, "QT_LAYOUT_DIRECTION") == 0)
        return {};
    if (needsGerman(context, source) && QTranslator::translate(context, source, disambiguation, count).isEmpty()) {
        const QMutexLocker lock(&m_mutex);
        m_missing.insert(QStringLiteral("%1: %2").arg(context, source));
    }
    return inCyrillic(QString::fromUtf8(source));
}

QSet<QString> PseudoLanguage::missingInGerman() const
{
    const QMutexLocker lock(&m_mutex);
    return m_missing;
}

} // namespace corehour::test
