#include "export/pages.hpp"

#include <QBuffer>
#include <QPainter>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace mazestack {

#ifdef QT_SVG_LIB
namespace {

constexpr int cssPixelsPerInch = 96;

/// Qt 6.4 writes a title as it is and later versions escape it, so it is put in afterwards.
void setTitle(QByteArray& svg, const QString& title) {
    const qsizetype begin = svg.indexOf("<title>");
    const qsizetype end = svg.indexOf("<defs>");
    svg.replace(begin, end - begin, "<title>" + title.toHtmlEscaped().toUtf8() + "</title>\n");
}

/// Without this, a viewer that lacks the font falls back on one with serifs.
void addFallbackFont(QByteArray& svg) {
    const QByteArray attribute = "font-family=\"" + Figure::font(1).family().toUtf8() + '"';
    const QByteArray actual = QFontInfo(Figure::font(1)).family().toHtmlEscaped().toUtf8();
    svg.replace(attribute, "font-family=\"'" + actual + "', sans-serif\"");
}

} // namespace

Saved checkSvgSupport() {
    return {};
}

Saved writeSvg(QIODevice& out, const Pages& pages, const QString& title) {
    QByteArray text;
    QBuffer buffer(&text);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle(QStringLiteral("-"));
    svg.setResolution(cssPixelsPerInch);
    svg.setSize(pages.size);
    svg.setViewBox(QRect({}, pages.size * pages.unitsPerPoint));
    QPainter painter(&svg);
    pages.paint(painter, 0);
    painter.end();
    addFallbackFont(text);
    setTitle(text, oneLine(title).isEmpty() ? ExportText::tr("Maze") : oneLine(title));
    out.write(text);
    return {};
}

#else

Saved checkSvgSupport() {
    return std::unexpected(
        ExportText::tr("this copy of mazestack was built without SVG; choose PDF or PNG"));
}

Saved writeSvg(QIODevice& /*out*/, const Pages& /*pages*/, const QString& /*title*/) {
    return checkSvgSupport();
}

#endif

} // namespace mazestack
