#pragma once

#include "widgets/forms/field_editor.h"

namespace corehour {

/// One line, with the unit at its end. It commits on Enter, and when it loses the focus.
std::unique_ptr<FieldEditor> makeLineEditor(const Member &member, const FieldEditor::Commit &commit);

/// Several lines. It commits when it loses the focus.
std::unique_ptr<FieldEditor> makeProseEditor(const Member &member, const FieldEditor::Commit &commit);

} // namespace corehour
