#include "ui/themes/theme_list.h"

#include "core/format.h"
#include "insight/tints.h"
#include "reports/findings_report.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace rl::ui {

namespace {

/// A bar to the estimate, and a whisker over its interval.
void drawShare(QPainter& painter, const QRectF& box, const Interval& share, double largest, const QColor& colour) {
    if (!std::isfinite(share.estimate))
        return;
    const auto xOf = [&](double value) { return box.left() + box.width() * value / largest; };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(box.topLeft(), QPointF(xOf(share.estimate), box.bottom())), 2, 2);
    painter.setPen(QPen(theme().text, 1));
    painter.drawLine(QLineF(xOf(share.low), box.center().y(), xOf(share.high), box.center().y()));
}

void drawTrend(QPainter& painter, const QRectF& box, const std::vector<double>& shares, const QColor& colour) {
    if (shares.size() < 2)
        return;
    const double pitch = box.width() / static_cast<double>(shares.size()), largest = std::ranges::max(shares) + 1e-9;
    for (double left = box.left(); const double share : shares) {
        const double height = std::max(1.0, box.height() * share / largest);
        painter.fillRect(QRectF(left, box.bottom() - height, std::max(1.0, pitch - 1.5), height), colour);
        left += pitch;
    }
}

class ThemeDelegate : public QStyledItemDelegate {
public:
    explicit ThemeDelegate(ThemeList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, scaled(54)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const RankedTheme& shown = *m_list->themes().at(index.row());
        const SliceThemes& slice = m_list->slice();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().selection);
        if (option.state & QStyle::State_Selected)
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 8, 8);
        const QRect inside = option.rect.adjusted(10, scaled(9), -10, -scaled(9));
        const auto part = [&](double from, double to) {
            return QRectF(inside.left() + from * inside.width(), inside.top(), (to - from) * inside.width(),
                          inside.height());
        };
        const auto write = [&](const QRectF& box, Qt::Alignment side, const QString& strong, const QString& quiet) {
            for (const bool first : {true, false}) {
                QFont font = first ? option.font : smallFont();
                font.setWeight(first ? QFont::DemiBold : QFont::Normal);
                painter->setFont(font);
                painter->setPen(first ? theme().text : theme().muted);
                painter->drawText(box, side | (first ? Qt::AlignTop : Qt::AlignBottom),
                                  painter->fontMetrics().elidedText(first ? strong : quiet, Qt::ElideRight,
                                                                    static_cast<int>(box.width())));
            }
        };
        write(part(0, 0.42), Qt::AlignLeft, shown.name.simplified(), shown.phrases.join(" · "));
        const QString count = slice.otherReviews
                                  ? fill(Tr::tr("against %1"), percent(shown.otherShare.estimate, 1))
                                  : Tr::tr("%Ln review(s)", nullptr, static_cast<int>(shown.rows.size()));
        write(part(0.42, 0.58), Qt::AlignRight, percent(shown.share.estimate, 1), count);
        if (std::isfinite(shown.stars.estimate))
            write(part(0.77, 0.88), Qt::AlignRight, withSign(shown.stars.estimate, 1) + " ★",
                  "± " + decimal(shown.stars.high - shown.stars.estimate, 1));
        double largest = 0;
        for (const RankedTheme* each : m_list->themes())
            largest = std::max({largest, each->share.high, slice.otherReviews.value_or(0) ? each->otherShare.high : 0});
        const QRectF bars = part(0.6, 0.77);
        const double thick = scaled(10), top = slice.otherReviews ? bars.top() + 4 : bars.center().y() - thick / 2;
        drawShare(*painter, {bars.left(), top, bars.width(), thick}, shown.share, largest, colourOf(shown.stance));
        drawShare(*painter, {bars.left(), bars.bottom() - thick - 2, bars.width(), thick}, shown.otherShare, largest,
                  theme().outline);
        drawTrend(*painter, part(0.905, 1).adjusted(0, 5, 0, -5), trendShares(shown, slice), theme().faint);
        painter->restore();
    }

private:
    const ThemeList* m_list;
};

} // namespace

QColor colourOf(Stance stance) {
    return QColor(stance == Stance::Complaint ? hue::kLow : hue::kHigh);
}

ThemeList::ThemeList() {
    setAccessibleName(Tr::tr("Themes"));
    setItemDelegate(new ThemeDelegate(this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ThemeList::setThemes(std::shared_ptr<const SliceThemes> slice, Stance stance) {
    const QString followed = current() && current()->stance == stance ? current()->rule.keywords.value(0) : QString();
    const QSignalBlocker quiet(this);
    clear();
    m_themes.clear();
    m_slice = std::move(slice);
    for (const RankedTheme& each : m_slice->themes) {
        if (each.stance != stance)
            continue;
        m_themes.push_back(&each);
        auto* item = new QListWidgetItem(each.name, this);
        item->setToolTip(plainTip(each.name + '\n' + describeTheme(each, *m_slice)));
        item->setData(Qt::AccessibleDescriptionRole, describeTheme(each, *m_slice));
        if (count() == 1 || each.rule.keywords.contains(followed))
            setCurrentItem(item);
    }
}

} // namespace rl::ui
