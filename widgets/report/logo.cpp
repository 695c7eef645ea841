#include "widgets/report/logo.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

namespace corehour {
namespace {

constexpr int mostMegapixels = 30;

Result<QImage> readScaled(QIODevice &bytes)
{
    QImageReader reader(&bytes);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    const QSize size = format == "png" || format == "jpeg" || format == "svg" ? reader.size() : QSize();
    if (size.isEmpty())
        return fail(userText("A logo must be a PNG, JPEG or SVG picture, and this is none."));
    const bool isDrawing = format == "svg";
    if (!isDrawing && qint64{size.width()} * size.height() > mostMegapixels * qint64{1'000'000})
        return fail(userText("A logo may have {} million pixels at most.", mostMegapixels));
    if (isDrawing || size.boundedTo(largestLogo) != size)
        reader.setScaledSize(size.scaled(largestLogo, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull())
        return fail(userText("The picture is damaged."));
    return image;
}

std::string asStored(const QImage &image)
{
    QBuffer png;
    image.save(&png, "png");
    return png.data().toBase64().toStdString();
}

} // namespace

Result<std::string> readLogo(const QString &path)
{
    constexpr qint64 mostBytes = largestLogoFileMb * qint64{1'000'000};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(userText("It cannot be read: {}.", file.errorString().toStdString()), path.toStdString());
    QBuffer bytes;
    bytes.setData(file.read(mostBytes + 1));
    if (bytes.size() > mostBytes)
        return fail(userText("A logo may be {} MB at most.", largestLogoFileMb), path.toStdString());
    return readScaled(bytes).map(asStored).map_error([&path](Error error) {
        error.file = path.toStdString();
        return error;
    });
}

QImage logoImage(const std::string &stored)
{
    return QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(stored)), "png");
}

} // namespace corehour
