#include "reports/findings_report.h"

#include "core/format.h"
#include "data/times.h"
#include "reports/html.h"
#include "reports/summaries.h"

namespace rl {

namespace {

constexpr std::size_t kReportedComplaints{5}, kReportedPraise{3};
constexpr int kLongestQuote = 160, kLongestName = 30;

QString describeCondition(const Condition& condition, const Dataset& dataset, const Items& items) {
    const QString name = labelOf(condition.field, dataset);
    if (condition.field.kind == Field::Kind::User)
        return Tr::tr("One user");
    if (condition.equals)
        return name + ": " +
               (condition.field.kind == Field::Kind::Item ? itemName(items, *condition.equals)
                                                          : toQt(*condition.equals));
    const auto bound = [&](double value, double inwards) {
        return !std::isfinite(value)                       ? Tr::tr("any")
               : condition.field.kind == Field::Kind::Time ? isoTime(value + inwards).section('T', 0, 0)
                                                           : QLocale().toString(value, 'g', 6);
    };
    return fill(Tr::tr("%1: %2 to %3"), name, bound(condition.low, 0), bound(condition.high, -1));
}

/// Block characters, which print the same from a browser and into a PDF.
QString sparkline(const RankedTheme& theme, const SliceThemes& slice) {
    const std::vector<double> shares = trendShares(theme, slice);
    const double highest = std::max(1e-9, std::ranges::max(shares));
    QString line;
    for (const double share : shares)
        line += QChar(u'▁' + static_cast<int>(std::lround(7 * share / highest)));
    return line;
}

QString themesSection(const Project& project, const Dataset& dataset, const SliceThemes& slice, Stance stance,
                      std::size_t count) {
    using namespace html;
    const QString colour = stance == Stance::Complaint ? "#c25e00" : "#2f6fd0";
    QString rows =
        "<tr>" + element("th align=left", Tr::tr("Theme")) + element("th align=left", Tr::tr("Reviews")) +
        element("th align=left", slice.otherReviews ? Tr::tr("In the other slice") : QString()) +
        element("th align=left", dataset.has(Role::Rating) ? Tr::tr("Stars, against other reviews") : QString()) +
        element("th align=left", slice.periods.size() < 2
                                     ? QString()
                                     : slice.periods.front().label + " – " + slice.periods.back().label) +
        "</tr>";
    std::size_t place = 0;
    for (const RankedTheme& theme : slice.themes) {
        if (theme.stance != stance || ++place > count)
            continue;
        rows +=
            "<tr>" +
            element("td class=figure style='font-size:12px;font-weight:600'",
                    toQt(place) + ". " + excerpt(theme.name, kLongestName)) +
            element("td class=figure", toQt(theme.rows.size()) + " · " + describeShare(theme.share)) +
            element("td class=figure",
                    slice.otherReviews ? percent(theme.otherShare.estimate) + " · " + describeLead(theme) : QString()) +
            element("td class=figure", dataset.has(Role::Rating) ? describeStars(theme.stars) : QString()) +
            element("td class=figure style='font-size:7px;color:" + colour + "'",
                    slice.periods.size() < 2 ? QString() : sparkline(theme, slice)) +
            "</tr><tr><td colspan=5 class=quotes>";
        QStringList quotes;
        for (const Mention& mention : theme.quotes)
            quotes << fill(Tr::tr("“%1”"), excerpt(toQt(textOf(project, dataset.id, mention).first), kLongestQuote))
                          .toHtmlEscaped();
        rows += quotes.join(" &nbsp; ") + "</td></tr>\n";
    }
    return element("h2", stance == Stance::Complaint ? Tr::tr("What to look into first") : Tr::tr("What is praised")) +
           (place ? "<table width=100% cellspacing=0>" + rows + "</table>"
                  : quiet(Tr::tr("Nothing comes up often enough to list.")));
}

} // namespace

QString describeSlice(const ReviewFilter& filter, const Dataset& dataset, const Items& items) {
    QStringList parts;
    for (const Condition& condition : filter.conditions)
        parts << describeCondition(condition, dataset, items);
    if (!filter.search.trimmed().isEmpty())
        parts << fill(Tr::tr("With the words: %1"), filter.search.trimmed());
    if (filter.among || filter.part)
        parts << Tr::tr("A selection");
    return parts.isEmpty() ? Tr::tr("All reviews") : parts.join(" · ");
}

QString describeShare(const Interval& share) {
    const int digits = share.high < 0.1 ? 1 : 0;
    return fill(Tr::tr("%1 (%2 to %3)"), percent(share.estimate, digits), percent(share.low, digits),
                percent(share.high, digits));
}

QString describeStars(const Interval& stars) {
    return std::isfinite(stars.low) ? fill(Tr::tr("%1 (%2 to %3)"), withSign(stars.estimate, 1), withSign(stars.low, 1),
                                           withSign(stars.high, 1))
                                    : decimal(NAN, 0);
}

QString describeLead(const RankedTheme& theme) {
    return theme.lead.low > 0    ? Tr::tr("more here")
           : theme.lead.high < 0 ? Tr::tr("less here")
                                 : Tr::tr("no clear difference");
}

QString describeTheme(const RankedTheme& theme, const SliceThemes& slice) {
    QString text = fill(theme.stance == Stance::Complaint ? Tr::tr("%1 of %2 reviews complain of this: %3.")
                                                          : Tr::tr("%1 of %2 reviews praise this: %3."),
                        theme.rows.size(), slice.reviews, describeShare(theme.share));
    if (std::isfinite(theme.stars.low))
        text += ' ' + fill(Tr::tr("Their ratings differ from the others' by %1, which need not be because of it."),
                           describeStars(theme.stars));
    if (slice.otherReviews.value_or(0) > 0)
        text += ' ' + fill(Tr::tr("In the other slice it is %1."), describeShare(theme.otherShare));
    return text;
}

TextTable themeTable(const SliceThemes& slice, Stance stance, std::size_t count) {
    TextTable table{{stance == Stance::Complaint ? Tr::tr("Complaints") : Tr::tr("Praise"), Tr::tr("Reviews"),
                     Tr::tr("Share"), Tr::tr("Stars, against other reviews")}};
    if (slice.otherReviews)
        table.first() << Tr::tr("In the other slice") << "";
    table.first() << Tr::tr("Often said");
    for (const RankedTheme& theme : slice.themes)
        if (theme.stance == stance && std::cmp_less_equal(table.size(), count)) {
            table.append({theme.name, toQt(theme.rows.size()), describeShare(theme.share), describeStars(theme.stars)});
            if (slice.otherReviews)
                table.last() << percent(theme.otherShare.estimate) << describeLead(theme);
            table.last() << theme.phrases.join("; ");
        }
    return table;
}

QString findingsReport(const Project& project, const ThemeSource& source, const SliceThemes& slice,
                       const FindingsHeading& heading) {
    using namespace html;
    // In pixels throughout: Qt, which prints the PDF, lets no size in points override one.
    constexpr const char* kStyle =
        "body{font-size:12px;max-width:760px;margin:0;margin-inline:auto}h1{font-size:22px;margin:0}"
        "h2{font-size:15px;margin:14px 0 2px}table{font-size:12px;margin:0}p{margin:3px 0}th{font-size:10px}"
        "td{border:0;padding:8px 10px 0 0}td.figure{white-space:nowrap;font-size:10px}"
        "td.quotes{padding:1px 0 3px 14px;color:#444a5c;font-size:11px}html{padding-block:24px}";
    const Dataset& dataset = source.dataset;
    const Run& run = source.model->run;
    QString body =
        element("h1", Tr::tr("What reviewers say")) +
        element("p", heading.slice + " · " + Tr::tr("%Ln review(s)", nullptr, slice.reviews) + " · " + dataset.name);
    if (slice.otherReviews)
        body += quiet(fill(Tr::tr("The other slice: %1"),
                           heading.otherSlice + " · " + Tr::tr("%Ln review(s)", nullptr, *slice.otherReviews)));
    if (dataset.synthetic)
        body += quiet(Tr::tr("These reviews are synthetic: a program wrote them."));
    body += themesSection(project, dataset, slice, Stance::Complaint, kReportedComplaints) +
            themesSection(project, dataset, slice, Stance::Praise, kReportedPraise) +
            quiet(Tr::tr("Brackets hold 95% intervals. Stars show what a theme goes with, not what it causes."));
    body +=
        element("h2 style='page-break-before:always'", Tr::tr("Appendix: how this was found")) +
        element(
            "p",
            Tr::tr(
                "A model read every sentence of these reviews, whatever their stars. Those that it was sure praise or "
                "complain were grouped by their keywords. It misses mild remarks and misreads some others, so "
                "the counts are estimates, and the intervals allow only for which reviews happened to be written.")) +
        element("p", fill(Tr::tr("The model is %1, trained on “%2”. It does not know %3 of the words here."), run.model,
                          source.model->dataset.name, percent(source.unknownShare))) +
        toHtml(scoreTable(run));
    return page(Tr::tr("What reviewers say"), body, kStyle);
}

DatasetExport::Extras themeColumns(std::shared_ptr<const TrainedModel> model, const SliceThemes& slice) {
    std::array<std::unordered_map<Row, QStringList>, 2> named;
    for (const RankedTheme& theme : slice.themes)
        for (const Row row : theme.rows)
            named.at(static_cast<std::size_t>(theme.stance))[row] << theme.name;
    QStringList names{"prediction"};
    for (const QString& name : model->classes.names())
        names << "probability " + name;
    return {names << "complaints" << "praise",
            [model = std::move(model), named](std::span<const Row> rows, std::span<const Review> reviews) {
                const Matrix probabilities = model->probabilities(reviews);
                std::vector<QJsonArray> cells;
                for (std::size_t index = 0; index < rows.size(); ++index) {
                    QJsonArray& line = cells.emplace_back();
                    line.append(model->classes.prediction(argmax(probabilities[index])));
                    std::ranges::copy(probabilities[index], std::back_inserter(line));
                    for (const auto& themes : named)
                        line.append(themes.contains(rows[index]) ? themes.at(rows[index]).join("; ") : QString());
                }
                return cells;
            }};
}

} // namespace rl
