#include "widgets/forms/field_editor.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/project/qt_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace corehour {
namespace {

struct Entry {
    QString id;
    QString name;
};

/// What a reference can choose from, and after that any id it holds whose item is gone.
QList<Entry> referenceEntries(const Member &member, const Names &held, const Scenario &scenario)
{
    const Location list = *locate(scenario, member.refersTo);
    QList<Entry> entries;
    for (std::size_t index = 0; index < list.owner.itemCount(*list.member); ++index)
        entries.append(
            {toQString(list.owner.itemId(*list.member, index)), toQString(list.owner.itemName(*list.member, index))});
    for (const std::string &id : held) {
        if (!id.empty() && !list.owner.findItem(*list.member, id))
            entries.append(
                {toQString(id), QCoreApplication::translate("FieldEditor", "%1 (removed)").arg(toQString(id))});
    }
    return entries;
}

/// Once its text is committed, Undo and Redo belong to the document.
class CommittingLineEdit : public QLineEdit
{
protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride && !isModified()) {
            const auto *key = static_cast<QKeyEvent *>(event);
            if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
                return false;
        }
        return QLineEdit::event(event);
    }
};

/// Scrolling a form must not change the values that pass under the pointer.
class SteadyComboBox : public QComboBox
{
public:
    SteadyComboBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

class TextEditor : public FieldEditor
{
public:
    TextEditor(const Member &member, const Commit &commit)
        : m_member(member)
    {
        m_line->setPlaceholderText(toQString(member.whenEmpty));
        // A host list can be far longer than QLineEdit's default, at which it would be cut without a word.
        m_line->setMaxLength(std::numeric_limits<int>::max());
        QObject::connect(m_line, &QLineEdit::editingFinished, m_line, [line = m_line, &member, commit] {
            if (line->isModified())
                commit(parseValue(member, line->text().toStdString()));
        });
    }

    QWidget *widget() const override { return m_line; }

    void show(const Value &value, const Scenario & /*scenario*/) override
    {
        m_line->setText(toQString(formatValue(m_member, value)));
        m_line->setCursorPosition(0);
    }

private:
    const Member &m_member;
    QLineEdit *m_line = new CommittingLineEdit;
};

class FlagEditor : public FieldEditor
{
public:
    explicit FlagEditor(const Commit &commit)
    {
        QObject::connect(m_box, &QCheckBox::clicked, m_box, [commit](bool checked) { commit(Value(checked)); });
    }

    QWidget *widget() const override { return m_box; }
    void show(const Value &value, const Scenario & /*scenario*/) override { m_box->setChecked(std::get<bool>(value)); }

private:
    QCheckBox *m_box = new QCheckBox;
};

/// One of an enum's values, or of a list's items.
class OneOfEditor : public FieldEditor
{
public:
    OneOfEditor(const Member &member, const Commit &commit)
        : m_member(member)
    {
        QObject::connect(m_box, &QComboBox::activated, m_box, [box = m_box, commit](int index) {
            commit(Value(box->itemData(index).toString().toStdString()));
        });
    }

    QWidget *widget() const override { return m_box; }

    void show(const Value &value, const Scenario &scenario) override
    {
        const auto &held = std::get<std::string>(value);
        m_box->clear();
        if (!m_member.whenEmpty.empty())
            m_box->addItem(toQString(m_member.whenEmpty), QString(""));
        for (const Choice &choice : m_member.choices)
            m_box->addItem(toQString(choice.label), toQString(choice.key));
        if (!m_member.refersTo.empty()) {
            for (const Entry &entry : referenceEntries(m_member, {held}, scenario))
                m_box->addItem(entry.name, entry.id);
        }
        m_box->setCurrentIndex(m_box->findData(toQString(held)));
    }

private:
    const Member &m_member;
    QComboBox *m_box = new SteadyComboBox;
};

/// Any number of a list's items: a combo box in which choosing an entry ticks or clears it.
class SomeOfEditor : public FieldEditor
{
public:
    SomeOfEditor(const Member &member, const Commit &commit)
        : m_member(member)
    {
        QObject::connect(m_box, &QComboBox::activated, m_box, [this, commit](int index) {
            if (index == summaryRow)
                return;
            Names ids = m_held;
            const std::string id = m_box->itemData(index).toString().toStdString();
            if (std::erase(ids, id) == 0)
                ids.push_back(id);
            commit(Value(ids));
        });
    }

    QWidget *widget() const override { return m_box; }

    void show(const Value &value, const Scenario &scenario) override
    {
        m_held = std::get<Names>(value);
        m_box->clear();
        QStringList chosen;
        for (const Entry &entry : referenceEntries(m_member, m_held, scenario)) {
            const bool isHeld = std::ranges::count(m_held, entry.id.toStdString()) > 0;
            m_box->addItem((isHeld ? QStringLiteral("☑ ") : QStringLiteral("☐ ")) + entry.name, entry.id);
            if (isHeld)
                chosen.append(entry.name);
        }
        m_box->insertItem(summaryRow, chosen.isEmpty() ? toQString(m_member.whenEmpty) : chosen.join(", "));
        m_box->insertSeparator(summaryRow + 1);
        m_box->setCurrentIndex(summaryRow);
    }

private:
    static constexpr int summaryRow = 0;

    const Member &m_member;
    Names m_held;
    QComboBox *m_box = new SteadyComboBox;
};

} // namespace

std::unique_ptr<FieldEditor> FieldEditor::create(const Member &member, const Commit &commit)
{
    if (member.type == MemberType::Flag)
        return std::make_unique<FlagEditor>(commit);
    if (member.type == MemberType::NameList && !member.refersTo.empty())
        return std::make_unique<SomeOfEditor>(member, commit);
    if (member.type == MemberType::OneOf || !member.refersTo.empty())
        return std::make_unique<OneOfEditor>(member, commit);
    return std::make_unique<TextEditor>(member, commit);
}

void commitPendingEdit()
{
    if (auto *line = qobject_cast<QLineEdit *>(QApplication::focusWidget()))
        emit line->editingFinished();
}

} // namespace corehour
