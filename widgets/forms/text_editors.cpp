#include "widgets/forms/text_editors.h"

#include "models/core/field_text.h"
#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <limits>

namespace corehour {
namespace {

/// Once an editor's text is committed, these keys belong to the document.
bool claimsUndoOrRedo(const QEvent &event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = static_cast<const QKeyEvent &>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

/// For values that are typed with their unit, or in a form of their own.
std::string exampleOf(const Member &member)
{
    constexpr Date someDay{2027, 3, 1};
    if (member.type == MemberType::Day)
        return formatDay(someDay);
    if (member.notation == Notation::Duration)
        return formatDuration(14 * day);
    const Mebibytes memory = (member.key.ends_with("PerCore") ? 4 : 256) * gibibyte;
    return member.notation == Notation::Memory ? formatMemory(memory) : std::string();
}

class LineBox : public QLineEdit
{
public:
    LineBox()
    {
        // A host list can be far longer than QLineEdit's default, at which it would be cut without a word.
        setMaxLength(std::numeric_limits<int>::max());
        m_suffix->setWordWrap(false);
        m_suffix->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, suffixMargin, 0);
        layout->addWidget(m_suffix, 0, Qt::AlignRight);
    }

    void setSuffix(const QString &text)
    {
        m_suffix->setText(text);
        setTextMargins(0, 0, text.isEmpty() ? 0 : m_suffix->sizeHint().width() + suffixMargin, 0);
    }

protected:
    bool event(QEvent *event) override
    {
        return (isModified() || !claimsUndoOrRedo(*event)) && QLineEdit::event(event);
    }

private:
    static constexpr int suffixMargin = 6;

    QLabel *m_suffix = makeLabel({}, LabelStyle::Hint);
};

class LineEditor : public FieldEditor
{
public:
    LineEditor(const Member &member, const Commit &commit)
        : m_member(member)
    {
        m_line->setPlaceholderText(toQString(member.whenEmpty));
        QObject::connect(m_line, &QLineEdit::textChanged, m_line, [this] { showSuffix(); });
        QObject::connect(m_line, &QLineEdit::editingFinished, m_line, [this, commit] {
            if (m_line->isModified())
                commit(parseValue(m_member, m_line->text().toStdString(), m_currency));
        });
    }

    QWidget *widget() const override { return m_line; }

    void show(const Value &value, const Scenario &scenario) override
    {
        m_currency = scenario.study.currency;
        m_line->setText(toQString(formatValue(m_member, value)));
        m_line->setCursorPosition(0);
        showSuffix();
    }

private:
    void showSuffix()
    {
        const std::string example = m_line->text().isEmpty() ? exampleOf(m_member) : std::string();
        m_line->setSuffix(example.empty()
                              ? unitOf(m_member, m_currency)
                              : QCoreApplication::translate("FieldEditor", "e.g. %1").arg(toQString(example)));
    }

    const Member &m_member;
    std::string m_currency;
    LineBox *m_line = new LineBox;
};

class ProseBox : public QPlainTextEdit
{
public:
    ProseBox(const Member &member, FieldEditor::Commit commit)
        : m_member(member)
        , m_commit(std::move(commit))
    {
        setPlaceholderText(toQString(member.whenEmpty));
        setTabChangesFocus(true);
        setFixedHeight(5 * fontMetrics().lineSpacing());
    }

    void finish()
    {
        if (document()->isModified())
            m_commit(parseValue(m_member, toPlainText().toStdString()));
    }

protected:
    bool event(QEvent *event) override
    {
        return (document()->isModified() || !claimsUndoOrRedo(*event)) && QPlainTextEdit::event(event);
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason)
            finish();
    }

private:
    const Member &m_member;
    FieldEditor::Commit m_commit;
};

class ProseEditor : public FieldEditor
{
public:
    ProseEditor(const Member &member, const Commit &commit)
        : m_box(new ProseBox(member, commit))
    {
    }

    QWidget *widget() const override { return m_box; }

    void show(const Value &value, const Scenario & /*scenario*/) override
    {
        const QString text = isEmpty(value) ? QString() : toQString(std::get<std::string>(value));
        // The same text keeps its cursor.
        if (text != m_box->toPlainText())
            m_box->setPlainText(text);
        m_box->document()->setModified(false);
    }

private:
    ProseBox *m_box;
};

} // namespace

std::unique_ptr<FieldEditor> makeLineEditor(const Member &member, const FieldEditor::Commit &commit)
{
    return std::make_unique<LineEditor>(member, commit);
}

std::unique_ptr<FieldEditor> makeProseEditor(const Member &member, const FieldEditor::Commit &commit)
{
    return std::make_unique<ProseEditor>(member, commit);
}

void commitPendingEdit()
{
    if (auto *line = qobject_cast<QLineEdit *>(QApplication::focusWidget()))
        emit line->editingFinished();
    else if (auto *prose = dynamic_cast<ProseBox *>(QApplication::focusWidget()))
        prose->finish();
}

} // namespace corehour
