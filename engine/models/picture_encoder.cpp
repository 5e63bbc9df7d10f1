#include "models/picture_encoder.h"

#include "nn/parameters.h"

#include <ATen/Functions.h>
#include <ATen/TensorOperators.h>

namespace rl {

namespace {

using nn::Tensor;

constexpr int kSide = 224;
/// The shorter side before cropping: 224 / 0.95.
constexpr int kScaledSide = 235;

/// With its batch normalisation folded in.
class Convolution {
public:
    Convolution(const TensorFile& file, const std::string& name, const std::string& norm, int inputs, int outputs,
                int size, int stride)
        : m_stride(stride) {
        const auto read = [&](const std::string& key, at::IntArrayRef shape) {
            Tensor tensor = at::empty(shape, at::kFloat);
            nn::loadTensor(file, key, tensor);
            return tensor;
        };
        const Tensor scale = read(norm + ".weight", outputs) / (read(norm + ".running_var", outputs) + 1e-5).sqrt();
        m_weights = read(name + ".weight", {outputs, inputs, size, size}) * scale.view({-1, 1, 1, 1});
        m_bias = read(norm + ".bias", outputs) - read(norm + ".running_mean", outputs) * scale;
    }

    Tensor operator()(const Tensor& maps) const {
        return at::conv2d(maps, m_weights, m_bias, m_stride, at::IntArrayRef(m_weights.size(2) / 2));
    }

private:
    std::int64_t m_stride;
    Tensor m_weights, m_bias;
};

struct ResidualBlock {
    Convolution first, second;
    std::optional<Convolution> shortcut;
};

Tensor prepare(const Picture& picture) {
    const int shorter = std::min(picture.width, picture.height);
    // A very long picture is first cut to the middle, which is all that the crop would keep of it.
    const std::int64_t height = std::min(picture.height, 4 * shorter), width = std::min(picture.width, 4 * shorter);
    const Tensor pixels = at::tensor(picture.pixels)
                              .view({1, picture.height, picture.width, 3})
                              .narrow(1, (picture.height - height) / 2, height)
                              .narrow(2, (picture.width - width) / 2, width)
                              .permute({0, 3, 1, 2})
                              .to(at::kFloat)
                              .contiguous();
    const std::array size{kScaledSide * height / shorter, kScaledSide * width / shorter};
    const auto margin = [](std::int64_t side) { return std::lrint(static_cast<double>(side - kSide) / 2); };
    const Tensor crop = at::_upsample_bicubic2d_aa(pixels, at::IntArrayRef(size), false)
                            .narrow(2, margin(size[0]), kSide)
                            .narrow(3, margin(size[1]), kSide)
                            .clamp(0, 255)
                            .round();
    return (crop / 255 - at::tensor({0.485F, 0.456F, 0.406F}).view({3, 1, 1})) /
           at::tensor({0.229F, 0.224F, 0.225F}).view({3, 1, 1});
}

} // namespace

struct PictureEncoder::Layers {
    Convolution stem;
    std::vector<ResidualBlock> blocks;
};

PictureEncoder::PictureEncoder(const TensorFile& weights)
    : m_layers(std::make_unique<Layers>(Layers{{weights, "conv1", "bn1", 3, 64, 7, 2}})) {
    for (int block = 0, inputs = 64; block < 8; ++block) {
        const std::string name = "layer" + std::to_string(block / 2 + 1) + '.' + std::to_string(block % 2);
        const int outputs = 64 << (block / 2), stride = outputs / inputs;
        ResidualBlock& added = m_layers->blocks.emplace_back(
            ResidualBlock{{weights, name + ".conv1", name + ".bn1", inputs, outputs, 3, stride},
                          {weights, name + ".conv2", name + ".bn2", outputs, outputs, 3, 1}});
        if (stride > 1)
            added.shortcut.emplace(weights, name + ".downsample.0", name + ".downsample.1", inputs, outputs, 1, stride);
        inputs = outputs;
    }
}

PictureEncoder::~PictureEncoder() = default;

Matrix PictureEncoder::operator()(std::span<const Picture> pictures) const {
    std::vector<Tensor> prepared;
    std::ranges::transform(pictures, std::back_inserter(prepared), prepare);
    Tensor maps =
        at::max_pool2d(m_layers->stem(at::cat(prepared).contiguous(at::MemoryFormat::ChannelsLast)), 3, 2, 1).relu_();
    for (const auto& [first, second, shortcut] : m_layers->blocks)
        maps = second(first(maps).relu_()).add_(shortcut ? (*shortcut)(maps) : maps).relu_();
    return nn::toMatrix(maps.mean({2, 3}));
}

} // namespace rl
