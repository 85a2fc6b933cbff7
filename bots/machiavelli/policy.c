/* The functions that the game calls, each passed on to the bot that sits at the power in question.
 *
 * A turn of the planning bots has a shared part and a private one. The board is surveyed once,
 * pacts are made and broken, and provinces are appraised once for each school, which is a set of
 * bots with the same weights. Then each power plans by itself, as plan_turn lays out. */
#include "bots/machiavelli/random.h"
#include "bots/machiavelli/replies.h"

typedef struct School {
    Geography geography;
    Pulls opening;
    const Weights *weights; /* as the user gave them */
    const Seat *expert;     /* one of its bots that is, or null */
} School;

/* What every game of a plan shares. */
typedef struct Table {
    Seat seats[MAX_POWERS];
    School *schools[MAX_POWERS];
    int school_count;
} Table;

typedef struct Memory {
    Survey survey;
    Relations relations;
    Written written;
    uint64_t luck[MAX_POWERS]; /* this turn's, each shown only to its power */
    struct {
        Appraisal appraisal;
        Replies replies;
    } schools[MAX_POWERS];
} Memory;

_Static_assert(sizeof(Memory) <= BOT_MEMORY_BYTES, "the game sets aside too little memory");

static int find_school(Table *table, const View *view, const Weights *weights, Arena *arena) {
    for (int i = 0; i < table->school_count; i++)
        if (memcmp(table->schools[i]->weights, weights, sizeof *weights) == 0) return i;
    School *school = table->schools[table->school_count] = ARENA_NEW(arena, School, 1);
    school->weights = weights;
    machbot_study_map(&school->geography, view->map, view->options, weights, arena);
    machbot_start_pulls(&school->opening, &school->geography, view);
    return table->school_count++;
}

static const void *prepare(const View *view, const BotChoice *bots, Arena *arena) {
    Table *table = ARENA_NEW(arena, Table, 1);
    FOR_EACH_BIT (power, view->board->alive) {
        const Parameters *parameters = bots[power].parameters;
        Seat *seat = &table->seats[power];
        *seat = (Seat){bots[power].level, parameters->temper};
        if (seat->level < LEVEL_NOVICE) continue;
        seat->school = find_school(table, view, &parameters->weights, arena);
        seat->geography = &table->schools[seat->school]->geography;
        if (seat->level == LEVEL_EXPERT) table->schools[seat->school]->expert = seat;
    }
    return table;
}

static void begin_game(const View *view, void *block) {
    const Table *table = view->shared;
    Memory *memory = block;
    for (int i = 0; i < table->school_count; i++)
        memory->schools[i].appraisal.pulls = table->schools[i]->opening;
    machbot_start_relations(&memory->relations);
    fill_bytes(&memory->written, 0, sizeof memory->written);
}

static Briefing briefing_of(const View *view, const Memory *memory, int school) {
    return (Briefing){view, &memory->survey, &memory->relations,
                      &memory->schools[school].appraisal};
}

/* Counts how often each planner's unit has now failed the same Advance, and clears the rest. */
static void turn_the_page(Written *written, const View *view) {
    Provinces bounced = view->last_turn->bounced & provinces_of(view->board->field_of, written->by);
    written->stuck = 0;
    FOR_EACH_PROVINCE (unit, bounced) {
        bool is_again = provinces_has_at(&written->bounced, unit) &
                        (written->tried[unit] == written->orders[unit].target);
        written->tries[unit] = (uint8_t)smaller(only_if(is_again, written->tries[unit]) + 1, WHOLE);
        written->tried[unit] = written->orders[unit].target;
        written->stuck |= province_bit_if(is_again, unit);
    }
    written->bounced = bounced;
    written->promised = written->by = 0;
}

static void begin_turn(const View *view, void *block) {
    const Table *table = view->shared;
    Memory *memory = block;
    if (!table->school_count) return;
    Rng rng = rng_for(view->key, PURPOSE_PLANS, view->board->turn, 0);
    machbot_survey(&memory->survey, view, rng_next(&rng));
    machbot_negotiate(&memory->relations, table->seats, &memory->survey, view, rng_next(&rng));
    turn_the_page(&memory->written, view);
    for (int power = 0; power < view->map->power_count; power++)
        memory->luck[power] = rng_next(&rng);
    for (int i = 0; i < table->school_count; i++) {
        const School *school = table->schools[i];
        Briefing briefing = briefing_of(view, memory, i);
        machbot_appraise(&memory->schools[i].appraisal, &school->geography, &memory->survey, view);
        if (school->expert)
            machbot_imagine_replies(&memory->schools[i].replies, &briefing, school->expert);
    }
}

static const Seat *seat_of(const View *view, int power) {
    return &((const Table *)view->shared)->seats[power];
}

static void open_planner(Planner *planner, const View *view, const Memory *memory, int power) {
    const Seat *seat = seat_of(view, power);
    Briefing briefing = briefing_of(view, memory, seat->school);
    machbot_open_planner(planner, &briefing, seat, power, memory->relations.betraying[power]);
    planner->draw = memory->luck[power];
}

/* K-COAST-1. Orders are chosen by province, and the coast afterwards. */
static void name_coasts(Planner *planner) {
    const Map *map = planner->map;
    const Board *board = planner->board;
    FOR_EACH_PROVINCE (unit, board->field_of[planner->power]) {
        Order *order = &planner->submission->orders.field[unit];
        const Row *pull = &planner->outlook.pull.on[FLEET];
        if (order->kind == ADVANCE && board_field_type(board, unit) == FLEET &&
            provinces_has(map->split, order->target))
            order->coast = (uint8_t)machbot_best_coast(
                map, pull, order->target,
                map_landings(map, unit, board_coast(board, unit), order->target));
        if (order->kind == CONVERT && order->target == FLEET)
            order->coast =
                (uint8_t)machbot_best_coast(map, pull, unit, bits_below(map->coasts[unit].count));
    }
}

static void show_to_allies(Planner *planner, const Order *orders, Written *restrict written) {
    const Trooper *units = planner->outlook.units;
    uint8_t *unit_for = written->unit_for[planner->power];
    ProvinceVector aims = {0};
    for (const Trooper *unit = units, *end = units + planner->outlook.unit_count; unit < end;
         unit++) {
        int place = unit->place;
        int aim = place + only_if(orders[place].kind == ADVANCE, orders[place].target - place);
        written->orders[place] = orders[place];
        unit_for[aim] = (uint8_t)place;
        aims |= (ProvinceVector)province_bit(aim);
    }
    written->aims[planner->power] = planner->manned = (Provinces)aims;
    written->by |= bit(planner->power);
}

static void write_orders(Planner *planner) {
    Order *orders = planner->submission->orders.field;
    machbot_look_out(planner);
    machbot_draft_orders(planner, planner_draw(planner, LUCK_ORDERS), orders);
    if (planner->replies) machbot_search(planner);
    if (planner->map->split) name_coasts(planner);
    if (sink_wants_events(planner->view->sink)) machbot_explain_orders(planner);
    show_to_allies(planner, orders, planner->written);
}

static void plan_turn(Planner *planner) {
    const Temper *temper = planner->temper;
    if (!has_money(planner->options)) {
        write_orders(planner);
        return;
    }
    /* First the spending that changes what the units have to do. */
    machbot_open_purse(planner);
    machbot_wall_cities(planner);
    if (temper->intrigue) machbot_bribe(planner);
    write_orders(planner);
    machbot_revise_margin(planner);
    machbot_raise_troops(planner);
    if (temper->foresight) machbot_store_grain(planner);
    if (temper->intrigue) machbot_plot(planner);
    if (temper->intrigue) machbot_pay_ally(planner);
}

static void play_to_win(const View *view, Memory *memory, int power, Submission *submission) {
    const Seat *seat = seat_of(view, power);
    Planner planner;
    open_planner(&planner, view, memory, power);
    planner.submission = submission;
    planner.written = &memory->written;
    planner.confiding =
        planner.stance.allies & memory->written.by & ~memory->relations.betrayed_by[power];
    if (seat->level == LEVEL_EXPERT) planner.replies = &memory->schools[seat->school].replies;
    plan_turn(&planner);
}

static bool turns_up(const View *view, int power, int reliability) {
    if (reliability == CERTAIN) return true;
    Rng rng = rng_for(view->key, PURPOSE_ATTENDANCE, view->board->turn, power);
    return rng_chance(&rng, reliability);
}

static bool give_orders(const View *view, void *memory, int power, Submission *submission) {
    const Seat *seat = seat_of(view, power);
    if (!turns_up(view, power, seat->temper.reliability)) return false;
    if (seat->level >= LEVEL_NOVICE) play_to_win(view, memory, power, submission);
    if (seat->level == LEVEL_RANDOM)
        machbot_random_turn(view, power, seat->temper.slips, submission);
    return true;
}

static void list_retreats(const View *view, const void *memory, int power, int province,
                          RetreatList *list) {
    Level level = seat_of(view, power)->level;
    if (level == LEVEL_RANDOM) machbot_random_retreats(view, province, list);
    if (level < LEVEL_NOVICE) return;
    Planner planner;
    open_planner(&planner, view, memory, power);
    machbot_list_retreats(&planner, province, list);
}

static int choose_disband(const View *view, const void *memory, int power) {
    (void)memory;
    const Seat *seat = seat_of(view, power);
    if (seat->level == LEVEL_RANDOM) return machbot_random_disband(view, power);
    bool has_preference = seat->level >= LEVEL_NOVICE && seat->temper.foresight;
    return has_preference ? machbot_choose_disband(view, seat->geography, power) : NO_POST;
}

static void adjust(const View *view, const void *memory, int power, Adjustments *list) {
    const Seat *seat = seat_of(view, power);
    if (seat->level == LEVEL_RANDOM)
        machbot_random_adjustments(view, power, seat->temper.slips, list);
    if (seat->level < LEVEL_NOVICE) return;
    Planner planner;
    open_planner(&planner, view, memory, power);
    machbot_adjust(&planner, list);
}

const Policy machbot_policy = {
    .prepare = prepare,
    .begin_game = begin_game,
    .begin_turn = begin_turn,
    .give_orders = give_orders,
    .list_retreats = list_retreats,
    .choose_disband = choose_disband,
    .adjust = adjust,
    .reasons = TABLE_OF(machbot_reasons),
};
