#pragma once

#include "widgets/forms/lazy_widget.h"

class QToolButton;

namespace corehour {

/// A heading that unfolds its content, which is made only then.
class Fold : public QWidget
{
    Q_OBJECT

public:
    Fold(const QString &title, LazyWidget::Make make, QWidget *parent = nullptr);

    void setOpen(bool isOpen);

signals:
    void toggled(bool isOpen);

private:
    QToolButton *m_button;
};

} // namespace corehour
