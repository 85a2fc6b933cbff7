#include "bots/machiavelli/trial.h"

#include "bots/machiavelli/stance.h"

static Pressure pressure_on(const Trial *trial, int place) {
    return replies_pressure(trial->replies, trial->council->power, place);
}

/* The samples in which a foreign unit in `from` advances into `to`. */
static Samples charges(const Trial *trial, int from, int to) {
    if (!provinces_has(council_foes(trial->council), from)) return 0;
    Samples samples = 0;
    for (int sample = 0; sample < SAMPLES; sample++)
        samples |= (Samples)(trial->replies->conduct[from].destination[sample] == to) << sample;
    return samples;
}

/* The outlook hedges on whether an open city will be walled in time. The replies say. */
static int prize_of(const Trial *trial, int place) {
    const Council *council = trial->council;
    int prize = trial->outlook->prize.at[place], owner = council->board->owner[place];
    if (!prize) return 0;
    int worth = council_worth(council, place);
    if (owner == NO_POWER) return worth * TRIED_NEUTRAL;
    if (owner == council->power) return worth * TRIED_LIFT;
    bool is_walled = provinces_has(council->walled, place);
    if (is_walled && trial->unit_in[place] != NO_UNIT) return share_of(prize, TRIED_SIEGE);
    int share = is_walled                                      ? TRIED_START
                : provinces_has(trial->replies->walled, place) ? TAKE_LIKELY_WALLED
                                                               : TAKE_LIKELY_OPEN;
    return share_of(worth * share, stance_share(council, place));
}

static void weigh_advance(const Trial *trial, int home, Move *move) {
    move->opposition = pressure_on(trial, move->aim).first;
    if (!provinces_has(council_foes(trial->council), move->aim)) return;
    const Conduct *foe = &trial->replies->conduct[move->aim];
    move->head_on = (uint16_t)charges(trial, move->aim, home);
    move->opposition |= foe->resistance | strength_within(foe->strength, move->head_on);
    move->points += TRIED_DISLODGE_POINTS;
}

Move machbot_move(const Trial *trial, int unit, OrderKind kind, int aim) {
    int home = trial->home[unit];
    const Row *pull = &trial->outlook->pull.on[board_field_type(trial->council->board, home)];
    Move move = {(uint8_t)kind, (uint8_t)aim};
    if (kind == SUPPORT) {
        /* K-SUP-2 */
        Pressure pressure = pressure_on(trial, home);
        move.uncut = ~((pressure.first & ~(Strength)charges(trial, aim, home)) | pressure.second) &
                     ALL_SAMPLES;
    } else if (kind != CONVOY) {
        /* A unit that relieves a friend's siege starts it afresh (K-SIEGE-2). */
        bool relieves = aim != home && trial->unit_in[aim] != NO_UNIT;
        int prize = relieves ? prize_of(trial, aim) / 4 : prize_of(trial, aim);
        move.points = (prize + share_of(pull->at[aim] - pull->at[home], TRIED_PULL) +
                       lot_of(trial->draw, aim) * SEARCH_NOISE_POINTS / 0x10000);
        if (kind == ADVANCE) weigh_advance(trial, home, &move);
    }
    return move;
}

static int loss_at(const Trial *trial, int place) {
    const Council *council = trial->council;
    int owner = council->board->owner[place], worth = council_worth(council, place);
    int loss = trial->unit_in[place] == NO_UNIT ? 0 : DISLODGED_POINTS;
    if (owner == NO_POWER) return loss + (council->survey->turns_left ? worth * LOSE_NEUTRAL : 0);
    if (owner != council->power && !provinces_has(council->bought, place)) return loss;
    if (!provinces_has(council->walled, place)) return loss + worth * LOSE_OPEN;
    return loss + (council->survey->sieges_pay ? worth * LOSE_WALLED : 0);
}

void machbot_open_trial(Trial *trial, const Council *council, const Outlook *outlook,
                        const Replies *replies) {
    Provinces units = council->board->field_of[council->power];
    size_t provinces = (size_t)council->map->province_count;
    trial->council = council;
    trial->outlook = outlook;
    trial->replies = replies;
    trial->draw = council_draw(council, LUCK_SEARCH);
    trial->count = trial->stake_count = 0;
    memset(trial->unit_in, NO_UNIT, sizeof trial->unit_in);
    memset(trial->backing, 0, provinces * sizeof(Strength));
    memset(trial->block, 0, provinces * sizeof(Strength));
    FOR_EACH_PROVINCE (home, units) {
        int unit = trial->count++;
        trial->home[unit] = (uint8_t)home;
        trial->unit_in[home] = (uint8_t)unit;
        trial->moves[unit] = machbot_move(trial, unit, HOLD, home);
    }
    Provinces near = units | (council->survey->reach[council->power].once & council->map->cities);
    FOR_EACH_PROVINCE (place, near & council_threat(council).once) {
        Stake stake = {pressure_on(trial, place), place, loss_at(trial, place)};
        if (stake.pressure.first && stake.loss) trial->stakes[trial->stake_count++] = stake;
    }
}

/* A unit can follow a friend only where the friend gets out, and never swaps with it. */
static Samples way_clear(const Trial *trial, int unit, const Samples *unopposed) {
    Samples clear = unopposed[unit];
    int ahead = trial->unit_in[trial->moves[unit].aim];
    for (int length = 1; clear && ahead != NO_UNIT; length++) {
        if (ahead == unit) return length > 2 ? clear : 0;
        clear &= unopposed[ahead];
        ahead = trial->unit_in[trial->moves[ahead].aim];
    }
    return clear;
}

static Strength strength_of(const Trial *trial, const Move *move) {
    return trial->backing[move->aim] << SAMPLES | ALL_SAMPLES;
}

/* The points for where the units end. It marks what they put in the way of rivals. */
static int play_units(Trial *trial, const Samples *unopposed, Samples *moved) {
    Strength yielding = trial->council->options->defence == DEFENCE_ALWAYS ? ALL_SAMPLES : 0;
    int points = 0;
    for (int unit = 0; unit < trial->count; unit++) {
        const Move *move = &trial->moves[unit];
        moved[unit] = way_clear(trial, unit, unopposed);
        points += move->points * (move->kind == HOLD ? SAMPLES : bits_count(moved[unit]));
        trial->block[move->aim] |= move->kind <= ADVANCE ? strength_of(trial, move) : 0;
        trial->block[trial->home[unit]] |= yielding & ~moved[unit];
    }
    return points;
}

static int losses(const Trial *trial, const Samples *moved) {
    int points = 0;
    for (int i = 0; i < trial->stake_count; i++) {
        const Stake *stake = &trial->stakes[i];
        Strength block = trial->block[stake->place];
        int unit = trial->unit_in[stake->place], loss = stake->loss;
        Samples entered = strength_beats(stake->pressure.first, stake->pressure.second | block);
        if (unit != NO_UNIT) {
            const Move *move = &trial->moves[unit];
            /* A rival that it meets head to head has to beat its advance. */
            if (move->kind == ADVANCE)
                entered &= ~(Samples)move->head_on |
                           strength_beats(stake->pressure.first, strength_of(trial, move));
            if (move->kind == HOLD) loss += move->points;
            points -= DISLODGED_POINTS * bits_count(entered & moved[unit]);
        }
        points += loss * bits_count(entered);
    }
    return points;
}

int machbot_try(Trial *trial) {
    Samples unopposed[MAX_PROVINCES], moved[MAX_PROVINCES];
    for (int unit = 0; unit < trial->count; unit++) {
        const Move *move = &trial->moves[unit];
        if (move->kind == SUPPORT)
            trial->backing[move->aim] = strength_plus_one(trial->backing[move->aim], move->uncut);
    }
    for (int unit = 0; unit < trial->count; unit++) {
        const Move *move = &trial->moves[unit];
        unopposed[unit] =
            move->kind == ADVANCE ? strength_beats(strength_of(trial, move), move->opposition) : 0;
    }
    int points = play_units(trial, unopposed, moved);
    points -= losses(trial, moved);
    for (int unit = 0; unit < trial->count; unit++) {
        int aim = trial->moves[unit].aim;
        trial->backing[aim] = trial->block[aim] = trial->block[trial->home[unit]] = 0;
    }
    return points;
}
