#pragma once

#include "models/core/error.h"

#include <QImage>

namespace corehour {

constexpr int largestLogoFileMb = 10;
/// In pixels: what a logo is scaled down to, which is some 300 to the inch on the page.
constexpr QSize largestLogo(800, 400);

/// Reads a PNG, JPEG or SVG file, and gives what Plan::logo holds. Needs a QGuiApplication, for the text of an SVG.
Result<std::string> readLogo(const QString &path);

/// Null if there is none, or it is no picture.
QImage logoImage(const std::string &stored);

} // namespace corehour
