#pragma once

class QCoreApplication;

namespace rl {

/// What both programs do first: their names, and the translations for the user's language.
void setUpApplication(QCoreApplication& application, bool inEnglish = false);

} // namespace rl
