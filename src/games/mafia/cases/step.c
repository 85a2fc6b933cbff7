/* A case's steps, played by the same rules as any game. */
#include "games/mafia/cases/case.h"

#include "input/names.h"
#include "input/scalar.h"

const Name mafia_draw_names[DRAW_COUNT] = {
    [DRAW_WITCH] = {"witch"},
    [DRAW_CRUSADER] = {"crusader"},
    [DRAW_TRAP] = {"trap"},
    [DRAW_TRAPPED] = {"trapped"},
    [DRAW_BODYGUARD] = {"bodyguard"},
    [DRAW_COUNTERED] = {"countered"},
    [DRAW_AMBUSHER] = {"ambusher"},
    [DRAW_VISION] = {"vision"},
    [DRAW_FORGER] = {"forger"},
    [DRAW_TARGET] = {"target"},
    [DRAW_VOTE] = {"vote"},
    [DRAW_SWAPS] = {"swaps"},
    [DRAW_REVIVALS] = {"revivals"},
    [DRAW_REMEMBERING] = {"remembering"},
    [DRAW_CARRIER] = {"carrier"},
    [DRAW_BITER] = {"biter"},
    [DRAW_GODFATHER] = {"godfather"},
    [DRAW_MAFIOSO] = {"mafioso"},
    [DRAW_TIE] = {"tie"},
    [DRAW_CONVERTER] = {"converter"},
    [DRAW_ANSWERED] = {"answered"},
    [DRAW_PARTING] = {"parting"},
    [DRAW_LUCK] = {"works"},
    [DRAW_LOVERS] = {"lovers"},
    [DRAW_HEAD_START] = {"head_start"},
};

static void state_picks(const MafiaCase *staged, int kind, int owner, const Tree *node,
                        MafiaDraws *draws, Errors *errors) {
    bool is_list = node->kind == TREE_LIST;
    for (int i = 0; i < (is_list ? node->count : 1); i++) {
        const Tree *item = is_list ? node->entries[i].value : node;
        bool works = false;
        if (kind == DRAW_LUCK) scalar_flag(item, "works", &works, errors);
        int pick = kind != DRAW_LUCK ? mafia_case_seat(staged, item, errors)
                   : works           ? owner
                                     : NOBODY;
        if (draws->count == MAFIA_MOST_DRAWS) {
            errors_at(errors, node->place, "'chance' names more than %d picks", MAFIA_MOST_DRAWS);
            return;
        }
        if (pick != NOBODY || kind == DRAW_LUCK)
            draws->items[draws->count++] = (MafiaDraw){(uint8_t)kind, (int8_t)owner, (int8_t)pick};
    }
}

static void state_by_owner(const MafiaCase *staged, int kind, const Tree *node, MafiaDraws *draws,
                           Errors *errors) {
    const Tree *owners[MAFIA_SEATS];
    mafia_case_by_player(staged, node, mafia_draw_names[kind].id, owners, errors);
    for (int owner = 0; owner < MAFIA_SEATS; owner++)
        if (owners[owner] && (kind != DRAW_PARTING || !tree_is_null(owners[owner])))
            state_picks(staged, kind, owner, owners[owner], draws, errors);
}

static void read_chance(const MafiaCase *staged, const Tree *chance, MafiaDraws *draws,
                        Errors *errors) {
    const Tree *kinds[DRAW_COUNT];
    names_read_keys((Names)TABLE_OF(mafia_draw_names), chance, "chance", kinds, errors);
    for (int kind = 0; kind < DRAW_COUNT; kind++) {
        if (kinds[kind] && mafia_draw_has_owner(kind))
            state_by_owner(staged, kind, kinds[kind], draws, errors);
        else if (kinds[kind])
            state_picks(staged, kind, NOBODY, kinds[kind], draws, errors);
    }
}

static void play_night(MafiaCase *staged, const Tree *node, Errors *errors) {
    MafiaGame *game = &staged->game;
    MafiaMoves moves;
    MafiaNight night;
    int errors_before = errors->count, number = game->state.table.day;
    mafia_case_read_moves(staged, node, WHEN_CHOSEN, &moves, errors);
    if (errors->count > errors_before) return;
    staged->at_dusk = game->state.table.alive;
    FOR_EACH_BIT (seat, staged->at_dusk) {
        staged->dusk_roles[seat] = (uint8_t)mafia_role_at(&game->state, seat);
    }
    mafia_tell_dusk(game);
    mafia_begin_step(game);
    mafia_resolve_night(game, &moves, &night);
    mafia_break_dawn(game, &moves, &night);
    MAFIA_END_STEP(game, .kind = STEP_NIGHT, .moves = &moves, .night = &night);
    FOR_EACH_BIT (seat, staged->at_dusk) {
        MafiaNews news;
        mafia_write_news(&moves, &night, (int)seat, number, &news);
        staged->notices[seat] = news.notices;
        staged->finding_counts[seat] = news.count;
        memcpy(staged->findings[seat], news.findings, news.count * sizeof *news.findings);
    }
}

static void play_day_attacks(MafiaCase *staged, const Tree *node, Errors *errors) {
    MafiaGame *game = &staged->game;
    MafiaMoves moves;
    int errors_before = errors->count;
    if (game->state.day_over)
        errors_at(errors, node->place, "the day has ended, so nobody can attack in it");
    mafia_case_read_moves(staged, node, WHEN_DAY, &moves, errors);
    if (errors->count > errors_before) return;
    mafia_begin_step(game);
    mafia_attack_by_day(game, (Seats)moves.acting, moves.actions);
    MAFIA_END_STEP(game, .kind = STEP_DAY_ATTACKS, .moves = &moves);
}

static bool check_vote(const MafiaState *state, Place place, Errors *errors) {
    if (mafia_may_vote(state)) return true;
    const char *cause = state->day_over       ? "the day has ended, so a night step must come first"
                        : state->table.trials ? "the day has had all its trials (rules.trials)"
                                              : "Day 1 has none (rules.day1_vote)";
    errors_at(errors, place, "no vote can be held: %s", cause);
    return false;
}

/* Those of `voters` who may vote on the accused. The rest are refused. */
static Seats seat_jury(MafiaCase *staged, Seats voters, int accused) {
    Seats jury = staged->game.state.table.alive & ~seat_bit(accused);
    staged->refused |= voters & ~jury;
    return voters & jury;
}

static void read_trial(MafiaCase *staged, const Tree *node, Errors *errors) {
    static const Name keys[] = {{"accused"}, {"guilty"}, {"innocent"}};
    MafiaTable *table = &staged->game.state.table;
    const Tree *found[COUNT_OF(keys)] = {node};
    bool in_full = node->kind == TREE_MAP;
    if (in_full) names_read_keys((Names)TABLE_OF(keys), node, "lynch", found, errors);
    if (!found[0]) errors_at(errors, node->place, "a trial needs its 'accused'");
    int accused = found[0] ? mafia_case_seat(staged, found[0], errors) : NOBODY;
    Seats guilty = mafia_case_seats(staged, found[1], errors);
    Seats innocent = mafia_case_seats(staged, found[2], errors);
    if (accused == NOBODY) return;
    if (!bits_has(table->alive, accused))
        errors_at(errors, node->place, "%s is dead and cannot be tried",
                  staged->player_names[accused]);
    if (guilty & innocent)
        errors_at(errors, node->place, "%s votes both guilty and innocent",
                  staged->player_names[bits_first(guilty & innocent)]);
    table->accused = accused;
    table->guilty =
        in_full ? seat_jury(staged, guilty, accused) : table->alive & ~seat_bit(accused);
    table->innocent = seat_jury(staged, innocent, accused);
}

static void play_trial(MafiaCase *staged, const Tree *node, Errors *errors) {
    MafiaGame *game = &staged->game;
    int errors_before = errors->count;
    if (check_vote(&game->state, node->place, errors)) read_trial(staged, node, errors);
    if (errors->count > errors_before) return;
    SINK_EMIT(game->sink, EVENT_ON_TRIAL, NO_RULE, mafia_who(game, game->state.table.accused));
    mafia_begin_step(game);
    mafia_close_trial(game);
    MAFIA_END_STEP(game, .kind = STEP_TRIAL);
}

static bool is_for_nobody(const MafiaCase *staged, const Tree *vote) {
    static const Name nobody = {"nobody", NULL, "nadie", "no_lynch|none"};
    return tree_is_null(vote) ||
           (vote->text && names_match(mafia_case_players(staged), vote->text) < 0 &&
            names_match((Names){&nobody, 1}, vote->text) == 0);
}

static void read_ballot(MafiaCase *staged, const Tree *node, Errors *errors) {
    MafiaTable *table = &staged->game.state.table;
    const Tree *votes[MAFIA_SEATS];
    Seats idle = table->alive;
    mafia_case_by_player(staged, node, "ballot", votes, errors);
    table->named = 0;
    FOR_EACH_BIT (seat, table->everyone) {
        int named = is_for_nobody(staged, votes[seat])
                        ? NOBODY
                        : mafia_case_seat(staged, votes[seat], errors);
        if (named == NOBODY) continue;
        if (!bits_has(table->alive, named)) staged->refused |= seat_bit(seat);
        if (!bits_has(table->alive, named) || !seat_jury(staged, seat_bit(seat), named)) continue;
        mafia_add_votes(table, named, seat_bit(seat));
        idle &= ~seat_bit(seat);
    }
    mafia_pass_votes(&staged->game, idle);
}

static void play_ballot(MafiaCase *staged, const Tree *node, Errors *errors) {
    MafiaGame *game = &staged->game;
    int errors_before = errors->count;
    if (check_vote(&game->state, node->place, errors)) read_ballot(staged, node, errors);
    if (errors->count > errors_before) return;
    mafia_tell_ballot(game, PHASE_BALLOT);
    mafia_begin_step(game);
    staged->accused = mafia_count_ballot(game);
    if (staged->accused != NOBODY && game->options->vote_mode == VOTE_PLURALITY) mafia_lynch(game);
    MAFIA_END_STEP(game, .kind = STEP_BALLOT);
}

/* `reveal`, or the role claimed. */
static MafiaClaim read_claim(const MafiaCase *staged, const Tree *node, int speaker,
                             Errors *errors) {
    MafiaClaim claim = {.kind = CLAIM_REVEAL, .speaker = (int8_t)speaker};
    if (node->kind == TREE_SCALAR && name_same(node->text, "reveal")) return claim;
    claim.kind = CLAIM_ROLE;
    claim.value = (uint8_t)mafia_case_role(staged, node, errors);
    return claim;
}

static void play_talk(MafiaCase *staged, const Tree *node, Errors *errors) {
    const MafiaState *state = &staged->game.state;
    const Tree *said[MAFIA_SEATS];
    MafiaClaim claims[MAFIA_SEATS];
    int count = 0, errors_before = errors->count;
    if (state->day_over) errors_at(errors, node->place, "the day has ended, so nobody can talk");
    mafia_case_by_player(staged, node, "talk", said, errors);
    FOR_EACH_BIT (seat, state->table.everyone) {
        if (tree_is_null(said[seat])) continue;
        claims[count] = read_claim(staged, said[seat], seat, errors);
        bool cannot_reveal = claims[count].kind == CLAIM_REVEAL &&
                             !(mafia_role(state, (int)seat)->does & EFFECT(REVEAL));
        if (bits_has(state->table.alive, seat) && !cannot_reveal)
            count++;
        else
            staged->refused |= seat_bit(seat);
    }
    if (errors->count > errors_before) return;
    count = mafia_publish(&staged->game, SPEECH_TALK, claims, count);
    staged->heard = 0;
    for (int i = 0; i < count; i++) staged->heard |= seat_bit(claims[i].speaker);
}

static const Name step_keys[] = {{"night"}, {"lynch"},  {"ballot"}, {"talk"},
                                 {"day"},   {"chance"}, {"parting"}};
static void (*const step_players[])(MafiaCase *, const Tree *, Errors *) = {
    play_night, play_trial, play_ballot, play_talk, play_day_attacks};
enum { KEY_CHANCE = COUNT_OF(step_players), KEY_PARTING };

/* The one kind of step that `found` holds, or -1. */
static int kind_of_step(const Tree *const *found, const Tree *step, Errors *errors) {
    int kind = -1, kinds = 0;
    for (int i = 0; i < KEY_CHANCE; i++) {
        if (found[i]) kind = i;
        kinds += found[i] != NULL;
    }
    if (kinds == 1) return kind;
    errors_at(errors, step->place,
              "a step needs exactly one of night, lynch, ballot, talk and day");
    return -1;
}

/* A case remembers what a death showed even after a revival. */
static void note_deaths(MafiaCase *staged, Seats dead) {
    const MafiaState *state = &staged->game.state;
    staged->died |= dead;
    staged->will_hidden = (staged->will_hidden & ~dead) | (state->will_hidden & dead);
    staged->will_forged = (staged->will_forged & ~dead) | (state->will_forged & dead);
    FOR_EACH_BIT (seat, dead) staged->bodies[seat] = state->table.bodies[seat];
}

bool mafia_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena,
                     Errors *errors) {
    MafiaCase *staged = position->data;
    MafiaGame *game = &staged->game;
    MafiaDraws *stated = ARENA_NEW(arena, MafiaDraws, 1);
    const Tree *found[COUNT_OF(step_keys)];
    int errors_before = errors->count;
    if (!names_read_keys((Names)TABLE_OF(step_keys), step, "a step", found, errors)) return false;
    int kind = kind_of_step(found, step, errors);
    if (game->state.outcome != UNDECIDED)
        errors_at(errors, step->place, "this step comes after the end of the game (outcome: %s)",
                  position->plan.layout.outcomes.items[game->state.outcome].id);
    read_chance(staged, found[KEY_CHANCE], stated, errors);
    state_by_owner(staged, DRAW_PARTING, found[KEY_PARTING], stated, errors);
    if (kind < 0 || errors->count > errors_before) return false;
    Seats alive = game->state.table.alive;
    game->sink = sink;
    game->stated = stated;
    memset(game->luck_drawn, 0, sizeof game->luck_drawn);
    step_players[kind](staged, found[kind], errors);
    note_deaths(staged, alive & ~game->state.table.alive);
    rule_bits_add(&position->fired, &game->fired);
    return errors->count == errors_before;
}
