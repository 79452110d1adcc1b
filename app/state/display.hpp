#pragma once

#include "state/comparison.hpp"
#include "state/original_picture.hpp"
#include "state/player.hpp"

namespace mazestack {

/// Puts together what is shown of one playback. The view and the panels draw from it, and repaint
/// on its signals.
class Display : public QObject {
    Q_OBJECT

public:
    /// What a mode adds.
    struct Overlay {
        /// Changes each scene before it is drawn.
        std::function<void(Scene&)> decorate;
        bool hidesAhead = false;
        /// It holds in place of the user's own choice.
        std::optional<Notation> notation;
    };

    Display(Document& document, Playback& playback, const Player& player, Comparison& comparison,
            const Preferences& preferences);

    /// What to draw now. It is valid until control returns to the event loop.
    Scene scene() const;
    const SearchView& search() const { return playback_.shown(); }
    const Maze& maze() const { return document_.maze(); }
    const Playback& playback() const { return playback_; }
    const Theme& theme() const { return *theme_; }
    Notation notation() const;
    /// Whether nothing may give away how the search goes on.
    bool hidesAhead() const { return overlay_.hidesAhead || preferences_.hideAhead.get(); }

    /// What the squares are to be numbered by, if anything.
    std::optional<SquareNumbers::Kind> numbering() const;

    void setTheme(const Theme& theme);
    void setOverlay(Overlay overlay);
    /// A stack entry that the user has picked out.
    std::optional<Square> chosen() const { return chosen_; }
    void choose(std::optional<Square> square);

signals:
    /// Something other than the motion is different.
    void changed();
    /// `scene()` is different. Follows every `changed`.
    void sceneChanged();
    void themeChanged();
    void squareChosen(mazestack::Square square);

private:
    void fetchWhatIsShown();
    void fetchNumbers();

    const Document& document_;
    Playback& playback_;
    const Player& player_;
    Comparison& comparison_;
    const Preferences& preferences_;
    OriginalPicture picture_;
    const Theme* theme_ = &Theme::light();
    Overlay overlay_;
    std::optional<Square> chosen_;
    std::optional<SquareNumbers> numbers_;
    Job numbersJob_;
};

} // namespace mazestack
