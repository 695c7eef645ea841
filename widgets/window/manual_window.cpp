#include "widgets/window/manual_window.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace corehour {
namespace {

constexpr int sourceRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

/// Markdown gives a picture no size, and a screenshot is wider than the page.
class PageView : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage image = QImage::fromData(resource.toByteArray());
        const int widest = 110 * fontMetrics().averageCharWidth();
        return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
    }

protected:
    /// Nor does it style a table, and Qt's own is cramped.
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(palette().placeholderText());
                format.setCellPadding(4);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
        if (name.hasFragment())
            scrollToHeading(name.fragment());
    }

private:
    /// Qt gives a Markdown heading no anchor.
    void scrollToHeading(const QString &fragment)
    {
        static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0
                && block.text().toLower().remove(punctuation).replace(' ', '-') == fragment)
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent)
    , m_words(new QLineEdit)
    , m_contents(new QListWidget)
    , m_page(new PageView)
{
    setWindowTitle(tr("Corehour manual, in English"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_words->setPlaceholderText(tr("Search"));
    m_words->setAccessibleName(tr("Search"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setSpacing(2);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setAccessibleName(tr("Page"));
    m_page->setOpenExternalLinks(true);
    m_page->document()->setDocumentMargin(16);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_words, 0, 0);
    layout->addWidget(m_contents, 1, 0);
    layout->addWidget(m_page, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 3);
    resize(QSize(170 * fontMetrics().averageCharWidth(), 42 * fontMetrics().height()).boundedTo(parent->size()));

    connect(m_words, &QLineEdit::textChanged, this, &ManualWindow::filterPages);
    connect(m_words, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        m_page->setSource(item->data(sourceRole).toUrl());
        findNext();
    });
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::selectPage);
    listPages();
}

void ManualWindow::listPages()
{
    const QDir folder(QStringLiteral(":/manual"));
    QStringList names = QStringList{"using.md", "tutorial.md"} + folder.entryList(QDir::Files, QDir::Name);
    names.removeDuplicates();
    for (const QString &name : names) {
        QFile file(folder.filePath(name));
        file.open(QIODevice::ReadOnly);
        const QString text = QString::fromUtf8(file.readAll());
        auto *item = new QListWidgetItem(text.section('\n', 0, 0).section(' ', 1), m_contents);
        item->setData(sourceRole, QUrl("qrc" + file.fileName()));
        item->setData(textRole, text);
    }
    m_contents->setCurrentRow(0);
}

void ManualWindow::filterPages()
{
    for (int row = 0; row < m_contents->count(); ++row) {
        QListWidgetItem *item = m_contents->item(row);
        item->setHidden(!item->data(textRole).toString().contains(m_words->text(), Qt::CaseInsensitive));
    }
    m_page->moveCursor(QTextCursor::Start);
    findNext();
}

void ManualWindow::findNext()
{
    if (!m_words->text().isEmpty() && !m_page->find(m_words->text())) {
        m_page->moveCursor(QTextCursor::Start);
        m_page->find(m_words->text());
    }
}

void ManualWindow::selectPage(const QUrl &source)
{
    const QSignalBlocker blocker(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(sourceRole).toUrl().fileName() == source.fileName())
            m_contents->setCurrentRow(row);
    }
}

} // namespace corehour
