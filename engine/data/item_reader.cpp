#include "data/item_reader.h"

#include "data/cells.h"
#include "data/roles.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rl {

namespace {

void collectStrings(const QJsonValue& value, QStringList& strings) {
    if (value.isString())
        strings << value.toString();
    else if (value.isObject()) // Amazon 2023 describes each image by its sizes
        collectStrings(value["large"], strings);
    for (const QJsonValue& element : value.toArray())
        collectStrings(element, strings);
}

/// Amazon's files give descriptions, categories and images as lists. This puts one on each line.
std::string flattened(std::string_view cell) {
    const QJsonDocument list =
        cell.starts_with('[') ? QJsonDocument::fromJson(QByteArray(cell.data(), std::ssize(cell))) : QJsonDocument();
    if (!list.isArray())
        return std::string(cell);
    QStringList strings;
    collectStrings(list.array(), strings);
    strings.removeDuplicates();
    return strings.join('\n').toStdString();
}

} // namespace

std::vector<Item> readItems(const TableOptions& options, const QString& idColumn, Receipt& receipt,
                            const Progress& progress) {
    Table table(options, {"item", "movie", "meta", "business", "product"});
    const QStringList& columns = table.columns();
    int id = findColumn(columns, plainName(idColumn) + ' ' + usualNames(Role::Item) + " id");
    int name = findColumn(columns, "name title itemname productname businessname restaurantname");
    int category = findColumn(columns, "category categories genres genre cuisine maincat maincategory");
    const int description = findColumn(columns, "description plot overview about");
    const int price = findColumn(columns, "price pricerange attributesrestaurantspricerange2 attributespricerange");
    const int image = findColumn(columns, "image imageurl imurl images poster picture");
    if (!table.hasHeader() && columns.size() == 3) // MovieLens's movies.dat
        std::tie(id, name, category) = std::tuple(0, 1, 2);
    if (id < 0)
        throw Error(Tr::tr("The item file “%1” has no id column. Name one of its columns “item”."), options.path);

    std::vector<Item> items;
    for (Record record; table.next(record);) {
        if (items.size() % 1024 == 0)
            progress.report(Tr::tr("Reading items"), table.fraction());
        if (!record.problem.isEmpty()) {
            Receipt::add(receipt.notes, fill(Tr::tr("left out of the item file, because %1"), record.problem),
                         record.line);
            continue;
        }
        const std::string images = flattened(record.cell(image));
        items.push_back({std::string(record.cell(id)), std::string(record.cell(name)),
                         flattened(record.cell(description)), flattened(record.cell(category)),
                         std::string(record.cell(price)), images.substr(0, images.find('\n'))});
    }
    if (items.empty())
        throw Error(Tr::tr("The item file “%1” has no row that can be read. Save it as CSV or as strict JSON."),
                    options.path);
    return items;
}

} // namespace rl
