#include "ui/train/replay_panel.h"

#include "insight/examples.h"
#include "insight/replay.h"
#include "reports/highlighted_text.h"
#include "ui/data/review_rows_model.h"

namespace rl::ui {

namespace {
constexpr int kVerdictWidth = 104;
} // namespace

ReplayPanel::ReplayPanel(Workspace& workspace) : m_workspace(workspace) {
    m_slider->setAccessibleName(Tr::tr("Replay position"));
    m_slider->setToolTip(Tr::tr("Drag here, or along a curve, to replay how the model learned"));
    m_slider->setPageStep(1);
    m_position->setMinimumWidth(70);
    m_heading->setMinimumHeight(28);
    setLayout(column({row({m_heading, Stretch(), m_legend}),
                      {scrolling(column({m_nothing, m_list, m_examples, Stretch()}, 0)), 1},
                      row({label(Tr::tr("Replay"), "small"), {m_slider, 1}, m_position})},
                     2));
    connect(m_slider, &QSlider::valueChanged, this, [this] {
        m_picked = true;
        showFrame();
    });
}

void ReplayPanel::follow(const Run& run, bool afresh) {
    m_run = run;
    if (afresh) {
        m_frames.clear();
        m_picked = false;
    }
    const std::size_t known = m_frames.size();
    std::ranges::move(loadFrames(m_workspace.project(), run.id, known ? m_frames.back().step : -1),
                      std::back_inserter(m_frames));
    if (!afresh && m_frames.size() == known)
        return;
    const QSignalBlocker quiet(m_slider);
    m_picked &= m_slider->value() < m_slider->maximum();
    m_slider->setRange(0, std::max(0, static_cast<int>(m_frames.size()) - 1));
    m_slider->setEnabled(m_frames.size() > 1);
    // A finished run opens at the model that it kept.
    const auto kept = std::ranges::find(m_frames, run.progress.bestStep, &Frame::step);
    if (!m_picked)
        m_slider->setValue(run.status == RunStatus::Finished && kept != m_frames.end()
                               ? static_cast<int>(kept - m_frames.begin())
                               : m_slider->maximum());
    showFrame();
}

void ReplayPanel::seek(double step) {
    const auto nearest = std::ranges::min_element(
        m_frames, {}, [step](const Frame& frame) { return std::abs(static_cast<double>(frame.step) - step); });
    m_slider->setValue(static_cast<int>(nearest - m_frames.begin()));
}

void ReplayPanel::showExamples(const Frame& frame) {
    m_heading->setText(taskOf(m_run.model) == Task::Sentiment ? Tr::tr("How it reads") : Tr::tr("What it answers"));
    clear(m_examples);
    for (const Example& example : examplesOf(frame, m_workspace.items())) {
        QLabel* verdict = label(example.verdict, "small");
        verdict->setFixedWidth(scaled(kVerdictWidth));
        verdict->setAlignment(Qt::AlignTop);
        auto* heading = new ElidedLabel(example.text.isEmpty() ? "" : "small");
        heading->setText(example.heading);
        QLabel* text = paragraph(example.text);
        text->setObjectName("example");
        m_examples->addLayout(row({verdict, {column({heading, text}, 0), 1}}, 4));
    }
}

void ReplayPanel::showFrame() {
    const Frame frame = m_frames.empty() ? Frame() : m_frames.at(m_slider->value());
    std::vector<ReplayedReview> reviews;
    std::optional<ClassScheme> classes;
    m_nothing->setText(m_frames.empty() && m_run.status != RunStatus::Finished
                           ? Tr::tr("A few examples appear here, and change as the model learns.")
                           : Tr::tr("This model has no quick way to show what it reads."));
    try {
        reviews = replay(m_workspace.project(), m_run.dataset, frame);
        if (!reviews.empty())
            classes.emplace(m_workspace.dataset(), m_run.settings.text("classes"));
    } catch (const std::exception& error) {
        reviews.clear();
        m_nothing->setText(messageOf(error));
    }
    if (reviews.size() != m_lines.size()) {
        clear(m_list);
        m_lines.clear();
        while (m_lines.size() < reviews.size()) {
            const Line& line = m_lines.emplace_back(Line{label({}, "small"), new HighlightView(13)});
            line.verdict->setFixedWidth(scaled(kVerdictWidth));
            line.verdict->setAlignment(Qt::AlignTop);
            line.verdict->setContentsMargins(0, 3, 0, 0);
            m_list->addLayout(row({line.verdict, {line.text, 1}}, 4));
        }
    }
    for (std::size_t index = 0; classes && index < reviews.size(); ++index) {
        const auto& [row, review, highlight] = reviews[index];
        m_lines[index].verdict->setText(describePrediction(highlight.probabilities, *classes) + '\n' +
                                        ratingText(review, m_workspace.dataset()) + toQt(review.label));
        m_lines[index].text->setHighlight(highlight);
        m_legend->describe(highlight);
    }
    showExamples(frame);
    m_nothing->setVisible(reviews.empty() && m_examples->count() == 0);
    m_legend->setVisible(!reviews.empty());
    m_position->setText(m_frames.empty() ? QString() : fill(Tr::tr("step %1"), frame.step));
    Q_EMIT positionChanged(m_picked ? std::optional(frame.step) : std::nullopt);
}

} // namespace rl::ui
