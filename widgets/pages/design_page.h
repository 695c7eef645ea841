#pragma once

#include "models/analysis/text_table.h"
#include "models/project/document.h"

#include <QTabWidget>

class QBoxLayout;

namespace corehour {

class TextTableView;

/// Edits some parts of the current design, a tab for each.
class DesignPage : public QTabWidget
{
    Q_OBJECT

public:
    explicit DesignPage(Document &document, QWidget *parent = nullptr);

    using Summary = std::function<TextTable(const Scenario &)>;

    /// The path names a record or a list. A summary stands under a list's table or above a form, and follows each edit.
    void addPart(const std::string &path, const Summary &summary = nullptr);
    void addSummaryTab(const QString &title, const Summary &summary);
    /// Puts a button at the top of the part last added.
    void addCommand(const QString &text, const std::function<void()> &command);

    bool holds(std::string_view path) const;
    void reveal(std::string_view path);

signals:
    void followed(const std::string &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Part {
        std::string path;
        QWidget *tab = nullptr;
        QBoxLayout *header = nullptr;
        std::function<void(std::string_view)> reveal;
    };

    QWidget *makeList(const Member &list, const Summary &summary, Part &part);
    QWidget *makeForm(const Member &record, const Summary &summary, Part &part);
    TextTableView *makeSummary(const Summary &summary);
    void refreshSummaries();
    const Part *partHolding(std::string_view path) const;

    Document &m_document;
    std::vector<Part> m_parts;
    std::vector<std::pair<TextTableView *, Summary>> m_summaries;
};

} // namespace corehour
