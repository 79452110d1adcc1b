#include "render/figure.hpp"
#include "render/paint/paint_container.hpp"
#include "render/paint/parts.hpp"
#include "render/search/tracked_search.hpp"
#include "render/words/narration.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include <QPainter>
#include <QPicture>
#include <QTest>

using namespace mazestack;
using namespace mazestack::test;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QImage paintingOf(const Scene& scene, const Layout& layout) {
    QImage image(layout.bounds().size(), QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    MazePainter().paint(painter, scene, layout, image.rect());
    return image;
}

int pixelsOf(const QImage& image, const QColor& colour) {
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return static_cast<int>(std::count(pixels, pixels + image.sizeInBytes() / 4, colour.rgb()));
}

QString plain(QString text) {
    return text.replace(QChar::Nbsp, u' ');
}

} // namespace

class TestPainter : public QObject {
    Q_OBJECT

private slots:
    void everyThemeHasEnoughContrast() {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        for (const Theme* theme : Theme::all()) {
            const Theme& t = *theme;
            const auto atLeast = [&](double least, const QList<QColor>& inks,
                                     const QList<QColor>& grounds) {
                for (const QColor& ink : inks) {
                    for (const QColor& ground : grounds) {
                        QVERIFY2(contrast(ink, ground) >= least,
                                 qPrintable(t.name + ' ' + ink.name() + " on " + ground.name()));
                    }
                }
            };
            const QList marks{t.thread,   t.top,     t.solution, t.finish,
                              t.shortest, t.failure, t.cross};
            atLeast(
                4.5, {t.text, t.quietText},
                {t.page, t.floor, blend(t.floor, t.thread, 0.1), blend(t.floor, t.solution, 0.1)});
            atLeast(4.5, {t.onAccent}, marks);
            atLeast(3, marks + QList{t.wall}, {t.floor, t.page, t.popped, t.reached});
            atLeast(3, {t.closed}, {t.floor});
            atLeast(3, {t.thread, t.solution, t.top}, {t.area});
        }
    }

    void wallsAndThreadLieWhereTheSearchSays() {
        QVERIFY(holds(60, [] {
            const Maze maze = randomMaze(Model::Walls, 8);
            TrackedSearch search(maze, randomOrder());
            search.seek({pick(0, 60)});
            const Scene scene{&search, &Theme::light()};
            const Layout layout(maze, *scene.theme, chance(10) ? 401 : pick(40, 90));
            const QImage image = paintingOf(scene, layout);
            for (std::size_t index = 0; index < maze.size().area(); ++index) {
                const Square square = maze.size().squareAt(index);
                for (const Direction side : {Direction::Up, Direction::Left}) {
                    const Square next = square + side;
                    const QPointF edge = (layout.centre(square) + layout.centre(next)) / 2;
                    const QColor found =
                        image.pixelColor(static_cast<int>(edge.x()), static_cast<int>(edge.y()));
                    const SquareStack& stack = search.search().path();
                    const bool isThread =
                        stack.above(square) == next || stack.above(next) == square;
                    require((found == scene.theme->wall) == !maze.isOpen(square, side), "wall");
                    require((found == scene.threadColour()) == isThread, "thread");
                }
            }
        }));
    }

    void tilesAndShapesMakeTheSamePicture() {
        QVERIFY(holds(40, [] {
            const Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 12);
            TrackedSearch search(maze);
            search.seek({pick(0, 150)});
            const Scene scene{&search, &Theme::dark()};
            const Layout layout(maze, *scene.theme, pick(3, 11));
            const QImage tiled = paintingOf(scene, layout);
            QImage shaped(tiled.size(), tiled.format());
            shaped.fill(Qt::cyan);
            QPainter painter(&shaped);
            paintSquares(painter, scene, layout, looksOf(scene, {0, 0, maze.cols(), maze.rows()}));
            for (int y = 0; y < tiled.height() - layout.wall; ++y) {
                for (int x = 0; x < tiled.width() - layout.wall; ++x) {
                    const auto isNear = [&](Square square) {
                        return QLineF(QPointF(x, y), layout.centre(square)).length() < 17;
                    };
                    const bool isMarked = isNear(maze.start()) || isNear(maze.finishes()[0]) ||
                                          (search.current() && isNear(*search.current()));
                    require(isMarked || tiled.pixel(x, y) == shaped.pixel(x, y));
                }
            }
        }));
    }

    void aThinThreadShowsAtEveryZoom() {
        const Maze maze({2000, 1500}, Model::Walls);
        Maze corridor = maze;
        corridor.setStart({0, 701});
        TrackedSearch search(corridor, *DirectionOrder::parse("RDLU"));
        search.seek({1900});
        for (const double pitch : {0.05, 0.13, 0.37, 0.5, 0.71}) {
            const Layout layout(maze, Theme::light(), pitch);
            const QImage image = paintingOf({&search, &Theme::light()}, layout);
            int found = 0;
            for (int y = 0; y < image.height(); ++y) {
                found += image.pixelColor(image.width() / 2, y) == Theme::light().thread ? 1 : 0;
            }
            QVERIFY2(found >= 1 && found <= 2, qPrintable(QString::number(pitch)));
        }
    }

    void aFinishInEverySquareCostsNoMoreThanThePixels() {
        Maze maze({300, 200}, Model::Cells);
        std::vector<Square> finishes;
        for (std::size_t index = 1; index < maze.size().area(); ++index) {
            finishes.push_back(maze.size().squareAt(index));
        }
        maze.setFinishes(finishes);
        const TrackedSearch search(maze);
        for (const double pitch : {0.3, 2.0, 9.0, 70.0}) {
            const Layout layout(maze, Theme::light(), pitch);
            QPicture commands;
            QPainter painter(&commands);
            paintMarkers(painter, {&search, &Theme::light()}, layout, {0, 0, 80, 56});
            painter.end();
            QVERIFY2(commands.size() > 2'000 && commands.size() < 60'000,
                     qPrintable(QString("%1 bytes at %2").arg(commands.size()).arg(pitch)));
        }
    }

    void everyFinishHasADotNearby() {
        QVERIFY(holds(10, [] {
            Maze maze({400, 300}, Model::Cells);
            std::vector<Square> finishes(300);
            std::ranges::generate(finishes, [] { return Square{pick(40, 399), pick(0, 299)}; });
            maze.setFinishes(finishes);
            const TrackedSearch search(maze);
            const Layout layout(maze, Theme::light(), pick(5, 40) / 10.0);
            const QImage image = paintingOf({&search, &Theme::light()}, layout);
            for (const Square finish : finishes) {
                const QImage patch = image.copy(
                    QRect(layout.centre(finish).toPoint() - QPoint(10, 10), QSize(21, 21)));
                require(pixelsOf(patch, Theme::light().finish) > 0);
            }
        }));
    }

    void aDecisionListsTheNeighboursInTheOrderTried() {
        using enum Try::Finding;
        const Maze maze = handoutMaze();
        TrackedSearch search(maze);
        search.seek({7});
        const auto [square, tries] = search.lastDecision();
        QCOMPARE(square, (Square{2, 1}));
        QCOMPARE(tries.size(), 2U);
        QVERIFY(tries[0].way == Direction::Up && tries[0].finding == Wall);
        QVERIFY(tries[1].way == Direction::Right && tries[1].finding == Free);

        const Layout layout(maze, Theme::light(), 100);
        const QImage marked = paintingOf(
            {.search = &search, .theme = &Theme::light(), .showsDecision = true}, layout);
        const QImage bare = paintingOf({&search, &Theme::light()}, layout);
        for (const Direction way : allDirections) {
            const QPointF edge = layout.centre(square) * 0.57 + layout.centre(square + way) * 0.43;
            const QRect patch(edge.toPoint() - QPoint(9, 9), QSize(18, 18));
            QCOMPARE(marked.copy(patch) != bare.copy(patch),
                     way == Direction::Up || way == Direction::Right);
        }
    }

    void eachSearchHasItsOwnSentences() {
        const auto sentence = [](const Maze& maze, Algorithm algorithm, int step) {
            TrackedSearch search(maze, {}, algorithm);
            search.seek({step});
            return plain(Narration::lastStep(search, Notation::ColumnFirst));
        };
        using enum Algorithm;
        const Maze maze = handoutMaze();
        QCOMPARE(sentence(maze, Recursion, 5), "From (1, 0), down is unvisited: call (1, 1).");
        QVERIFY(sentence(maze, Recursion, 4).endsWith("left is visited: return to (1, 0)."));
        QCOMPARE(sentence(maze, PushAll, 7), "Pop (1, 1), the newest square. Since down was pushed "
                                             "after right, it comes out first.");
        QCOMPARE(
            sentence(maze, Queue, 7),
            "Dequeue (2, 0), the oldest square. It has no unvisited neighbour that it can reach.");
        Maze sealed({3, 2}, Model::Cells);
        sealed.setClosed({2, 0}, true);
        sealed.setClosed({2, 1}, true);
        QCOMPARE(sentence(sealed, PushAllLate, 10),
                 "Pop (1, 0). It is visited already, so drop it.");
    }

    void aStepUnfoldsAsItsRulesAreRead() {
        // Each beat is its rule's number, "?" or "!" for a test or a move, and the tries shown.
        const auto beatsOf = [](Algorithm algorithm, int step) {
            const Maze maze = handoutMaze();
            TrackedSearch search(maze, {}, algorithm);
            search.seek({step});
            const StepAnimation animation(search, StepAnimation::Kind::Unfold);
            QStringList beats;
            for (int left = animation.length(); left > 0; --left) {
                const Beat beat = *animation.at(left).beat;
                beats << AlgorithmText::of(algorithm).numbered(beat.rule, false).mid(5, 1) +
                             (beat.isTest ? "?" : "!") + QString::number(beat.triesShown);
            }
            return beats.join(' ');
        };
        using enum Algorithm;
        QCOMPARE(beatsOf(Stack, 3), "1?0 2?0 3?1 3?2 4!2");
        QCOMPARE(beatsOf(Stack, 4), "1?0 2?0 3?1 3?2 3?3 3?4 3!4");
        QCOMPARE(beatsOf(Recursion, 3), "1?0 2?1 2?2 2!2");
        QCOMPARE(beatsOf(Recursion, 5), "2?1 2!1"); // it goes on from where it was
        QCOMPARE(beatsOf(Queue, 6), "4?1 4!1");
        QCOMPARE(beatsOf(Queue, 7), "1?0 2!0 3?0 4?1 4?2 4?3 4?4");
    }

    void untilItMovesAStepGivesNothingAway() {
        QVERIFY(holds(60, [] {
            const Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 5);
            const SearchChoice choice{allAlgorithms[pick(0, 4)], randomOrder()};
            TrackedSearch search(maze, choice.order, choice.algorithm);
            const auto stackOf = [&](const std::optional<Motion>& motion) {
                QImage image(220, 300, QImage::Format_RGB32);
                QPainter painter(&image);
                paintContainer(painter,
                               {.search = &search, .theme = &Theme::light(), .motion = motion},
                               image.rect());
                return image;
            };
            search.seek({pick(1, 30)});
            const QImage before = stackOf({});
            const Looks looks =
                looksOf({&search, &Theme::light()}, {0, 0, maze.cols(), maze.rows()});
            if (search.finished() || choice.algorithm == Algorithm::PushAllLate) {
                return; // whose pop also changes what stands beside the repeats of its square
            }
            search.seek(search.stepNumber() + 1);
            const Motion first = StepAnimation(search, StepAnimation::Kind::Unfold).at(99);
            require(stackOf(first) == before, "the container");
            const Scene scene{.search = &search, .theme = &Theme::light(), .motion = first};
            require(first.event.step.isPop() || looksOf(scene, looks.area).squares == looks.squares,
                    "the maze");
            require(Narration::lastStep(search, {}, first).endsWith(u'…'), "the sentence");
        }));
    }

    void nothingIsInventedAboutSomebodysOwnSteps() {
        QVERIFY(holds(40, [] {
            const Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 5);
            const Algorithm algorithm = allAlgorithms[pick(0, 4)];
            const auto script = std::make_shared<Script>();
            for (AnySearch free(maze, algorithm); !free.finished();) {
                const auto way = free.rule() == Rule::Push
                                     ? randomOrder().firstOf(free.freeDirections())
                                     : std::nullopt;
                script->push_back(way ? *free.tryPush(*free.current() + *way) : free.step());
            }
            TrackedSearch search(maze, randomOrder(), algorithm, script);
            for (const Step step : *script) {
                search.seek(search.stepNumber() + 1);
                const auto [square, tries] = search.lastDecision();
                require(step.rule != Rule::Push ||
                            (tries.size() == 1 && square + tries[0].way == step.square),
                        "a push");
                for (const Try tried : step.isPop() ? tries : std::vector<Try>()) {
                    require(maze.isOpen(square, tried.way) ==
                            (tried.finding == Try::Finding::Visited));
                }
                const StepAnimation animation(search, StepAnimation::Kind::Unfold);
                for (int left = animation.length(); left > 0; --left) {
                    const std::size_t shown = animation.at(left).beat->triesShown;
                    require(shown == 0 || shown == tries.size(), "an order of tries");
                }
                require(!Narration::role(search, step.square, true, false, {}).contains("next"));
            }
        }));
    }

    void entriesGetThinnerButStayInTheirBox() {
        QVERIFY(holds(300, [] {
            const Maze maze({chance(80) ? 8 : 80, 8}, Model::Walls);
            const SearchView search(maze, {}, allAlgorithms[pick(0, 4)]);
            const QFont font = Figure::font(pick(11, 30));
            const QRect box(0, 0, 200, pick(3 * entryHeight(font), 900));
            const int size = pick(1, 100);
            const ContainerLayout layout(search, size, font, box);
            require(layout.count + layout.more + (layout.showsBack ? 1 : 0) == size);
            require(layout.rowOf(0).height() == entryHeight(font) && layout.height >= 11);
            require(maze.cols() == 8 || layout.height == entryHeight(font), "thin in a large maze");
            for (int position = 0; position < layout.count; ++position) {
                require(QRectF(box).contains(layout.rowOf(position)));
                require(layout.positionAt(layout.rowOf(position).center().y()) == position);
            }
        }));
    }

    void waitingSquaresAndLinksLieWhereTheSearchSays() {
        QVERIFY(holds(40, [] {
            const Maze maze = randomMaze(Model::Walls, 7);
            TrackedSearch search(maze, randomOrder(), allAlgorithms[pick(2, 4)]);
            search.seek({pick(0, 60)});
            const Theme& theme = *Theme::all()[pick(0, 3)];
            const Layout layout(maze, theme, 60);
            const QImage image = paintingOf({&search, &theme}, layout);
            const std::vector<Square> held = search.entries(0, search.size());
            for (std::size_t index = 0; index < maze.size().area(); ++index) {
                const Square square = maze.size().squareAt(index);
                const bool isLate = search.algorithm() == Algorithm::PushAllLate;
                const bool waits =
                    std::ranges::count(held, square) > 0 && !(isLate && search.isVisited(square));
                const QColor centre = image.pixelColor(layout.centre(square).toPoint());
                require(square == maze.start() || maze.isFinish(square) ||
                            (centre == blend(theme.floor, theme.thread, 0.18)) == waits,
                        "waiting");
                const Square next = square + Direction::Left;
                const QPointF edge = (layout.centre(square) + layout.centre(next)) / 2;
                const QColor ink =
                    image.pixelColor(static_cast<int>(edge.x()), static_cast<int>(edge.y()));
                const bool isLink =
                    search.parentOf(square) == next || search.parentOf(next) == square;
                require(!maze.isOpen(square, Direction::Left) ||
                            (ink == blend(theme.floor, theme.cross, 0.55) ||
                             ink == theme.solution) == isLink,
                        "link");
            }
        }));
    }

    void theShortestPathLeavesTheSolutionInSight() {
        const Maze maze({300, 3}, Model::Walls);
        TrackedSearch search(maze, *DirectionOrder::parse("RDLU"));
        search.seek(endOfSearch);
        const ShortestPath shortest(maze);
        for (const double pitch : {0.5, 2.0, 4.0, 8.0, 13.0, 20.0, 29.0}) {
            const Layout layout(maze, Theme::light(), pitch);
            Scene scene{&search, &Theme::light()};
            const int alone = pixelsOf(paintingOf(scene, layout), scene.theme->solution);
            scene.shortest = &shortest;
            QVERIFY(alone > 0);
            QCOMPARE(pixelsOf(paintingOf(scene, layout), scene.theme->solution), alone);
        }
    }

    void aThinWallShowsAtEveryZoom() {
        Maze maze({512, 512}, Model::Cells);
        for (int row = 0; row < 512; ++row) {
            maze.setClosed({257, row}, true);
        }
        const SearchView search(maze);
        for (const double pitch : {0.15, 0.3, 0.9}) {
            const QImage image =
                paintingOf({&search, &Theme::light()}, {maze, Theme::light(), pitch});
            double most = 0;
            for (int x = 0; x < image.width(); ++x) {
                most = std::max(most, contrast(image.pixelColor(x, image.height() / 2), Qt::white));
            }
            QVERIFY2(most > (pitch > 0.5 ? 2.2 : 1.5), qPrintable(QString::number(most)));
        }
    }

    void aCursorAnAnswerAndNumbersShow() {
        Maze maze({5, 3}, Model::Cells);
        maze.setClosed({2, 1}, true);
        TrackedSearch search(maze);
        search.seek({3});
        const SquareNumbers numbers(maze, {}, nullptr, SquareNumbers::Kind::Visit);
        for (const Theme* theme : Theme::all()) {
            const Layout layout(maze, *theme, 60);
            const auto squareIn = [&](const Scene& scene, Square square) {
                return paintingOf(scene, layout)
                    .copy(QRect(layout.corner(square).toPoint(), QSize(60, 60)));
            };
            const Scene bare{&search, theme};
            const std::array drawn{Square{1, 0}, Square{1, 2}};
            const Scene full{
                .search = &search, .theme = theme, .chosen = Square{2, 1}, .drawn = drawn};
            QVERIFY(pixelsOf(squareIn(full, {2, 1}), theme->floor) > 100);
            QVERIFY(squareIn(full, {1, 2}) != squareIn(bare, {1, 2}));
            QCOMPARE(squareIn(full, {1, 0}), squareIn(bare, {1, 0}));
            const Scene numbered{.search = &search, .theme = theme, .numbers = &numbers};
            QVERIFY(squareIn(numbered, {1, 0}) != squareIn(bare, {1, 0}));
            QCOMPARE(squareIn(numbered, {3, 0}), squareIn(bare, {3, 0}));
        }
    }

    void sentencesSayWhatWasPassedOver() {
        const Maze maze = handoutMaze();
        TrackedSearch search(maze);
        search.seek({4});
        QCOMPARE(plain(Narration::lastStep(search, Notation::ColumnFirst)),
                 "From (2, 0), up is a wall, right is a wall, down is a wall, left is visited: a "
                 "dead end, so pop (2, 0).");
        search.seek({6});
        QCOMPARE(plain(Narration::lastStep(search, Notation::RowFirst)),
                 "From (1, 1), up is visited, right is unvisited: push (1, 2).");
        QVERIFY(Narration::outcome(search).isEmpty());
        search.seek(endOfSearch);
        QCOMPARE(Narration::outcome(search), "Solved: the stack is a path of 11 squares.");
    }
};

QTEST_MAIN(TestPainter)
#include "test_painter.moc"
