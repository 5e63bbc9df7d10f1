#include "models/sentiment/network.h"
#include "models/sentiment/specs.h"
#include "nn/attention.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/linspace.h>
#include <ATen/ops/repeat_interleave.h>

namespace rl {

namespace {

constexpr int kOwnerWidth = 32;
constexpr double kSideLossShare = 0.3;
/// Most users have only a few reviews, which their vector would memorise at the full learning rate.
constexpr double kOwnerRateShare = 0.25;
/// A user is in a handful of batches per epoch, so their offset must move further per step than other weights.
constexpr double kOffsetScale = 4;

/// Repeats row s of `rows` for each member of segment s.
Tensor spread(const Tensor& rows, const nn::Starts& starts) {
    return rows.index_select(0, nn::sequenceOfEach(starts));
}

/// Words to sentences to a review, attending as one user or one product would.
class Hierarchy {
public:
    struct Result {
        Tensor review; ///< [reviews, width]
        Tensor offset; ///< [reviews, 1]: how much higher the owner's ratings are than the texts suggest
        Network::Channel attention;
    };

    Hierarchy(nn::Parameters& parameters, const std::string& name, const Settings& settings, int owners)
        : m_hidden(settings.integer("hidden")), m_joined(settings.isOn("joined")),
          m_owners(parameters.addTable(name + ".vectors", owners, kOwnerWidth + 1, 0.01)),
          m_words(parameters, name + ".words", nn::Cell::Lstm, settings.integer("layers"),
                  settings.integer("embedding"), m_hidden, 2, nn::Memory::Short),
          m_wordQuery(parameters, name + ".word_query", kOwnerWidth, m_hidden),
          m_wordAttention(parameters, name + ".word_attention", width(), m_hidden),
          m_sentences(parameters, name + ".sentences", nn::Cell::Lstm, width(), m_hidden, 2, nn::Memory::Short),
          m_sentenceQuery(parameters, name + ".sentence_query", kOwnerWidth, m_hidden),
          m_sentenceAttention(parameters, name + ".sentence_attention", width(), m_hidden) {
        m_owners.rateShare = kOwnerRateShare;
    }

    int width() const { return 2 * m_hidden; }

    Result operator()(const Network::Input& input, const std::vector<int>& ownerIds) const {
        const Batch& batch = input.batch;
        const Tensor rows = m_owners.lookUp(ownerIds);
        const Tensor owners = rows.narrow(1, 0, kOwnerWidth);
        const Tensor wordStates =
            m_words(input.vectors, m_joined ? batch.reviewStarts : batch.sentenceStarts, input.rows, input.dropout);
        const auto words =
            m_wordAttention(wordStates, batch.sentenceStarts, spread(m_wordQuery(owners), batch.firstSentences));
        const auto sentences =
            m_sentenceAttention(readSentences(words.pooled, input), batch.firstSentences, m_sentenceQuery(owners));
        Result result{input.dropout(sentences.pooled), rows.narrow(1, kOwnerWidth, 1) * kOffsetScale};
        if (input.explain) {
            result.attention.sentences = spread(sentences.weights, batch.sentenceStarts);
            result.attention.words = words.weights * result.attention.sentences;
        }
        return result;
    }

private:
    Tensor readSentences(const Tensor& sentences, const Network::Input& input) const {
        if (!m_joined)
            return m_sentences(input.dropout(sentences), input.batch.firstSentences);
        // Hiding whole sentences keeps a review from being recognised by one of them.
        const Tensor shown = sentences * input.dropout(sentences.new_ones({sentences.size(0), 1}));
        return m_sentences(input.dropout(shown), input.batch.firstSentences) + shown;
    }

    int m_hidden;
    bool m_joined;
    nn::Parameter& m_owners; ///< a vector, then the offset
    RecurrentStack m_words;
    nn::Linear m_wordQuery;
    nn::Attention m_wordAttention;
    nn::Recurrent m_sentences;
    nn::Linear m_sentenceQuery;
    nn::Attention m_sentenceAttention;
};

class Huapa : public Network {
public:
    explicit Huapa(const Shape& shape) : Network(shape), m_offsets(shape.settings.isOn("offsets")) {
        const int width = 2 * shape.settings.integer("hidden");
        const auto addSide = [&](const std::string& name, const QString& label, int owners,
                                 std::vector<int> Batch::* ids) {
            m_sides.push_back({label, ids, Hierarchy(parameters, name, shape.settings, owners),
                               nn::Linear(parameters, name + ".head", width, shape.classes)});
        };
        if (shape.settings.isOn("user_side"))
            addSide("user", Tr::tr("User's attention"), shape.encoder.users.size(), &Batch::users);
        if (shape.settings.isOn("product_side"))
            addSide("product", Tr::tr("Product's attention"), shape.encoder.items.size(), &Batch::items);
        m_head.emplace(parameters, "head", width * static_cast<int>(m_sides.size()), shape.classes);
        m_offsetDirection = parameters.add("offset_direction", {shape.classes}, 0).value;
        m_offsetDirection.copy_(at::linspace(-1, 1, shape.classes) * (shape.classes - 1) / 2);
    }

    Classifier::Capabilities capabilities() const override {
        return {.attends = true, .splitsScore = true, .givesGradients = true, .readsUserAndItem = true};
    }

    Output forward(const Input& input) const override {
        Output output;
        std::vector<Tensor> reviews, offsets, attention;
        for (const Side& side : m_sides) {
            Hierarchy::Result result = side.hierarchy(input, input.batch.*side.ids);
            reviews.push_back(result.review);
            offsets.push_back(result.offset);
            output.sideLogits.emplace_back(side.head(result.review), kSideLossShare);
            if (input.explain) {
                attention.push_back(result.attention.words.unsqueeze(0));
                output.attention.push_back({side.label, result.attention.words, result.attention.sentences});
            }
        }
        output.logits = withTraits((*m_head)(at::cat(reviews, 1)), input.batch);
        if (m_offsets)
            output.logits = output.logits + at::cat(offsets, 1).sum(1, true) * m_offsetDirection;
        if (input.explain)
            output.attention.insert(output.attention.begin(), {Tr::tr("Attention"), at::cat(attention).mean(0)});
        return output;
    }

private:
    struct Side {
        QString label;
        std::vector<int> Batch::* ids;
        Hierarchy hierarchy;
        nn::Linear head;
    };

    bool m_offsets;
    std::vector<Side> m_sides;
    std::optional<nn::Linear> m_head;
    Tensor m_offsetDirection; ///< [classes]
};

std::vector<Block> diagramOf(const Settings& settings) {
    const int sides = settings.isOn("user_side") + settings.isOn("product_side"),
              width = 2 * settings.integer("hidden");
    std::vector<Block> blocks = wordBlocks(settings);
    blocks.insert(blocks.end(), settings.integer("layers"),
                  {Block::Kind::Recurrent, Tr::tr("Word BiLSTM"), fill(Tr::tr("%1 × n × %2"), sides, width),
                   Tr::tr("Reads the words, once for the user's side and once for the product's.")});
    blocks.insert(blocks.end(),
                  {{Block::Kind::Pooling, Tr::tr("Word attention"), fill(Tr::tr("%1 × s × %2"), sides, width),
                    Tr::tr("Weighs each sentence's words as this user, or this product, calls for.")},
                   {Block::Kind::Recurrent, Tr::tr("Sentence BiLSTM"), fill(Tr::tr("%1 × s × %2"), sides, width),
                    Tr::tr("Reads the s sentences in order.")},
                   {Block::Kind::Pooling, Tr::tr("Sentence attention"), fill(Tr::tr("%1 × %2"), sides, width),
                    Tr::tr("Weighs the sentences in the same way.")},
                   outputBlock(settings, Tr::tr("Softmax"),
                               Tr::tr("Predicts from both sides. Each side also has a head of its own in training."))});
    return blocks;
}

} // namespace

ModelSpec huapaSpec() {
    ModelSpec spec{.name = "huapa",
                   .title = Tr::tr("HUAPA"),
                   .summary = Tr::tr("Reads words, then sentences, knowing who wrote the review and about what."),
                   .needs = {Role::Text, Role::User, Role::Item},
                   .settings = neuralSettings(),
                   .diagram = diagramOf};
    using Type = SettingSpec::Type;
    spec.settings.insert(
        spec.settings.end(),
        {{"user_side", Tr::tr("User side"), Tr::tr("Read the review with the user's attention."), Type::Switch, true},
         {"product_side", Tr::tr("Product side"), Tr::tr("Read the review with the product's attention."), Type::Switch,
          true},
         {"offsets", Tr::tr("Harshness"),
          Tr::tr("Also learn how far each user's and product's ratings lie from their texts. The paper does not."),
          Type::Switch, true},
         {"joined", Tr::tr("Joined levels"),
          Tr::tr("Read words across the ends of sentences, and let each sentence's vector bypass the sentence layer. "
                 "The paper does not."),
          Type::Switch, true}});
    makeNeural(spec, [](const Network::Shape& shape) { return std::make_unique<Huapa>(shape); }, 64);
    spec.reconcile = [shared = spec.reconcile](Settings& settings, const SettingTexts& given) {
        if (!settings.isOn("user_side") && !settings.isOn("product_side"))
            throw UsageError(Tr::tr("HUAPA needs a side to read with. Switch on user_side or product_side."));
        shared(settings, given);
    };
    return spec;
}

} // namespace rl
