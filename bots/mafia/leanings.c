/* No one set of habits suits every game: it pays to claim early where all Town has abilities, and
 * late where they hide among Villagers. So a weight may lean with the set-up's features. */
#include "bots/mafia/levels.h"
#include "bots/mafia/odds.h"

typedef struct Range {
    int least, most, step;
} Range;

static const struct {
#define SHARE(field, ...) Range field;
#define WEIGHT SHARE
#define COUNT SHARE
#include "bots/mafia/parameters.def"
#undef SHARE
#undef WEIGHT
#undef COUNT
} ranges = {
#define SHARE(field, name, fallback, least, most, step, ...)                                       \
    {(least)*PERCENT, (most)*PERCENT, (step)*PERCENT},
#define WEIGHT(field, name, fallback, least, most, step, ...) {least, most, step},
#define COUNT WEIGHT
#include "bots/mafia/parameters.def"
};

/* `steps` are in hundredths. */
static int moved(int value, Range range, int steps) {
    int hundredths = steps * range.step;
    return odds_clamp(value + (hundredths + (hundredths < 0 ? -50 : 50)) / 100, range.least,
                      range.most);
}

MafiaTemper mafia_suit_temper(const MafiaTemper *temper, const int *features) {
    MafiaTemper steps = {0}, suited = *temper;
    int pulls[FEATURES];
    for (int i = 0; i < FEATURES; i++)
        pulls[i] = odds_share(2 * features[i] - SURE, temper->adapting);
#define LEANING(feature, field, ...)                                                               \
    steps.field += odds_times(temper->feature##_##field, pulls[feature]);
#include "bots/mafia/leanings.def"
#undef LEANING
#define LEANING(feature, field, ...) suited.field = moved(temper->field, ranges.field, steps.field);
#include "bots/mafia/leanings.def"
    return suited;
}
