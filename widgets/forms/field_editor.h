#pragma once

#include "models/core/error.h"
#include "models/scenario/plan/scenario.h"

#include <QWidget>

#include <functional>
#include <memory>

namespace corehour {

/// The widget through which one kind of field is edited.
class FieldEditor
{
public:
    /// Gets what the user entered, or why it makes no sense.
    using Commit = std::function<void(const Result<Value> &)>;

    static std::unique_ptr<FieldEditor> create(const Member &member, const Commit &commit);

    FieldEditor() = default;
    virtual ~FieldEditor() = default;
    Q_DISABLE_COPY_MOVE(FieldEditor)

    /// The caller gives it a parent.
    virtual QWidget *widget() const = 0;
    /// The scenario supplies the items that a reference can choose from.
    virtual void show(const Value &value, const Scenario &scenario) = 0;
};

/// What a bare number in this field counts. Empty where there is no unit, or where the value is typed with one.
QString unitOf(const Member &member, const std::string &currency);

/// Commits text that is still being typed. Shortcuts and tool buttons act without taking the focus, so call this first.
void commitPendingEdit();

} // namespace corehour
