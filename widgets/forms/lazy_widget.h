#pragma once

#include <QWidget>

#include <functional>

namespace corehour {

/// Holds the place of a widget that is made only when it is first shown or asked for.
class LazyWidget : public QWidget
{
    Q_OBJECT

public:
    using Make = std::function<QWidget *()>;

    explicit LazyWidget(Make make, QWidget *parent = nullptr);

    QWidget *content();

protected:
    void showEvent(QShowEvent *event) override;

private:
    Make m_make;
    QWidget *m_content = nullptr;
};

} // namespace corehour
