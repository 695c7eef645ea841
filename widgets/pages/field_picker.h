#pragma once

#include "models/scenario/plan/scenario.h"

#include <QComboBox>

namespace corehour {

/// Chooses one field of a scenario, by typing any part of its label, or its path.
class FieldPicker : public QComboBox
{
    Q_OBJECT

public:
    explicit FieldPicker(QWidget *parent = nullptr);

    /// Keeps the text that is there. The list is made when it is first wanted.
    void setScenario(const Scenario &scenario);
    /// What was typed, where that is no field's label: it may be a path.
    std::string path() const;

    void showPopup() override;

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    void fill();

    /// Until its fields are listed.
    std::optional<Scenario> m_unlisted;
};

} // namespace corehour
