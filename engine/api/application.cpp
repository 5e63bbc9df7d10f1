#include "api/application.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace rl {

void setUpApplication(QCoreApplication& application, bool inEnglish) {
    QCoreApplication::setOrganizationName("ReviewLens");
    QCoreApplication::setApplicationName("ReviewLens");
    QCoreApplication::setApplicationVersion(REVIEWLENS_VERSION);
    // Only the words follow this choice. Numbers and dates stay as the system writes them.
    const QString language = inEnglish ? "en" : QSettings().value("language").toString();
    QLocale spoken = language.isEmpty() ? QLocale() : QLocale(language);
    if (spoken.language() == QLocale::Chinese)
        spoken = QLocale(spoken.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN");
    const auto install = [&](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&application);
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // English holds the plural forms, and stands behind any other language.
    install(QLocale(QLocale::English), "reviewlens", ":/translations");
    install(spoken, "reviewlens", ":/translations");
    install(spoken, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace rl
