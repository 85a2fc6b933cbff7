/* Records into totals. A batch is summed in narrow counters, which are widened once. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/rng.h"
#include "core/sample.h"
#include "core/totals.h"

uint64_t record_digest(const Layout *layout, uint64_t game, const int32_t *cells) {
    uint64_t row = XXH3_64bits(cells, (size_t)layout_cell_count(layout) * sizeof *cells);
    return rng_mix(row + rng_mix((game + 1) * RNG_GOLDEN));
}

static void add_metric(RatioSums *into, const Metric *metric, const Record *records, int count) {
    int64_t games = 0, x = 0, y = 0;
    Int128 xx = 0, xy = 0, yy = 0;
    for (int i = 0; i < count; i++) {
        Sample sample = metric_sample(metric, records[i].cells);
        games += sample.y != 0;
        x += sample.x;
        y += sample.y;
        xx += (Int128)(sample.x * sample.x);
        xy += (Int128)(sample.x * sample.y);
        yy += (Int128)(sample.y * sample.y);
    }
    ratio_sums_add(into, &(RatioSums){games, x, y, xx, xy, yy});
}

static void add_to_bins(uint64_t *bins, const Metric *metric, const Record *records, int count) {
    for (int i = 0; i < count; i++) {
        int value = records[i].cells[metric->column];
        if (value == ABSENT) continue;
        int bin = value < 0 ? 0 : metric->bin_width > 1 ? value / metric->bin_width : value;
        bins[bin < metric->bins ? bin : metric->bins - 1]++;
    }
}

static void add_metrics(Totals *totals, const Record *records, int count) {
    uint64_t *bins = totals->bins;
    for (int i = 0; i < totals->layout->metric_count; i++) {
        const Metric *metric = &totals->layout->metrics[i];
        add_metric(&totals->metrics[i], metric, records, count);
        if (metric->bins) add_to_bins(bins, metric, records, count);
        bins += metric->bins;
    }
}

/* Three sums share a word. 255 games of 32 seats squared stay under 2^21. */
enum { FIELD_BITS = 21 };

static int64_t three_fields(int64_t low, int64_t middle, int64_t high) {
    return low | middle << FIELD_BITS | high << 2 * FIELD_BITS;
}

static int64_t field(int64_t word, int index) {
    return word >> index * FIELD_BITS & (int64_t)bits_below(FIELD_BITS);
}

static void add_roles(Totals *totals, const Record *records, int count) {
    RoleSamples samples = {0};
    int64_t sums[MAX_ROLES] = {0}, squares[MAX_ROLES] = {0};
    uint64_t seen = 0;
    for (int i = 0; i < count; i++) {
        uint64_t dealt = role_samples_count(&samples, totals->layout, records[i].cells);
        seen |= dealt;
        FOR_EACH_BIT (role, dealt) {
            Sample s = role_samples_take(&samples, role);
            sums[role] += three_fields(1, s.x, s.y);
            squares[role] += three_fields(s.x * s.x, s.x * s.y, s.y * s.y);
        }
    }
    FOR_EACH_BIT (role, seen) {
        RatioSums batch = {field(sums[role], 0),    field(sums[role], 1),
                           field(sums[role], 2),    field(squares[role], 0),
                           field(squares[role], 1), field(squares[role], 2)};
        ratio_sums_add(&totals->roles[role], &batch);
    }
}

static uint64_t first_to_fire(int rule, const Record *records) {
    uint64_t index = 0;
    while (!rule_has_fired(&records[index].fired, rule)) index++;
    return index;
}

/* Counts 64 rules at a time: byte b of lanes[k] counts the word's bit 8b + k. */
static void add_fired_word(Totals *totals, int word, uint64_t first_game, const Record *records,
                           int count) {
    uint64_t lanes[8] = {0}, any = 0;
    for (int i = 0; i < count; i++) {
        uint64_t fired = records[i].fired.words[word];
        any |= fired;
#pragma GCC unroll 8
        for (int k = 0; k < 8; k++) lanes[k] += fired >> k & UINT64_C(0x0101010101010101);
    }
    FOR_EACH_BIT (index, any) {
        int rule = word * 64 + (int)index;
        totals->fired[rule] += lanes[index % 8] >> (index / 8 * 8) & 0xff;
        if (totals->first_game[rule] <= first_game) continue;
        uint64_t game = first_game + first_to_fire(rule, records);
        if (game < totals->first_game[rule]) totals->first_game[rule] = game;
    }
}

void totals_add_records(Totals *totals, uint64_t first_game, const Record *records, int count) {
    const Layout *layout = totals->layout;
    totals->games += (uint64_t)count;
    for (int i = 0; i < count; i++) {
        totals->digest += record_digest(layout, first_game + (uint64_t)i, records[i].cells);
        totals->outcomes[records[i].cells[COLUMN_OUTCOME]]++;
    }
    add_metrics(totals, records, count);
    if (layout->seat_count) add_roles(totals, records, count);
    for (int word = 0; word * 64 < layout->rules.count; word++)
        add_fired_word(totals, word, first_game, records, count);
}

void totals_add_record(Totals *totals, uint64_t game, const Record *record) {
    totals_add_records(totals, game, record, 1);
}
