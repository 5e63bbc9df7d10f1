#include "api/application.h"
#include "command.h"

#include <CLI/CLI.hpp>

namespace rl::cli {

namespace {

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2 };

void declare(CLI::App& parser, const Option& option) {
    const std::string name = option.name.toStdString(), help = option.help.toStdString();
    if (option.kind == Option::Flag) {
        parser.add_flag(name)->description(help);
        return;
    }
    CLI::Option* declared = parser.add_option(name)->description(help)->required(option.kind == Option::Required);
    if (option.kind == Option::Repeated)
        declared->take_all();
    std::vector<std::string> choices;
    for (const QString& choice : option.choices)
        choices.push_back(choice.toStdString());
    if (!choices.empty())
        declared->check(CLI::IsMember(choices));
}

Arguments argumentsOf(const CLI::App& parser, const Command& command) {
    Arguments arguments;
    for (const Option& option : command.options) {
        QStringList values;
        for (const std::string& value : parser.get_option(option.name.toStdString())->results())
            values << toQt(value);
        if (!values.isEmpty())
            arguments.set(option.name, values);
    }
    return arguments;
}

int run(int argc, char** argv) {
    Console console;
    CLI::App parser(Tr::tr("ReviewLens: train, inspect and compare models of reviews.").toStdString(),
                    "reviewlens-cli");
    parser.set_version_flag("--version", REVIEWLENS_VERSION);
    parser.add_flag("--json", console.json, Tr::tr("Print one JSON object a line").toStdString());
    parser.fallthrough()->require_subcommand(0, 1);
    const QList<Command> commands = dataCommands() + trainingCommands() + slurmCommands() + inspectionCommands() +
                                    recommendationCommands() + themeCommands() + comparisonCommands();
    for (const Command& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command.name.toStdString(), command.help.toStdString());
        for (const Option& option : command.options)
            declare(*subparser, option);
    }
    try {
        parser.parse(argc, argv);
        for (const Command& command : commands)
            if (const CLI::App* subparser = parser.get_subcommand(command.name.toStdString()); subparser->parsed()) {
                command.run(argumentsOf(*subparser, command), console);
                return std::fflush(stdout) == 0 ? Success : Failure;
            }
        console.remark(toQt(parser.help()));
        return WrongUsage;
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? Success : WrongUsage;
    } catch (const std::exception& error) {
        console.remark(messageOf(error));
        return dynamic_cast<const UsageError*>(&error) ? WrongUsage : Failure;
    }
}

} // namespace

} // namespace rl::cli

int main(int argc, char** argv) {
    QCoreApplication application(argc, argv);
    // Scripts get the same JSON in any language. The window's own trainer stores messages that a person reads.
    const QStringList arguments = QCoreApplication::arguments();
    rl::setUpApplication(application, arguments.contains("--json") && !arguments.contains("--background"));
    return rl::cli::run(argc, argv);
}
