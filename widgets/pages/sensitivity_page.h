#pragma once

#include "models/project/sweep.h"
#include "models/sections/section.h"
#include "widgets/document/document.h"
#include "widgets/pages/field_picker.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace corehour {

/// What if a figure were different: sweeps of one or two fields, and tornado charts, of the current design.
class SensitivityPage : public QWidget
{
    Q_OBJECT

public:
    explicit SensitivityPage(Document &document, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct AxisRow {
        FieldPicker *field = nullptr;
        QLineEdit *values = nullptr;
    };

    QLayout *makeControls();
    QPushButton *makeButton(const QString &text, const char *name, void (SensitivityPage::*act)());
    void refresh();
    Result<SweepOrder> order() const;
    void sweep();
    void addToReport();
    void drawTornado();
    /// For the project as it was when the work began.
    void showOutcome(const Result<std::vector<Section>> &sections, const Project &project);

    Document &m_document;
    std::array<AxisRow, 2> m_axes;
    QCheckBox *m_needsLoad;
    QWidget *m_stale;
    QScrollArea *m_result;
    std::optional<std::pair<Plan, Hash>> m_shownFor;
};

} // namespace corehour
