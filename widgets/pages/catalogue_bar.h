#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace corehour {

class ListEditor;

/// The ways from a list of node types, interconnects or storage tiers into the catalogue and back.
class CatalogueBar : public QWidget
{
    Q_OBJECT

public:
    CatalogueBar(Document &document, ListEditor &editor, std::string listKey);

    static bool serves(std::string_view listKey);

private:
    bool holdsNodeTypes() const;
    void openCatalogue(bool forMatches);
    void offerNextMatches();
    void save();
    void follow();

    Document &m_document;
    ListEditor &m_editor;
    std::string m_listKey;
    QPushButton *m_save;
    QPushButton *m_match;
    QLabel *m_outcome;
};

} // namespace corehour
