#include "text/encoding.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <QStringEncoder>
#include <QTest>

using namespace mazestack;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    /// Qt's encoders are the model. The text is long enough for characters to cross iconv's blocks.
    void decodesEveryEncoding() {
        using enum QStringConverter::Encoding;
        const QString text = QString("a█é🧱 #\n").repeated(3000);
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            const QByteArray bytes = QStringEncoder(encoding)(QChar(QChar::ByteOrderMark) + text);
            QVERIFY(decode(bytes.toStdString()) == U'\uFEFF' + text.toStdU32String());
        }
        QCOMPARE(encode(text.toStdU32String()), text.toStdString());
    }

    void guessesNoEncoding() {
        using namespace std::string_view_literals;
        QVERIFY(decode("#\0.\0"sv) == U"#\0.\0"sv);
        QVERIFY(decode("\x80 \xE2\x96\x88 \xE9") == U"\uFFFD █ \uFFFD");
    }

    void keepsStrayBytesApart() {
        const Text text = Text::decode("\xDB\xDC\xDB█", {}, {}, Original::Keep);
        QVERIFY(text.all()[0] == text.all()[2] && text.all()[0] != text.all()[1]);
        QCOMPARE(text.strays(), text.all().substr(0, 2));
        QCOMPARE(text.originalOf(text.all().substr(1)), "\xDC\xDB█");
    }

    void givesOneByteForEachCharacter() {
        const Text text = Text::decode("\uFEFF“█”\u00A0３\r\r\n┌→\r\rend");
        QCOMPARE(text.all().size(), 13U);
        QCOMPARE(text.toUtf8(text.all().substr(0, 5)), "\"█\" 3");
        QCOMPARE(text.lineOf(text.all().substr(10)), 4);
    }

    void takesWholeNumbers() {
        const auto taken = [](std::string_view text) {
            const auto number = takeNumber(text);
            return (number ? std::to_string(*number) : "none") + "|" + std::string(text);
        };
        QCOMPARE(taken("-3,"), "-3|,");
        QCOMPARE(taken("12.00 "), "12| ");
        QCOMPARE(taken("1.20e+01]"), "12|]");
        QCOMPARE(taken("1.5"), "1|.5");
        QCOMPARE(taken("99999999999999999999"), "999999999|");
        QCOMPARE(taken("-x"), "none|-x");
        QCOMPARE(numbersOn("(6x5) 3rd").values, (std::vector{6, 5}));
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "test_text.moc"
