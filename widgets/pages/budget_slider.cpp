#include "widgets/pages/budget_slider.h"

#include "models/core/rounding.h"
#include "models/project/qt_text.h"
#include "models/sections/words/wording.h"
#include "widgets/forms/labels.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QSlider>
#include <cmath>

namespace corehour {
namespace {

constexpr int stepsPerPowerOfTen = 24;

Money budgetAt(int step)
{
    return Money::fromAmount(roundedToDigits(std::pow(10, static_cast<double>(step) / stepsPerPowerOfTen), 2));
}

} // namespace

QWidget *makeBudgetSlider(Document &document)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("budget slider");
    slider->setAccessibleName(QCoreApplication::translate("BudgetSlider", "Budget"));
    slider->setRange(4 * stepsPerPowerOfTen, 8 * stepsPerPowerOfTen);
    slider->setPageStep(stepsPerPowerOfTen / 6);
    slider->setTracking(false);
    QLabel *amount = makeLabel();
    amount->setWordWrap(false);
    amount->setMinimumWidth(24 * amount->fontMetrics().averageCharWidth());

    const auto show = [&document, amount](const std::optional<Money> &budget) {
        amount->setText(budget ? QCoreApplication::translate("BudgetSlider", "Budget: %1")
                                     .arg(toQString(asMoney(budget, document.plan().baseline.study).text))
                               : QCoreApplication::translate("BudgetSlider", "No budget is set"));
    };
    const auto follow = [&document, slider, show] {
        const std::optional<Money> &budget = document.plan().baseline.search.budget;
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(stepsPerPowerOfTen * std::log10(std::max(budget.value_or(Money()).amount(), 1.0))));
        show(budget);
    };
    QObject::connect(slider, &QSlider::sliderMoved, amount, [show](int step) { show(budgetAt(step)); });
    QObject::connect(slider, &QSlider::valueChanged, &document,
                     [&document](int step) { std::ignore = document.setValue("search.budget", budgetAt(step)); });
    QObject::connect(&document, &Document::designChanged, slider, follow);
    follow();

    auto *both = new QWidget;
    auto *row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(amount);
    row->addWidget(slider, 1);
    return both;
}

} // namespace corehour
