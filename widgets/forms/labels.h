#pragma once

#include <QLabel>

class QScrollArea;

// Labels here never take their text for markup, since much of it is the user's.

namespace corehour {

enum class LabelStyle { Body, Strong, Heading, Figure, Hint, Error };

/// Wraps its words, and follows the palette.
QLabel *makeLabel(const QString &text = {}, LabelStyle style = LabelStyle::Body);
void setLabelStyle(QLabel *label, LabelStyle style);

QString plainToolTip(const QString &text);
/// For menus, buttons and tabs, where an ampersand would mark a shortcut.
QString withoutMnemonics(QString text);

/// Frameless, and as wide as its content can be.
QScrollArea *makeScrolling(QWidget *content);
/// Deletes what the area held.
void setScrollingContent(QScrollArea &area, QWidget *content);

} // namespace corehour
