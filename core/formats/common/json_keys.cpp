#include "formats/common/json_keys.hpp"

namespace mazestack {

std::string plainKey(std::string_view key) {
    std::string spaced;
    for (std::size_t at = 0; at < key.size(); ++at) {
        const bool beginsWord = at > 0 && toLower(key[at]) != key[at] && isLowerCase(key[at - 1]);
        spaced.append(beginsWord ? " " : "") += toLower(key[at]);
    }
    std::string plain;
    for (std::string_view rest = spaced; !rest.empty();) {
        const std::string_view word = takeWord(rest);
        if (!isAnyOf(word, {"", "is", "has", "maze", "pos", "position", "point", "cell", "node",
                            "location", "coord", "coords", "coordinates", "num"})) {
            plain.append(plain.empty() ? "" : " ") += word == "walls" ? "wall" : word;
        }
    }
    return plain;
}

std::optional<std::size_t> axisNamed(std::string_view plain) {
    if (isAnyOf(plain, {"x", "col", "column", "c"})) {
        return 0;
    }
    return isAnyOf(plain, {"y", "row", "r"}) ? std::optional(1UZ) : std::nullopt;
}

void JsonHeader::take(const JsonValue& value, std::string_view place) {
    if (value.path.empty() || value.path.size() > 3 || value.path[0].index >= 0) {
        return;
    }
    // "start": {"x": 1} and "startX": 1 both come to "start x".
    const std::string key =
        plainKey(std::string(value.path.size() > 1 ? value.path[value.path.size() - 2].key : "") +
                 ' ' + value.path.back().key);
    std::string_view rest = key;
    const std::string_view first = takeWord(rest);
    const auto end = endNamed(first);
    const HeaderPart part = end == End::Start ? HeaderPart::Start : HeaderPart::Finish;
    const Numbers numbers =
        numbersOn(place.substr(place.size() - std::min(place.size(), value.text.size())));
    const int index = value.path.back().index;
    if (numbers.values.empty()) {
        return;
    }
    if (end && numbers.values.size() == 2) { // a string such as "(3,0)"
        set(part, 0, false, numbers.values[0], numbers.places[0]);
        set(part, 1, false, numbers.values[1], numbers.places[1]);
    } else if (const auto axis = axisNamed(trim(rest)); end && axis) {
        set(part, *axis, true, numbers.values[0], numbers.places[0]);
    } else if (end && rest.empty() && (index == 0 || index == 1)) {
        set(part, index, false, numbers.values[0], numbers.places[0]);
    } else if (isAnyOf(key, {"width", "cols", "columns", "height", "rows"})) {
        set(HeaderPart::Size, isAnyOf(key, {"height", "rows"}) ? 1 : 0, true, numbers.values[0],
            numbers.places[0]);
    }
}

void JsonHeader::set(HeaderPart part, std::size_t axis, bool labelled, int number,
                     std::string_view place) {
    NumberPair& pair = pairs_[static_cast<std::size_t>(part)];
    (axis == 0 ? pair.first : pair.second) = number;
    pair.line = pair.line.empty() ? place : pair.line;
    pair.places[axis] = place;
    pair.labelled = labelled;
}

std::optional<NumberPair> JsonHeader::pair(HeaderPart part) const {
    const NumberPair& pair = pairs_[static_cast<std::size_t>(part)];
    return pair.places[0].empty() || pair.places[1].empty() ? std::nullopt : std::optional(pair);
}

void JsonHeader::swapAxesOfEnds() {
    for (const HeaderPart part : {HeaderPart::Start, HeaderPart::Finish}) {
        if (NumberPair& end = pairs_[static_cast<std::size_t>(part)]; end.labelled) {
            std::swap(end.first, end.second);
        }
    }
}

std::optional<std::string_view>
parseJson(const Source& source, std::string_view leftOut,
          const std::function<void(const JsonValue&, std::string_view place)>& take) {
    // A title above the JSON is allowed, as above any maze, and so is prose below it.
    const std::string_view all = source.text.all();
    const std::size_t begin = std::min(all.find_first_of("[{"), all.size());
    const std::string_view text =
        all.substr(begin, std::max(all.find_last_of("]}") + 1, begin) - begin);
    const std::size_t cut = leftOut.empty() ? text.size() : leftOut.data() - text.data();
    std::string json(text.substr(0, cut));
    json.append(leftOut.empty() ? "" : "0").append(text.substr(cut + leftOut.size()));
    std::ranges::replace_if(json, [](char byte) { return (byte & 0x80) != 0; }, '?');
    const auto upTo = [&](std::size_t offset) {
        return text.substr(0, offset <= cut ? offset : offset + leftOut.size() - 1);
    };
    ProgressMeter meter(source.services);
    const auto fault = source.services.json->parse(json, [&](const JsonValue& value) {
        meter.count(64, value.end, json.size());
        take(value, trimRight(upTo(value.end), " \t\r\n,]}\""));
    });
    return fault ? std::optional(endOf(upTo(*fault))) : std::nullopt;
}

} // namespace mazestack
