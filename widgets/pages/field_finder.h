#pragma once

#include "models/scenario/plan/scenario.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace corehour {

/// Finds a field of a design by words from its label or its help, which holds Slurm's name for it.
class FieldFinder : public QDialog
{
    Q_OBJECT

public:
    FieldFinder(Scenario scenario, QWidget *parent);

    void accept() override;

signals:
    void chosen(const std::string &path);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Entry {
        std::string path;
        QString label;
        QString help;
    };

    void search();
    void describeCurrent();
    const Entry *current() const;

    std::vector<Entry> m_entries;
    QLineEdit *m_words;
    QListWidget *m_found;
    QLabel *m_help;
};

} // namespace corehour
