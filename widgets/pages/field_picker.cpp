#include "widgets/pages/field_picker.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"

#include <QCompleter>

namespace corehour {

FieldPicker::FieldPicker(QWidget *parent)
    : QComboBox(parent)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(40);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
}

void FieldPicker::setScenario(const Scenario &scenario)
{
    m_unlisted = scenario;
    if (hasFocus() || !currentText().isEmpty())
        fill();
}

void FieldPicker::showPopup()
{
    fill();
    QComboBox::showPopup();
}

void FieldPicker::focusInEvent(QFocusEvent *event)
{
    fill();
    QComboBox::focusInEvent(event);
}

void FieldPicker::fill()
{
    if (!m_unlisted)
        return;
    const QString text = currentText();
    Scenario listed = *std::exchange(m_unlisted, std::nullopt);
    // Thousands of accounts would drown the list. Their paths can still be typed.
    listed.associations.clear();
    clear();
    forEachValue(listed, [&](const std::string &path, const Location &at) {
        const bool isFreeText = at.member->type == MemberType::Text && at.member->refersTo.empty();
        if (!isFreeText && at.member->type != MemberType::NameList && !isWithin(path, "search"))
            addItem(toQString(labelOfPath(listed, path)), toQString(path));
    });
    setCurrentIndex(findText(text));
    setEditText(text);
}

std::string FieldPicker::path() const
{
    const int index = findText(currentText());
    return (index < 0 ? currentText().trimmed() : itemData(index).toString()).toStdString();
}

} // namespace corehour
