/* A finished game into its row and the tallies. */
#include "games/mafia/setup/plan.h"

typedef struct SeatCells {
    int32_t *role, *won, *final_role, *death_day, *death_cause, *death_phase;
} SeatCells;

/* A tally's wins and trials, which stand side by side and are added to in one step. */
typedef uint64_t Trials __attribute__((vector_size(16), aligned(8), may_alias));

/* A role's row or column on an axis that holds `roles`. */
static size_t rank_in(RoleSet roles, int role) {
    return (size_t)bits_count(roles & (bit(role) - 1));
}

static void fill_seats(const MafiaState *state, const uint8_t *dealt, const SeatCells *cells,
                       uint64_t *deaths) {
    Seats winners = mafia_winners(state);
    for (int seat = 0, seats = state->table.setup->seat_count; seat < seats;
         seat++, winners >>= 1) {
        cells->role[seat] = dealt[seat];
        cells->won[seat] = (int32_t)(winners & 1);
        cells->final_role[seat] = mafia_role_at(state, seat);
    }
    FOR_EACH_BIT (seat, state->table.alive) {
        cells->death_day[seat] = cells->death_phase[seat] = ABSENT;
        cells->death_cause[seat] = FATE_SURVIVED;
    }
    FOR_EACH_BIT (seat, state->table.everyone & ~state->table.alive) {
        const MafiaBody *body = &state->table.bodies[seat];
        cells->death_day[seat] = body->day;
        cells->death_phase[seat] = !body->by_day;
        cells->death_cause[seat] = bits_first(body->causes);
        FOR_EACH_BIT (cause, body->causes) deaths[cause - (cause > FATE_SURVIVED)]++;
    }
}

static void tally_role(const MafiaPlan *plan, const SeatCells *cells, int seat, bool mattered,
                       uint64_t *tallies) {
    int role = cells->role[seat];
    size_t row = rank_in(plan->dealable, role), days = (size_t)plan->survival_days;
    size_t day = (size_t)(cells->death_day[seat] - 1); /* ABSENT becomes huge */
    tallies[plan->tally_starts[TALLY_SURVIVAL] + row * (days + 1) + (day < days ? day : days)]++;
    tallies[plan->tally_starts[TALLY_FATES] + row * (size_t)plan->setup.cast.cause_count +
            (size_t)cells->death_cause[seat]]++;
    if (!bits_has(plan->able, role)) return;
    uint64_t *ability = tallies + plan->tally_starts[TALLY_ABILITY] + 2 * rank_in(plan->able, role);
    ability[0] += mattered;
    ability[1]++;
}

static void tally_pairs(const MafiaPlan *plan, const SeatCells *cells, Seats counted,
                        RoleSet present, RoleSet repeated, uint64_t *tallies) {
    size_t width = 2 * (size_t)bits_count(plan->optional), columns[MAFIA_SEATS];
    int count = 0;
    FOR_EACH_BIT (role, present & plan->optional)
        columns[count++] = 2 * rank_in(plan->optional, role);
    FOR_EACH_BIT (seat, counted) {
        int role = cells->role[seat];
        Trials trial = {(uint64_t)cells->won[seat], 1};
        uint64_t *row =
            tallies + plan->tally_starts[TALLY_PAIRS] + rank_in(plan->dealable, role) * width;
        for (int i = 0; i < count; i++) *(Trials *)&row[columns[i]] += trial;
        /* A lone holder is no company for himself. */
        if (bits_has(plan->optional & ~repeated, role))
            *(Trials *)&row[2 * rank_in(plan->optional, role)] -= trial;
    }
}

/* Only the first seat dealt each role counts. Seats are shuffled, so it is a fair sample, and with
 * one trial a game the tallies' intervals hold. */
static void tally_roles(const MafiaPlan *plan, const MafiaGame *game, const SeatCells *cells,
                        uint64_t *tallies) {
    RoleSet present = 0, repeated = 0;
    Seats counted = 0;
    for (int seat = 0; seat < plan->setup.seat_count; seat++) {
        RoleSet role = bit(cells->role[seat]);
        counted |= (Seats) !(present & role) << seat;
        repeated |= present & role;
        present |= role;
    }
    FOR_EACH_BIT (seat, counted)
        tally_role(plan, cells, seat, bits_has(game->mattered, seat), tallies);
    if (plan->optional) tally_pairs(plan, cells, counted, present, repeated, tallies);
}

void mafia_measure(const MafiaPlan *plan, const MafiaGame *game, const uint8_t *dealt,
                   const MafiaScore *score, Record *record, uint64_t *tallies) {
    int32_t *cells = record->cells, *first = cells + MAFIA_COLUMNS;
    int seats = plan->setup.seat_count;
    SeatCells seat_cells = {first + SEAT_ROLE * seats,        first + SEAT_WON * seats,
                            first + SEAT_FINAL_ROLE * seats,  first + SEAT_DEATH_DAY * seats,
                            first + SEAT_DEATH_CAUSE * seats, first + SEAT_DEATH_PHASE * seats};
    cells[COLUMN_OUTCOME] = game->state.outcome;
    cells[COLUMN_LENGTH] = game->state.table.day;
    cells[COLUMN_LYNCHES] = score->lynches;
    cells[COLUMN_HOSTILE_LYNCHES] = score->hostile_lynches;
    cells[COLUMN_LYNCH_CHANCE] = score->chance;
    cells[COLUMN_DAYS_WITHOUT_LYNCH] = score->days_without_lynch;
    cells[COLUMN_FIRST_NIGHT_DEATHS] = score->first_night_deaths;
    cells[COLUMN_FIRST_LYNCH] = score->first_lynch == NOBODY ? ABSENT : dealt[score->first_lynch];
    cells[COLUMN_FIRST_DEATH] = score->first_death == NOBODY ? ABSENT : dealt[score->first_death];
    cells[COLUMN_SUSPICION_ERROR] = score->suspicion_error;
    record->fired = game->fired;
    fill_seats(&game->state, dealt, &seat_cells, tallies + plan->tally_starts[TALLY_DEATHS]);
    tally_roles(plan, game, &seat_cells, tallies);
}
