#include "bots/machiavelli/outlook.h"

#include "bots/machiavelli/ranking.h"

static void value_provinces(const Council *council, Outlook *restrict outlook) {
    const Appraisal *appraisal = &council->survey->appraisal;
    Provinces guarded =
        council->parameters->foresight ? council_cities(council) & council_threat(council).once : 0;
    Provinces teamed =
        council->parameters->teamwork ? council->survey->reach[council->power].twice : 0;
    ByteTable shares = council->stance.shares;
    Lanes power = lanes_of(council->power);
    FOR_EACH_CHUNK (chunk, council->chart->chunks) {
        Lanes owner = appraisal->owner.chunks[chunk];
        Lanes prize = appraisal->taking.chunks[chunk] * lanes_look_up(shares, owner) +
                      (appraisal->lifting.chunks[chunk] & (Lanes)(owner == power));
        Lanes guard = appraisal->guarding.chunks[chunk] & lanes_in(&guarded, chunk);
        Lanes chance = appraisal->chance.chunks[chunk] +
                       (appraisal->company.chunks[chunk] & lanes_in(&teamed, chunk));
        outlook->prize.chunks[chunk] = prize;
        outlook->guard.chunks[chunk] = guard;
        outlook->offer.chunks[chunk] =
            ((prize >> WHOLE_BITS) + appraisal->harrying.chunks[chunk]) * chance + guard;
    }
}

/* The appraisal was made before this turn's garrisons and bribes were chosen. */
static void count_spending(const Council *council, Outlook *outlook) {
    FOR_EACH_PROVINCE (city, council->walled & ~council->board->garrisons) {
        int guard = council->survey->sieges_pay * council_worth(council, city) * GUARD_WALLED;
        int relief = larger(0, outlook->guard.at[city] - guard);
        outlook->guard.at[city] = (int16_t)(outlook->guard.at[city] - relief);
        outlook->offer.at[city] = (int16_t)(outlook->offer.at[city] - relief);
    }
    FOR_EACH_PROVINCE (city, council->bought) outlook->prize.at[city] = outlook->offer.at[city] = 0;
}

/* Others' cities pull, the rival's the harder, and so do its own under siege. On the last turn
 * there is nowhere left to go. */
static void add_up_pulls(const Council *council, Pull *restrict pull) {
    const Survey *survey = council->survey;
    const Stance *stance = &council->stance;
    const Pull *all = &survey->pulls.of_all, *own = &survey->pulls.of[council->power];
    const Pull *neutral = &survey->pulls.of[NO_POWER], *rival = &survey->pulls.of[stance->rival];
    Lanes any = lanes_of(survey->turns_left ? -1 : 0);
    Lanes keen = lanes_of(stance->base_share - WHOLE), envy = lanes_of(stance->envy_share);
    int chunks = council->chart->chunks;
    FOR_EACH_CHUNK (chunk, chunks) {
        for (int type = 0; type < FIELD_TYPES; type++) {
            Lanes others = all->on[type].chunks[chunk] - own->on[type].chunks[chunk];
            Lanes foreign = others - neutral->on[type].chunks[chunk];
            pull->on[type].chunks[chunk] =
                any & (others + (foreign >> WHOLE_BITS) * keen +
                       (rival->on[type].chunks[chunk] >> WHOLE_BITS) * envy);
        }
    }
    FOR_EACH_PROVINCE (city,
                       survey->turns_left ? survey->camps_in_time & council_cities(council) : 0) {
        pull_add(pull, council->chart->pull_of[city], PULL_BESIEGED, chunks);
    }
}

/* Where its own unit stands before a foreign garrison, the prize is the siege. */
static void value_sieges(const Council *council, Outlook *outlook) {
    const Board *board = council->board;
    FOR_EACH_PROVINCE (city, council_camps(council) & ~council->bought) {
        int if_not_now = provinces_has_at(&council->survey->camps_in_time, city) * PRESS_SIEGE;
        int share =
            board->siege[city] + 1 >= council->options->siege_turns ? FINISH_SIEGE : if_not_now;
        outlook->prize.at[city] = (int16_t)(council_worth(council, city) * share);
    }
}

/* Those with most at stake and nearest to the cities it wants go first; then by lot. */
static void line_up(const Council *council, Outlook *restrict outlook) {
    Ranking fronts;
    int count = 0;
    FOR_EACH_PROVINCE (place, council->board->field_of[council->power]) {
        Trooper *unit = &outlook->units[count];
        outlook_describe(outlook, council->board, place, unit);
        int front = unit->pull + outlook->prize.at[place] +
                    share_of(outlook->guard.at[place], LINE_GUARD_SHARE);
        ranking_set(&fronts, count, count, front >> 1, council_lot(council, place));
        count++;
    }
    ranking_sort(&fronts, count, outlook->line);
    outlook->unit_count = count;
}

void machbot_look_out(const Council *council, Outlook *outlook) {
    value_provinces(council, outlook);
    count_spending(council, outlook);
    value_sieges(council, outlook);
    add_up_pulls(council, &outlook->pull);
    line_up(council, outlook);
    outlook->closed = council->board->field_of[council->power] | council->turncoats;
}
