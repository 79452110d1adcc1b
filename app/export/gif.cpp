#include "export/kinds.hpp"

#include "export/gif_frames.hpp"
#include "export/gif_palette.hpp"
#include "export/limits.hpp"

#include <QIODevice>

#include <gif_lib.h>

#include <array>
#include <memory>
#include <span>

namespace mazestack {
namespace {

/// Enough for smooth edges. More shades would show only in the size of the file.
constexpr std::size_t paletteSize = 47;
constexpr std::size_t paletteSamples = 16;

/// A place in the palette for each pixel, row by row.
using Indices = std::vector<std::uint8_t>;

/// The smallest rectangle that holds every changed pixel. A frame needs at least one pixel.
QRect changedArea(const Indices& frame, const Indices& before, QSize size) {
    QRect area;
    for (int y = 0; y < size.height(); ++y) {
        const std::size_t start = static_cast<std::size_t>(y) * size.width();
        const auto row = std::span(frame).subspan(start, size.width());
        const auto old = std::span(before).subspan(start, size.width());
        if (!std::equal(row.begin(), row.end(), old.begin())) {
            const auto first = std::mismatch(row.begin(), row.end(), old.begin()).first;
            const auto end = std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first.base();
            area |=
                QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

/// Replaces the pixels that are as before by `hole`, which lets the last frame show through.
/// Narrow holes are left out: they would break up new text, which then compresses badly.
void cutHoles(Indices& frame, const Indices& before, std::uint8_t hole) {
    constexpr std::ptrdiff_t narrowestHole = 32;
    auto old = before.begin();
    for (auto from = frame.begin(); from != frame.end();) {
        const auto [to, oldTo] = std::mismatch(from, frame.end(), old);
        if (to - from >= narrowestHole) {
            std::fill(from, to, hole);
        }
        std::tie(from, old) = std::mismatch(to, frame.end(), oldTo, std::not_equal_to());
    }
}

/// Writes frames of one size and one palette, each holding only what has changed. A function fails
/// for lack of memory, or after a failed write, whose cause `saveFile` reports.
class Encoder {
public:
    Encoder(QIODevice& out, QSize size)
        : size_(size), gif_(EGifOpen(&out, write, nullptr), close) {}

    bool begin(const std::vector<QRgb>& colours) {
        hole_ = static_cast<std::uint8_t>(colours.size());
        const int bits = GifBitSize(hole_ + 1);
        std::vector<GifColorType> table(std::size_t{1} << bits);
        std::ranges::transform(colours, table.begin(), [](QRgb colour) {
            return GifColorType{uchar(qRed(colour)), uchar(qGreen(colour)), uchar(qBlue(colour))};
        });
        const ColorMapObject map{1 << bits, bits, false, table.data()};
        if (!gif_) {
            return false;
        }
        EGifSetGifVersion(gif_.get(), true);
        return EGifPutScreenDesc(gif_.get(), size_.width(), size_.height(), 8, 0, &map) == GIF_OK &&
               loopForEver();
    }

    bool add(Indices frame, int centiseconds) {
        QRect area({}, size_);
        GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, NO_TRANSPARENT_COLOR};
        if (const Indices before = std::exchange(shown_, frame); !before.empty()) {
            control.TransparentColor = hole_;
            area = changedArea(frame, before, size_);
            cutHoles(frame, before, hole_);
        }
        std::array<GifByteType, 4> bytes{};
        EGifGCBToExtension(&control, bytes.data());
        bool written =
            EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, 4, bytes.data()) == GIF_OK &&
            EGifPutImageDesc(gif_.get(), area.x(), area.y(), area.width(), area.height(), false,
                             nullptr) == GIF_OK;
        for (int y = area.top(); written && y <= area.bottom(); ++y) {
            std::uint8_t* row = &frame[static_cast<std::size_t>(y) * size_.width() + area.x()];
            written = EGifPutLine(gif_.get(), row, area.width()) == GIF_OK;
        }
        return written;
    }

    bool finish() { return close(gif_.release()) == GIF_OK; }

private:
    bool loopForEver() {
        return EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0") == GIF_OK &&
               EGifPutExtensionBlock(gif_.get(), 3, "\1\0\0") == GIF_OK &&
               EGifPutExtensionTrailer(gif_.get()) == GIF_OK;
    }

    static int write(GifFileType* gif, const GifByteType* bytes, int count) {
        auto& out = *static_cast<QIODevice*>(gif->UserData);
        return static_cast<int>(out.write(reinterpret_cast<const char*>(bytes), count));
    }

    static int close(GifFileType* gif) { return EGifCloseFile(gif, nullptr); }

    QSize size_;
    std::uint8_t hole_ = 0;
    Indices shown_;
    std::unique_ptr<GifFileType, decltype(&close)> gif_;
};

/// Frames from all through the animation. The last counts three times, since it has colours of its
/// own and stays longest.
std::vector<GifFrame> samplesOf(const std::vector<GifFrame>& frames) {
    std::vector<GifFrame> samples;
    const std::size_t stride = frames.size() / paletteSamples | 1U; // odd, to catch steps halfway
    for (std::size_t index = 0; index < frames.size(); index += stride) {
        samples.push_back(frames[index]);
    }
    samples.insert(samples.end(), 3, frames.back());
    return samples;
}

} // namespace

Saved writeGif(QIODevice& out, Stage& stage, const Progress& progress) {
    const ExportJob& job = stage.job();
    Figure figure = figureFor(stage.maze(), job);
    const MovingBeats movingBeats = [&](StepNumber step) {
        stage.seek(step);
        return stage.movingBeats();
    };
    const std::vector<GifFrame> frames =
        framesFor(job.first, stage.now(), job.seconds, job.withCaption ? movingBeats : nullptr);

    const auto paint = [&](const GifFrame& frame) {
        stage.seek(frame.step);
        return figure.image(stage.scenes(frame.kind, frame.beatsLeft));
    };
    Histogram histogram;
    for (const GifFrame& frame : samplesOf(frames)) {
        const QImage image = paint(frame);
        if (image.isNull() || !progress(0)) {
            return image.isNull() ? outOfMemory() : cancelled();
        }
        countColours(image, histogram);
    }

    GifPalette palette(histogram, paletteSize);
    Encoder encoder(out, figure.size());
    if (!encoder.begin(palette.colours())) {
        return outOfMemory();
    }
    for (double done = 0; const GifFrame& frame : frames) {
        if (!progress(done++ / static_cast<double>(frames.size()))) {
            return cancelled();
        }
        const QImage image = paint(frame);
        if (image.isNull() || !encoder.add(palette.indicesOf(image), frame.centiseconds)) {
            return outOfMemory();
        }
    }
    return encoder.finish() ? Saved() : outOfMemory();
}

} // namespace mazestack
