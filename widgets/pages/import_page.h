#pragma once

#include "models/project/site_import.h"
#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace corehour {

class ImportOptionsForm;

/// Takes a site's files, says what was made of them, and reads them again when an option changes.
class ImportPage : public QWidget
{
    Q_OBJECT

public:
    explicit ImportPage(Document &document, QWidget *parent = nullptr);

    /// Empty if the user backs out.
    static QStringList askForFiles(QWidget *parent);

    /// Reads in the background. A success is one step of the undo stack; a failure changes nothing.
    void importFiles(const QStringList &paths);

signals:
    void followed(const std::string &path);
    void backtestWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makePowerNotice();
    QWidget *makeBacktestNotice();
    QWidget *makeSidePanel();
    QWidget *makeGuide();
    HistoryOptions options() const;
    void read();
    Status take(SiteImport import);
    void learnFrom(SiteImport import, bool tookCluster);
    void mapColumns();
    void saveScript();
    void showProblem(const QString &text);
    void showSummary(QWidget *summary);
    void refresh();

    Document &m_document;
    Names m_paths;
    ColumnMapping m_columns;
    /// Where on the undo stack the last import of these files is.
    std::optional<int> m_importStep;
    ImportOptionsForm *m_options;
    QPushButton *m_mapColumns;
    QLabel *m_error;
    QWidget *m_askForPower;
    QWidget *m_offerBacktest;
    QWidget *m_guide = nullptr;
    QWidget *m_summary = nullptr;
    QVBoxLayout *m_column = nullptr;
};

} // namespace corehour
