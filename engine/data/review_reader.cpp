#include "data/review_reader.h"

#include "core/format.h"
#include "data/cells.h"

#include <QFileInfo>

#include <cmath>

namespace rl {

namespace {

RatingScale inferScale(const std::map<double, Row>& counts, double stated) {
    if (stated > 0)
        return {stated <= 1 ? 0.0 : 1.0, stated};
    if (counts.empty())
        return {};
    // One mistyped 55 must not turn five stars into a percentage.
    Row total = 0, above = 0;
    for (const auto& [rating, count] : counts)
        total += count;
    auto top = counts.rbegin();
    while ((above += top->second) <= total / 200)
        ++top;
    const double lowest = counts.begin()->first, highest = top->first;
    if (lowest < 0 && highest < 5)
        return {-std::max(std::ceil(highest), 1.0), std::max(std::ceil(highest), 1.0)};
    if (lowest < 1 && highest <= 1)
        return {0, 1};
    if (lowest == 0 && highest == 4 && counts.size() == 5)
        return {0, 4};
    const bool tens = std::ranges::all_of(counts, [](const auto& entry) { return std::fmod(entry.first, 10) == 0; });
    return {1, highest <= 5 ? 5.0 : highest <= 10 ? 10.0 : highest <= 20 ? 20.0 : highest <= 50 && tens ? 50.0 : 100.0};
}

bool isSummary(const Record& record, int textColumn) {
    static const QStringList names{"total", "totals", "grandtotal", "sum", "average", "mean", "summe", "合计"};
    return trimmed(record.cell(textColumn)).empty() && record.filledCells() <= 2 &&
           names.contains(plainName(toQt(record.cell(0))));
}

QStringList classWarnings(const Dataset& dataset) {
    std::vector<std::pair<QString, Row>> classes;
    for (const auto& [label, count] : dataset.labelCounts)
        classes.emplace_back(toQt(label), count);
    if (classes.empty())
        for (const auto& [rating, count] : dataset.ratingCounts)
            classes.emplace_back(QLocale().toString(rating), count);
    if (classes.empty())
        return {Tr::tr("No ratings or labels were found, so these reviews can be read and scored but not trained on.")};
    if (classes.size() == 1)
        return {fill(Tr::tr("Every row has the class “%1”. Training needs at least two."), classes.front().first)};
    QStringList rare;
    for (const auto& [name, count] : classes)
        if (count < 10 || count * 100 < dataset.rows)
            rare << fill(QStringLiteral("%1 (%2)"), excerpt(name, 30), count);
    if (rare.isEmpty() || classes.size() > 20)
        return {};
    return {fill(Tr::tr("Rare classes, which a model will hardly learn: %1."), rare.join(", "))};
}

} // namespace

ReviewReader::ReviewReader(ReadOptions options, const Progress& progress)
    : m_options(std::move(options)), m_table(m_options.table) {
    const RoleProposal proposal = proposeRoles(m_table, m_options.columns);
    m_roles = proposal.columns;
    const QStringList& names = m_table.columns();
    for (const auto& [role, column] : m_roles)
        m_dataset.columns[role] = names[column];
    m_dataset.source = QFileInfo(m_options.table.path).fileName();
    for (const qint64 line : m_table.titleLines())
        Receipt::add(m_dataset.receipt.notes, Tr::tr("skipped as a title above the table"), line);

    const bool events =
        m_roles.contains(Role::Item) && (m_roles.contains(Role::User) || m_roles.contains(Role::Session));
    if (names.isEmpty() && !m_table.sample().empty()) {
        throw Error(Tr::tr("Line %1 cannot be read: %2."), m_table.sample().front().line,
                    m_table.sample().front().problem);
    } else if (names.isEmpty()) {
        throw Error(Tr::tr("“%1” is empty. Choose a file with reviews in it."), m_options.table.path);
    } else if (proposal.textCandidates.size() > 1) {
        m_question = {Question::Topic::TextColumn,
                      fill(Tr::tr("Both “%1” and “%2” could be the review text. Choose one (--text)."),
                           names[proposal.textCandidates[0]], names[proposal.textCandidates[1]])};
    } else if (!m_roles.contains(Role::Text) && !events) {
        m_question = {Question::Topic::NoUsableColumns,
                      fill(Tr::tr("No column holds review text. Choose one (--text), or a user and an item column. The "
                                  "columns are: %1."),
                           excerpt(names.join(", "), 400))};
    } else if (m_roles.contains(Role::Time)) {
        prepareTimes(progress);
    }
}

void ReviewReader::prepareTimes(const Progress& progress) {
    const int column = m_roles[Role::Time];
    DateOrder order = m_options.dateOrder;
    std::optional<Record> doubtful;
    const auto examine = [&](const Record& record) {
        const TimeParser::Evidence evidence = TimeParser::evidence(record.cell(column));
        order = evidence.order;
        if (evidence.ambiguous && !doubtful)
            doubtful = record;
    };
    for (auto record = m_table.sample().begin(); order == DateOrder::Unknown && record != m_table.sample().end();
         ++record)
        examine(*record);
    const auto readsOneWay = [](std::string_view cell) {
        return parseNumber(cell) || trimmed(cell).find_first_not_of("0123456789") > 2;
    };
    const std::vector<std::string_view> sample = sampleOf(m_table, column);
    // A sorted file can stay within the first twelve days of a month for many rows.
    if (order == DateOrder::Unknown && (sample.empty() || !std::ranges::all_of(sample, readsOneWay))) {
        Table whole(m_options.table);
        for (Record record; order == DateOrder::Unknown && whole.next(record); progress.throwIfCancelled())
            examine(record);
    }
    if (order == DateOrder::Unknown && doubtful)
        m_question = {Question::Topic::DateOrder,
                      fill(Tr::tr("The date “%1” on line %2 could have the day or the month first. Choose which "
                                  "(--dates day-first or month-first)."),
                           doubtful->cell(column), doubtful->line)};
    m_parseTime = TimeParser(sample, order);
}

void ReviewReader::requireNoQuestion() const {
    if (m_question)
        throw Error(m_question->text);
}

bool ReviewReader::next(Review& review, QString& problem) {
    Record record;
    if (!m_table.next(record))
        return false;
    review = {};
    problem = record.problem;
    m_line = record.line;
    if (m_roles.contains(Role::Text) && isSummary(record, m_roles[Role::Text]))
        problem = Tr::tr("it is a spreadsheet's total or average, and no review");
    if (!problem.isEmpty()) {
        Receipt::add(m_dataset.receipt.rejections, problem, m_line);
        return true;
    }
    if (m_table.isShort(record))
        note(Tr::tr("fewer cells than the table has columns, so the last are taken as blank"));
    convert(record, review);
    m_dataset.tally(review);
    if (!trimmed(review.text).empty())
        m_textHashes.push_back(std::hash<std::string>()(review.text));
    else if (m_dataset.has(Role::Text))
        note(Tr::tr("no text"));
    return true;
}

void ReviewReader::convert(Record& record, Review& review) {
    record.cells.resize(m_table.columns().size());
    m_keptSlots.resize(record.cells.size(), -1);
    std::vector<bool> used(record.cells.size());
    for (const auto& [role, column] : m_roles) {
        const std::string& cell = record.cells[column];
        const bool blank = trimmed(cell).empty();
        bool understood = true;
        switch (role) {
        case Role::Text:
            review.text = cell;
            break;
        case Role::Title:
            review.title = cell;
            break;
        case Role::User:
            review.user = cell;
            break;
        case Role::Item:
            review.item = cell;
            break;
        case Role::Session:
            review.session = cell;
            break;
        case Role::Label:
            review.label = trimmed(cell);
            break;
        case Role::Rating:
            if (const std::optional<Score> score = parseScore(cell)) {
                review.rating = score->value;
                m_statedScale = std::max(m_statedScale, score->outOf);
            }
            understood = review.rating.has_value();
            break;
        case Role::Time:
            understood = (review.time = m_parseTime(cell)).has_value();
            break;
        case Role::Split:
            understood = (review.split = parsePart(cell).value_or(Part::Unused)) != Part::Unused;
        }
        used[column] = understood || blank;
        if (!used[column])
            note(fill(Tr::tr("“%1” could not be read, and is kept as written"), m_table.columns()[column]));
        else if (blank && (role == Role::Rating || role == Role::Label || role == Role::Time || role == Role::Split))
            note(fill(Tr::tr("“%1” is blank"), m_table.columns()[column]));
    }
    for (int column = 0; column < std::ssize(record.cells); ++column)
        if (!used[column] && !record.cells[column].empty())
            keep(column, std::move(record.cells[column]), review);
}

void ReviewReader::keep(int column, std::string cell, Review& review) {
    int& slot = m_keptSlots[column];
    if (slot < 0) {
        slot = static_cast<int>(m_dataset.keptColumns.size());
        const QString& name = m_table.columns()[column];
        // Exports name the roles by their keys, so a kept column must not take one.
        const bool clashes = std::ranges::any_of(kRoles, [&](Role role) {
            return name == keyOf(role) || (m_roles.contains(role) && m_roles[role] == column);
        });
        m_dataset.keptColumns << (clashes ? name + " (as written)" : name);
    }
    review.kept.resize(std::max<std::size_t>(review.kept.size(), slot + 1));
    review.kept[slot] = std::move(cell);
}

Dataset ReviewReader::finish() {
    Dataset dataset = m_dataset;
    dataset.receipt.imported = dataset.rows;
    dataset.scale = inferScale(dataset.ratingCounts, m_options.scale > 0 ? m_options.scale : m_statedScale);
    QStringList& warnings = dataset.receipt.warnings;
    if (dataset.scale.highest != 5)
        warnings << fill(Tr::tr("Ratings are read as running from %1 to %2. If the best possible rating differs, "
                                "import again and give it (--scale)."),
                         QLocale().toString(dataset.scale.lowest), QLocale().toString(dataset.scale.highest));
    Row outside = 0;
    for (const auto& [rating, count] : dataset.ratingCounts)
        outside += dataset.scale.stars(rating) ? 0 : count;
    if (outside > 0)
        warnings << Tr::tr("%Ln rating(s) lie outside the scale and belong to no class.", nullptr, outside);
    std::ranges::sort(m_textHashes);
    if (const auto repeats = std::ranges::unique(m_textHashes).size(); repeats > 0)
        warnings << Tr::tr("%Ln row(s) repeat the text of an earlier one. All are kept.", nullptr,
                           static_cast<int>(repeats));
    if (dataset.has(Role::Text))
        warnings += classWarnings(dataset);
    return dataset;
}

} // namespace rl
