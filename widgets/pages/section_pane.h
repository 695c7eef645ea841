#pragma once

#include "models/sections/sections.h"
#include "widgets/document/document.h"

#include <QScrollArea>

namespace corehour {

/// Shows some sections, and keeps them up to date while it is in view.
class SectionPane : public QScrollArea
{
    Q_OBJECT

public:
    /// Otherwise the sections need nothing but the project and their extras.
    enum class Needs { Project, FullRun };

    SectionPane(Document &document, SectionIds ids, Needs needs, QString whileWorking, QWidget *parent = nullptr);

signals:
    /// The view has a box layout, to which more may be added.
    void shown(QWidget *view, const corehour::Results &results);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();

    Document &m_document;
    SectionIds m_ids;
    Needs m_needs;
    QString m_whileWorking;
    BackgroundTask m_working;
};

} // namespace corehour
