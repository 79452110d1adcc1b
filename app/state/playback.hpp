#pragma once

#include "state/document.hpp"
#include "state/job.hpp"
#include "state/search_summary.hpp"

namespace mazestack {

/// The search of the document's maze, and the step at which it is shown.
/// A short move happens at once. For a long one a worker moves a second search, which is then
/// swapped in, so the one that is shown can always be drawn.
class Playback : public QObject {
    Q_OBJECT

public:
    /// In a larger maze, the searches that hold squares to try would be too slow to seek.
    static constexpr std::size_t mostSquaresForContainers = 4'194'304;

    explicit Playback(Document& document);
    ~Playback() override;

    const TrackedSearch& shown() const { return *shown_; }
    /// Keeps it alive for a job that draws it. Nobody may seek while that job runs.
    std::shared_ptr<const TrackedSearch> keepShown() const { return shown_; }
    StepNumber now() const { return shown_->stepNumber(); }
    /// Where it is heading, which is `now()` unless a long move is under way.
    StepNumber target() const { return seekJob_.isRunning() ? target_ : now(); }
    /// Nothing until a worker has run the search to its end.
    const std::optional<SearchSummary>& summary() const { return summary_; }
    /// False from the moment when the maze is about to change until it has begun afresh.
    bool isCurrent() const { return isCurrent_; }
    /// Whether the script came through `replay`, so that `order()` has no say in it.
    bool isReplay() const { return isReplay_; }
    /// A copy, which may go to another thread; null if there is none.
    std::shared_ptr<const Script> script() const {
        return script_ ? std::make_shared<Script>(*script_) : nullptr;
    }
    DirectionOrder order() const { return order_; }
    /// The one that was set, unless the maze `isTooLarge` for it: then the stack.
    Algorithm algorithm() const { return isTooLarge() ? Algorithm::Stack : algorithm_; }
    bool isTooLarge() const {
        return !holdsPath(algorithm_) && document_.maze().size().area() > mostSquaresForContainers;
    }

    /// These two start the search afresh, as a change of the maze does. If the old search was at
    /// its end, the new one goes to its own.
    void setOrder(DirectionOrder order);
    void setAlgorithm(Algorithm algorithm);
    /// Follows a script from now on; with none, the order again.
    void setScript(std::optional<Script> script);
    /// The same, for the steps of somebody's program. `shown()` takes their algorithm, and the
    /// user's own choice stays.
    void replay(Script script, Algorithm algorithm);
    /// Adds a legal step to the script, and takes it. Requires being at the script's end.
    void extendScript(Step step);

    /// The newest target wins.
    void seek(StepNumber target);
    /// Takes one step, and then all that follow of the same kind.
    void skipRun();

    Job& seekJob() { return seekJob_; }
    Job& summaryJob() { return summaryJob_; }

signals:
    /// It is another search, at step 0. `moved` follows.
    void restarted();
    /// Follows that, if a change of the maze, the order or the algorithm was its cause. Any script
    /// is gone.
    void mazeOrOrderChanged();
    /// Another maze has been opened. Unless it follows a script, it is at step 0.
    void opened();
    void moved();
    void summarised();

private:
    enum class Then { Stop, FinishRun };
    void followChange();
    void restart(Algorithm algorithm);
    void summarise();
    void arrive();
    void travel(StepNumber target, Then then);

    Document& document_;
    /// Kept alive until the searches of it have gone.
    std::shared_ptr<const Maze> maze_;
    DirectionOrder order_;
    Algorithm algorithm_ = Algorithm::Stack;
    /// It is at the end of a search without a script, or on its way there.
    bool wantsEnd_ = false;
    bool isCurrent_ = true;
    bool isReplay_ = false;
    std::shared_ptr<Script> script_;
    std::shared_ptr<TrackedSearch> shown_;
    /// The worker's, while `seekJob_` runs.
    std::shared_ptr<TrackedSearch> spare_;
    StepNumber target_;
    std::optional<SearchSummary> summary_;
    Job seekJob_;
    Job summaryJob_;
};

} // namespace mazestack
