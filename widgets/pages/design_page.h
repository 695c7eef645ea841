#pragma once

#include "models/core/table.h"
#include "widgets/document/document.h"
#include "widgets/forms/lazy_widget.h"

#include <QTabWidget>

class QAction;

namespace corehour {

/// Edits some parts of the current design, a tab for each. A tab is made when it is first shown.
class DesignPage : public QTabWidget
{
    Q_OBJECT

public:
    explicit DesignPage(Document &document, QWidget *parent = nullptr);

    using Summary = std::function<Table(const Scenario &)>;

    /// The path names a record or a list. A summary stands under a list's table or above a form, and follows each edit.
    /// A command gets a button at the top.
    void addPart(const std::string &path, const Summary &summary = nullptr, QAction *command = nullptr);
    void addSummaryTab(const QString &name, const QString &title, const Summary &summary);
    LazyWidget *addLazyTab(const QString &name, const QString &title, LazyWidget::Make make);

    bool holds(std::string_view path) const;
    void reveal(std::string_view path);

signals:
    void followed(const std::string &path);

private:
    struct Part {
        std::string path;
        Summary summary;
        QAction *command = nullptr;
        LazyWidget *tab = nullptr;
        /// Empty until the tab is made.
        std::function<void(std::string_view)> reveal;
    };

    QWidget *makePart(Part &part);
    QWidget *makeList(const Member &list, Part &part);
    QWidget *makeForm(const Member &record, Part &part);
    const Part *partHolding(std::string_view path) const;

    Document &m_document;
    std::vector<Part> m_parts;
};

} // namespace corehour
