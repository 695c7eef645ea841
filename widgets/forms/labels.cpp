#include "widgets/forms/labels.h"

#include "widgets/forms/colours.h"

#include <QApplication>
#include <QEvent>
#include <QScrollArea>
#include <QTextDocument>

namespace corehour {
namespace {

constexpr auto styleProperty = "labelStyle";

void recolour(QLabel &label)
{
    const auto style = label.property(styleProperty).value<LabelStyle>();
    if (style != LabelStyle::Hint && style != LabelStyle::Error)
        return;
    const QColor colour = style == LabelStyle::Hint ? hintColour(label.palette()) : errorColour(label.palette());
    // Setting the palette is itself a change of palette.
    if (label.palette().color(QPalette::Active, QPalette::WindowText) == colour)
        return;
    QPalette own;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive})
        own.setColor(group, QPalette::WindowText, colour);
    label.setPalette(own);
}

class StyledLabel : public QLabel
{
public:
    using QLabel::QLabel;

protected:
    void changeEvent(QEvent *event) override
    {
        QLabel::changeEvent(event);
        if (event->type() == QEvent::PaletteChange)
            recolour(*this);
    }
};

} // namespace

QLabel *makeLabel(const QString &text, LabelStyle style)
{
    auto *label = new StyledLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    // The dots of a capital umlaut stand above the line.
    label->setContentsMargins(0, 1, 0, 0);
    setLabelStyle(label, style);
    return label;
}

void setLabelStyle(QLabel *label, LabelStyle style)
{
    QFont font = QApplication::font();
    font.setBold(style == LabelStyle::Strong || style == LabelStyle::Heading || style == LabelStyle::Figure);
    if (style == LabelStyle::Heading)
        font.setPointSizeF(font.pointSizeF() * 1.35);
    else if (style == LabelStyle::Figure)
        font.setPointSizeF(font.pointSizeF() * 1.8);
    else if (style == LabelStyle::Hint)
        font.setPointSizeF(font.pointSizeF() * 0.9);
    label->setFont(font);
    label->setProperty(styleProperty, QVariant::fromValue(style));
    label->setForegroundRole(QPalette::WindowText);
    label->setPalette({});
    recolour(*label);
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
    setScrollingContent(*area, content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setAccessibleName(QCoreApplication::translate("Scrolling", "Scrolling area"));
    area->viewport()->setAutoFillBackground(false);
    return area;
}

} // namespace corehour
