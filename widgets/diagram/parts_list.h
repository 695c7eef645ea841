#pragma once

#include "models/project/cluster_additions.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace corehour {

class Document;
struct PartRow;

/// What can be put into the cluster: the catalogue, and the design's own node types. Its rows can be dragged.
class PartsList : public QWidget
{
    Q_OBJECT

public:
    /// Of a dragged row. The data are the row's key.
    static constexpr const char *mimeType = "application/x-corehour-part";

    struct Part {
        QByteArray key;
        QString name;
        Addition addition;
    };

    explicit PartsList(const Document &document, QWidget *parent = nullptr);

    /// Null for a key that no row has.
    const Part *partOf(const QByteArray &key) const;

signals:
    /// By the button, Enter or a double click.
    void chosen(const QByteArray &key);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void followDesign();
    void fill();
    void addRow(const QString &heading, Part part, const PartRow &details);
    void chooseCurrent();

    const Document &m_document;
    Catalogue m_catalogue;
    std::vector<NodeType> m_ownTypes;
    std::vector<Part> m_parts;
    QLineEdit *m_words;
    QTreeWidget *m_rows;
    QPushButton *m_add;
};

} // namespace corehour
