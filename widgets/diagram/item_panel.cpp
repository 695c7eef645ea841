#include "widgets/diagram/item_panel.h"

#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/project/qt_text.h"
#include "widgets/document/document.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/record_form.h"

#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace corehour {
namespace {

const Member &topMemberOf(std::string_view path)
{
    return *findMember(Scenario::describe(), split(path, '.').front());
}

} // namespace

ItemPanel::ItemPanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_title(makeLabel({}, LabelStyle::Strong))
    , m_stack(new QStackedWidget)
    , m_buttons(new QWidget)
    , m_remove(new QPushButton(tr("Remove")))
{
    QLabel *hint = makeLabel(tr("Click a box in the picture to edit it here. The arrow keys and Enter do the same."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(hint->fontMetrics().height());
    m_stack->addWidget(hint);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remove->setObjectName("remove item");
    auto *page = new QPushButton(tr("Go to page"));
    page->setObjectName("go to page");

    auto *buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addWidget(page);
    buttons->addWidget(m_remove);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_title);
    layout->addWidget(m_stack, 1);
    layout->addWidget(m_buttons);

    connect(page, &QPushButton::clicked, this, [this] { emit followed(m_path); });
    connect(m_remove, &QPushButton::clicked, this, [this] { m_document.removeItem(m_path); });
    connect(&document, &Document::designChanged, this, &ItemPanel::refresh);
}

void ItemPanel::reveal(const std::string &path)
{
    const std::vector<std::string_view> parts = split(path, '.');
    m_path = topMemberOf(path).type == MemberType::List ? joinPath(parts[0], parts[1]) : std::string(parts[0]);
    form().fields->setPath(m_path);
    refresh();
    form().fields->reveal(path);
}

void ItemPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

const ItemPanel::Form &ItemPanel::form()
{
    const Member &member = topMemberOf(m_path);
    Form &made = m_forms[std::string(member.key)];
    if (!made.fields) {
        made.fields = new RecordForm(m_document, *member.schema);
        made.fields->setContentsMargins(0, 0, 6, 0);
        made.area = makeScrolling(made.fields);
        m_stack->addWidget(made.area);
        connect(made.fields, &RecordForm::followed, this, &ItemPanel::reveal);
    }
    return made;
}

void ItemPanel::refresh()
{
    if (!isVisible())
        return;
    const Scenario &scenario = m_document.current().scenario;
    const auto at = m_path.empty() ? std::nullopt : locate(scenario, m_path);
    m_stack->setCurrentWidget(at ? form().area : m_stack->widget(0));
    m_title->setText(at ? toQString(labelOfPath(scenario, m_path)) : QString());
    m_buttons->setVisible(at.has_value());
    m_remove->setVisible(at && at->item);
}

} // namespace corehour
