#pragma once

#include <QLocale>

// What the user has chosen for the program as a whole, kept from one start to the next.

namespace corehour {

enum class Appearance { System, Light, Dark };

/// Takes effect at once, in every window.
void applyAppearance(Appearance appearance);
Appearance storedAppearance();
void storeAppearance(Appearance appearance);

/// AnyLanguage stands for that of the system.
QLocale::Language storedLanguage();
void storeLanguage(QLocale::Language language);

/// To be called before any text or window is made.
void applyStoredPreferences();

} // namespace corehour
