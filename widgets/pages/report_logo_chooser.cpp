#include "widgets/pages/report_logo_chooser.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/report/logo.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>

namespace corehour {
namespace {

QString usualHelp()
{
    return ReportLogoChooser::tr(
               "For the first page: a PNG, JPEG or SVG file of up to %1 MB. The project keeps a copy.")
        .arg(QLocale().toString(largestLogoFileMb));
}

} // namespace

ReportLogoChooser::ReportLogoChooser(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_picture(new QLabel)
    , m_help(makeLabel(usualHelp(), LabelStyle::Hint))
    , m_remove(new QPushButton(tr("Remove logo")))
{
    auto *chooser = new QPushButton(tr("Choose logo…"));
    chooser->setObjectName("choose logo");
    m_remove->setObjectName("remove logo");
    m_picture->setAccessibleName(tr("Logo"));
    // On white, as in the report.
    m_picture->setPalette(QPalette(Qt::white));
    m_picture->setAutoFillBackground(true);

    auto *row = new QHBoxLayout;
    row->addWidget(chooser);
    row->addWidget(m_remove);
    row->addWidget(m_picture);
    row->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_help);

    connect(chooser, &QPushButton::clicked, this, &ReportLogoChooser::choose);
    connect(m_remove, &QPushButton::clicked, this, [this] { store(tr("Remove the logo"), std::string()); });
    connect(&document, &Document::designChanged, this, &ReportLogoChooser::refresh);
    refresh();
}

void ReportLogoChooser::choose()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a logo"), {}, tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
    if (!path.isEmpty()) {
        m_reading.start(
            {}, [path](const Progress &) { return readLogo(path); },
            [this](const Result<std::string> &logo) { store(tr("Change the logo"), logo); });
    }
}

void ReportLogoChooser::store(const QString &undoText, const Result<std::string> &logo)
{
    m_help->setText(logo ? usualHelp() : toQString(logo.error().message()));
    setLabelStyle(m_help, logo ? LabelStyle::Hint : LabelStyle::Error);
    if (logo)
        m_document.edit(undoText, [&logo](Plan &plan) { plan.logo = *logo; });
}

void ReportLogoChooser::refresh()
{
    const std::string &logo = m_document.plan().logo;
    m_remove->setEnabled(!logo.empty());
    m_picture->setHidden(logo.empty());
    if (std::exchange(m_shown, logo) == logo)
        return;
    QPixmap picture = QPixmap::fromImage(logoImage(logo));
    if (!picture.isNull()) {
        const int height = m_remove->sizeHint().height();
        picture = picture.scaled(QSize(3 * height, height) * devicePixelRatio(), Qt::KeepAspectRatio,
                                 Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
    }
    m_picture->setPixmap(picture);
}

} // namespace corehour
