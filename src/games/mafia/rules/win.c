/* Who has won (M-WIN-1 to M-WIN-8). */
#include "games/mafia/rules/rules.h"

static unsigned living_sides(const MafiaState *state) {
    unsigned sides = (unsigned)(mafia_living_side(state, SIDE_TOWN) != 0) << SIDE_TOWN;
    FOR_EACH_BIT (seat, mafia_hostiles(state) & state->table.alive)
        sides |= 1U << mafia_role(state, (int)seat)->side;
    return sides;
}

static bool has_the_numbers(const MafiaState *state, int side, unsigned sides) {
    int members = bits_count(mafia_living_side(state, side));
    int town = bits_count(mafia_living_side(state, SIDE_TOWN));
    bool against_town_alone = sides == (bit(SIDE_TOWN) | bit(side));
    switch (mafia_options(state)->mafia_win) {
    case MAFIA_WIN_PARITY: return against_town_alone && members >= town;
    case MAFIA_WIN_MAJORITY: return against_town_alone && members > town;
    case MAFIA_WIN_ALL: return 2 * members >= bits_count(state->table.alive);
    default: return false;
    }
}

/* Two teams of one half each play on. */
static int winner_by_numbers(const MafiaState *state, unsigned sides) {
    unsigned winners = 0;
    FOR_EACH_BIT (side, sides & mafia_cast_of(state)->teams)
        winners |= (unsigned)(mafia_cast_of(state)->sides[side].by_numbers &&
                              has_the_numbers(state, (int)side, sides))
                   << side;
    return bits_count(winners) == 1 ? bits_first(winners) : UNDECIDED;
}

/* It could hold a killer off for ever, but never beat one. */
static bool can_only_stall(const MafiaState *state, int seat) {
    Effects left = 0;
    FOR_EACH_ABILITY (ability, mafia_cast_of(state), mafia_role_at(state, seat))
        if (state->selves[seat].uses[ability->index]) left |= ability->does;
    return left & (EFFECT(BLOCK) | EFFECT(SWAP) | EFFECT(JAIL)) && !(left & EFFECT(ATTACK));
}

static int duel_winner(const MafiaState *state, int *rule) {
    Seats town = mafia_living_side(state, SIDE_TOWN), others = state->table.alive & ~town;
    const MafiaRole *first = mafia_role(state, bits_first(others));
    *rule = town ? M_WIN_4_TOWN : M_WIN_4;
    if (town) return can_only_stall(state, bits_first(town)) ? first->side : UNDECIDED;
    const MafiaRole *second = mafia_role(state, bits_first(others & (others - 1)));
    return first->duel == second->duel  ? UNDECIDED
           : first->duel > second->duel ? first->side
                                        : second->side;
}

static bool lovers_are_left(const MafiaState *state) {
    Seats alive = state->table.alive;
    if (bits_count(alive) != 2 || !(state->selves[bits_first(alive)].partners & alive))
        return false;
    int side = mafia_role(state, bits_first(alive))->side;
    return side == SIDE_NONE || alive & ~state->sides[side];
}

int mafia_judge(const MafiaState *state, int *rule) {
    unsigned sides = living_sides(state);
    if (state->linked && lovers_are_left(state)) {
        *rule = M_LOVERS_WIN;
        return mafia_cast_of(state)->lovers;
    }
    if (!mafia_several(sides)) {
        *rule = sides ? M_WIN_2 : M_WIN_1;
        return sides ? bits_first(sides) : OUTCOME_DRAW;
    }
    int winner = winner_by_numbers(state, sides);
    *rule = M_WIN_3;
    if (winner == UNDECIDED && bits_count(state->table.alive) == 2 &&
        mafia_options(state)->duel == DUEL_RANKED)
        return duel_winner(state, rule);
    return winner;
}

/* With `outcome` undecided, only those who have already won. */
static Seats personal_winners(const MafiaState *state, int outcome) {
    Seats winners = 0, alive = state->table.alive;
    FOR_EACH_BIT (seat, state->sides[SIDE_NONE]) {
        int goal = outcome == UNDECIDED ? GOAL_NONE : mafia_role(state, (int)seat)->goal;
        bool wins =
            state->selves[seat].has_won ||
            (goal == GOAL_TARGET_ALIVE && mafia_is_among(alive, state->selves[seat].target));
        if (bits_has(alive, (int)seat))
            wins |= goal == GOAL_ALIVE ||
                    (goal == GOAL_TOWN_LOSES && outcome != SIDE_TOWN && outcome != OUTCOME_DRAW);
        winners |= (Seats)wins << seat;
    }
    return winners;
}

/* M-WIN-7: the first outcome of these winners' that is nobody else's, or UNDECIDED. */
static int sole_outcome(const MafiaState *state, Seats winners) {
    int outcome = NO_SIDE;
    FOR_EACH_BIT (seat, winners)
        if (mafia_role(state, (int)seat)->ends_game < outcome)
            outcome = mafia_role(state, (int)seat)->ends_game;
    return outcome == NO_SIDE ? UNDECIDED : outcome;
}

Seats mafia_winners(const MafiaState *state) {
    int outcome = state->outcome;
    Seats personal = personal_winners(state, outcome), sole = 0;
    if (outcome == UNDECIDED || outcome == OUTCOME_DRAW) return personal;
    if (outcome == mafia_cast_of(state)->lovers) return personal | state->table.alive;
    FOR_EACH_BIT (seat, mafia_cast_of(state)->has_sole_winner ? personal : 0)
        sole |= (Seats)(mafia_role(state, (int)seat)->ends_game == outcome) << seat;
    return sole ? sole : personal | state->sides[outcome];
}

static void note_personal_wins(MafiaGame *game) {
    const MafiaState *state = &game->state;
    Seats personal = mafia_winners(state) & state->sides[SIDE_NONE];
    if (state->outcome == game->cast->lovers) personal = personal_winners(state, state->outcome);
    mafia_fire_if(game, M_WIN_6, personal);
    mafia_fire_if(game, M_WIN_6_DRAW, personal && state->outcome == OUTCOME_DRAW);
    mafia_fire_if(game, M_WIN_6_HAUNT_LOST, state->haunter != NOBODY);
    FOR_EACH_BIT (seat, personal) {
        int goal = mafia_role(state, (int)seat)->goal;
        mafia_fire_if(game, M_WITCH_WINS, goal == GOAL_TOWN_LOSES);
        mafia_fire_if(game, M_SURVIVOR_WINS, goal == GOAL_ALIVE);
        mafia_fire_if(game, M_ANGEL_WINS, goal == GOAL_TARGET_ALIVE);
        mafia_fire_if(game, M_ANGEL_WINS_DEAD,
                      goal == GOAL_TARGET_ALIVE && !bits_has(state->table.alive, (int)seat));
    }
}

static __attribute__((noinline)) void end_game(MafiaGame *game, int outcome, int rule) {
    int sole = rule == M_WIN_7 || !game->cast->has_sole_winner
                   ? UNDECIDED
                   : sole_outcome(&game->state, personal_winners(&game->state, outcome));
    if (sole != UNDECIDED) {
        outcome = sole;
        rule = M_WIN_7;
    }
    game->state.outcome = outcome;
    mafia_fire_if(game, M_WIN_4, rule == M_WIN_4_TOWN);
    if (outcome == OUTCOME_DRAW)
        TELL(game, EVENT_DRAW, rule, 0);
    else
        TELL(game, EVENT_VICTORY, rule, outcome);
    if (game->state.sides[SIDE_NONE]) note_personal_wins(game);
    SINK_EMIT(game->sink, EVENT_WINNERS, NO_RULE, mafia_winners(&game->state));
}

/* True of most positions, and quick to see. */
static inline bool is_far_from_over(const MafiaState *state) {
    int town = bits_count(mafia_living_side(state, SIDE_TOWN));
    int hostiles = bits_count(mafia_hostiles(state) & state->table.alive);
    return town > 1 && town > hostiles && hostiles;
}

static bool has_gone_quiet(const MafiaGame *game) {
    const MafiaTable *table = &game->state.table;
    return table->day >= game->options->quiet_from &&
           table->day - 1 - table->last_death >= game->options->quiet_days;
}

void mafia_check_win(MafiaGame *game, bool at_dawn) {
    const MafiaState *state = &game->state;
    int rule = M_WIN_7, outcome = UNDECIDED;
    if (game->cast->has_sole_winner)
        outcome = sole_outcome(state, personal_winners(state, UNDECIDED));
    if (outcome == UNDECIDED && !is_far_from_over(state)) outcome = mafia_judge(state, &rule);
    if (outcome != UNDECIDED) {
        mafia_fire_if(game, M_SMELL_NO_SAY,
                      at_dawn && state->table.day == 2 && !game->options->day1_vote);
        end_game(game, outcome, rule);
    } else if (at_dawn && has_gone_quiet(game)) {
        mafia_fire(game, M_SMELL_STALEMATE);
        end_game(game, OUTCOME_DRAW, M_WIN_5);
    } else if (at_dawn && game->options->draw_day != NEVER &&
               state->table.day >= game->options->draw_day) {
        end_game(game, OUTCOME_DRAW, M_WIN_8);
    }
}
