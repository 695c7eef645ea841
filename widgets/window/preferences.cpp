#include "widgets/window/preferences.h"

#include "models/project/translation.h"
#include "widgets/forms/colours.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace corehour {
namespace {

constexpr auto appearanceKey = "appearance";
constexpr auto languageKey = "language";

/// Each colour of text has a contrast of at least 4.5 to 1 with those that it stands on.
struct Scheme {
    QRgb window;
    QRgb base;
    QRgb button;
    QRgb text;
    QRgb highlight;
    QRgb link;
};

constexpr Scheme light{0xF2F3F4, 0xFFFFFF, 0xF2F3F4, 0x1B1E20, 0x1468A8, 0x0B5CAD};
constexpr Scheme dark{0x2A2E32, 0x1B1E20, 0x2C3035, 0xEFF0F1, 0x1F6FAE, 0x74BDF2};

QPalette paletteOf(const Scheme &scheme)
{
    const QColor text(scheme.text);
    const QColor base(scheme.base);
    // Works out the shades of frames and bevels.
    const QPalette shades(QColor(scheme.button), QColor(scheme.window));
    QPalette palette;
    for (const QPalette::ColorRole role : {QPalette::Window, QPalette::Button, QPalette::Light, QPalette::Midlight,
                                           QPalette::Mid, QPalette::Dark, QPalette::Shadow})
        palette.setColor(role, shades.color(QPalette::Active, role));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, QColor(scheme.window), 0.55F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04F));
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.36F));
    palette.setColor(QPalette::Highlight, QColor(scheme.highlight));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(scheme.link));
    palette.setColor(QPalette::LinkVisited, QColor(scheme.link));
    return palette;
}

/// Fusion's outline of a check box is too faint to see on a dark window.
class OutliningStyle : public QProxyStyle
{
public:
    OutliningStyle()
        : QProxyStyle(QStringLiteral("fusion"))
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        const QPalette &palette = option->palette;
        painter->save();
        painter->setPen(option->state.testFlag(State_HasFocus)
                            ? palette.link().color()
                            : blend(palette.text().color(), palette.window().color(), 0.5F));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

} // namespace

void applyAppearance(Appearance appearance)
{
    // A platform's own style may paint in colours of its own, whatever the palette.
    const bool wantsFusion = appearance != Appearance::System || QApplication::style()->name() == "fusion";
    if (wantsFusion && !dynamic_cast<OutliningStyle *>(QApplication::style()))
        QApplication::setStyle(new OutliningStyle);
    QApplication::setPalette(
        appearance == Appearance::System ? QPalette() : paletteOf(appearance == Appearance::Dark ? dark : light));
}

Appearance storedAppearance()
{
    const QString stored = QSettings().value(appearanceKey).toString();
    if (stored == "light")
        return Appearance::Light;
    return stored == "dark" ? Appearance::Dark : Appearance::System;
}

void storeAppearance(Appearance appearance)
{
    if (appearance == Appearance::System)
        QSettings().remove(appearanceKey);
    else
        QSettings().setValue(appearanceKey, appearance == Appearance::Dark ? "dark" : "light");
}

QLocale::Language storedLanguage()
{
    return QLocale::codeToLanguage(QSettings().value(languageKey).toString());
}

void storeLanguage(QLocale::Language language)
{
    QSettings().setValue(languageKey, QLocale::languageToCode(language));
}

void applyStoredPreferences()
{
    // The system's locale also knows the country, and so whether German is written as in Switzerland.
    const QLocale::Language language = storedLanguage();
    const bool isOfSystem = language == QLocale::AnyLanguage || language == QLocale::system().language();
    installLanguage(isOfSystem ? QLocale::system() : QLocale(language));
    applyAppearance(storedAppearance());
}

} // namespace corehour
