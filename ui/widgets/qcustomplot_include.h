#pragma once

// QCustomPlot's header uses the Qt keywords that the rest of the project switches off.
#define signals Q_SIGNALS
#define foreach Q_FOREACH
#define QCUSTOMPLOT_USE_LIBRARY
#include <qcustomplot.h>
#undef foreach
#undef signals
