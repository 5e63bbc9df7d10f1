#include "training/protocol.h"

#include "insight/examples.h"
#include "insight/replay.h"
#include "metrics/row_scores.h"
#include "nn/hardware.h"

namespace rl {

namespace {

template <class Input>
std::unique_ptr<Learner> learnerOn(Input& input, const ModelSpec& spec, const LearnerSetup& setup,
                                   const Progress& progress) {
    static_cast<LearnerSetup&>(input) = setup;
    return std::get<MakeLearner<Input>>(spec.makeLearner)(input, progress);
}

class SentimentProtocol : public Protocol {
public:
    SentimentProtocol(const Project& project, const Run& run, const Progress& progress)
        : m_task(project, run, progress), m_recorder(project, m_task), m_input(m_task.takeTrainingInput()) {}

    std::unique_ptr<Learner> makeLearner(const ModelSpec& spec, const LearnerSetup& setup,
                                         const Progress& progress) override {
        return learnerOn(m_input, spec, setup, progress);
    }

    Validation validate(const Predictor& predictor) const override {
        const ScoredRows scored = m_task.score(dynamic_cast<const Classifier&>(predictor), Part::Valid);
        const Confusion confusion = scored.confusion();
        const double loss = logLoss(scored.probabilities, scored.truth, m_task.classWeights());
        // Accuracy alone would settle for the commonest class. The loss alone turns up well before the answers get
        // worse, but a little of it steadies the choice on few rows.
        constexpr double kLossShare = 0.15;
        return {(confusion.accuracy() + confusion.macroF1()) / 2 - kLossShare * loss,
                {{"loss", loss}, {"accuracy", confusion.accuracy()}, {"macro_f1", confusion.macroF1()}}};
    }

    Frame record(const Predictor& predictor, qint64 step) const override {
        return m_recorder.record(dynamic_cast<const Classifier&>(predictor), step);
    }

    Outcome finish(const Predictor& predictor, const Progress& /*progress*/) const override {
        const nn::Precision precision(m_input.settings.text("precision")); // as when it predicts later
        Predictions predictions;
        for (const Part part : {Part::Valid, Part::Test})
            predictions[part] = m_task.score(dynamic_cast<const Classifier&>(predictor), part);
        return {predictions, m_task.result(predictions)};
    }

private:
    SentimentTask m_task;
    ReplayRecorder m_recorder;
    TrainingInput m_input;
};

class RatingProtocol : public Protocol {
public:
    RatingProtocol(const Project& project, const Run& run, const Progress& progress) : m_task(project, run, progress) {}

    std::unique_ptr<Learner> makeLearner(const ModelSpec& spec, const LearnerSetup& setup,
                                         const Progress& progress) override {
        return learnerOn(m_task.input, spec, setup, progress);
    }

    Validation validate(const Predictor& predictor) const override {
        const auto& rater = dynamic_cast<const Rater&>(predictor);
        const double error = RowScore("mse", m_task.score(rater, Part::Valid).measures)();
        Validation validation{-std::log(error + 1e-12), {{"mse", error}}};
        if (rater.writer())
            validation.scalars.emplace_back("perplexity", m_task.perplexity(*rater.writer(), Part::Valid));
        return validation;
    }

    Frame record(const Predictor& predictor, qint64 step) const override {
        return {step, recordExamples(m_task, dynamic_cast<const Rater&>(predictor))};
    }

    Outcome finish(const Predictor& predictor, const Progress& progress) const override {
        const auto& rater = dynamic_cast<const Rater&>(predictor);
        Predictions predictions;
        for (const Part part : {Part::Valid, Part::Test})
            predictions[part] = m_task.score(rater, part);
        return {predictions, m_task.result(rater, predictions, progress)};
    }

private:
    RatingTask m_task;
};

class NextItemProtocol : public Protocol {
public:
    NextItemProtocol(const Project& project, const Run& run, const Progress& progress)
        : m_task(project, run, progress) {}

    std::unique_ptr<Learner> makeLearner(const ModelSpec& spec, const LearnerSetup& setup,
                                         const Progress& progress) override {
        return learnerOn(m_task.input, spec, setup, progress);
    }

    Validation validate(const Predictor& predictor) const override {
        constexpr std::size_t kMostTargets = 10000;
        const std::vector<float> ranks =
            m_task.rank(dynamic_cast<const Ranker&>(predictor), Part::Valid, kMostTargets).scored.measures;
        // Reaching to fiftieth place steadies the choice where few targets make the first ten.
        Validation validation{RowScore("ndcg@50", ranks)()};
        for (const Metric& metric : metricsOf(Task::NextItem))
            validation.scalars.emplace_back(metric.key, RowScore(metric.key, ranks)());
        return validation;
    }

    Frame record(const Predictor& predictor, qint64 step) const override {
        return {step, recordExamples(m_task, dynamic_cast<const Ranker&>(predictor))};
    }

    Outcome finish(const Predictor& predictor, const Progress& progress) const override {
        std::map<Part, NextItemTask::Ranking> rankings;
        Predictions predictions;
        for (const Part part : {Part::Valid, Part::Test}) {
            rankings[part] = m_task.rank(dynamic_cast<const Ranker&>(predictor), part, SIZE_MAX, progress);
            predictions[part] = rankings[part].scored;
        }
        return {predictions, m_task.result(rankings)};
    }

private:
    NextItemTask m_task;
};

} // namespace

std::unique_ptr<Protocol> Protocol::of(const Project& project, const Run& run, const Progress& progress) {
    switch (taskOf(run.model)) {
    case Task::Rating:
        return std::make_unique<RatingProtocol>(project, run, progress);
    case Task::NextItem:
        return std::make_unique<NextItemProtocol>(project, run, progress);
    case Task::Sentiment:
        break;
    }
    return std::make_unique<SentimentProtocol>(project, run, progress);
}

} // namespace rl
