#include "widgets/pages/free_fixes_page.h"

#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/advice/advice_sections.h"
#include "widgets/pages/section_pane.h"
#include "widgets/pages/section_view.h"

#include <QCoreApplication>
#include <QPushButton>

namespace corehour {
namespace {

struct FreeFixesPage {
    Q_DECLARE_TR_FUNCTIONS(FreeFixesPage)
};

QPushButton *makeFixButton(Document &document, const PolicyChange &change, const std::string &name)
{
    const bool isOption = std::ranges::count(document.plan().options, change.changes, &Option::changes) > 0;
    auto *button =
        new QPushButton(isOption ? FreeFixesPage::tr("This is an option") : FreeFixesPage::tr("Add as an option"));
    button->setObjectName("add fix");
    button->setAccessibleDescription(toQString(name));
    button->setEnabled(!isOption);
    QObject::connect(button, &QPushButton::clicked, &document, [&document, changes = change.changes, name] {
        document.edit(FreeFixesPage::tr("Add %1").arg(toQString(name)),
                      [&](Plan &plan) { addOptionMaking(plan, name, changes); });
    });
    return button;
}

} // namespace

QWidget *makeFreeFixesPage(Document &document)
{
    auto *pane = new SectionPane(document, {SectionId::FreeFixes}, SectionPane::Needs::FullRun,
                                 FreeFixesPage::tr("Trying changes of policy…"));
    QObject::connect(pane, &SectionPane::shown, pane, [&document](QWidget *view, const Results &results) {
        for (const FreeFix &fix : results.freeFixes->helpful) {
            const std::string name = nameOfChange(fix.change, results.project.plan.baseline);
            addBesideHeading(*view, toQString(name), makeFixButton(document, fix.change, name));
        }
    });
    return pane;
}

} // namespace corehour
