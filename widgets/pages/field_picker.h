#pragma once

#include "models/scenario/scenario.h"

#include <QComboBox>

namespace corehour {

/// Chooses one field of a scenario, by typing any part of its label, or its path.
class FieldPicker : public QComboBox
{
    Q_OBJECT

public:
    explicit FieldPicker(QWidget *parent = nullptr);

    /// Keeps the text that is there.
    void setScenario(const Scenario &scenario);
    /// What was typed, where that is no field's label: it may be a path.
    std::string path() const;
};

} // namespace corehour
