#include "models/project/pseudonym_secrets.h"

#include "models/formats/text/whole_file.h"
#include "models/project/qt_text.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace corehour {
namespace {

constexpr qsizetype secretBytes = 32;

/// Not the application's own folder, which differs between the window and the command line.
QDir secretsFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Corehour/pseudonym-secrets"};
}

std::optional<Pseudonyms> readSecret(const QString &path)
{
    QFile file(path);
    const QByteArray secret =
        file.open(QIODevice::ReadOnly) ? QByteArray::fromHex(file.read(4 * secretBytes)) : QByteArray();
    return secret.size() == secretBytes ? std::optional(Pseudonyms(secret.toStdString())) : std::nullopt;
}

Result<Pseudonyms> makeSecret(const QDir &folder)
{
    std::array<quint32, secretBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    const QByteArray secret(reinterpret_cast<const char *>(words.data()), secretBytes);
    Pseudonyms pseudonyms(secret.toStdString());
    const QString path = folder.filePath(toQString(pseudonyms.keyId() + ".key"));
    return makePrivateFolder(folder.path().toStdString())
        .and_then([&] { return writeWholeFile(path.toStdString(), secret.toHex().toStdString() + '\n'); })
        .map([&] {
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
            return std::move(pseudonyms);
        });
}

} // namespace

Result<Pseudonyms> pseudonymsFor(const std::string &keyId)
{
    const QDir folder = secretsFolder();
    for (const QFileInfo &file : folder.entryInfoList({"*.key"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (auto known = readSecret(file.filePath()); known && (keyId.empty() || known->keyId() == keyId))
            return std::move(*known);
    }
    if (keyId.empty())
        return makeSecret(folder);
    return fail(userText("This project's pseudonyms were made with a secret that is not on this machine, so new names "
                         "would not match them. Copy the file {:.40}.key into {} from the same folder of the user who "
                         "made them, or import all the files into a new project.",
                         keyId, folder.path().toStdString()));
}

} // namespace corehour
