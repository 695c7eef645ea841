#include "widgets/forms/field_editor.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_editors.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QStylePainter>

namespace corehour {
namespace {

struct Entry {
    QString id;
    QString name;

    bool operator==(const Entry &) const = default;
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

class SteadyComboBox : public QComboBox
{
public:
    SteadyComboBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    /// Scrolling a form must not change the values that pass under the pointer.
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

    /// Qt would cut a long entry off without a sign.
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight,
                                                      field.width() - fontMetrics().averageCharWidth());
        QStylePainter painter(this);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

/// Keys that would step through the entries, and so choose each in turn, open the list instead.
class OpeningComboBox : public SteadyComboBox
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down || event->key() == Qt::Key_Space
            || event->key() == Qt::Key_F4)
            showPopup();
        else
            event->ignore();
    }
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
        QList<Entry> entries;
        if (!m_member.whenEmpty.empty())
            entries.append({QString(""), toQString(m_member.whenEmpty)});
        for (const Choice &choice : m_member.choices)
            entries.append({toQString(choice.key), toQString(choice.label)});
        if (!m_member.refersTo.empty())
            entries.append(referenceEntries(m_member, {held}, scenario));
        // Filling the box with a site's thousands of accounts would hold up each edit.
        if (std::exchange(m_entries, entries) != entries) {
            m_box->clear();
            for (const Entry &entry : entries)
                m_box->addItem(entry.name, entry.id);
        }
        m_box->setCurrentIndex(m_box->findData(toQString(held)));
    }

private:
    const Member &m_member;
    QList<Entry> m_entries;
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
        m_box->setToolTip(plainToolTip(chosen.join(", ")));
    }

private:
    static constexpr int summaryRow = 0;

    const Member &m_member;
    Names m_held;
    QComboBox *m_box = new OpeningComboBox;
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
    return member.notation == Notation::Prose ? makeProseEditor(member, commit) : makeLineEditor(member, commit);
}

QString unitOf(const Member &member, const std::string &currency)
{
    if (member.notation == Notation::Instant)
        return QStringLiteral("UTC");
    const QString unit = toQString(member.unit);
    return member.type == MemberType::Amount ? (toQString(currency) + ' ' + unit).trimmed() : unit;
}

} // namespace corehour
