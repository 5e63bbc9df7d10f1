#include "command.h"

namespace rl::cli {

std::vector<int> Arguments::integers(const QString& name, int minimum) const {
    std::vector<int> numbers;
    for (const QString& word : all(name).join(',').split(',', Qt::SkipEmptyParts)) {
        bool ok = false;
        numbers.push_back(word.toInt(&ok));
        if (!ok || numbers.back() < minimum)
            throw UsageError(Tr::tr("%1 cannot be “%2”. Give a whole number from %3 up."), name, word, minimum);
    }
    return numbers;
}

int Arguments::integer(const QString& name, int fallback, int minimum) const {
    const std::vector<int> numbers = integers(name, minimum);
    if (has(name) && numbers.size() != 1)
        throw UsageError(Tr::tr("%1 takes one number."), name);
    return has(name) ? numbers.front() : fallback;
}

ReadOptions Arguments::file() const {
    ReadOptions options{{text("FILE"), text("--encoding"), text("--separator"), text("--entry")}};
    for (const Role role : kRoles)
        if (has("--" + keyOf(role)))
            options.columns[role] = text("--" + keyOf(role));
    if (has("--dates"))
        options.dateOrder = text("--dates") == "day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    options.scale = integer("--scale", 0, 1);
    return options;
}

bool answerProblem(const QString& problem, Console& console) {
    if (!problem.isEmpty())
        console.result({{"prediction", QJsonValue()}, {"error", problem}}, terminalSafe(problem));
    return !problem.isEmpty();
}

Option projectOption() {
    return {"PROJECT", Tr::tr("The project file (.rlens)"), Option::Required};
}

Option datasetOption() {
    return {"--dataset", Tr::tr("The dataset's name; not needed if the project has one")};
}

Option runOption() {
    return {"--run", Tr::tr("The run's number"), Option::Required};
}

QList<Option> fileOptions() {
    QList<Option> options{{"FILE", Tr::tr("CSV, JSON, xlsx or plain text, packed or not"), Option::Required},
                          {"--encoding", Tr::tr("The file's encoding, if it is not UTF-8")},
                          {"--separator", Tr::tr("What stands between cells; “tab” for a tab")},
                          {"--entry", Tr::tr("The file inside a zip, or the sheet of a workbook")}};
    for (const Role role : kRoles)
        options.append(
            {"--" + keyOf(role), fill(Tr::tr("The %1 column, by name or number; \"\" for none"), keyOf(role))});
    return options;
}

} // namespace rl::cli
