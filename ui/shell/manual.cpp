#include "ui/shell/manual.h"

#include "ui/shell/worker.h"
#include "ui/widgets/prompts.h"

#include <QBuffer>
#include <QDialog>
#include <QFile>
#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>

namespace rl::ui {

namespace {

constexpr int kPictureWidth = 740;

class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        // Decoding a page's pictures would stall the window, so each starts as a blank of its size.
        QByteArray bytes = resource.toByteArray();
        QBuffer buffer(&bytes);
        const qreal ratio = devicePixelRatio();
        QImage blank(QImageReader(&buffer).size().scaled(qRound(kPictureWidth * ratio), INT_MAX, Qt::KeepAspectRatio),
                     QImage::Format_Alpha8);
        blank.fill(0);
        blank.setDevicePixelRatio(ratio);
        m_decoder->append(
            [bytes, size = blank.size(), ratio](const Progress&) {
                QImage picture = QImage::fromData(bytes).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                picture.setDevicePixelRatio(ratio);
                return picture;
            },
            [this, name](const QImage& picture) {
                document()->addResource(QTextDocument::ImageResource, name, picture);
                viewport()->update();
            });
        return blank;
    }

protected:
    /// Qt sets Markdown with no space between its parts, and takes no style sheet for it.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        document()->setLayoutEnabled(false); // or each table cell would lay the page out again
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage))
                continue;
            format.setTopMargin(format.headingLevel() > 1 ? 20 : 8);
            format.setBottomMargin(block.textList() ? 0 : 8);
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorder(1);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(5);
                format.setTopMargin(8);
                table->setFormat(format);
            }
        document()->setLayoutEnabled(true);
    }

private:
    Worker* m_decoder = new Worker(this);
};

} // namespace

void openManual(QWidget* parent) {
    auto* browser = new ManualBrowser;
    auto* contents = new QListWidget;
    browser->setOpenExternalLinks(true);
    browser->setFrameShape(QFrame::NoFrame);
    browser->setAccessibleName(Tr::tr("Manual"));
    contents->setAccessibleName(Tr::tr("Contents"));
    contents->setFixedWidth(170);
    contents->setSpacing(3);
    // The README's table of the manual is the one list of its pages.
    QFile readme(":/README.md");
    readme.open(QIODevice::ReadOnly);
    static const QRegularExpression entry(R"(\| \[([^\]]+)\]\((docs/[^)]+)\))");
    for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(readme.readAll())))
        (new QListWidgetItem(match.captured(1), contents))->setData(Qt::UserRole, QUrl("qrc:/" + match.captured(2)));
    QObject::connect(contents, &QListWidget::currentItemChanged, browser,
                     [browser](const QListWidgetItem* item) { browser->setSource(item->data(Qt::UserRole).toUrl()); });
    openDialog(parent, Tr::tr("Manual"), row({contents, {card(column({browser})), 1}}), nullptr, {1040, 700});
    // After the dialog is drawn, or the two would make one long stall.
    QTimer::singleShot(50, contents, [contents] { contents->setCurrentRow(0); });
}

} // namespace rl::ui
