#include "widgets/forms/item_table_view.h"

#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "widgets/document/item_paste.h"
#include "widgets/forms/message_boxes.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace corehour {

ItemTableView::ItemTableView(Document &document, const Member &list, QWidget *parent)
    : TableView(parent)
    , m_document(document)
    , m_items(new ItemTableModel(document, list, this))
{
    setSource(m_items);
    setSelectionBehavior(SelectRows);
    setAccessibleName(toQString(list.label.text()));
    setEmptyText(tr("Nothing here yet. Press Add, or paste rows from a spreadsheet."));
}

void ItemTableView::removeSelected()
{
    Names paths;
    for (const QModelIndex &row : selectionModel()->selectedRows())
        paths.push_back(pathAt(row));
    Status removed;
    if (paths.size() == 1) {
        removed = m_document.removeItem(paths.front());
    } else {
        Plan plan = m_document.plan();
        for (const std::string &path : paths)
            removed = removed.and_then([&] { return removeItem(plan, m_document.current().id, path); });
        if (removed)
            m_document.edit(tr("Remove %n row(s)", nullptr, static_cast<int>(paths.size())),
                            [&plan](Plan &edited) { edited = plan; });
    }
    if (!removed)
        showError(window(), tr("Nothing was removed."), toQString(removed.error().message()));
}

void ItemTableView::paste()
{
    int top = currentIndex().isValid() ? currentIndex().row() : model()->rowCount();
    for (const QItemSelectionRange &range : selectionModel()->selection())
        top = std::min(top, range.top());
    PasteTarget target{.optionId = m_document.current().id,
                       .listPath = m_items->listPath(),
                       .columns = m_items->columns(),
                       .firstColumn = static_cast<std::size_t>(std::max(0, currentIndex().column()))};
    for (int row = top; row < model()->rowCount(); ++row)
        target.items.push_back(pathAt(model()->index(row, 0)));
    if (const Result<Plan> pasted = withPastedItems(m_document.plan(), target, QGuiApplication::clipboard()->text()))
        m_document.edit(tr("Paste"), [&pasted](Plan &plan) { plan = *pasted; });
    else
        showError(window(), tr("Nothing was pasted."), toQString(pasted.error().message()));
}

void ItemTableView::addEditingTo(QMenu &menu)
{
    addEntry(menu, tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    if (selectionModel()->hasSelection())
        addEntry(menu, tr("&Remove"), QKeySequence::Delete, [this] { removeSelected(); });
}

void ItemTableView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->matches(QKeySequence::Delete))
        removeSelected();
    else
        TableView::keyPressEvent(event);
}

} // namespace corehour
