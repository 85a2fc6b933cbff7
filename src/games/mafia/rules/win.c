/* Who has won (M-WIN-1 to M-WIN-6). */
#include "games/mafia/rules/rules.h"

static const uint8_t duel_ranking[] = {SIDE_JUGGERNAUT,    SIDE_WEREWOLF, SIDE_ARSONIST,
                                       SIDE_SERIAL_KILLER, SIDE_MEDUSA,   SIDE_MAFIA,
                                       SIDE_VAMPIRES};

static unsigned living_sides(const MafiaState *state) {
    unsigned sides = (unsigned)(mafia_living_side(state, SIDE_TOWN) != 0) << SIDE_TOWN |
                     (unsigned)(mafia_living_side(state, SIDE_MAFIA) != 0) << SIDE_MAFIA;
    FOR_EACH_BIT (seat, mafia_hostiles(state) & ~state->sides[SIDE_MAFIA] & state->table.alive)
        sides |= 1U << mafia_roles[mafia_role_at(state, seat)].side;
    return sides;
}

static bool mafia_has_the_numbers(const MafiaState *state, unsigned sides) {
    int mafia = bits_count(mafia_living_side(state, SIDE_MAFIA));
    int town = bits_count(mafia_living_side(state, SIDE_TOWN));
    bool against_town_alone = sides == (bit(SIDE_TOWN) | bit(SIDE_MAFIA));
    switch (mafia_options(state)->mafia_win) {
    case MAFIA_WIN_PARITY: return against_town_alone && mafia >= town;
    case MAFIA_WIN_MAJORITY: return against_town_alone && mafia > town;
    case MAFIA_WIN_ALL: return 2 * mafia >= bits_count(state->table.alive);
    default: return false;
    }
}

static bool can_only_stall(const MafiaSelf *self) {
    return self->role == ROLE_ESCORT || self->role == ROLE_TRANSPORTER ||
           (self->role == ROLE_JAILOR && self->charges == 0);
}

static int duel_winner(const MafiaState *state, unsigned sides, int *rule) {
    Seats town = mafia_living_side(state, SIDE_TOWN);
    if (town && !can_only_stall(&state->selves[bits_first(town)])) return UNDECIDED;
    *rule = town ? M_WIN_4_TOWN : M_WIN_4;
    for (int rank = 0; rank < COUNT_OF(duel_ranking); rank++)
        if (bits_has(sides, duel_ranking[rank])) return duel_ranking[rank];
    return UNDECIDED;
}

/* True of most positions, and quick to see. */
static inline bool is_far_from_over(const MafiaState *state) {
    int town = bits_count(mafia_living_side(state, SIDE_TOWN));
    return town > 1 && town > bits_count(mafia_living_side(state, SIDE_MAFIA)) &&
           mafia_hostiles(state) & state->table.alive;
}

int mafia_judge(const MafiaState *state, int *rule) {
    unsigned sides = living_sides(state);
    if (!mafia_several(sides)) {
        *rule = sides ? M_WIN_2 : M_WIN_1;
        return sides ? bits_first(sides) : OUTCOME_DRAW;
    }
    if (mafia_has_the_numbers(state, sides)) {
        *rule = M_WIN_3;
        return SIDE_MAFIA;
    }
    if (bits_count(state->table.alive) == 2 && mafia_options(state)->duel == DUEL_RANKED)
        return duel_winner(state, sides, rule);
    return UNDECIDED;
}

static Seats personal_winners(const MafiaState *state) {
    Seats winners = 0;
    FOR_EACH_BIT (seat, state->holders[ROLE_JESTER] | state->holders[ROLE_EXECUTIONER]) {
        winners |= (Seats)state->selves[seat].has_won << seat;
    }
    if (state->outcome == UNDECIDED) return winners;
    FOR_EACH_BIT (angel, state->holders[ROLE_GUARDIAN_ANGEL]) {
        int8_t ward = state->selves[angel].target;
        if (ward != NOBODY && bits_has(state->table.alive, ward)) winners |= seat_bit(angel);
    }
    if (state->outcome != SIDE_TOWN && state->outcome != OUTCOME_DRAW)
        winners |= mafia_living(state, ROLE_WITCH);
    return winners | mafia_living(state, ROLE_SURVIVOR);
}

Seats mafia_winners(const MafiaState *state) {
    bool side_won = state->outcome != UNDECIDED && state->outcome != OUTCOME_DRAW;
    return personal_winners(state) | (side_won ? state->sides[state->outcome] : 0);
}

static void note_personal_wins(MafiaGame *game) {
    const MafiaState *state = &game->state;
    Seats personal = personal_winners(state);
    Seats angels = personal & state->holders[ROLE_GUARDIAN_ANGEL];
    mafia_fire_if(game, M_WIN_6, personal);
    mafia_fire_if(game, M_WIN_6_DRAW, personal && state->outcome == OUTCOME_DRAW);
    mafia_fire_if(game, M_WIN_6_HAUNT_LOST, state->haunter != NOBODY);
    mafia_fire_if(game, M_WITCH_WINS, personal & state->holders[ROLE_WITCH]);
    mafia_fire_if(game, M_SURVIVOR_WINS, personal & state->holders[ROLE_SURVIVOR]);
    mafia_fire_if(game, M_ANGEL_WINS, angels);
    mafia_fire_if(game, M_ANGEL_WINS_DEAD, angels & ~state->table.alive);
}

static __attribute__((noinline)) void end_game(MafiaGame *game, int outcome, int rule) {
    game->state.outcome = outcome;
    mafia_fire_if(game, M_WIN_4, rule == M_WIN_4_TOWN);
    if (outcome == OUTCOME_DRAW)
        TELL(game, EVENT_DRAW, rule, 0);
    else
        TELL(game, EVENT_VICTORY, rule, outcome);
    if (game->state.sides[SIDE_NONE]) note_personal_wins(game);
    SINK_EMIT(game->sink, EVENT_WINNERS, NO_RULE, mafia_winners(&game->state));
}

static bool has_gone_quiet(const MafiaGame *game) {
    const MafiaTable *table = &game->state.table;
    return table->day >= game->options->quiet_from &&
           table->day - 1 - table->last_death >= game->options->quiet_days;
}

void mafia_check_win(MafiaGame *game, bool at_dawn) {
    int rule = NO_RULE;
    int outcome = is_far_from_over(&game->state) ? UNDECIDED : mafia_judge(&game->state, &rule);
    if (outcome != UNDECIDED) {
        bool nobody_voted = at_dawn && game->state.table.day == 2 && !game->options->day1_vote;
        mafia_fire_if(game, M_SMELL_NO_SAY, nobody_voted);
        end_game(game, outcome, rule);
    } else if (at_dawn && has_gone_quiet(game)) {
        mafia_fire(game, M_SMELL_STALEMATE);
        end_game(game, OUTCOME_DRAW, M_WIN_5);
    }
}
