#include "widgets/pages/simulate_prompt.h"

#include "widgets/forms/buttons.h"

#include "widgets/document/document.h"

#include <QAction>
#include <QPushButton>

namespace corehour {

SimulatePrompt::SimulatePrompt(const Document &document, QAction *simulate, QWidget *parent)
    : EmptyState({}, {}, parent)
    , m_document(document)
    , m_button(addButton(tr("Simulate now")))
{
    standFor(m_button, simulate);
}

void SimulatePrompt::explain()
{
    if (m_document.isMeasuring()) {
        say(tr("Reading the results…"));
        return;
    }
    m_button->show();
    if (m_document.results() || !m_document.project().schedules.empty())
        setText(tr("The results are out of date"),
                tr("The design or the jobs have changed since they were simulated."));
    else
        setText(tr("Nothing has been simulated yet"),
                tr("Simulate to replay the jobs on today's cluster and on each option that you have added."));
}

void SimulatePrompt::say(const QString &heading, const QString &text)
{
    setText(heading, text);
    m_button->hide();
}

} // namespace corehour
