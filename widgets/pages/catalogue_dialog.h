#pragma once

#include "models/formats/catalogue/catalogue.h"
#include "widgets/document/document.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace corehour {

class CellTableView;

/// Searches the catalogue, and adds an entry to one list of the current design or fills in one of its node types.
class CatalogueDialog : public QDialog
{
    Q_OBJECT

public:
    /// `typeId` names the node type that may be filled in, if any.
    CatalogueDialog(Document &document, std::string listKey, std::string typeId, QWidget *parent = nullptr);

    /// Lists only what is like that node type and has a price or power that it lacks.
    void showMatches();

signals:
    void added(const std::string &path);

private:
    void arrange();
    void reload();
    void search();
    void describeChosen();
    const CatalogueEntry *chosen() const;
    const NodeType *nodeType() const;
    void add();
    void fill();
    void remove();
    void showProblem(const std::string &text);

    Document &m_document;
    std::string m_listKey;
    std::string m_typeId;
    Catalogue m_catalogue;
    std::vector<const CatalogueEntry *> m_found;
    QLineEdit *m_words;
    QCheckBox *m_onlyMatches;
    CellTableView *m_entries;
    CellTableView *m_figures;
    QLabel *m_hint;
    QLabel *m_problem;
    QSpinBox *m_count;
    QPushButton *m_add;
    QPushButton *m_fill;
    QPushButton *m_remove;
};

} // namespace corehour
