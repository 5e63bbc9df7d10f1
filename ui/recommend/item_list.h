#pragma once

#include "evaluation/recommender.h"

#include <QImage>
#include <QListWidget>

namespace rl::ui {

struct ItemLine {
    int item = 0;
    QString name;
    QString detail;
    QString value;
    QImage picture;
    /// Marks the item that really came next.
    bool isTarget = false;
};

/// Its name, category and picture. It reads the project, so it belongs on a worker.
ItemLine lineFor(const Project& project, const Recommender& recommender, int item);

/// Items with their pictures, each with a value on the right.
class ItemList : public QListWidget {
public:
    explicit ItemList(const QString& name);

    void setLines(std::vector<ItemLine> lines);
    const std::vector<ItemLine>& lines() const { return m_lines; }
    /// By line, from 0 to 1. They tint the lines, and stand in for their values.
    void setWeights(std::vector<float> weights);
    const std::vector<float>& weights() const { return m_weights; }
    /// None if no line is selected.
    std::optional<int> currentItemNumber() const;

private:
    std::vector<ItemLine> m_lines;
    std::vector<float> m_weights;
};

} // namespace rl::ui
