#pragma once

#include <QWidget>

#include <optional>

namespace rl::ui {

/// Bars that can be picked by a click, or by the arrow keys and Space.
class Histogram : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString label; ///< under the bar; may be empty
        QString name;  ///< in its tooltip
        int count = 0;
        /// Its height and the tooltip's second line, where those are not the count.
        std::optional<double> value;
        QString detail;

        double height() const { return value.value_or(count); }
    };

    explicit Histogram(const QString& name);

    void setBars(std::vector<Bar> bars);
    const std::vector<Bar>& bars() const { return m_bars; }
    QSize sizeHint() const override { return {200, 66}; }

Q_SIGNALS:
    void picked(int bar);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int barAt(const QPoint& point) const;
    void pointAt(int bar);

    std::vector<Bar> m_bars;
    int m_pointed = -1;
};

} // namespace rl::ui
