#pragma once

#include <cstdint>

namespace mazestack {

/// Random numbers that are the same everywhere, by the SplitMix64 method. The standard library's
/// distributions and `std::shuffle` differ between implementations, so a seed cannot rest on them.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// A number from 0 to `count - 1`. Requires `count > 0`.
    constexpr std::uint32_t below(std::uint32_t count) {
        // The top of the 96-bit product, which is as good as even and needs no division.
        const std::uint64_t bits = next();
        const std::uint64_t low = (bits & 0xFFFFFFFFU) * count;
        return static_cast<std::uint32_t>(((bits >> 32U) * count + (low >> 32U)) >> 32U);
    }

    /// A number from `low` to `high`, both included. Requires `low <= high`.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::uint32_t>(high - low) + 1));
    }

    /// True `percent` times in a hundred.
    constexpr bool chance(int percent) { return static_cast<int>(below(100)) < percent; }

private:
    std::uint64_t state_;
};

} // namespace mazestack
