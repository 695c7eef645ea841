#include "widgets/forms/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace corehour {
namespace {

QColor inkFor(QIcon::Mode mode)
{
    return QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
}

class TintingEngine : public QIconEngine
{
public:
    explicit TintingEngine(QIcon shape)
        : m_shape(std::move(shape))
    {
    }

    QIconEngine *clone() const override { return new TintingEngine(m_shape); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap tinted = m_shape.pixmap(size, 1.0);
        QPainter painter(&tinted);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(), inkFor(mode));
        return tinted;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QIcon m_shape;
};

} // namespace

QIcon icon(const QString &name)
{
    return QIcon(new TintingEngine(QIcon(QStringLiteral(":/icons/breeze/%1.svg").arg(name))));
}

} // namespace corehour
