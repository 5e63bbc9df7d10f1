#include "models/rating/prior_trainer.h"

#include "models/common_settings.h"
#include "models/rating/specs.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl {

namespace {

constexpr double kMaxGradientNorm = 1;
constexpr double kWordDropout = 0.1;
constexpr std::size_t kHeldShare = 8;
/// An owner with more reviews than are read has up to this many times as many ratings predicted from them.
constexpr std::size_t kTargetsPerReview = 4;
/// Outside training a prior is a mean over this many times as many reviews, which only steadies it.
constexpr std::size_t kMoreReviewsWhenKept = 4;
constexpr std::size_t kTokensPerBatch = 12000;
constexpr int kSweeps = 4;
/// Even text that predicts nothing keeps a trace, so that topics can still be told apart.
constexpr double kLeastTrust = 0.05;

std::vector<int> shuffledRows(const RatingInput& input, std::uint64_t stream) {
    std::vector<int> rows = indices(input.pairs.size());
    Random(input.seed, kStepStreams - stream).shuffle(rows);
    return rows;
}

std::vector<int> heldOrFitted(const RatingInput& input, bool held) {
    std::vector<int> rows = shuffledRows(input, 1);
    const auto cut = rows.begin() + (input.settings.text("form") == "residual" ? std::ssize(rows) / kHeldShare : 0);
    return held ? std::vector(rows.begin(), cut) : std::vector(cut, rows.end());
}

} // namespace

PriorTrainer::PriorTrainer(const RatingInput& input, TextRater& kept, const Progress& progress)
    : m_input(input), m_kept(kept), m_plain(input.settings.text("form") != "residual"),
      m_reads(input.settings.text("text") != "off"), m_heldRows(heldOrFitted(input, true)),
      m_fittedRows(heldOrFitted(input, false)),
      m_documents(input.settings.text("text") == "shuffled" ? shuffledRows(input, 2) : indices(input.pairs.size())),
      m_wordIds(kept.words.translate(*input.corpus.lexicon, kUnknownWord)), m_fitted(input, m_fittedRows),
      m_all(input, indices(input.pairs.size())), m_working(input, kept.factors.count()),
      m_network(input.settings, kept.words.size(), kept.pooling, input.seed), m_adam(m_network.parameters) {
    m_all.tuneBiases();
    m_all.strengths.factors = {input.settings.real("user_strength"), input.settings.real("item_strength")};
    m_all.strengths.fitsBiases = !m_plain;
    m_fitted.strengths = m_all.strengths;
    m_fittedBiases = m_fitted.fitBiases();
    m_allBiases = m_all.fitBiases();
    m_working.mean = m_plain ? 0 : m_working.mean;
    m_priorsWithout.fill(Matrix(input.pairs.size(), m_network.width()));
    if (const TensorFile* file = input.checkpoint) {
        m_network.parameters.load(*file, "live.");
        m_adam.load(*file);
        for (const Side side : kSides) {
            m_working.rows[side] = file->matrix(nameOf(side) + ".working", m_working.rows[side]);
            m_priorsWithout[side] = file->matrix(nameOf(side) + ".priors_without", m_priorsWithout[side]);
        }
    } else {
        startFromVectors(input.settings, kept.words, m_network.wordVectors.value, progress);
        kept.network.parameters.approach(m_network.parameters, 1);
        scatter(m_working, input.seed);
        m_fitted.sweep(m_working, kept.priors, kSweeps);
    }
    aimAtFactors();
}

qint64 PriorTrainer::stepsPerEpoch() const {
    const int batch = m_input.settings.integer("batch");
    return (std::ssize(m_input.pairs) + batch - 1) / batch;
}

PriorTrainer::Draw PriorTrainer::draw(Side side, Random& random) const {
    const std::size_t batch = m_input.settings.integer("batch"), perOwner = m_input.settings.integer("reviews");
    Draw drawn;
    for (std::size_t tries = 0; drawn.reviews.size() < batch && tries < batch; ++tries) {
        const int owner = m_input.pairs[random.pick(m_fittedRows)][side];
        if (std::ranges::count(drawn.owners, owner) > 0)
            continue;
        std::vector<int> rows = m_fitted.rowsOf(side, owner);
        random.shuffle(rows);
        drawn.owners.push_back(owner);
        std::copy_n(rows.begin(), std::min(rows.size(), perOwner), std::back_inserter(drawn.reviews));
        std::copy_n(rows.begin(), std::min(rows.size(), kTargetsPerReview * perOwner),
                    std::back_inserter(drawn.targets));
    }
    return drawn;
}

PackedWords PriorTrainer::pack(std::span<const int> rows) const {
    PackedWords packed;
    for (const int row : rows)
        packed.append(m_input.corpus.documents[m_documents[row]], m_wordIds, m_kept.maxTokens);
    return packed;
}

PriorTrainer::Pass PriorTrainer::forward(Random& random) {
    const std::array drawn{draw(UserSide, random), draw(ItemSide, random)};
    Pass pass{.sides = {Rows{drawn[UserSide].targets}, Rows{drawn[ItemSide].targets}}};
    if (!m_reads)
        return pass;
    const std::array packed{pack(drawn[UserSide].reviews), pack(drawn[ItemSide].reviews)};
    std::vector<int> words = packed[UserSide].words;
    words.insert(words.end(), packed[ItemSide].words.begin(), packed[ItemSide].words.end());
    forget(words, kWordDropout, random);
    const nn::Lookup lookup = nn::Lookup::of(words, m_kept.words.size());
    const nn::Dropout dropout(m_input.settings.real("dropout"), random);
    const Tensor vectors = dropout(m_network.wordVectors.gather(lookup.rows));
    const auto cut = lookup.positions.begin() + std::ssize(packed[UserSide].words);
    const std::array positions{std::vector(lookup.positions.begin(), cut), std::vector(cut, lookup.positions.end())};
    pass.loss = at::zeros({});
    for (const Side side : kSides)
        pass.loss =
            pass.loss + lossOf(side, drawn[side],
                               m_network.read(side, vectors, packed[side].starts, positions[side], dropout), pass);
    pass.report.tokens = std::ssize(words);
    return pass;
}

Tensor PriorTrainer::lossOf(Side side, const Draw& drawn, const PriorNetwork::Reading& reading, Pass& pass) const {
    const auto ownersOf = [&](std::span<const int> rows) {
        std::vector<int> owners;
        for (const int row : rows)
            owners.push_back(m_input.pairs[row][side]);
        return nn::toTensor(owners);
    };
    const auto priorsFrom = [&](const Tensor& chosen) {
        const Tensor mask = chosen.to(at::kFloat);
        return m_network.priors(side, mask.mm(reading.sums), mask.mm(reading.weights));
    };
    const Tensor authors = ownersOf(drawn.reviews),
                 isOther = nn::toTensor(drawn.targets).unsqueeze(1).ne(nn::toTensor(drawn.reviews));
    const Tensor priors = pass.sides[side].priors =
        priorsFrom(ownersOf(drawn.targets).unsqueeze(1).eq(authors) * isOther);
    std::vector<float> residuals;
    for (const int row : drawn.targets)
        residuals.push_back(m_targets[side].residuals[row]);
    Tensor error = (at::tensor(residuals) - (priors * nn::rowsOf(m_targets[side].directions, drawn.targets)).sum(1))
                       .square()
                       .mean();
    if (side == UserSide)
        pass.report.scalars.emplace_back("mse", error.item<double>());
    if (!m_plain)
        return error;
    const Tensor gaps = priorsFrom(nn::toTensor(drawn.owners).unsqueeze(1).eq(authors)) -
                        nn::rowsOf(m_working.rows[side], drawn.owners);
    return (m_input.settings.text("form") == "plain-l1" ? gaps.abs() : gaps.square()).sum(1).mean();
}

void PriorTrainer::update(qint64 steps, StepReport& report) {
    m_adam.update(m_input.settings.real("learning_rate"), kMaxGradientNorm, steps);
    m_kept.network.parameters.follow(m_network.parameters, steps, stepsPerEpoch());
    if (!isValidatedAfter(steps, stepsPerEpoch()))
        return;
    solveFactors();
    report.scalars.emplace_back("objective", m_fitted.objective(m_working, m_kept.priors));
}

Matrix PriorTrainer::readEach(Side side) const {
    const std::size_t perOwner = kMoreReviewsWhenKept * m_input.settings.integer("reviews");
    std::vector<int> rows;
    for (int owner = 0; owner < m_input.owners[side].size(); ++owner) {
        const std::vector<int>& own = m_fitted.rowsOf(side, owner);
        std::copy_n(own.begin(), std::min(own.size(), perOwner), std::back_inserter(rows));
    }
    Matrix byRow(m_input.pairs.size(), 2L * m_network.width());
    const std::size_t atOnce = std::max<std::size_t>(1, kTokensPerBatch / m_kept.maxTokens);
    for (std::size_t first = 0; first < rows.size(); first += atOnce) {
        const std::span some = std::span(rows).subspan(first, std::min(atOnce, rows.size() - first));
        const PriorNetwork::Reading reading = m_kept.network.read(side, pack(some));
        nn::viewOf(byRow).index_copy_(0, nn::toTensor(some), at::cat({reading.sums, reading.weights}, 1));
    }
    return byRow;
}

void PriorTrainer::readAll(Side side) {
    constexpr std::size_t kRowsAtOnce = 8192;
    const Matrix byRow = readEach(side);
    const auto setPriors = [&](Matrix& table, std::span<const int> places, const Tensor& totals) {
        const std::vector<Tensor> halves = totals.to(at::kFloat).chunk(2, 1);
        const Tensor priors = m_kept.network.priors(side, halves[0], halves[1]);
        priors.select(1, -1).mul_(m_plain ? 0 : 1);
        nn::viewOf(table).index_copy_(0, nn::toTensor(places), priors);
    };
    for (int owner = 0; owner < m_input.owners[side].size();) {
        std::vector<int> owners, rows;
        nn::Starts starts{0};
        for (; owner < m_input.owners[side].size() && rows.size() < kRowsAtOnce; ++owner) {
            owners.push_back(owner);
            std::ranges::copy(m_all.rowsOf(side, owner), std::back_inserter(rows));
            starts.push_back(static_cast<int>(rows.size()));
        }
        // In double, so that taking one review out of a sum leaves no trace of it.
        const Tensor each = nn::rowsOf(byRow, rows).to(at::kDouble), authors = nn::sequenceOfEach(starts);
        const Tensor totals = each.new_zeros({std::ssize(owners), each.size(1)}).index_add_(0, authors, each);
        setPriors(m_kept.priors[side], owners, totals);
        setPriors(m_priorsWithout[side], rows, totals.index_select(0, authors) - each);
    }
}

void PriorTrainer::solveFactors() {
    for (const Side side : kSides)
        if (m_reads)
            readAll(side);
    m_fitted.sweep(m_working, m_kept.priors, kSweeps);
    aimAtFactors();
    Factors full = m_working;
    m_all.sweep(full, m_kept.priors, kSweeps);
    m_kept.factors = m_plain ? std::move(full) : trusted(std::move(full));
}

void PriorTrainer::aimAtFactors() {
    for (const Side side : kSides)
        m_targets[side] = m_fitted.holdEachOut(side, m_working);
}

Factors PriorTrainer::trusted(Factors full) const {
    double agreement = 0, size = 1e-12;
    for (const int row : m_heldRows) {
        const double base = m_fittedBiases.unclipped(m_input.pairs[row]);
        const double change = m_working.unclipped(m_input.pairs[row]) - base;
        agreement += change * (m_input.ratings[row] - base);
        size += change * change;
    }
    const auto trust = static_cast<float>(std::clamp(agreement / size, kLeastTrust, 1.0));
    for (const Side side : kSides)
        for (std::size_t owner = 0; owner < full.rows[side].rows(); ++owner) {
            const std::span<float> row = full.rows[side][owner];
            for (float& value : row.first(full.count()))
                value *= std::sqrt(trust);
            row.back() = std::lerp(m_allBiases.rows[side][owner].back(), row.back(), trust);
        }
    return full;
}

void PriorTrainer::saveState(TensorFile& file) const {
    m_network.parameters.save(file, "live.");
    m_adam.save(file);
    for (const Side side : kSides) {
        file.refer(nameOf(side) + ".working", m_working.rows[side]);
        file.refer(nameOf(side) + ".priors_without", m_priorsWithout[side]);
    }
}

void describeTextRater(ModelSpec& spec) {
    using namespace setting;
    spec.needs = {Role::Text, Role::User, Role::Item, Role::Rating};
    const QString strengthHelp =
        Tr::tr("How firmly factors are held to what the reviews suggest, against the ratings.");
    spec.settings.insert(
        spec.settings.begin(),
        {factorsSetting(),
         prominent(choice("text", Tr::tr("Review text"),
                          Tr::tr("To see what text adds, switch it off, or deal the reviews out to the wrong rows."),
                          {"on", "off", "shuffled"})),
         hidden(32), vectors(), embedding(48), vocabulary(10000), maxTokens(100),
         whole("reviews", Tr::tr("Reviews read"), Tr::tr("How many of one user's or item's reviews a step reads."), 12,
               2, 1000),
         choice("form", Tr::tr("Form"),
                Tr::tr("residual: fit what the biases leave over. plain: as in the papers, with no biases, and priors "
                       "fitted to the factors in squares or, with plain-l1, in absolute values."),
                {"residual", "plain", "plain-l1"}),
         real("user_strength", Tr::tr("User prior"), strengthHelp, 15, 0.01, 10000),
         real("item_strength", Tr::tr("Item prior"), strengthHelp, 15, 0.01, 10000)});
    spec.reconcile = reconcileVectors;
    spec.memory = [](const Settings& settings, Row rows) {
        constexpr double kPerTokenAndUnit = 80, kCopiesOfWeights = 12, kCopiesOfRows = 20;
        return sizeof(float) * (kPerTokenAndUnit * (settings.real("batch") + settings.real("reviews")) *
                                    settings.real("max_tokens") * settings.real("hidden") +
                                kCopiesOfWeights * settings.real("vocabulary") * settings.real("embedding") +
                                kCopiesOfRows * rows * settings.real("factors"));
    };
}

std::vector<Block> reviewReadingBlocks(const Settings& settings) {
    return {{Block::Kind::Input, Tr::tr("Other reviews"), fill(Tr::tr("n ≤ %1"), settings.integer("max_tokens")),
             Tr::tr("The user's training reviews, and the item's. Never the one whose rating is predicted.")},
            {Block::Kind::Recurrent, Tr::tr("Two BiGRUs"), fill(Tr::tr("n × %1"), 2 * settings.integer("hidden")),
             Tr::tr("One reads users' reviews, the other items'.")}};
}

Block factorBlock(const Settings& settings) {
    return {Block::Kind::Vectors, Tr::tr("Factors"), fill(Tr::tr("%1 × %2"), 2, settings.integer("factors")),
            Tr::tr("Solved exactly from the ratings, and drawn towards what the text suggests.")};
}

} // namespace rl
