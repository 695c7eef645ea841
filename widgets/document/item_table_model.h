#pragma once

#include "models/core/field_path.h"
#include "widgets/document/document.h"

#include <QAbstractTableModel>

namespace corehour {

/// The items of one list in the document's current design, with a column for each field marked as one.
/// What the current option changes is in bold.
class ItemTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    ItemTableModel(Document &document, const Member &list, QObject *parent = nullptr);

    /// Lists inside an item change their path when another item is selected.
    void setListPath(const std::string &path);
    const std::string &listPath() const { return m_listPath; }

    std::string itemPath(int row) const;
    std::optional<int> rowOf(std::string_view path) const;
    const std::vector<const Member *> &columns() const { return m_columns; }
    std::string_view keyOf(int column) const { return m_columns[column]->key; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// The number or the date in a cell that has one.
    static constexpr int sortRole = Qt::UserRole;

private:
    void refresh();
    std::optional<Location> cell(const QModelIndex &index) const;

    Document &m_document;
    std::string m_listPath;
    std::vector<const Member *> m_columns;
    Names m_ids;
};

} // namespace corehour
