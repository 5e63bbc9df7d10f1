#include "jobs/downloads.h"

#include "core/files.h"

#include <QEventLoop>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

namespace rl {

const std::vector<PublicDataset>& publicDatasets() {
    static const std::vector<PublicDataset> all = [] {
        QFile file(":/public-datasets.json");
        file.open(QIODevice::ReadOnly);
        std::vector<PublicDataset> list;
        for (const QJsonValue& entry : QJsonDocument::fromJson(file.readAll()).array())
            list.push_back({entry["name"].toString(), entry["title"].toString(), entry["size"].toString(),
                            entry["credit"].toString(), entry["terms"].toString(), entry["page"].toString(),
                            entry["url"].toString(), entry["vectors"].toBool(), entry["items"].toString()});
        return list;
    }();
    return all;
}

const PublicDataset& findPublicDataset(const QString& name) {
    QStringList names;
    for (const PublicDataset& dataset : publicDatasets()) {
        if (dataset.name == name)
            return dataset;
        names << dataset.name;
    }
    throw UsageError(Tr::tr("There is no public dataset “%1”. There are: %2."), name, names.join(", "));
}

void download(const QUrl& url, const QString& path, const Progress& progress) {
    constexpr int kSilenceMilliseconds = 60'000, kTickMilliseconds = 50;
    OutputFile file(path);
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setTransferTimeout(kSilenceMilliseconds);
    request.setMaximumRedirectsAllowed(10);
    // Otherwise Qt unpacks a .gz as it arrives, and its length cannot be checked.
    request.setRawHeader("Accept-Encoding", "identity");
    const std::unique_ptr<QNetworkReply> reply(network.get(request));

    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    tick.start(kTickMilliseconds);
    qint64 received = 0, expected = 0;
    do {
        loop.exec();
        const QByteArray bytes = reply->readAll();
        file.write(bytes);
        received += bytes.size();
        expected = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        progress.report(Tr::tr("Downloading"),
                        expected > 0 ? static_cast<double>(received) / static_cast<double>(expected) : -1);
    } while (!reply->isFinished());

    if (const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); status >= 400)
        throw Error(Tr::tr("%1 answered with HTTP %2. The file may have moved: look on its publisher's page."),
                    url.toString(), status);
    if (reply->error() != QNetworkReply::NoError || received < expected)
        throw Error(Tr::tr("The download of %1 broke off (%2). Check the connection and try again."), url.toString(),
                    reply->errorString());
    file.commit();
}

} // namespace rl
