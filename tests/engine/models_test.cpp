#include "core/random.h"
#include "data/sample.h"
#include "evaluation/clusters.h"
#include "evaluation/liked_items.h"
#include "insight/faithfulness.h"
#include "models/registry.h"
#include "models/sentiment/classical.h"
#include "models/sentiment/encoder.h"
#include "models/sentiment/linear_shards.h"
#include "support/fixtures.h"

#include <set>

using namespace rl;

namespace {

/// Reviews from `make(random)`, with a split.
template <class Make>
std::vector<Review> generate(int count, Make make) {
    Random random(5);
    std::vector<Review> reviews;
    std::generate_n(std::back_inserter(reviews), count, [&] { return make(random); });
    test::assignSplit(reviews);
    return reviews;
}

std::string filler(Random& random, int words) {
    std::string text;
    while (words-- > 0)
        text += " w" + std::to_string(random.below(20));
    return text + ' ';
}

double stars(bool liked) {
    return liked ? 5 : 1;
}

} // namespace

/// For each model, data that only its own mechanism can explain.
class ModelsTest : public QObject {
    Q_OBJECT

    double accuracy(const Dataset& dataset, const QString& model, const SettingTexts& settings = {}) const {
        return test::testAccuracy(m_scratch.train(dataset, model, settings));
    }

    test::Scratch m_scratch;

private Q_SLOTS:
    void recurrentModelsReadWordOrder() {
        const Dataset dataset = m_scratch.add(generate(2500, [](Random& random) {
            const bool liked = random.chance(0.5);
            return Review{.text = filler(random, 2) + (liked ? "bad" : "good") + filler(random, 2) +
                                  (liked ? "good" : "bad") + filler(random, 2),
                          .rating = stars(liked)};
        }));
        for (const QString model : {"gru", "lstm", "bigru", "bigru-attention", "bilstm-attention"})
            for (const QString layers : {"1", "4"})
                VERIFY_ABOVE(accuracy(dataset, model,
                                      {{"layers", layers},
                                       {"epochs", "8"},
                                       {"word_dropout", "0"},
                                       {"dropout", "0"},
                                       {"patience", "0"}}),
                             0.97);
        VERIFY_ABOVE(0.62, accuracy(dataset, "tfidf-linear"));
    }

    void theBackwardDirectionReachesTheFirstWord() {
        const Dataset dataset = m_scratch.add(generate(800, [](Random& random) {
            const bool liked = random.chance(0.5);
            return Review{.text = (liked ? "good" : "bad") + filler(random, 200), .rating = stars(liked)};
        }));
        VERIFY_ABOVE(accuracy(dataset, "bigru"), 0.95);
        VERIFY_ABOVE(0.7, accuracy(dataset, "gru"));
    }

    void pairsAndKernelsSolveWhatWordsAloneCannot() {
        const Dataset dataset = m_scratch.add(generate(800, [](Random& random) {
            const bool negated = random.chance(0.5), good = random.chance(0.5);
            return Review{.text = filler(random, 1) + (negated ? "not " : "so ") + (good ? "good" : "bad"),
                          .rating = stars(good != negated)};
        }));
        VERIFY_ABOVE(accuracy(dataset, "tfidf-linear"), 0.99);
        VERIFY_ABOVE(accuracy(dataset, "svm"), 0.99);
        VERIFY_ABOVE(0.7, accuracy(dataset, "tfidf-linear", {{"pairs", "off"}}));
    }

    /// No shard has even two thirds of the telling words.
    void aLinearModelLearnsFromEveryShard() {
        constexpr int kRows = 2400, kWords = 300;
        std::vector<std::string> texts;
        TrainingInput input{{Settings(findModel("tfidf-linear").settings, {})}};
        Random random(1);
        for (int row = 0; row < kRows; ++row) {
            const int word = random.below(kWords);
            texts.push_back(filler(random, 3) + " x" + std::to_string(word));
            input.labels.push_back(word % 3);
        }
        input.labels.front() = 4; // a class with one row, and one with none
        input.classWeights.assign(5, 1);
        input.corpus = tokeniseAll(std::vector<std::string_view>(texts.begin(), texts.end()));
        const Tfidf terms(input.corpus, true, INT_MAX);
        constexpr std::size_t kMostNodes = 3500;
        LinearShards shards(input, terms, kMostNodes);
        QVERIFY(shards.count() >= kRows / kWords);
        for (int shard = 0; shard < shards.count(); ++shard) {
            shards.load(shard);
            QCOMPARE(std::set(shards.labels().begin(), shards.labels().end()), (std::set{0, 1, 2, 4}));
        }
        const std::unique_ptr<Learner> learner = makeLinearLearner(input, kMostNodes);
        learner->step(2);
        const Matrix logits = dynamic_cast<const Classifier&>(learner->predictor()).logits(input.corpus);
        VERIFY_ABOVE(Confusion(5, input.labels, decide(softmax(logits))).accuracy(), 0.9);
    }

    void wordVectorsCarryOverToRareWords() {
        int made = 0;
        QByteArray vectors;
        // Each held-out word occurs in training only once, in a review that says nothing about it.
        std::vector<Review> reviews = generate(600, [&](Random& random) {
            const bool liked = random.chance(0.5);
            const std::string word = "x" + std::to_string(made++);
            vectors += QByteArray::fromStdString(word) + (liked ? " 1 0.2 -1\n" : " -1 0.2 1\n");
            return Review{.text = word, .rating = stars(liked)};
        });
        std::string heldOut;
        for (const Review& review : reviews)
            heldOut += review.split == Part::Train ? "" : review.text + ' ';
        reviews.push_back({.text = heldOut, .rating = 5, .split = Part::Train});
        const Dataset dataset = m_scratch.add(reviews);
        VERIFY_ABOVE(accuracy(dataset, "bigru-attention", {{"vectors", m_scratch.write("vectors.txt", vectors)}}),
                     0.95);
        VERIFY_ABOVE(0.75, accuracy(dataset, "bigru-attention"));
    }

    void huapaLearnsHarshUsersAndFavouredProducts() {
        const auto byOwner = [](std::string Review::* owner) {
            return generate(3000, [owner](Random& random) {
                const int who = random.below(20), tone = random.below(3);
                Review review{.text = filler(random, 3) + ". " + std::array{"awful", "fine", "superb"}.at(tone) + '.',
                              .user = "u",
                              .item = "p",
                              .rating = stars(tone == 2 || (tone == 1 && who % 2 == 0))};
                review.*owner = "o" + std::to_string(who);
                return review;
            });
        };
        const Dataset users = m_scratch.add(byOwner(&Review::user)), products = m_scratch.add(byOwner(&Review::item));
        VERIFY_ABOVE(accuracy(users, "huapa"), 0.97);
        VERIFY_ABOVE(accuracy(products, "huapa", {{"user_side", "off"}}), 0.97);
        VERIFY_ABOVE(0.9, accuracy(users, "huapa", {{"user_side", "off"}}));
        VERIFY_ABOVE(0.9, accuracy(users, "bilstm-attention"));
    }

    void huapaAttendsToWhatEachUserCaresAbout() {
        const Dataset dataset = m_scratch.add(generate(3000, [](Random& random) {
            const bool food = random.chance(0.5), staff = random.chance(0.5), gourmet = random.chance(0.5);
            return Review{.text = std::string(food ? "tasty. " : "bland. ") + (staff ? "polite." : "rude."),
                          .user = gourmet ? "gourmet" : "lord",
                          .item = "p",
                          .rating = stars(gourmet ? food : staff)};
        }));
        const Run run = m_scratch.train(dataset, "huapa", {{"offsets", "off"}, {"epochs", "8"}, {"patience", "0"}});
        VERIFY_ABOVE(test::testAccuracy(run), 0.99);
        const auto model = m_scratch.model(run);
        const auto read = [&](const char* user) {
            return highlight(*model, {.text = "tasty. rude.", .user = user, .item = "p"}, Method::Attention);
        };
        QCOMPARE(read("gourmet").predicted(), 1);
        QCOMPARE(read("lord").predicted(), 0);
        QVERIFY(read("gourmet").channels.at(0).words != read("lord").channels.at(0).words);
        QCOMPARE(read("gourmet").channels.at(1).words, read("lord").channels.at(1).words);
        QVERIFY(std::isfinite(read("stranger").probabilities[0]));
    }

    void itemFeaturesReachUnseenItems() {
        const std::vector<Item> items = makeSample(1).items;
        std::vector<Review> reviews = generate(1500, [](Random& random) { return Review{.text = filler(random, 3)}; });
        for (std::size_t row = 0; row < reviews.size(); ++row) {
            const Item& item = items[row / 10 % 24 + (reviews[row].split == Part::Train ? 0 : 24)];
            reviews[row].item = item.id;
            reviews[row].rating = stars(item.category < "J");
        }
        const Dataset dataset = m_scratch.add(reviews);
        VERIFY_ABOVE(accuracy(dataset, "gru", {{"item_features", "on"}, {"epochs", "10"}}), 0.9);
        VERIFY_ABOVE(0.7, accuracy(dataset, "gru"));
    }

    void clustersFindPlantedTastes() {
        // Two camps with opposite tastes, who also mean opposite things by "spicy".
        const Dataset dataset = m_scratch.add(generate(2400, [](Random& random) {
            const int user = random.below(60), item = random.below(30);
            const bool liked = (item + user) % 2 == 0;
            return Review{.text = filler(random, 3) + (item % 2 ? "spicy" : "mild"),
                          .user = "u" + std::to_string(user),
                          .item = std::to_string(item),
                          .rating = stars(liked)};
        }));
        const Run shared = m_scratch.train(dataset, "gru");
        VERIFY_ABOVE(0.65, test::testAccuracy(shared));
        for (const QString& start : {QString("0"), toQt(shared.id)}) {
            const Run run = m_scratch.train(
                dataset, "gru",
                {{"cluster_user", "u7"}, {"cluster_reviews", "700"}, {"start_from", start}, {"epochs", "8"}});
            VERIFY_ABOVE(test::testAccuracy(run), 0.97);
            const std::vector<ClusterMember> members = clusterFromJson(run.result["cluster"].toArray());
            QCOMPARE(members.front().user, "u7");
            QVERIFY(members.size() > 15 && std::ranges::all_of(members, [](const ClusterMember& member) {
                        return std::stoi(member.user.substr(1)) % 2 == 1;
                    }));
            const std::vector<LikedItem> liked = likedItems(m_scratch.project(), *m_scratch.model(run), "u7");
            QVERIFY(liked.size() > 1 && liked.size() < 20);
            for (const LikedItem& item : liked)
                QCOMPARE(item.chance > 0.5, std::stoi(item.item) % 2 == 1);
        }
        VERIFY_ERROR("set hidden to 16",
                     m_scratch.train(dataset, "gru", {{"start_from", toQt(shared.id)}, {"hidden", "8"}}));
    }

    void skewedDataDoesNotSettleForTheMajority() {
        // "meh" is negative only 35% of the time, yet holds nearly all the negatives.
        const Dataset dataset = m_scratch.add(generate(4000, [](Random& random) {
            const bool meh = random.chance(0.12);
            return Review{.text = filler(random, 3) + (meh ? "meh" : "fine"),
                          .rating = stars(!(meh && random.chance(0.35)))};
        }));
        for (const QString model : {"bigru-attention", "tfidf-linear"}) {
            const Run run = m_scratch.train(dataset, model);
            VERIFY_ABOVE(run.result["test"]["macro_f1"].toDouble(),
                         run.result["majority"]["test"]["macro_f1"].toDouble() + 0.15);
        }
    }

    void theStudysPaddingRepeatsTheLastSentence() {
        const Corpus corpus = tokeniseAll(std::array<std::string_view, 2>{"a a. b b.", ""});
        const Encoder encoder(Settings(findModel("bigru").settings, {{"padding", "repeat"}, {"max_tokens", "10"}}),
                              corpus, false);
        Batch batch;
        for (const Document& document : corpus.documents)
            encoder.append(document, encoder.wordIds(corpus), batch);
        QCOMPARE(std::vector(batch.origins.begin(), batch.origins.begin() + 10),
                 (std::vector{0, 1, 2, 3, 4, 5, 3, 4, 5, 3}));
        QCOMPARE(batch.reviewStarts, (std::vector{0, 10, 20}));
        VERIFY_ABOVE(accuracy(m_scratch.add(test::sampleWithSplit(2000)), "bigru-attention",
                              {{"head", "positions"}, {"max_tokens", "80"}, {"epochs", "6"}}),
                     0.85);
    }

    void svmSaysWhenThereAreTooManyRows() {
        VERIFY_ERROR("too many for svm", m_scratch.train(m_scratch.add(test::sampleWithSplit(20000)), "svm"));
    }
};

REGISTER_SUITE(ModelsTest)
#include "models_test.moc"
