#include "widgets/forms/labels.h"

#include <QApplication>
#include <QScrollArea>
#include <QTextDocument>

namespace corehour {

QLabel *makeLabel(const QString &text, LabelStyle style)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    setLabelStyle(label, style);
    return label;
}

void setLabelStyle(QLabel *label, LabelStyle style)
{
    QFont font = QApplication::font();
    QColor colour = QApplication::palette().color(QPalette::WindowText);
    const bool isDarkTheme = colour.lightness() > 128;
    switch (style) {
    case LabelStyle::Body:
        break;
    case LabelStyle::Heading:
        font.setPointSizeF(font.pointSizeF() * 1.35);
        [[fallthrough]];
    case LabelStyle::Strong:
        font.setBold(true);
        break;
    case LabelStyle::Hint:
        font.setPointSizeF(font.pointSizeF() * 0.9);
        colour.setAlpha(165);
        break;
    case LabelStyle::Error:
        colour = isDarkTheme ? QColor(0xFF, 0x8A, 0x80) : QColor(0xB7, 0x1C, 0x1C);
        break;
    }
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    label->setFont(font);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', QStringLiteral("&&"));
}

void setScrollingContent(QScrollArea &area, QWidget *content)
{
    area.setWidget(content);
    content->setAutoFillBackground(false);
}

QScrollArea *makeScrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

} // namespace corehour
