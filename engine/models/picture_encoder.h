#pragma once

#include "core/tensor_file.h"

#include <memory>

namespace rl {

/// Rows of red, green and blue bytes, with no padding.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

/// A pretrained ResNet-18, up to its pooled output.
class PictureEncoder {
public:
    static constexpr int kWidth = 512;

    /// Takes timm's names for the weights. Throws Error if they are not a ResNet-18's.
    explicit PictureEncoder(const TensorFile& weights);
    ~PictureEncoder();

    /// [pictures, kWidth]. Each is scaled and cropped to its middle as timm does.
    Matrix operator()(std::span<const Picture> pictures) const;

private:
    struct Layers;
    std::unique_ptr<Layers> m_layers;
};

} // namespace rl
