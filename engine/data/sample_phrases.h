#pragma once

#include <array>
#include <string_view>
#include <vector>

/// The words that the synthetic sample is made of. They are data, not interface, and stay in English.
namespace rl::phrases {

using Words = std::vector<std::string_view>;

struct Cuisine {
    std::string_view name;
    Words dishes;
    Words places;
};

/// One thing that diners judge. In a clause, % stands for the opinion and # for a dish.
struct Aspect {
    Words clauses;
    /// Very bad, bad, good, very good.
    std::array<Words, 4> opinions;
};

enum AspectIndex { Food, Staff, Wait, Price, Room, AspectCount };

inline const std::array<Cuisine, 6> kCuisines{{
    {"Italian",
     {"risotto", "lasagne", "pizza", "tiramisu", "carbonara", "focaccia"},
     {"Trattoria", "Osteria", "Forno"}},
    {"Japanese", {"ramen", "sushi", "tempura", "katsu", "udon", "miso soup"}, {"Izakaya", "Ramen Bar", "Sushi House"}},
    {"Mexican", {"burrito", "guacamole", "mole", "quesadilla", "ceviche", "pozole"}, {"Cantina", "Taqueria", "Cocina"}},
    {"Indian", {"biryani", "korma", "dal", "naan", "dosa", "paneer"}, {"Tandoor", "Curry House", "Tiffin Room"}},
    {"Seafood",
     {"chowder", "lobster roll", "crab cake", "sea bass", "calamari", "paella"},
     {"Oyster Bar", "Fish Shack", "Wharf"}},
    {"Grill",
     {"brisket", "burger", "steak", "pulled pork", "cornbread", "roast chicken"},
     {"Smokehouse", "Grill", "Diner"}},
}};

inline const Words kNameStarts{"Copper", "Juniper", "Lantern",  "Harbour", "Saffron",
                               "Willow", "Ember",   "Marigold", "Slate",   "Magpie"};

inline const std::array<Aspect, AspectCount> kAspects{{
    {{"the # was %", "my # was %", "the # we shared was %", "their # is %", "the food was %", "the # I ordered was %"},
     {{{"inedible", "disgusting", "rancid", "revolting"},
       {"bland", "greasy", "soggy", "stale", "dry"},
       {"tasty", "fresh", "good", "flavourful"},
       {"delicious", "superb", "heavenly", "outstanding"}}}},
    {{"our waiter was %", "the staff were %", "the waitress was %", "our server was %", "the host was %"},
     {{{"rude", "hostile", "insulting"},
       {"careless", "dismissive", "grumpy"},
       {"friendly", "polite", "attentive"},
       {"wonderful", "charming", "delightful"}}}},
    {{"the wait was %", "the wait for a table was %", "the queue was %", "the wait between courses was %"},
     {{{"endless", "unbearable", "interminable"},
       {"slow", "long", "tedious"},
       {"short", "quick", "brief"},
       {"painless", "negligible"}}}},
    {{"the prices were %", "the bill was %", "prices here are %", "the price of the # was %"},
     {{{"outrageous", "extortionate", "absurd"},
       {"steep", "excessive", "inflated"},
       {"fair", "reasonable", "affordable"},
       {"unbeatable", "generous"}}}},
    {{"the room was %", "the dining room felt %", "the terrace was %", "the atmosphere was %"},
     {{{"filthy", "deafening", "grim"},
       {"noisy", "cramped", "gloomy"},
       {"cosy", "pleasant", "relaxed"},
       {"gorgeous", "magical", "stunning"}}}},
}};

inline const Words kIntensifiers{"really ", "rather ", "pretty ", "honestly ", "quite ", "just "};
inline const Words kOpenings{"We came here on @ with friends",   "I stopped by on @ after work",
                             "We booked a table for @",          "My sister took me here on @",
                             "First visit, on a rainy @",        "We were in town on @ for a concert",
                             "I came back on @ with my parents", "A colleague and I walked over on @"};
inline const Words kFillers{"We ordered the # and a jug of water",
                            "It is two streets from the station",
                            "They take cards and cash",
                            "We sat near the window",
                            "The menu changes with the seasons",
                            "My partner chose the #",
                            "There is a car park behind the building",
                            "I usually order the # at places like this",
                            "We did not have room for coffee",
                            "It was my birthday, but nobody knew"};
inline const Words kWeekdays{"Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday"};

} // namespace rl::phrases
