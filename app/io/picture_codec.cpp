#include "io/picture_codec.hpp"

#include "io/svg_picture.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <array>
#include <ostream>
#include <span>

namespace mazestack {
namespace {

using PixelTable = std::array<Pixel, 256>;

constexpr qsizetype bmpHeader = 54;

Pixel pixelOf(QRgb colour) {
    return Pixel::fromRgba(qRed(colour), qGreen(colour), qBlue(colour), qAlpha(colour));
}

QRgb colourOf(Pixel pixel) {
    constexpr std::array<QRgb, 8> tints{0,          0,          0xFFFF0000, 0xFFFFFF00,
                                        0xFF00FF00, 0xFF00FFFF, 0xFF0000FF, 0xFFFF00FF};
    const int grey = pixel.lightness() * 255 / Pixel::white;
    return pixel.tint() == Tint::Grey ? qRgb(grey, grey, grey)
                                      : tints[static_cast<std::size_t>(pixel.tint())];
}

/// What each value stands for in an image of up to eight bits a pixel.
PixelTable paletteOf(const QImage& image) {
    PixelTable palette;
    for (int value = 0; value < std::ssize(palette); ++value) {
        palette[value] =
            pixelOf(value < image.colorCount() ? image.color(value) : qRgb(value, value, value));
    }
    return palette;
}

void convertBits(const uchar* line, const PixelTable& palette, std::span<Pixel> out) {
    for (std::size_t x = 0; x < out.size(); ++x) {
        out[x] = palette[line[x / 8] >> (7 - x % 8) & 1];
    }
}

void convertBytes(const uchar* line, const PixelTable& palette, std::span<Pixel> out) {
    std::ranges::transform(line, line + out.size(), out.begin(),
                           [&](uchar value) { return palette[value]; });
}

void convertColours(const uchar* line, std::span<Pixel> out) {
    const auto* colours = reinterpret_cast<const QRgb*>(line);
    std::ranges::transform(colours, colours + out.size(), out.begin(), pixelOf);
}

/// Leaves the shallow formats as they are, since 32 bits a pixel would cost time and memory.
Picture pictureOf(QImage image) {
    const QList direct{QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8,
                       QImage::Format_RGB32};
    if (!direct.contains(image.format())) {
        image.convertTo(QImage::Format_ARGB32);
    }
    const Size size{image.width(), image.height()};
    const PixelTable palette = paletteOf(image);
    Picture picture{size, std::vector<Pixel>(size.area())};
    for (int y = 0; y < size.rows; ++y) {
        const auto row = std::span(picture.pixels).subspan(size.indexOf({0, y}), size.cols);
        switch (image.depth()) {
        case 1: convertBits(image.constScanLine(y), palette, row); break;
        case 8: convertBytes(image.constScanLine(y), palette, row); break;
        default: convertColours(image.constScanLine(y), row); break;
        }
    }
    return picture;
}

/// Qt makes up the missing part of some pictures, which would be read as another maze.
bool isCutShort(std::string_view bytes, const QByteArray& format, QSize size) {
    using namespace std::string_view_literals;
    constexpr auto nowhere = std::string_view::npos;
    constexpr qint64 mostPixelsInAByte = 8300; // one bit each, deflated as far as it goes
    if (qint64{size.width()} * size.height() > mostPixelsInAByte * std::ssize(bytes)) {
        return true;
    }
    if (format == "png") {
        return bytes.rfind("IEND"sv) == nowhere;
    }
    if (format == "jpeg") {
        return bytes.find("\xFF\xD9"sv, bytes.rfind("\xFF\xDA\x00"sv)) == nowhere;
    }
    if (format == "gif") {
        return bytes.find("\x00;"sv, bytes.size() - std::min(bytes.size(), 16UZ)) == nowhere;
    }
    if (format == "bmp" && std::ssize(bytes) >= bmpHeader) {
        const auto number = [&](int at) { return qint64{qFromLittleEndian<quint32>(&bytes[at])}; };
        const bool isPlain = number(14) >= 40 && (number(30) == 0 || number(30) == 3);
        const qint64 rowBytes = (size.width() * (number(28) & 0xFFFF) + 31) / 32 * 4;
        return (isPlain ? number(10) + rowBytes * size.height() : number(2)) > std::ssize(bytes);
    }
    return false;
}

/// Qt's reader, on bytes that must outlive it.
class Decoder {
    Q_DECLARE_TR_FUNCTIONS(Decoder)

public:
    explicit Decoder(std::string_view bytes) {
        buffer_.setData(
            QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
        buffer_.open(QIODevice::ReadOnly);
        reader_.setDevice(&buffer_);
        reader_.setAutoTransform(true);
    }

    QImageReader& reader() { return reader_; }

    std::optional<std::string> refusalOfSize() const {
        const QSize size = claimedSize();
        if (size.isEmpty() || withinLimits(size.width(), size.height())) {
            return std::nullopt;
        }
        return tr("the picture is %1 by %2 pixels: the limits are %3 a side and %4 in all")
            .arg(size.width())
            .arg(size.height())
            .arg(maxSide)
            .arg(maxSquares)
            .toStdString();
    }

private:
    /// Qt does not tell the size of a BMP file that it finds too large.
    QSize claimedSize() const {
        const QByteArray& bytes = buffer_.data();
        if (reader_.size().isValid() || !bytes.startsWith("BM") || bytes.size() < bmpHeader) {
            return reader_.size();
        }
        const auto number = [&](int at) { return qFromLittleEndian<qint32>(bytes.data() + at); };
        return {number(18), std::abs(std::max(number(22), -INT_MAX))};
    }

    QBuffer buffer_;
    QImageReader reader_;
};

class QtPictureCodec final : public PictureCodec {
    Q_DECLARE_TR_FUNCTIONS(QtPictureCodec)

public:
    QtPictureCodec() {
        constexpr int deepestPixel = 8;
        QImageReader::setAllocationLimit(static_cast<int>(maxSquares * deepestPixel >> 20) + 1);
    }

    std::expected<Picture, std::string> decode(std::string_view bytes) const override {
        if (isSvg(bytes) && !QImageReader::supportedImageFormats().contains("svg")) {
            return refusal(tr("this build cannot read SVG: export the drawing as a PNG picture"));
        }
        if (isSvg(bytes)) {
            QImage image = drawSvg(bytes);
            if (image.isNull()) {
                return refusal(
                    tr("the SVG drawing is damaged, or has no shapes that can be drawn here: "
                       "export it as a PNG picture"));
            }
            return pictureOf(std::move(image));
        }
        Decoder decoder(bytes);
        QImageReader& reader = decoder.reader();
        const QSize size = reader.size();
        if (auto cause = decoder.refusalOfSize()) {
            return std::unexpected(std::move(*cause));
        }
        if (size.isEmpty()) {
            return refusal(tr("the picture is damaged, or of a kind that cannot be read"));
        }
        if (isCutShort(bytes, reader.format(), size)) {
            return refusal(tr("the picture is cut short: its header promises more than it holds"));
        }
        QImage image = reader.read();
        if (image.isNull()) {
            return refusal(tr("the picture is damaged or cut short"));
        }
        return pictureOf(std::move(image));
    }

    std::expected<void, std::string> encode(const Picture& picture,
                                            std::ostream& out) const override {
        static_assert(sizeof(Pixel) == 1);
        const auto [width, height] = picture.size;
        const auto* codes = reinterpret_cast<const uchar*>(picture.pixels.data());
        QImage image(codes, width, height, /*bytesPerLine=*/width, QImage::Format_Indexed8);
        image.setColorTable(everyColour());
        QBuffer buffer;
        if (!image.save(&buffer, "png")) {
            return refusal(tr("there is not enough memory to make the picture"));
        }
        out.write(buffer.data().constData(), buffer.size());
        return {};
    }

private:
    static std::unexpected<std::string> refusal(const QString& cause) {
        return std::unexpected(cause.toStdString());
    }

    /// Indexed by `Pixel::code`.
    static QList<QRgb> everyColour() {
        QList<QRgb> colours(256);
        for (int tint = 0; tint <= static_cast<int>(Tint::Magenta); ++tint) {
            for (int lightness = 0; lightness <= Pixel::white; ++lightness) {
                const Pixel pixel(static_cast<Tint>(tint), lightness);
                colours[pixel.code()] = colourOf(pixel);
            }
        }
        return colours;
    }
};

} // namespace

const PictureCodec& qtPictureCodec() {
    static const QtPictureCodec codec;
    return codec;
}

std::optional<std::string> refusalOfPictureSize(std::string_view beginning) {
    return isSvg(beginning) ? std::nullopt : Decoder(beginning).refusalOfSize();
}

} // namespace mazestack
