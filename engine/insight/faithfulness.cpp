#include "insight/faithfulness.h"

#include "core/format.h"
#include "core/random.h"
#include "data/roles.h"
#include "metrics/statistics.h"
#include "text/tokeniser.h"

#include <QJsonDocument>

namespace rl {

namespace {

constexpr int kRandomDraws = 4;

std::vector<MethodScore> blankScores(const TrainedModel& model) {
    std::vector<MethodScore> scores;
    for (const Method method : methodsOf(*model.classifier))
        scores.push_back({method});
    scores.emplace_back();
    return scores;
}

/// Takes one more review into a running mean.
void average(double& mean, double value, int count) {
    mean = count == 1 ? value : mean + (value - mean) / count;
}

/// For each word-like token of `text`, whether a marked span overlaps it.
std::vector<bool> markedWords(const std::string& text, const Record& record, int column) {
    const std::string_view cell = record.cell(column);
    const QJsonDocument spans = QJsonDocument::fromJson(QByteArray(cell.data(), std::ssize(cell)));
    const QJsonArray list = spans.array();
    if (!spans.isArray() ||
        !std::all_of(list.begin(), list.end(), [](const QJsonValue& span) { return span[1].isDouble(); }))
        throw Error(Tr::tr("Line %1: “marked” must be a list of [start, end] pairs."), record.line);
    std::vector<bool> marked;
    OffsetCounter offsets(text, OffsetCounter::Unit::CodePoint);
    for (const HighlightedWord& word : wordsOf(text)) {
        const int begin = offsets.at(word.begin), end = offsets.at(word.end);
        if (word.isWord)
            marked.push_back(std::any_of(list.begin(), list.end(), [&](const QJsonValue& span) {
                return span[0].toInt() < end && begin < span[1].toInt();
            }));
    }
    return marked;
}

} // namespace

Highlight highlight(const TrainedModel& model, const Review& review, Method method, const std::vector<bool>& struck,
                    const Progress& progress) {
    return highlight(*model.classifier, model.classes, review.text, model.corpusOf({&review, 1}), method, struck,
                     progress);
}

std::vector<Highlight> highlightAll(const TrainedModel& model, std::span<const Review> reviews, Method method,
                                    const Progress& progress) {
    std::vector<Highlight> highlights(reviews.size());
    std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic) if (reviews.size() > 1)
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        try {
            progress.throwIfCancelled();
            highlights[index] = highlight(model, reviews[index], method, {}, {.stop = progress.stop});
        } catch (const std::exception&) {
#pragma omp critical
            failure = std::current_exception();
        }
    }
    if (failure)
        std::rethrow_exception(failure);
    return highlights;
}

DeletionCheck::Outcome DeletionCheck::drop(Outcome Step::* choice) const {
    Outcome mean;
    for (const Step& step : steps) {
        mean.removed += (full - (step.*choice).removed) / static_cast<double>(steps.size());
        mean.alone += (full - (step.*choice).alone) / static_cast<double>(steps.size());
    }
    return mean;
}

QString DeletionCheck::sentence() const {
    if (steps.empty())
        return Tr::tr("There are no words to check.");
    const Step& step = steps.at(2);
    return fill(Tr::tr("Removing the top %Ln word(s) takes “%1” from %2 to %3 (random words: %4); keeping nothing else "
                       "gives %5 (random: %6).",
                       nullptr, step.words),
                className, percent(full, 0), percent(step.top.removed, 0), percent(step.random.removed, 0),
                percent(step.top.alone, 0), percent(step.random.alone, 0));
}

DeletionCheck checkByDeletion(const TrainedModel& model, const Review& review, const Highlight& highlight,
                              const Progress& progress) {
    const int predicted = highlight.predicted();
    DeletionCheck check{model.classes.names()[predicted], highlight.probabilities[predicted]};
    // The unread tail goes first, or removing words would pull new ones in.
    std::vector<bool> read;
    for (const HighlightedWord& word : highlight.words)
        read.push_back(word.read);
    Corpus variants = model.corpusOf({&review, 1});
    const Document document = std::exchange(variants.documents, {}).front().keeping(read);
    const std::size_t count = document.words.size();
    if (count == 0)
        return check;

    std::vector<std::vector<int>> orders{descendingOrder(highlight.support())};
    Random random(textFingerprint(review.text));
    for (int draw = 0; draw < kRandomDraws; ++draw)
        random.shuffle(orders.emplace_back(indices(count)));
    for (const double share : DeletionCheck::kShares) {
        check.steps.push_back({static_cast<int>(std::ceil(share * static_cast<double>(count) - 1e-9))});
        for (const std::vector<int>& order : orders) {
            std::vector<bool> keep(count, true);
            for (const int word : std::span(order).first(check.steps.back().words))
                keep[word] = false;
            variants.documents.push_back(document.keeping(keep));
            keep.flip();
            variants.documents.push_back(document.keeping(keep));
        }
    }
    const Matrix probabilities = softmax(model.classifier->logits(variants, {.stop = progress.stop}));
    std::size_t row = 0;
    for (DeletionCheck::Step& step : check.steps)
        for (int draw = 0; draw <= kRandomDraws; ++draw) {
            DeletionCheck::Outcome& outcome = draw ? step.random : step.top;
            average(outcome.removed, probabilities[row++][predicted], std::max(draw, 1));
            average(outcome.alone, probabilities[row++][predicted], std::max(draw, 1));
        }
    return check;
}

std::vector<MethodScore> scoreFaithfulness(const Project& project, const TrainedModel& model, int limit,
                                           const Progress& progress) {
    const Split split = ensureSplit(project, model.dataset, model.run.splitMethod, model.run.splitSeed);
    std::vector<Row> rows = indices(split.parts.size());
    std::erase_if(rows, [&](Row row) { return split.parts[row] != Part::Valid; });
    Random(0).shuffle(rows);
    std::vector<MethodScore> scores = blankScores(model);
    for (std::size_t next = 0; next < rows.size() && scores.back().reviews < limit; ++next) {
        progress.report(Tr::tr("Checking highlights"), static_cast<double>(scores.back().reviews) / limit);
        const Review review = loadReviews(project, model.dataset.id, std::span(rows).subspan(next, 1)).front();
        if (model.classes.classOf(review) == ClassScheme::kNone || wordsOf(review.text).empty())
            continue;
        DeletionCheck check;
        for (MethodScore& score : scores) {
            // The control comes last, and reads the random draws of the check before it.
            if (score.method)
                check = checkByDeletion(model, review, highlight(model, review, *score.method, {}, progress), progress);
            const DeletionCheck::Outcome drop =
                check.drop(score.method ? &DeletionCheck::Step::top : &DeletionCheck::Step::random);
            average(score.comprehensiveness, drop.removed, ++score.reviews);
            average(score.sufficiency, drop.alone, score.reviews);
        }
    }
    if (scores.back().reviews == 0)
        throw Error(Tr::tr("The run's split has no validation review with text to check."));
    std::ranges::stable_sort(scores, std::greater(), &MethodScore::comprehensiveness);
    return scores;
}

std::vector<MethodScore> scoreAgainstMarks(const TrainedModel& model, const QString& path, const Progress& progress) {
    Table table({path});
    const int textColumn = findColumn(table.columns(), usualNames(Role::Text)),
              marksColumn = findColumn(table.columns(), "marked");
    if (textColumn < 0 || marksColumn < 0)
        throw Error(Tr::tr("“%1” needs the columns text and marked, the latter a list of [start, end] pairs."), path);
    std::vector<Record> records;
    for (Record record; table.next(record);)
        records.push_back(std::move(record));
    std::vector<MethodScore> scores = blankScores(model);
    Random random(0);
    for (const Record& record : records) {
        progress.report(Tr::tr("Checking highlights"),
                        static_cast<double>(&record - records.data()) / static_cast<double>(records.size()));
        if (!record.problem.isEmpty())
            throw Error(Tr::tr("Line %1 cannot be read: %2."), record.line, record.problem);
        const Review review{.text = std::string(record.cell(textColumn))};
        const std::vector<bool> marked = markedWords(review.text, record, marksColumn);
        if (std::ranges::count(marked, true) == 0)
            continue;
        for (MethodScore& score : scores) {
            std::vector<float> sizes;
            if (score.method) {
                for (const HighlightedWord& word : highlight(model, review, *score.method, {}, progress).words)
                    if (word.isWord)
                        sizes.push_back(std::abs(word.weight));
            } else {
                std::generate_n(std::back_inserter(sizes), marked.size(),
                                [&] { return static_cast<float>(random.uniform()); });
            }
            average(score.auprc, averagePrecision(sizes, marked), ++score.reviews);
        }
    }
    if (scores.back().reviews == 0)
        throw Error(Tr::tr("No review in “%1” has a marked word."), path);
    std::ranges::stable_sort(scores, std::greater(), &MethodScore::auprc);
    return scores;
}

} // namespace rl
