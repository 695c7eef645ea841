#include "widgets/pages/simulate_prompt.h"

#include "models/project/document.h"

#include <QAction>
#include <QPushButton>

namespace corehour {

SimulatePrompt::SimulatePrompt(const Document &document, QAction *simulate, QWidget *parent)
    : EmptyState({}, {}, parent)
    , m_document(document)
    , m_button(addButton({}))
{
    bind(m_button, simulate);
}

void SimulatePrompt::explain()
{
    if (m_document.isMeasuring()) {
        say(tr("Reading the results…"));
        return;
    }
    m_button->show();
    if (m_document.comparison() || !m_document.project().schedules.empty())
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

void SimulatePrompt::bind(QPushButton *button, QAction *simulate)
{
    button->setText(tr("Simulate now"));
    button->setEnabled(simulate->isEnabled());
    connect(button, &QPushButton::clicked, simulate, &QAction::trigger);
    connect(simulate, &QAction::enabledChanged, button, &QPushButton::setEnabled);
}

} // namespace corehour
