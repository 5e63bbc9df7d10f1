#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPointer>
#include <QStyle>
#include <QStyleFactory>
#include <QSvgRenderer>
#include <QTimer>
#include <QWidget>

namespace rl::ui {

namespace {

const Theme kLight{0xF4F5F9, 0xFFFFFF, 0xEFF1F6, 0xE9ECFE, 0xE3E5EC, 0xCED2DE, 0x1B1E28, 0x5D6477,
                   0x989EAE, 0x5262E8, 0x4150D2, 0x4353D9, 0x12805C, 0xC93A32, 0x8A5A00, 0xFFF3D9};
const Theme kDark{0x14161C, 0x1D2029, 0x282C38, 0x2B3052, 0x2C303C, 0x414758, 0xE8EAF1, 0xA2A9BC,
                  0x6E7589, 0x5868EE, 0x6A79F5, 0xA3ADFF, 0x4CC79A, 0xFF8078, 0xF2C46B, 0x382F1A};
const Theme* current = &kLight;
Scheme currentScheme = Scheme::System;
double currentScale = 1;

QString readResource(const QString& path) {
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

/// Draws when asked, so that an icon is sharp at any scale and right in any theme.
class PaintedIcon : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRect&, QIcon::Mode, QIcon::State)>;

    explicit PaintedIcon(Paint paint) : m_paint(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIcon(m_paint); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter, rect, mode, state);
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Paint m_paint;
};

QIcon svgIcon(const QString& name, std::function<QColor(QIcon::State)> colourOf) {
    return QIcon(new PaintedIcon([svg = readResource(":/icons/" + name + ".svg"), colourOf = std::move(colourOf)](
                                     QPainter& painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) {
        const QColor colour = mode == QIcon::Disabled ? theme().faint : colourOf(state);
        QSvgRenderer(QString(svg).replace("currentColor", colour.name()).toUtf8()).render(&painter, rect);
    }));
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.surface, colours.window);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Link, colours.link);
    return palette;
}

void restyle(QWidget* widget) {
    QEvent change(QEvent::StyleChange);
    widget->style()->polish(widget);
    QCoreApplication::sendEvent(widget, &change);
}

/// From the back, a few milliseconds at a time.
void restyleGradually(QList<QPointer<QWidget>> widgets) {
    for (const QDeadlineTimer slice(10); !widgets.isEmpty() && !slice.hasExpired();)
        if (QWidget* widget = widgets.takeLast())
            restyle(widget);
    if (!widgets.isEmpty())
        QTimer::singleShot(1, qApp, [widgets] { restyleGradually(widgets); });
}

/// Qt would restyle each widget once for every ancestor that it has, all in one stall of over half a second. It
/// passes over those that the style has forgotten, which are then restyled here, once, the visible ones first.
void replaceStyleSheet(const QString& sheet) {
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (!isFirst)
        QApplication::style()->unpolish(qApp);
    qApp->setStyleSheet(sheet);
    if (isFirst)
        return;
    QApplication::style()->polish(qApp);
    QList<QPointer<QWidget>> widgets;
    for (QWidget* widget : QApplication::allWidgets())
        if (widget->testAttribute(Qt::WA_WState_Polished))
            widgets << widget;
    std::ranges::stable_partition(widgets, [](const QWidget* widget) { return !widget->isVisible(); });
    QTimer::singleShot(1, qApp, [widgets] { restyleGradually(widgets); });
}

} // namespace

const Theme& theme() {
    return *current;
}

void applyScheme(Scheme scheme) {
    // Qt 6.4 cannot ask for the desktop's scheme, but its first palette shows it.
    static const bool desktopIsDark = [] {
        const bool dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
        QApplication::setStyle(QStyleFactory::create("Fusion"));
        return dark;
    }();
    static const QString systemFamily = QApplication::font().family();
    QFont font;
    font.setFamilies({"Inter", systemFamily});
    font.setPixelSize(scaled(13));
    if (font != QApplication::font())
        QApplication::setFont(font);
    currentScheme = scheme;
    current = scheme == Scheme::Dark || (scheme == Scheme::System && desktopIsDark) ? &kDark : &kLight;
    QString sheet = readResource(":/style.qss");
    const Theme& t = theme();
    const std::pair<const char*, QColor> colours[] = {
        {"@surface", t.surface},         {"@hover", t.hover},     {"@selection", t.selection}, {"@border", t.border},
        {"@outline", t.outline},         {"@text", t.text},       {"@muted", t.muted},         {"@faint", t.faint},
        {"@accent", t.accent},           {"@pressed", t.pressed}, {"@link", t.link},           {"@bad", t.bad},
        {"@warningBack", t.warningBack}, {"@warning", t.warning}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    // From the largest down, so that no size is enlarged twice.
    for (int size = 20; size > 10; --size)
        sheet.replace(QString("font-size: %1px").arg(size), QString("font-size: %1px").arg(scaled(size)));
    if (paletteOf(t) != QApplication::palette())
        QApplication::setPalette(paletteOf(t));
    replaceStyleSheet(sheet);
}

void setPresenting(bool presenting) {
    currentScale = presenting ? 1.3 : 1;
    applyScheme(currentScheme);
}

bool isPresenting() {
    return currentScale > 1;
}

int scaled(int pixels) {
    return qRound(pixels * currentScale);
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPixelSize(scaled(11));
    return font;
}

QIcon icon(const QString& name, QColor Theme::* colour) {
    return svgIcon(name, [colour](QIcon::State state) { return state == QIcon::On ? theme().link : theme().*colour; });
}

QIcon whiteIcon(const QString& name) {
    return svgIcon(name, [](QIcon::State) { return QColor(Qt::white); });
}

QIcon swatch(unsigned colour) {
    return QIcon(new PaintedIcon([colour](QPainter& painter, const QRect& rect, QIcon::Mode, QIcon::State) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour));
        painter.drawEllipse(QRectF(rect).center(), rect.height() * 0.3, rect.height() * 0.3);
    }));
}

} // namespace rl::ui
