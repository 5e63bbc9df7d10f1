#pragma once

#include "console.h"
#include "data/review_reader.h"
#include "store/project.h"

namespace rl {
class JobFolder;
}

namespace rl::cli {

struct Option {
    enum Kind { Value, Required, Repeated, Flag };

    /// "--seed", or "FILE" for a positional argument.
    QString name;
    QString help;
    Kind kind = Value;
    QStringList choices;
};

/// What the user gave, by option name.
class Arguments {
public:
    void set(const QString& name, QStringList values) { m_values[name] = std::move(values); }

    bool has(const QString& name) const { return m_values.contains(name); }
    QString text(const QString& name) const { return m_values.value(name).value(0); }
    QStringList all(const QString& name) const { return m_values.value(name); }
    /// These throw UsageError for anything but whole numbers from `minimum` up.
    int integer(const QString& name, int fallback, int minimum = 0) const;
    std::vector<int> integers(const QString& name, int minimum) const;

    Project project() const { return Project::open(text("PROJECT")); }
    RunId run() const { return RunId{integer("--run", 0)}; }
    /// From FILE and the options of fileOptions().
    ReadOptions file() const;

private:
    QMap<QString, QStringList> m_values;
};

struct Command {
    QString name;
    QString help;
    QList<Option> options;
    void (*run)(const Arguments&, Console&);
};

Option projectOption();
Option datasetOption();
Option runOption();
/// FILE, and how to read it.
QList<Option> fileOptions();

QList<Command> dataCommands();
QList<Command> trainingCommands();
QList<Command> slurmCommands();
QList<Command> inspectionCommands();
QList<Command> recommendationCommands();
QList<Command> themeCommands();
QList<Command> comparisonCommands();

/// A row that cannot be read still gets its line, so that answers and rows stay in step. Returns whether it was one.
bool answerProblem(const QString& problem, Console& console);
void printJobs(const Project& project, const JobFolder& folder, Console& console);
/// `predict` for a run that recommends.
void predictRatings(const Arguments& arguments, Console& console);

} // namespace rl::cli
