#include "models/rater.h"

#include <QJsonArray>

#include <numeric>

namespace rl {

std::string nameOf(Side side) {
    return side == UserSide ? "user" : "item";
}

Factors::Factors(const RatingInput& input, int factorCount)
    : owners(input.owners), mean(static_cast<float>(std::accumulate(input.ratings.begin(), input.ratings.end(), 0.0) /
                                                    static_cast<double>(input.ratings.size()))),
      lowest(std::ranges::min(input.ratings)), highest(std::ranges::max(input.ratings)) {
    for (const Side side : kSides)
        rows[side] = Matrix(owners[side].size(), factorCount + 1);
}

Factors::Factors(const TensorFile& file) {
    const std::vector<float> scale = file.get<float>("scale", {3});
    std::tie(mean, lowest, highest) = std::tuple(scale[0], scale[1], scale[2]);
    for (const Side side : kSides) {
        owners[side] = Vocabulary(file.note(toQt(nameOf(side)) + 's').toArray());
        rows[side] = file.matrix(nameOf(side) + ".factors");
        requireIntact(owners[side].size() > 0 && std::cmp_equal(rows[side].rows(), owners[side].size()));
    }
    requireIntact(rows[UserSide].columns == rows[ItemSide].columns && lowest <= highest);
}

void Factors::save(TensorFile& file) const {
    file.put<float>("scale", std::array{mean, lowest, highest});
    for (const Side side : kSides) {
        file.setNote(toQt(nameOf(side)) + 's', owners[side].toJson());
        file.refer(nameOf(side) + ".factors", rows[side]);
    }
}

Pair Factors::find(std::string_view user, std::string_view item) const {
    return {std::max(kStranger, owners[UserSide].find(user)), std::max(kStranger, owners[ItemSide].find(item))};
}

float Factors::unclipped(const Pair& pair) const {
    float sum = mean + bias(UserSide, pair) + bias(ItemSide, pair);
    for (int factor = 0; factor < count(); ++factor)
        sum += product(pair, factor);
    return sum;
}

int Factors::praises(const Pair& pair) const {
    const auto reaches = [&](float share) { return rate(pair) >= std::lerp(lowest, highest, share); };
    return static_cast<int>(std::ranges::count_if(std::array{0.4F, 0.55F, 0.7F}, reaches));
}

qint64 Rater::parameterCount() const {
    return std::ssize(factors.rows[UserSide].values) + std::ssize(factors.rows[ItemSide].values);
}

TensorFile Rater::save() const {
    TensorFile file;
    factors.save(file);
    return file;
}

} // namespace rl
