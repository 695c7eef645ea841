#include "tests/window/window_audit.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QTabBar>
#include <QTextEdit>

namespace corehour::test {
namespace {

/// A screen of 1366 by 768, less a title bar and a panel.
constexpr QSize smallestScreen(1366, 700);

QString describe(const QWidget &widget)
{
    return QStringLiteral("%1 “%2%3” in a %4")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.property("text").toString().left(60),
             widget.parentWidget() ? widget.parentWidget()->metaObject()->className() : "window");
}

bool takesFocus(const QWidget &widget)
{
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
}

bool hasName(const QWidget &widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    const auto labels = [&widget](const QLabel *label) { return label->buddy() == &widget; };
    return !widget.accessibleName().isEmpty() || (button && !button->text().isEmpty())
           || qobject_cast<const QTabBar *>(&widget)
           || std::ranges::any_of(widget.window()->findChildren<QLabel *>(), labels);
}

bool trapsTab(const QWidget &widget)
{
    if (const auto *view = qobject_cast<const QAbstractItemView *>(&widget))
        return view->tabKeyNavigation();
    const bool isText = qobject_cast<const QPlainTextEdit *>(&widget) || qobject_cast<const QTextEdit *>(&widget);
    return isText && !widget.property("readOnly").toBool() && !widget.property("tabChangesFocus").toBool();
}

bool isCutOff(const QWidget &widget)
{
    if (const auto *area = qobject_cast<const QScrollArea *>(&widget))
        return area->widgetResizable() && area->horizontalScrollBar()->maximum() > 0;
    if (qobject_cast<const QTabBar *>(&widget))
        return widget.width() < widget.sizeHint().width();
    if (widget.objectName() == "navigation")
        return static_cast<const QAbstractItemView &>(widget).verticalScrollBar()->maximum() > 0;
    const bool showsText = qobject_cast<const QLabel *>(&widget) || qobject_cast<const QAbstractButton *>(&widget);
    if (!showsText || widget.property("text").toString().isEmpty())
        return false;
    const int neededHeight =
        widget.hasHeightForWidth() ? widget.heightForWidth(widget.width()) : widget.minimumSizeHint().height();
    return widget.width() < widget.minimumSizeHint().width() || widget.height() < neededHeight
           || !widget.parentWidget()->rect().contains(widget.geometry());
}

class KeyLedger
{
public:
    explicit KeyLedger(QStringList &faults)
        : m_faults(faults)
    {
    }

    void claim(const QKeySequence &keys, const QString &owner)
    {
        if (keys.isEmpty())
            return;
        if (m_owners.contains(keys))
            m_faults.append(QStringLiteral("%1 is for both “%2” and “%3”").arg(keys.toString(), m_owners[keys], owner));
        m_owners[keys] = owner;
    }

    /// The letters of a menu's entries need differ only within that menu.
    void claimMenu(const QMenu &menu)
    {
        KeyLedger letters(m_faults);
        for (const QAction *action : menu.actions()) {
            letters.claim(QKeySequence::mnemonic(action->text()), action->text());
            for (const QKeySequence &keys : action->shortcuts())
                claim(keys, action->text());
            if (action->menu())
                claimMenu(*action->menu());
        }
    }

    void claimWidget(const QWidget &widget)
    {
        if (const auto *button = qobject_cast<const QAbstractButton *>(&widget))
            claim(button->shortcut(), button->text());
        if (const auto *label = qobject_cast<const QLabel *>(&widget); label && label->buddy())
            claim(QKeySequence::mnemonic(label->text()), label->text());
        if (const auto *tabs = qobject_cast<const QTabBar *>(&widget)) {
            for (int index = 0; index < tabs->count(); ++index)
                claim(QKeySequence::mnemonic(tabs->tabText(index)), tabs->tabText(index));
        }
        for (const QShortcut *shortcut : widget.findChildren<QShortcut *>(Qt::FindDirectChildrenOnly)) {
            if (shortcut->context() == Qt::WindowShortcut)
                claim(shortcut->key(), describe(widget));
        }
        for (const QAction *action : widget.actions()) {
            if (qobject_cast<const QMenuBar *>(&widget)) {
                claim(QKeySequence::mnemonic(action->text()), action->text());
                claimMenu(*action->menu());
            } else if (action->shortcutContext() == Qt::WindowShortcut) {
                claim(action->shortcut(), action->text());
            }
        }
    }

private:
    QStringList &m_faults;
    QMap<QKeySequence, QString> m_owners;
};

} // namespace

QStringList faultsOf(const QWidget &window)
{
    QStringList faults;
    if (const QSize size = window.size().expandedTo(window.minimumSizeHint()); size.boundedTo(smallestScreen) != size)
        faults.append(QStringLiteral("The window needs %1 by %2").arg(size.width()).arg(size.height()));
    KeyLedger keys(faults);
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        keys.claimWidget(*widget);
        if (takesFocus(*widget) && !hasName(*widget))
            faults.append(describe(*widget) + " has no name");
        if (takesFocus(*widget) && trapsTab(*widget))
            faults.append(describe(*widget) + " keeps the Tab key");
        if (isCutOff(*widget))
            faults.append(describe(*widget) + " is cut off");
    }
    return faults;
}

} // namespace corehour::test
