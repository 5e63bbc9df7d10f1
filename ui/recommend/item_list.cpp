#include "ui/recommend/item_list.h"

#include "core/format.h"
#include "insight/tints.h"
#include "store/assets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tinted_text.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace rl::ui {

namespace {

/// An item without a picture gets its initial, on a colour that its category decides.
void drawPicture(QPainter& painter, const QRect& box, const ItemLine& line) {
    QPainterPath outline;
    outline.addRoundedRect(box, 6, 6);
    if (line.picture.isNull()) {
        const auto hue = static_cast<int>(
            textFingerprint((line.detail.isEmpty() ? line.name : line.detail.section(" · ", 0, 0)).toStdString()) %
            360);
        painter.fillPath(outline, QColor::fromHsl(hue, 150, 140, 60));
        painter.setPen(theme().muted);
        painter.drawText(box, Qt::AlignCenter,
                         QString::fromUcs4(line.name.toStdU32String().substr(0, 1).c_str()).toUpper());
        return;
    }
    painter.save();
    painter.setClipPath(outline);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QRect covering({}, line.picture.size().scaled(box.size(), Qt::KeepAspectRatioByExpanding));
    covering.moveCenter(box.center());
    painter.drawImage(covering, line.picture);
    painter.restore();
}

class ItemDelegate : public QStyledItemDelegate {
public:
    explicit ItemDelegate(ItemList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, scaled(50)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ItemLine& line = m_list->lines().at(index.row());
        const std::vector<float>& weights = m_list->weights();
        const float weight = index.row() < std::ssize(weights) ? weights[index.row()] : 0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(line.isTarget ? QPen(theme().good, 1.5) : Qt::NoPen);
        painter->setBrush(option.state & QStyle::State_Selected ? theme().selection
                          : weight > 0 ? colourOf(tintFor(0.6F * weight / std::ranges::max(weights), false))
                                       : Qt::transparent);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1.5, -1, -1.5), 8, 8);
        const QRect inside = option.rect.adjusted(6, 5, -8, -5);
        const QRect picture(inside.topLeft(),
                            QSize(inside.height() * (line.picture.isNull() ? 5 : 4) / 5, inside.height()));
        drawPicture(*painter, picture, line);
        const QString value = weight >= 0.005 ? percent(weight, 0) : line.value;
        painter->setPen(theme().text);
        painter->drawText(inside, Qt::AlignRight | Qt::AlignVCenter, value);
        const QRect text =
            inside.adjusted(picture.width() + 9, 3, -option.fontMetrics.horizontalAdvance(value) - 8, -3);
        const QString detail = line.isTarget ? Tr::tr("This came next") : line.detail;
        painter->drawText(text, detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop,
                          option.fontMetrics.elidedText(line.name, Qt::ElideRight, text.width()));
        painter->setFont(smallFont());
        painter->setPen(line.isTarget ? theme().good : theme().muted);
        painter->drawText(text, Qt::AlignBottom,
                          painter->fontMetrics().elidedText(detail, Qt::ElideRight, text.width()));
        painter->restore();
    }

private:
    const ItemList* m_list;
};

} // namespace

ItemLine lineFor(const Project& project, const Recommender& recommender, int item) {
    const std::string& id = recommender.interactions.items[item];
    ItemLine line{item, excerpt(recommender.nameOf(item), 200)};
    if (const auto found = recommender.items.find(id); found != recommender.items.end()) {
        QStringList facts{toQt(found->second.category).replace('|', ", ").replace('\n', ", "),
                          toQt(found->second.price)};
        facts.removeAll("");
        line.detail = excerpt(facts.join(" · "), 200);
    }
    line.picture = QImage::fromData(loadAsset(project, recommender.dataset.id, Asset::Picture, id), "JPEG");
    return line;
}

ItemList::ItemList(const QString& name) {
    setAccessibleName(name);
    setItemDelegate(new ItemDelegate(this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ItemList::setLines(std::vector<ItemLine> lines) {
    const QSignalBlocker quiet(this);
    clear();
    m_lines = std::move(lines);
    m_weights.clear();
    for (const ItemLine& line : m_lines)
        (new QListWidgetItem(line.name, this))->setToolTip(plainTip((line.name + '\n' + line.detail).trimmed()));
}

void ItemList::setWeights(std::vector<float> weights) {
    m_weights = std::move(weights);
    viewport()->update();
}

std::optional<int> ItemList::currentItemNumber() const {
    return currentRow() < 0 ? std::nullopt : std::optional(m_lines.at(currentRow()).item);
}

} // namespace rl::ui
