#pragma once

#include "models/core/field.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace corehour {

class Document;

/// The current design's partitions, to tick those whose node groups should stand out.
class PartitionChooser : public QWidget
{
    Q_OBJECT

public:
    explicit PartitionChooser(const Document &document, QWidget *parent = nullptr);

    /// The ids of those that the current design has, in the order in which they were ticked.
    Names chosen() const;

signals:
    void chosenChanged();
    void ticked(const std::string &id);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void fill();
    void filter();

    const Document &m_document;
    Names m_chosen;
    QLineEdit *m_words;
    QListWidget *m_rows;
    QPushButton *m_clear;
};

} // namespace corehour
