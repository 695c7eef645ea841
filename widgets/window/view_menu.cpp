#include "widgets/window/view_menu.h"

#include "widgets/forms/field_editor.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/window/page_stack.h"
#include "widgets/window/preferences.h"
#include "widgets/window/project_view.h"

#include <QActionGroup>

namespace corehour {
namespace {

template <typename Value>
void addChoices(QMenu &menu, const QList<std::pair<QString, Value>> &choices, Value current,
                const std::function<void(Value)> &choose)
{
    auto *group = new QActionGroup(&menu);
    for (const auto &choice : choices) {
        QAction *action = menu.addAction(choice.first, &menu, [choose, value = choice.second] { choose(value); });
        action->setCheckable(true);
        action->setChecked(choice.second == current);
        group->addAction(action);
    }
}

} // namespace

ViewMenu::ViewMenu(QWidget *window)
    : QMenu(tr("&View"), window)
    , m_pages(addMenu(tr("&Go to Page")))
{
    addMove(tr("&Next Page"), Qt::CTRL | Qt::Key_PageDown, [](ProjectView &view) { view.pages().step(1); });
    addMove(tr("&Previous Page"), Qt::CTRL | Qt::Key_PageUp, [](ProjectView &view) { view.pages().step(-1); });
    addMove(tr("&Switch Between List and Page"), Qt::Key_F6, &ProjectView::switchFocus);
    addSeparator();
    addMove(tr("Next &Design"), Qt::ALT | Qt::Key_PageDown, [](ProjectView &view) { view.stepDesign(1); });
    addMove(tr("Previous D&esign"), Qt::ALT | Qt::Key_PageUp, [](ProjectView &view) { view.stepDesign(-1); });
    addSeparator();
    addMove(tr("Go to &Field…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, &ProjectView::find);
    m_moves.last()->setObjectName("field finder");
    addMove(tr("Next P&roblem"), Qt::Key_F8, &ProjectView::goToNextProblem);
    addSeparator();
    addAppearances();
    addLanguages();
    setProjectView(nullptr);
}

void ViewMenu::setProjectView(ProjectView *view)
{
    m_view = view;
    m_pages->clear();
    m_pages->setEnabled(view != nullptr);
    for (QAction *move : m_moves)
        move->setEnabled(view != nullptr);
    if (!view)
        return;
    for (const PageStack::Group &group : view->pages().groups()) {
        m_pages->addSeparator();
        m_pages->addActions(group.pages);
    }
}

void ViewMenu::addMove(const QString &text, const QKeySequence &keys, const std::function<void(ProjectView &)> &move)
{
    m_moves.append(addAction(text, keys, this, [this, move] {
        commitPendingEdit();
        move(*m_view);
    }));
}

void ViewMenu::addAppearances()
{
    addChoices<Appearance>(*addMenu(tr("&Appearance")),
                           {{tr("As the &System"), Appearance::System},
                            {tr("&Light"), Appearance::Light},
                            {tr("&Dark"), Appearance::Dark}},
                           storedAppearance(), [](Appearance chosen) {
                               storeAppearance(chosen);
                               applyAppearance(chosen);
                           });
}

void ViewMenu::addLanguages()
{
    // Each is named in itself, to be found by someone who cannot read the present one.
    addChoices<QLocale::Language>(*addMenu(tr("&Language")),
                                  {{tr("As the &System"), QLocale::AnyLanguage},
                                   {QStringLiteral("&English"), QLocale::English},
                                   {QStringLiteral("&Deutsch"), QLocale::German}},
                                  storedLanguage(), [this](QLocale::Language chosen) {
                                      storeLanguage(chosen);
                                      showNotice(parentWidget(),
                                                 tr("The language changes when you next start Corehour."),
                                                 tr("Reports are written in the language of the window."));
                                  });
}

} // namespace corehour
