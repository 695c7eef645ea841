#pragma once

#include "models/formats/history/table/table_preview.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace corehour {

class CellTableView;

/// Says which column of a table means what, and shows its first jobs as they would then be read.
class ColumnMappingDialog : public QDialog
{
    Q_OBJECT

public:
    ColumnMappingDialog(std::string path, HistoryOptions options, QWidget *parent = nullptr);

    /// Only what the user chose; the rest is guessed again on reading.
    const ColumnMapping &mapping() const { return m_options.columns; }

private:
    struct Row {
        Column column;
        QComboBox *heading = nullptr;
        QComboBox *unit = nullptr;
    };

    void addRow(const ColumnInfo &info, QGridLayout &grid);
    void refresh();
    void showMapping(const TablePreview &preview);

    std::string m_path;
    HistoryOptions m_options;
    std::vector<Row> m_rows;
    CellTableView *m_file;
    CellTableView *m_jobs;
    QLabel *m_verdict;
    QPushButton *m_accept = nullptr;
};

} // namespace corehour
