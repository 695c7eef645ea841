#pragma once

#include <QMutex>
#include <QSet>
#include <QTranslator>

namespace corehour::test {

/// While it lives, all text that is marked for translation comes out in Cyrillic letters, so that a word in Latin ones
/// is either data or was never marked.
class PseudoLanguage : public QTranslator
{
public:
    PseudoLanguage();
    ~PseudoLanguage() override;
    Q_DISABLE_COPY_MOVE(PseudoLanguage)

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override;
    bool isEmpty() const override { return false; }

    /// What was asked for and is not in the German file, as when lupdate sees another context than the program uses.
    QSet<QString> missingInGerman() const;

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_missing;
};

} // namespace corehour::test
