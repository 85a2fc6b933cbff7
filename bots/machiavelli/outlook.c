/* Turns the appraisal, which all powers share, into one power's own view of the map: its stance
 * says whose cities it wants, and its rivals' reach says which of its own need a guard. */
#include "bots/machiavelli/planner.h"

/* Keeps an offer, with its guard and its noise, within 16 bits. */
enum { MOST_PRIZE = 11000 };

void machbot_open_planner(Planner *planner, const Briefing *briefing, const Seat *seat, int power,
                          Powers betrayed) {
    const View *view = briefing->view;
    const Board *board = view->board;
    planner->view = view;
    planner->map = view->map;
    planner->options = view->options;
    planner->board = board;
    planner->geography = seat->geography;
    planner->weights = &seat->geography->weights;
    planner->temper = &seat->temper;
    planner->survey = briefing->survey;
    planner->appraisal = briefing->appraisal;
    planner->relations = briefing->relations;
    planner->replies = NULL;
    planner->written = NULL;
    planner->confiding = 0;
    planner->power = power;
    planner->walled = board->garrisons;
    planner->bought = planner->bound = planner->manned = 0;
    machbot_take_stance(&planner->stance, briefing->relations, seat, briefing->survey, view, power,
                        betrayed);
    planner->shunned = planner->stance.spared;
}

/* A pact may be broken, so it is wary for the cities that only a partner can reach. */
static void value_provinces(const Planner *planner, Outlook *restrict outlook) {
    const Appraisal *appraisal = planner->appraisal;
    const Survey *survey = planner->survey;
    Powers doubted = planner->stance.allies & ~planner->view->sworn[planner->power];
    Provinces minded = planner->temper->foresight ? planner_cities(planner) : 0;
    Provinces guarded = minded & planner->stance.threat.once;
    Provinces watched = minded & ~guarded & provinces_of(survey->reach, doubted);
    Provinces teamed = planner->temper->teamwork ? survey->reach_twice[planner->power] : 0;
    ByteTable shares = planner->stance.shares;
    Lanes power = lanes_of(planner->power);
    FOR_EACH_CHUNK (chunk, planner->geography->chunks) {
        Lanes owner = appraisal->owner.chunks[chunk];
        Lanes prize = lanes_min(lanes_of(MOST_PRIZE),
                                appraisal->taking.chunks[chunk] * lanes_look_up(shares, owner) +
                                    (appraisal->lifting.chunks[chunk] & (Lanes)(owner == power)));
        Lanes guard = (appraisal->guarding.chunks[chunk] & lanes_in(&guarded, chunk)) |
                      (appraisal->watching.chunks[chunk] & lanes_in(&watched, chunk));
        Lanes chance = lanes_select(lanes_in(&teamed, chunk), appraisal->teamed.chunks[chunk],
                                    appraisal->chance.chunks[chunk]);
        outlook->prize.chunks[chunk] = prize;
        outlook->guard.chunks[chunk] = guard;
        outlook->offer.chunks[chunk] =
            ((prize >> WHOLE_BITS) + appraisal->harrying.chunks[chunk]) * chance + guard;
    }
}

static void set_guard(Outlook *outlook, int city, int points) {
    outlook->offer.at[city] = (int16_t)(outlook->offer.at[city] + points - outlook->guard.at[city]);
    outlook->guard.at[city] = (int16_t)points;
}

/* The appraisal was made before this turn's garrisons and bribes were chosen. */
static void count_spending(Planner *planner) {
    Outlook *outlook = &planner->outlook;
    FOR_EACH_PROVINCE (city, planner->walled & ~planner->board->garrisons) {
        int guard = planner->survey->sieges_pay * planner_worth(planner, city) *
                    planner->weights->guard_walled;
        set_guard(outlook, city, smaller(guard, outlook->guard.at[city]));
    }
    FOR_EACH_PROVINCE (city, planner->bought) outlook->prize.at[city] = outlook->offer.at[city] = 0;
}

/* Where its own unit stands before a foreign garrison, the prize is the siege. */
static void value_sieges(Planner *planner) {
    const Weights *weights = planner->weights;
    FOR_EACH_PROVINCE (city, planner_camps(planner) & ~planner->bought & ~planner->shunned) {
        int if_not_now =
            provinces_has_at(&planner->survey->camps_in_time, city) * weights->take_press;
        int share =
            provinces_has_at(&planner->survey->falling, city) ? weights->take_finish : if_not_now;
        planner->outlook.prize.at[city] = (int16_t)(planner_worth(planner, city) * share);
    }
}

/* K-CEN-2: a power that will have more centres than units needs its home centres empty. */
static void make_room(Planner *planner) {
    Outlook *outlook = &planner->outlook;
    const Board *board = planner->board;
    Provinces own = planner_cities(planner);
    outlook->cramped = 0;
    if (has_money(planner->options) || planner->survey->season != AUTUMN ||
        !planner->temper->foresight)
        return;
    Provinces gains =
        planner->map->cities & ~own & ~planner->shunned &
        (board->field_of[planner->power] |
         (planner->survey->reach[planner->power] & ~board->field & ~planner->stance.threat.once));
    if (mach_spare_centres(planner->map, board, planner->power) + provinces_count(gains) <= 0)
        return;
    outlook->cramped =
        planner->options->home_centres[planner->power] & own & ~planner->survey->camps;
    FOR_EACH_PROVINCE (home, outlook->cramped)
        outlook->offer.at[home] =
            (int16_t)(outlook->offer.at[home] - planner->weights->centres_room);
}

static void add_city_pull(Planner *planner, Provinces cities, int strength) {
    FOR_EACH_PROVINCE (city, strength ? cities : 0)
        add_pull(&planner->outlook.pull, planner->geography, city, strength);
}

/* The cities of others pull by how much it wants them, and its own when they are in danger. On the
 * last turn there is nowhere left to go. */
void machbot_add_up_pulls(Planner *planner) {
    const Survey *survey = planner->survey;
    const Board *board = planner->board;
    const Pull *pulls = planner->appraisal->pulls.of, *so_far = &pulls[NO_POWER];
    Pull *sum = &planner->outlook.pull;
    if (!survey->turns_left) {
        fill_bytes(sum, 0, sizeof *sum);
        return;
    }
    Powers foes = board->alive & ~planner->stance.allies & ~bit(planner->power);
    if (!foes) *sum = *so_far;
    FOR_EACH_BIT (owner, foes) {
        Lanes keenness = lanes_of(table_entry(planner->stance.shares, (int)owner) - WHOLE);
        FOR_EACH_CHUNK (chunk, planner->geography->chunks) {
            for (int type = 0; type < FIELD_TYPES; type++) {
                Lanes pull = pulls[owner].on[type].chunks[chunk];
                sum->on[type].chunks[chunk] =
                    so_far->on[type].chunks[chunk] + pull + (pull >> WHOLE_BITS) * keenness;
            }
        }
        so_far = sum;
    }
    Provinces own = planner_cities(planner),
              exposed = planner->stance.threat.once & ~board->field & ~planner->walled;
    add_city_pull(planner, own & survey->camps_in_time, planner->weights->pull_besieged);
    add_city_pull(planner, planner->temper->foresight ? own & exposed : 0,
                  planner->weights->pull_threatened);
}

/* A city that is passed by now cannot be had for a year, so a better place counts for less. */
static void slacken_pulls(Planner *planner) {
    Lanes share = lanes_of(planner->weights->centres_harvest);
    for (int type = 0; type < FIELD_TYPES; type++) {
        Lanes *pull = planner->outlook.pull.on[type].chunks;
        FOR_EACH_CHUNK (chunk, planner->geography->chunks)
            pull[chunk] = (pull[chunk] >> 3) * share >> (WHOLE_BITS - 3);
    }
}

static inline void describe_unit(const Planner *planner, int place, Trooper *unit) {
    const Outlook *outlook = &planner->outlook;
    int way = planner->board->way[place], type = way != ARMY;
    int pull = outlook->pull.on[type].at[place], prize = outlook->prize.at[place];
    int conversion = outlook->pull.on[!type].at[place] - pull - planner->weights->enter_conversion;
    unit->place = unit->errand = (uint8_t)place;
    unit->type = (uint8_t)type;
    unit->way = (uint8_t)way;
    unit->given_up = NO_PROVINCE;
    unit->pull = (int16_t)pull;
    unit->stake = (int16_t)(prize + outlook->guard.at[place]);
    unit->kept = unit->conversion = unit->errand_points = 0;
    if (conversion > 0 && !prize && planner->options->conversions &&
        provinces_has_at(&planner->map->ports, place))
        unit->conversion = (int16_t)conversion;
}

/* Those with most at stake and nearest to the cities it wants go first; then by lot. */
static void line_up(Planner *restrict planner) {
    Outlook *outlook = &planner->outlook;
    Ranking fronts;
    int count = 0;
    FOR_EACH_PROVINCE (place, planner->board->field_of[planner->power]) {
        describe_unit(planner, place, &outlook->units[count]);
        int front = outlook->units[count].pull + outlook->prize.at[place] +
                    share_of(outlook->guard.at[place], planner->weights->guard_line);
        ranking_set(&fronts, count, count, front >> 1, planner_lot(planner, place));
        count++;
    }
    ranking_sort(&fronts, count, outlook->line);
    outlook->unit_count = count;
}

/* A stake is less in a home centre that is wanted empty. A siege is no part of what a unit keeps,
 * as it lapses unless it is pressed. */
static void refine_stakes(Planner *planner) {
    Outlook *outlook = &planner->outlook;
    for (Trooper *unit = outlook->units; unit < outlook->units + outlook->unit_count; unit++) {
        int stake = outlook->prize.at[unit->place] + outlook->guard.at[unit->place] -
                    only_if(provinces_has_at(&outlook->cramped, unit->place),
                            planner->weights->centres_room);
        int siege = only_if(provinces_has_at(&planner->walled, unit->place),
                            outlook->prize.at[unit->place]);
        unit->stake = (int16_t)stake;
        unit->kept = (int16_t)share_of(stake - siege, planner->weights->firm_keep);
    }
}

/* Each time that a unit fails the same Advance again, it is likelier not to try once more. */
static void lose_patience(Planner *planner) {
    const Written *written = planner->written;
    FOR_EACH_PROVINCE (place, written->stuck & planner->board->field_of[planner->power]) {
        int chance = (written->tries[place] - 1) * planner->weights->enter_impatience;
        if (lot_of(planner_draw(planner, LUCK_PATIENCE), place) * WHOLE >> 16 < chance)
            planner->outlook.units[planner_unit_index(planner, place)].given_up =
                written->tried[place];
    }
}

void machbot_look_out(Planner *planner) {
    value_provinces(planner, &planner->outlook);
    count_spending(planner);
    value_sieges(planner);
    make_room(planner);
    machbot_add_up_pulls(planner);
    if (planner->survey->is_harvest) slacken_pulls(planner);
    line_up(planner);
    if (planner->outlook.cramped || planner->weights->firm_keep) refine_stakes(planner);
    if (planner->written) lose_patience(planner);
    machbot_plan_errands(planner);
}

int machbot_best_coast(const Map *map, const Row *pull, int port, unsigned coasts) {
    Bid best = 0;
    FOR_EACH_BIT (index, coasts) {
        int sum = 0, most = 0;
        FOR_EACH_PROVINCE (next, map->steps[FLEET + 1 + index][port]) {
            sum += pull->at[next];
            most = larger(most, pull->at[next]);
        }
        best = better_bid(best, bid_for(1 + (int)index, 1 + most + sum / 8, 0));
    }
    return bid_place(best);
}
