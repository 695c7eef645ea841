#include "widgets/document/item_table_model.h"

#include "models/core/cells.h"
#include "models/core/field_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/change_text.h"

#include <QFont>

namespace corehour {
namespace {

bool isNumeric(const Member &member)
{
    return member.type == MemberType::Integer || member.type == MemberType::Real || member.type == MemberType::Amount;
}

QVariant alignmentOf(const Member &member)
{
    return (Qt::AlignVCenter | (isNumeric(member) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

ItemTableModel::ItemTableModel(Document &document, const Member &list, QObject *parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    for (const Member &member : *list.schema) {
        if (member.column)
            m_columns.push_back(&member);
    }
    connect(&document, &Document::designChanged, this, &ItemTableModel::refresh);
}

void ItemTableModel::setListPath(const std::string &path)
{
    m_listPath = path;
    refresh();
}

std::string ItemTableModel::itemPath(int row) const
{
    return joinPath(m_listPath, m_ids[row]);
}

std::optional<int> ItemTableModel::rowOf(std::string_view path) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (isWithin(path, itemPath(row)))
            return row;
    }
    return std::nullopt;
}

int ItemTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

int ItemTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ItemTableModel::data(const QModelIndex &index, int role) const
{
    const auto at = cell(index);
    if (!at)
        return {};
    switch (role) {
    case Qt::DisplayRole: {
        const std::string text = displayField(m_document.current().scenario, *at);
        return toQString(text.empty() && at->member->key == "name" ? m_ids[index.row()] : text);
    }
    case Qt::TextAlignmentRole:
        return alignmentOf(*at->member);
    case Qt::FontRole: {
        QFont font;
        font.setBold(
            changesPath(m_document.plan(), m_document.current().id, joinPath(itemPath(index.row()), at->member->key)));
        return font;
    }
    case sortRole: {
        const Cell value = asField(*at->member, at->member->holdsValue() ? at->value() : Value(), {});
        return value.figures.empty() ? QVariant() : value.figures.front().value;
    }
    default:
        return {};
    }
}

QVariant ItemTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(*m_columns[section]);
    return role == Qt::DisplayRole ? toQString(m_columns[section]->label) : QVariant();
}

void ItemTableModel::refresh()
{
    Names ids;
    if (const auto list = locate(m_document.current().scenario, m_listPath)) {
        for (std::size_t index = 0; index < list->owner.itemCount(*list->member); ++index)
            ids.emplace_back(list->owner.itemId(*list->member, index));
    }
    if (ids != m_ids) {
        beginResetModel();
        m_ids = std::move(ids);
        endResetModel();
    } else if (!m_ids.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

std::optional<Location> ItemTableModel::cell(const QModelIndex &index) const
{
    const auto list = locate(m_document.current().scenario, m_listPath);
    if (!index.isValid() || !list || std::cmp_greater_equal(index.row(), list->owner.itemCount(*list->member)))
        return std::nullopt;
    return Location{list->owner.item(*list->member, index.row()), m_columns[index.column()]};
}

} // namespace corehour
