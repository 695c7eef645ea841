#include "widgets/pages/option_dialog.h"

#include "models/scenario/plan/plan_edit.h"
#include "widgets/forms/labels.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace corehour {
namespace {

class OptionDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(OptionDialog)

public:
    OptionDialog(Document &document, QWidget *parent)
        : QDialog(parent)
        , m_document(document)
    {
        setWindowTitle(tr("Add an option"));
        m_morePercent->setRange(-99, 1000);
        m_morePercent->setSingleStep(5);
        m_morePercent->setSuffix(tr(" %"));
        connect(m_morePercent, &QSpinBox::valueChanged, this, &OptionDialog::suggestName);
        suggestName();

        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *layout = new QFormLayout(this);
        layout->addRow(makeLabel(tr("An option starts as the baseline. Give it more nodes of every kind here, or leave "
                                    "that at zero and edit it on the design pages.")));
        layout->addRow(tr("&More nodes:"), m_morePercent);
        layout->addRow(tr("&Name:"), m_name);
        layout->addRow(buttons);
        m_morePercent->selectAll();
        const int wanted = 70 * fontMetrics().averageCharWidth();
        resize(wanted, heightForWidth(wanted));
    }

    void accept() override
    {
        const QString name = m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().trimmed();
        std::string id;
        m_document.edit(tr("Add %1").arg(name),
                        [&](Plan &plan) { id = addOption(plan, name.toStdString(), m_morePercent->value()); });
        m_document.setCurrent(id);
        QDialog::accept();
    }

private:
    void suggestName()
    {
        const int percent = m_morePercent->value();
        if (percent == 0)
            m_name->setPlaceholderText(tr("Option %L1").arg(m_document.designs().size()));
        else
            m_name->setPlaceholderText(
                (percent > 0 ? tr("%L1% more nodes") : tr("%L1% fewer nodes")).arg(std::abs(percent)));
    }

    Document &m_document;
    QSpinBox *m_morePercent = new QSpinBox;
    QLineEdit *m_name = new QLineEdit;
};

} // namespace

void askToAddOption(Document &document, QWidget *parent)
{
    auto *dialog = new OptionDialog(document, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace corehour
