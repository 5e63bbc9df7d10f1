#include "support/fixtures.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace rl;

class DownloadsTest : public QObject {
    Q_OBJECT

    QUrl address(const QString& path) const {
        return QString("http://127.0.0.1:%1%2").arg(m_server.serverPort()).arg(path);
    }

    static void answer(QTcpSocket* socket) {
        const QByteArray path = socket->readAll().split(' ').value(1), body = "text,rating\nGood,5\nBad,1\n";
        const auto send = [socket](const QByteArray& status, qsizetype length, const QByteArray& content) {
            socket->write("HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " +
                          QByteArray::number(length) + "\r\n\r\n" + content);
        };
        if (path == "/moved.csv")
            send("302 Found\r\nLocation: /reviews.csv", 0, {});
        else if (path == "/gone.csv")
            send("404 Not Found", 4, "gone");
        else
            send("200 OK", path == "/reviews.csv" ? body.size() : 9999, body);
        if (path != "/stalled.csv")
            socket->disconnectFromHost();
    }

    QTcpServer m_server;

private Q_SLOTS:
    void initTestCase() {
        qputenv("no_proxy", "127.0.0.1");
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket] { answer(socket); });
        });
    }

    void followsARedirectAndImports() {
        const test::Scratch scratch;
        QCOMPARE(importPublicDataset(scratch.projectPath(), {.url = address("/moved.csv")}).rows, 2);
    }

    void failuresLeaveNothing() {
        const test::Scratch scratch;
        VERIFY_ERROR("HTTP 404", importPublicDataset(scratch.projectPath(), {.url = address("/gone.csv")}));
        VERIFY_ERROR("broke off", download(address("/cut.csv"), scratch.path("cut.csv")));
        std::stop_source stop;
        const Progress progress{[&](const QString&, double fraction) { fraction > 0 && stop.request_stop(); },
                                stop.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, download(address("/stalled.csv"), scratch.path("stalled.csv"), progress));
        QVERIFY(QDir(scratch.path(".")).isEmpty());
    }

    void everyListedSetHasItsCreditAndTerms() {
        QVERIFY(publicDatasets().size() >= 4);
        for (const PublicDataset& entry : publicDatasets())
            QVERIFY(entry.url.scheme() == "https" && !entry.size.isEmpty() && !entry.credit.isEmpty() &&
                    !entry.terms.isEmpty());
    }
};

REGISTER_SUITE(DownloadsTest)
#include "downloads_test.moc"
