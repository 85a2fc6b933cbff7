#include "bots/machiavelli/outlook.h"

/* The kinds of place that the outlook tells apart. */
typedef struct Places {
    Provinces neutral, open, walled; /* cities to take */
    Provinces own_open, own_walled;  /* own cities that a rival can enter */
    Provinces own_besieged;
    Provinces occupied, held; /* by a foreign unit; by one with a reason to stay */
    Provinces disputed, bounced;
    Provinces shared; /* within reach of two of its own units */
} Places;

/* A siege that the unit there could finish before the game ends. */
static bool is_siege_in_time(const Council *council, int city) {
    return council->options->siege_turns - council->board->siege[city] <=
           council->survey->turns_left + 1;
}

static void sort_cities(const Council *council, Places *places) {
    const Board *board = council->board;
    Provinces cities = council->map->cities & ~council->bought, own = council_cities(council);
    Provinces foreign = cities & ~own & ~board->owned_by[NO_POWER];
    Provinces in_danger = council->parameters->foresight ? own & council_threat(council).once : 0;
    Provinces besiegeable = council->survey->sieges_pay ? council->walled : 0;
    places->neutral = cities & board->owned_by[NO_POWER];
    places->open = foreign & ~council->walled;
    places->walled = foreign & besiegeable;
    places->own_open = in_danger & ~council->walled;
    places->own_walled = in_danger & besiegeable & ~places->occupied;
    places->own_besieged = 0;
    FOR_EACH_PROVINCE (city, own & cities & places->occupied) {
        if (is_siege_in_time(council, city)) places->own_besieged |= province_bit(city);
    }
}

static void sort_places(const Council *council, Places *places) {
    const Board *board = council->board;

    places->occupied = council_foes(council);
    places->disputed = council_threat(council).once;
    places->shared = council->survey->reach[council->power].twice;
    places->bounced = council->view->last_turn->standoffs;
    sort_cities(council, places);
    Provinces stayers = council_cities(council) | board->besieged | council->bought |
                        (council->map->cities & ~board->garrisons);
    places->held = places->occupied & stayers;
}

static Lanes stance_lanes(const Stance *stance, int chunk) {
    return lanes_of(stance->base_share) +
           (lanes_in(&stance->envied, chunk) & (int16_t)stance->envy_share) +
           (lanes_in(&stance->resented, chunk) & (int16_t)GRUDGE_SHARE) -
           (lanes_in(&stance->spared, chunk) & (int16_t)stance->spare_share);
}

static Lanes prize_shares(const Council *council, const Places *places, int chunk) {
    Lanes foreign = (lanes_in(&places->open, chunk) & (int16_t)TAKE_OPEN) |
                    (lanes_in(&places->walled, chunk) & (int16_t)START_SIEGE);
    return (foreign * stance_lanes(&council->stance, chunk) >> WHOLE_BITS) |
           (lanes_in(&places->neutral, chunk) & (int16_t)WHOLE) |
           (lanes_in(&places->own_besieged, chunk) & (int16_t)LIFT_SIEGE);
}

static Lanes guard_shares(const Places *places, int chunk) {
    return (lanes_in(&places->own_open, chunk) & (int16_t)GUARD_OPEN) |
           (lanes_in(&places->own_walled, chunk) & (int16_t)GUARD_WALLED);
}

static Lanes chances(const Council *council, const Places *places, Lanes worth, int chunk) {
    /* Under `defence: always` a unit that supports or bounces no longer gives way. */
    bool is_firm = council->options->defence == DEFENCE_ALWAYS;
    Lanes occupied = lanes_in(&places->occupied, chunk),
          disputed = lanes_in(&places->disputed, chunk);
    Lanes if_disputed =
        lanes_select((Lanes)(worth > 0), lanes_of(ENTER_DISPUTED_CITY), lanes_of(ENTER_DISPUTED));
    Lanes if_occupied = lanes_select(lanes_in(&places->held, chunk), lanes_of(ENTER_HELD),
                                     lanes_of(is_firm ? 2 * ENTER_OCCUPIED / 3 : ENTER_OCCUPIED));
    Lanes chance = lanes_select(occupied, if_occupied, if_disputed);
    chance -= lanes_in(&places->bounced, chunk) & chance * (int16_t)STANDOFF_MALUS >> 4;
    return lanes_select(occupied | disputed, chance, lanes_of(WHOLE));
}

/* Others' cities pull, the leader's the harder, and so do its own under siege. On the last turn
 * there is nowhere left to go. */
static void add_up_pulls(const Council *council, const Places *places, Pull *pull) {
    const Survey *survey = council->survey;
    const Stance *stance = &council->stance;
    const Pull *all = &survey->pull_of_all, *own = &survey->pull_of[council->power];
    const Pull *neutral = &survey->pull_of[NO_POWER], *rival = &survey->pull_of[stance->rival];
    Lanes any = lanes_of(survey->turns_left ? -1 : 0);
    Lanes keen = lanes_of(stance->base_share - WHOLE), envy = lanes_of(stance->envy_share);
    for (int chunk = 0; chunk < council->chart->chunks; chunk++) {
        for (int type = 0; type < FIELD_TYPES; type++) {
            Lanes others = all->on[type].chunks[chunk] - own->on[type].chunks[chunk];
            Lanes foreign = others - neutral->on[type].chunks[chunk];
            pull->on[type].chunks[chunk] =
                any & (others + (foreign >> WHOLE_BITS) * keen +
                       (rival->on[type].chunks[chunk] >> WHOLE_BITS) * envy);
        }
    }
    FOR_EACH_PROVINCE (city, survey->turns_left ? places->own_besieged : 0) {
        pull_add(pull, council->chart->pull_of[city], PULL_BESIEGED, council->chart->chunks);
    }
}

/* Where its own unit stands before a foreign garrison, the prize is the siege. */
static void value_sieges(const Council *council, Outlook *outlook) {
    const Board *board = council->board;
    Provinces camps = board->field_of[council->power] & ~council->bought &
                      board_foreign_garrisons(board, council->power);
    FOR_EACH_PROVINCE (city, camps) {
        bool falls_now = board->siege[city] + 1 >= council->options->siege_turns;
        int share = falls_now ? FINISH_SIEGE : is_siege_in_time(council, city) ? PRESS_SIEGE : 0;
        outlook->prize.at[city] = (int16_t)(council_worth(council, city) * share);
    }
}

/* Where two of its units can reach, one can support the other in a fight. Where there will be no
 * fight, the first had better leave the prize to the second if it has another. */
static Lanes first_offer(const Council *council, const Places *places, const Outlook *outlook,
                         int chunk) {
    Lanes chance = outlook->chance.chunks[chunk];
    Lanes in_company = lanes_select((Lanes)(chance < (int16_t)WHOLE), lanes_of(TEAM_BONUS),
                                    lanes_of(-LEAVE_TO_FRIEND));
    Lanes is_shared = lanes_in(&places->shared, chunk) & (int16_t)-council->parameters->teamwork;
    Lanes prize = outlook->prize.chunks[chunk] +
                  (lanes_in(&places->occupied, chunk) & (int16_t)DISLODGE_POINTS);
    return (prize >> WHOLE_BITS) * (chance + (is_shared & in_company)) +
           outlook->guard.chunks[chunk];
}

/* Besiegers first, then those nearest to the cities it wants, then by lot. */
static void line_up(const Council *council, Outlook *outlook) {
    uint64_t draw = council_draw(council, LUCK_LINE);
    Bid bids[MAX_PROVINCES];
    int count = 0;
    FOR_EACH_PROVINCE (unit, council->board->field_of[council->power]) {
        int pull = outlook->pull.on[board_field_type(council->board, unit)].at[unit];
        int front =
            pull + outlook->prize.at[unit] + share_of(outlook->guard.at[unit], LINE_GUARD_SHARE);
        bids[count++] = bid_for(unit, front, lot_of(draw, unit));
    }
    for (int i = 0; i < count; i++) {
        int ahead = 0;
        for (int j = 0; j < count; j++) ahead += bids[j] > bids[i];
        outlook->units[ahead] = (uint8_t)bid_place(bids[i]);
    }
    outlook->unit_count = count;
}

void machbot_look_out(const Council *council, Outlook *restrict outlook) {
    const Board *board = council->board;
    Places places;
    sort_places(council, &places);
    for (int chunk = 0; chunk < council->chart->chunks; chunk++) {
        Lanes worth = council->survey->worth->chunks[chunk];
        outlook->prize.chunks[chunk] = worth * prize_shares(council, &places, chunk);
        outlook->guard.chunks[chunk] = worth * guard_shares(&places, chunk);
        outlook->chance.chunks[chunk] = chances(council, &places, worth, chunk);
        outlook->offer.chunks[chunk] = first_offer(council, &places, outlook, chunk);
    }
    outlook->closed = board->field_of[council->power] | council->turncoats;
    value_sieges(council, outlook);
    add_up_pulls(council, &places, &outlook->pull);
    line_up(council, outlook);
}
