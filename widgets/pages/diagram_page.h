#pragma once

#include <QTimer>
#include <QWidget>

#include <string>

class QComboBox;
class QLabel;
class QTabWidget;

namespace corehour {

class Document;
class ItemPanel;
class PartitionChooser;
class PartsList;
class PicturePane;

/// The current design as a picture, with its racks beside it, and the means to add to it and edit it.
class DiagramPage : public QWidget
{
    Q_OBJECT

public:
    explicit DiagramPage(Document &document, QWidget *parent = nullptr);

signals:
    /// Asks for the page that holds this path.
    void followed(const std::string &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeChoices();
    void connectPanes();
    void showPanes();
    void refresh();
    void refreshCluster();
    void showFirstGroupOf(const std::string &partitionId);
    void edit(const std::string &path);
    void add(const QByteArray &key, const std::string &besidePath);

    Document &m_document;
    QComboBox *m_panes;
    QComboBox *m_shading;
    QLabel *m_note;
    PicturePane *m_cluster;
    PicturePane *m_racks;
    QTabWidget *m_side;
    PartsList *m_parts;
    PartitionChooser *m_partitions;
    ItemPanel *m_item;
    QTimer m_refresh;
};

} // namespace corehour
