#include "cases.hpp"

#include <QFile>
#include <QTest>

#include <ranges>
#include <set>

using namespace mazestack;
using namespace mazestack::test;

namespace {

QString outcomeOf(std::string_view text, const ReadOptions& options = {}) {
    return QString::fromStdString(outcome(readMaze(text, options)));
}

QByteArray bytesOf(std::string_view text) {
    return QByteArrayView(text).toByteArray();
}

void addRows(std::span<const Case> cases) {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    for (const Case& one : cases) {
        QTest::newRow(one.name) << bytesOf(one.text) << QString(bytesOf(one.expected));
    }
}

QByteArray utf16(const QString& text, bool bigEndian) {
    QByteArray bytes;
    for (const QChar unit : text) {
        bytes += static_cast<char>(bigEndian ? unit.row() : unit.cell());
        bytes += static_cast<char>(bigEndian ? unit.cell() : unit.row());
    }
    return bytes;
}

/// The same text as people and their programs save it.
QMap<QString, QByteArray> ordinaryFormsOf(const QString& text) {
    const auto with = [&](const char* from, const char* to) {
        return QString(text).replace(from, to).toUtf8();
    };
    return {{"CRLF", with("\n", "\r\n")},
            {"CR", with("\n", "\r")},
            {"no final newline", text.chopped(text.endsWith('\n') ? 1 : 0).toUtf8()},
            {"byte-order mark", "\xEF\xBB\xBF" + text.toUtf8()},
            {"UTF-16", utf16(QChar(QChar::ByteOrderMark) + text, false)},
            {"UTF-16, big-endian", utf16(QChar(QChar::ByteOrderMark) + text, true)},
            {"blank lines around", "\n  \n" + text.toUtf8() + "\n\n \n"},
            {"blank lines between", with("\n", "\n\n")},
            {"trailing blanks", with("\n", "  \n")},
            {"indented", "    " + with("\n", "\n    ")},
            {"indented by a tab", "\t" + with("\n", "\n\t")},
            {"title", "My third maze\n" + text.toUtf8()},
            {"title in a code page", "Premi\xE8re version\n" + text.toUtf8()},
            {"comments", "# made by hand\n// second try\n\n" + text.toUtf8()},
            {"prose below", text.toUtf8() + "\nThis one has a path, I think.\n"},
            {"code fence", "```\n" + text.toUtf8() + "\n```\n"},
            {"no-break spaces", with(" ", "\u00A0")},
            {"long dashes", with("-", "–")}};
}

/// An open room, with a wall east of the bottom left square.
std::string binaryMaze() {
    std::string bytes;
    for (int x = 0; x < 16; ++x) {
        for (int y = 0; y < 16; ++y) {
            bytes += static_cast<char>((y == 15 ? 1 : 0) | (x == 15 ? 2 : 0) | (y == 0 ? 4 : 0) |
                                       (x == 0 ? 8 : 0));
        }
    }
    bytes[0] |= 2;
    bytes[16] |= 8;
    return bytes;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsSoundFiles_data() { addRows(soundCases()); }
    void readsSoundFiles() {
        QFETCH(QByteArray, text);
        QTEST(outcomeOf(text.toStdString()), "expected");
    }

    void readsEveryOrdinaryFormAlike_data() { addRows(soundCases()); }
    void readsEveryOrdinaryFormAlike() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QStringList wrong;
        const auto forms = ordinaryFormsOf(text);
        for (auto form = forms.begin(); form != forms.end(); ++form) {
            if (const QString got = outcomeOf(form->toStdString()); got != expected) {
                wrong += form.key() + ": " + got;
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void noBeginningOfASoundFileIsRefusedForGood_data() { addRows(soundCases()); }
    void noBeginningOfASoundFileIsRefusedForGood() {
        QFETCH(QByteArray, text);
        for (const qsizetype end : std::views::iota(qsizetype{0}, text.size())) {
            const ReadResult result = readMaze(text.left(end).toStdString());
            QVERIFY2(result || !result.error().isFinal, text.left(end));
        }
    }

    void namesTheFault_data() { addRows(damagedCases()); }
    void namesTheFault() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString got = outcomeOf(text.toStdString());
        QVERIFY2(got.startsWith(expected), qPrintable(got));
    }

    void showsThePlaceOfAFaultInALongLine() {
        std::string row(500, '_');
        row.replace(299, 1, "é");
        const ReadError error = readMaze("500 1\r\n0 0\r\n1 0\r\n" + row + "\r\n").error();
        QVERIFY(error.message("a.txt").starts_with("a.txt:4:300: expected"));
        const QString excerpt = QString::fromStdString(error.excerpt);
        QVERIFY(excerpt.size() < 200);
        QCOMPARE(excerpt[error.excerptColumn - 1], QChar(u'é'));
    }

    void readsTheEncodingThatIsNamed() {
        const std::string_view text = "Labyrinthe d'\xE9t\xE9\n3\xA0"
                                      "2\n0 0\n2 0\nL\x96|\nL__\n";
        QVERIFY(readMaze(text).error().isAboutEncoding);
        QCOMPARE(outcomeOf(text, {.encoding = "CP1252"}), "course L-| L__ 0,0 > 2,0");
        const std::string wide = utf16("S.#\n#.F\n", false).toStdString();
        QVERIFY(readMaze(wide).error().cause.contains("--encoding"));
        QCOMPARE(outcomeOf(wide, {.encoding = "UTF-16LE"}), "grid ..# #.. 0,0 > 2,1");
        QCOMPARE(outcomeOf("\xFF\xFE" + wide, {.encoding = "CP1252"}), "grid ..# #.. 0,0 > 2,1");
        QVERIFY(outcomeOf("S.F\n", {.encoding = "nonesuch"}).contains("no encoding \"nonesuch\""));
    }

    void readsBinaryMicromouseMazes() {
        const auto reading = readMaze(binaryMaze());
        QCOMPARE(reading.value().format, "maz");
        QCOMPARE(reading->maze.start(), (Square{0, 15}));
        QCOMPARE(reading->maze.finishes(), (std::vector<Square>{{7, 7}, {8, 7}, {7, 8}, {8, 8}}));
        QCOMPARE(reading->maze.moves({0, 15}), (std::vector<Square>{{0, 14}}));
        QCOMPARE(reading->notes.size(), 1U);
        QVERIFY(outcomeOf(binaryMaze().substr(1)).endsWith("256 bytes, but this file has 255"));
    }

    void offersEachReadingOfATossUp() {
        const auto readings = [](std::string_view text) {
            QStringList all;
            const ReadError error = readMaze(text).error();
            for (const Alternative& choice : error.choices) {
                all += outcomeOf(text, choice.options);
            }
            return all.join(" / ");
        };
        QCOMPARE(readings("2 2\n0 1\n1 1\n77\n*|\n"),
                 "course-seven || L_ 0,1 > 1,1 / course-seven || L_ 1,0 > 1,1");
        QCOMPARE(readings("0 1 1\n0 0 1\n"), "grid .## ..# 0,0 > 1,1?? / grid #.. ##. 1,0 > 2,1??");
        QCOMPARE(readings("S.S\n#F#\n"), "grid ... #.# 0,0 > 1,1 / grid ... #.# 2,0 > 1,1");
        QCOMPARE(readings("2 3\n0 0\n0 2\nL-|\nL__\n"), "course L-| L__ 0,0 > 2,0");
    }

    void offersTheOtherReadingOfAGuess() {
        const std::string_view text = "1 1 0\n0 1 1\n";
        const auto notes = readMaze(text).value().notes;
        QCOMPARE(notes.size(), 2U);
        QCOMPARE(outcomeOf(text, notes[0].other.value().options), "grid ##. .## 2,0 > 0,1?");
        QCOMPARE(outcomeOf(text, notes[1].other.value().options), "grid ..# #.. 2,1 > 0,0?");
    }

    void putsOptionsFirst() {
        const std::string_view text = "#####\n#S..#\n###F#\n";
        QCOMPARE(outcomeOf(text, {.start = Square{2, 1}, .finishes = {{3, 1}, {1, 1}}}),
                 "grid ##### #...# ###.# 2,1 > 1,1 3,1");
        QVERIFY(outcomeOf(text, {.start = Square{0, 0}}).contains("(0, 0) is in a wall"));
        QVERIFY(outcomeOf(text, {.finishes = {{5, 0}}}).contains("(5, 0) is outside"));
        QVERIFY(outcomeOf(text, {.open = "z"}).contains("no such cell"));
        QVERIFY(outcomeOf(text, {.format = "course"}).startsWith("1:1: expected two numbers"));
        QVERIFY(outcomeOf(text, {.format = "nonesuch"}).contains("the formats are course, "));
        QCOMPARE(outcomeOf("2 1\n9 9\n1 0\nL_\n", {.start = Square{0, 0}}), "course L_ 0,0 > 1,0");
    }

    void takesARoleForEachSymbol() {
        using enum Role;
        const std::string_view text = "4 4 4 4\n4 2 0 4\n4 1 1 3\n";
        QCOMPARE(outcomeOf(text, {.roles = {{"0", Wall}, {"4", Wall}, {"1", Floor}}}),
                 "grid #### #.## #... 1,1 > 3,2");
        QCOMPARE(outcomeOf("e.#\n#.s\n", {.roles = {{"e", Start}, {"s", Finish}}}),
                 "grid ..# #.. 0,0 > 2,1");
        QCOMPARE(outcomeOf("S#~\n  F\n", {.roles = {{"blank", Wall}, {"#", Floor}, {"~", Floor}}}),
                 "grid ... ##. 0,0 > 2,1");
        QCOMPARE(outcomeOf("wgda\nqrtz\n", {.roles = {{"w", Wall},
                                                      {"g", Floor},
                                                      {"d", Floor},
                                                      {"a", Wall},
                                                      {"q", Start},
                                                      {"r", Floor},
                                                      {"t", Wall},
                                                      {"z", Finish}}}),
                 "grid #..# ..#. 0,1 > 3,1");
        QVERIFY(readMaze("S.#\n#.F\n", {.roles = {{"x", Wall}}})
                    .value()
                    .notes.at(0)
                    .text.contains("no cell with \"x\""));
    }

    void listsTheSymbolsOfAGrid() {
        const auto listed = [](const std::vector<GridSymbol>& symbols) {
            std::string all;
            for (const GridSymbol& one : symbols) {
                all += one.symbol + std::to_string(one.count) + "_WSF"[static_cast<int>(one.role)] +
                       ' ';
            }
            return all;
        };
        QCOMPARE(listed(readMaze("S██\n..█\n█.F\n").value().symbols), "█4W .3_ F1F S1S ");
        QCOMPARE(listed(readMaze("#S###\n#.~~#\n#..F#\n").error().symbols), "#8W .3_ ~2_ F1F S1S ");
        QVERIFY(readMaze("3 5\n#S###\n###F#\n").error().symbols.empty());
    }

    void smallLettersAreOfferedTheOtherWayRound() {
        const Note note = readMaze("e.#\n#.s\n").value().notes.at(0);
        QVERIFY(note.isAboutSymbols && note.text.contains("small letters"));
        QCOMPARE(outcomeOf("e.#\n#.s\n", note.other.value().options), "grid ..# #.. 0,0 > 2,1");
    }

    void anEBeforeTheSIsOfferedAsTheStart() {
        const Note note = readMaze("E.#\n#.S\n").value().notes.at(0);
        QCOMPARE(outcomeOf("E.#\n#.S\n", note.other.value().options), "grid ..# #.. 0,0 > 2,1");
        QCOMPARE(outcomeOf("#.E\nS.#\n"), "grid #.. ..# 0,1 > 2,0");
    }

    /// The stray byte in the title makes the reader look at the route.
    void aHexRouteMayBeginOutsideTheMazeIfTheStartIsGiven() {
        QCOMPARE(outcomeOf("Premi\xE8re\nD53\nD56\n\n7,7\n0,0\nNWW\n", {.start = Square{2, 1}}),
                 "hex L_- L__ 2,1 > 0,0");
    }

    /// Each of these files needs one rule that no other case needs.
    void readsRareFiles_data() {
        // clang-format off
        static constexpr Case cases[]{
            {"more finishes than walls", "2,0,0,0\n0,1,0,3\n0,0,3,3\n", "grid .... .#.. .... 0,0 > 3,1 2,2 3,2?"},
            {"two symbols for walls", "█████\nS # █\n█   F\n█████\n", "grid ##### ..#.# #.... ##### 0,1 > 4,2?"},
            {"rows filled up with blanks", "S ###  \n# # #  \n#     #\n### F  \n", "grid ..###.. #.#.#.. #.....# ###.... 0,0 > 4,3"},
            {"a header that confirms the longest row", "3 5\nS # #\n  #\n# F\n", "grid ..#.# ..#.. #.... 0,0 > 2,2"},
            {"a title that is a formula", "N = 5\nS...#\n#...F\n", "grid ....# #.... 0,0 > 4,1"},
            {"an empty line of a comment", "# My first maze\n#\n#####\n#S  #\n###F#\n", "grid ##### #...# ###.# 1,1 > 3,2"},
            {"columns lined up with tabs", "S\t\t.\t#\n#\t.\t\t#\n#\t.\tF\n", "grid ..# #.# #.. 0,0 > 2,2"},
            {"a benchmark map with no type", "height 2\nwidth 4\nmap\n..@T\n@.T.\n", "movingai ..## #.#. 0,0 > 3,1?"},
            {"underscores for the floor", "5 3\n1 1\n3 1\n#####\n#___#\n#####\n", "grid ##### #...# ##### 1,1 > 3,1"},
            {"plus signs that are no posts", "+-++++\n+-S--+\n++++F+\n", "grid #.#### #....# ####.# 2,1 > 4,2?"},
        };
        // clang-format on
        addRows(cases);
    }
    void readsRareFiles() { readsSoundFiles(); }

    void waterIsOpenOnlyToAStartInIt() {
        const std::string_view map = "type octile\nheight 2\nwidth 3\nmap\n.WW\n..W\n";
        QCOMPARE(outcomeOf(map), "movingai .## ..# 0,0 > 1,1???");
        QCOMPARE(outcomeOf(map, {.start = Square{1, 0}, .finishes = {{2, 1}}}),
                 "movingai #.. ##. 1,0 > 2,1?");
    }

    void aHalfSizeMazeIsSaidToHaveNoFixedGoal() {
        const auto noteFor = [](int side) {
            const QString wall = QString("o---").repeated(side) + "o\n";
            const QString row = QString("|   ").repeated(side) + "|\n";
            return readMaze((wall + (row + wall).repeated(side)).toStdString())
                .value()
                .notes.at(0)
                .text;
        };
        QVERIFY(noteFor(32).contains("no fixed goal") && !noteFor(16).contains("no fixed goal"));
    }

    void canBeCancelled_data() { addRows(soundCases()); }
    void canBeCancelled() {
        QFETCH(QByteArray, text);
        const Services refusing{[](double) { return false; }};
        QCOMPARE(outcome(readMaze(text.toStdString(), {}, refusing)), "0:0: cancelled");
    }

    /// Each block of code in the page whose fence names a format is an example of it.
    void readsTheExamplesInTheManual() {
        QFile page(SOURCE_DIR "/docs/formats.md");
        QVERIFY(page.open(QIODevice::ReadOnly | QIODevice::Text));
        const QStringList parts = QString(page.readAll()).split("```");
        std::set<std::string> shown{"json", "maz", "picture", "pixels"};
        for (qsizetype block = 1; block < parts.size(); block += 2) {
            const std::string name = parts[block].section('\n', 0, 0).toStdString();
            if (name != "console" && name != "json") {
                const auto reading = readMaze(parts[block].section('\n', 1).toStdString());
                QCOMPARE(reading ? reading->format : outcome(reading), name);
                shown.insert(name);
            }
        }
        QCOMPARE(shown.size(), formats().size());
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "test_reading.moc"
