#include "widgets/window/navigation_list.h"

#include "models/project/qt_text.h"
#include "widgets/forms/colours.h"

#include <QAction>
#include <QEvent>
#include <QStyledItemDelegate>

namespace corehour {
namespace {

constexpr int actionRole = Qt::UserRole;
constexpr int titleRole = Qt::UserRole + 1;
constexpr int sideMargin = 6;

class RoomyRows : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index)
               + QSize(2 * sideMargin, index.data(Qt::SizeHintRole).isValid() ? 0 : 10);
    }
};

} // namespace

NavigationList::NavigationList(const QList<PageStack::Group> &groups, QWidget *parent)
    : QListWidget(parent)
{
    setObjectName("navigation");
    setAccessibleName(tr("Pages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int iconSide = style()->pixelMetric(QStyle::PM_SmallIconSize);
    setIconSize({iconSide, iconSide});
    setItemDelegate(new RoomyRows(this));
    setViewportMargins(sideMargin, 0, sideMargin, 0);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    for (const PageStack::Group &group : groups) {
        addTitle(group.title);
        for (QAction *page : group.pages)
            addPage(page);
    }
    colourTitles();
    setFixedWidth(sizeHintForColumn(0) + 2 * sideMargin + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    connect(this, &QListWidget::currentItemChanged, this, [](const QListWidgetItem *item) {
        if (auto *page = item->data(actionRole).value<QAction *>(); page && !page->isChecked())
            page->trigger();
    });
}

void NavigationList::setMissing(const Names &missing)
{
    for (qsizetype step = 0; step < m_titles.size(); ++step) {
        const QString lack = toQString(missing.at(step));
        const QString title = m_titles[step]->data(titleRole).toString();
        m_titles[step]->setText(lack.isEmpty() ? tr("%1  ✓").arg(title) : title);
        QListWidgetItem *line = item(row(m_titles[step]) + 1);
        line->setText(lack);
        line->setHidden(lack.isEmpty());
    }
}

void NavigationList::changeEvent(QEvent *event)
{
    QListWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colourTitles();
}

void NavigationList::addTitle(const QString &title)
{
    QFont small = font();
    small.setBold(true);
    small.setCapitalization(QFont::AllUppercase);
    small.setPointSizeF(small.pointSizeF() * 0.85);
    QListWidgetItem *item = m_titles.emplace_back(new QListWidgetItem(title, this));
    item->setFlags(Qt::NoItemFlags);
    item->setFont(small);
    item->setTextAlignment(Qt::AlignBottom | Qt::AlignLeft);
    item->setData(titleRole, title);

    QFont slanted = font();
    slanted.setItalic(true);
    slanted.setPointSizeF(small.pointSizeF());
    auto *missing = new QListWidgetItem(this);
    missing->setFlags(Qt::NoItemFlags);
    missing->setFont(slanted);
    missing->setSizeHint({0, QFontMetrics(slanted).height() + 2});
}

void NavigationList::addPage(QAction *page)
{
    auto *item = new QListWidgetItem(page->icon(), page->text(), this);
    item->setData(actionRole, QVariant::fromValue(page));
    item->setToolTip(page->shortcut().toString(QKeySequence::NativeText));
    const auto follow = [this, item](bool isShown) {
        if (isShown)
            setCurrentItem(item);
    };
    connect(page, &QAction::toggled, this, follow);
    follow(page->isChecked());
}

void NavigationList::colourTitles()
{
    for (QListWidgetItem *title : m_titles) {
        title->setForeground(hintColour(palette()));
        item(row(title) + 1)->setForeground(errorColour(palette()));
    }
}

} // namespace corehour
