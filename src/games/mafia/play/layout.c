/* What a set-up measures. measure.c fills it in. */
#include "games/mafia/setup/plan.h"

/* The options' bounds keep every game shorter than this. */
enum { MOST_DAYS = INT16_MAX, MOST_LYNCHES = 1000 };

static const Column columns[MAFIA_COLUMNS] = {
    [COLUMN_OUTCOME] = {"outcome",
                        .help = {"The side that won, or a draw.", "El bando ganador, o empate."}},
    [COLUMN_LENGTH] = {"length", .min = 1, .max = MOST_DAYS,
                       .help = {"The day on which the game ended.",
                                "El día en que acabó la partida."}},
    [COLUMN_LYNCHES] = {"lynches", .max = MOST_LYNCHES,
                        .help = {"Players lynched.", "Jugadores linchados."}},
    [COLUMN_HOSTILE_LYNCHES] = {"hostile_lynches", .max = MOST_LYNCHES,
                                .help = {"Those of them on a side other than Town.",
                                         "De ellos, los de un bando distinto del Pueblo."}},
    [COLUMN_LYNCH_CHANCE] =
        {"lynch_chance", .max = MOST_LYNCHES * CERTAIN,
         .help = {"The hostile lynches that blind picks would have made, times 10,000.",
                  "Los linchamientos de hostiles que daría el azar, por 10.000."}},
    [COLUMN_DAYS_WITHOUT_LYNCH] = {"days_without_lynch", .max = MOST_DAYS,
                                   .help = {"Days with a vote but no lynch.",
                                            "Días con votación pero sin linchamiento."}},
    [COLUMN_FIRST_NIGHT_DEATHS] =
        {"first_night_deaths", .min = ABSENT, .max = MAFIA_SEATS,
         .help = {"Deaths on Night 1, or -1 if the game ended before it.",
                  "Muertes en la Noche 1, o -1 si la partida acabó antes."}},
    [COLUMN_FIRST_LYNCH] = {"first_lynch", .min = ABSENT,
                            .help = {"The role dealt to the first player lynched, if any was.",
                                     "El rol repartido al primer linchado, si lo hubo."}},
    [COLUMN_FIRST_DEATH] =
        {"first_death", .min = ABSENT,
         .help =
             {"The role dealt to the first player who died; of several at once, a random one's.",
              "El rol repartido al primer muerto; si hay varios a la vez, el de uno al azar."}},
    [COLUMN_SUSPICION_ERROR] =
        {"suspicion_error", .max = MOST_LYNCHES * CERTAIN,
         .help =
             {"The error of the table's suspicions, summed over the lynches, times 10,000.",
              "El error de las sospechas de la mesa, sumado en los linchamientos, por 10.000."}},
};

static const Name phases[] = {{"day", "Day", "Día"}, {"night", "Night", "Noche"}};

static const Column seat_columns[MAFIA_SEAT_COLUMNS] = {
    [SEAT_ROLE] = {"role", .help = {"The role dealt.", "El rol repartido."}},
    [SEAT_WON] = {"won", .max = 1, .help = {"1 if the player won.", "1 si el jugador ganó."}},
    [SEAT_FINAL_ROLE] = {"final_role", .help = {"The last role held.", "El último rol que tuvo."}},
    [SEAT_DEATH_DAY] =
        {"death_day", .min = ABSENT, .max = MOST_DAYS,
         .help = {"The number of the day or night of death, or -1 if alive at the end.",
                  "El número del día o la noche en que murió, o -1 si acabó vivo."}},
    [SEAT_DEATH_CAUSE] =
        {"death_cause",
         .help = {"The kind of killer; of several, the first in this column's order.",
                  "El tipo de asesino; si hay varios, el primero en el orden de esta columna."}},
    [SEAT_DEATH_PHASE] = {"death_phase", TABLE_OF(phases), .min = ABSENT,
                          .help = {"Whether the player died by day or by night, if at all.",
                                   "Si el jugador murió de día o de noche, si murió."}},
};

static const Metric metrics[] = {
    {{"length", "Length", "Duración"},
     COLUMN_LENGTH,
     PER_GAME,
     .bins = 128,
     .bin_width = 1,
     .unit = {"days", "días"},
     .help = {"The day on which the game ended.", "El día en que acabó la partida."}},
    {{"lynch_accuracy", "Lynch accuracy", "Acierto al linchar"},
     COLUMN_HOSTILE_LYNCHES,
     COLUMN_LYNCHES,
     .is_rate = true,
     .help = {"The share of lynches that hit a side other than Town.",
              "La parte de los linchamientos que alcanza a un bando distinto del Pueblo."}},
    {{"lynch_chance", "Lynch accuracy by chance", "Acierto al linchar por azar"},
     COLUMN_LYNCH_CHANCE,
     COLUMN_LYNCHES,
     .divisor = CERTAIN,
     .is_rate = true,
     .help = {"The accuracy of a blind pick among the living, at the same lynches.",
              "El acierto de elegir a ciegas entre los vivos en esos mismos linchamientos."}},
    {{"lynch_lift", "Lynch accuracy over chance", "Acierto al linchar frente al azar"},
     COLUMN_HOSTILE_LYNCHES,
     COLUMN_LYNCH_CHANCE,
     .multiplier = CERTAIN,
     .unit = {"times", "veces"},
     .help = {"Lynch accuracy divided by that of a blind pick: 1 is no better than chance.",
              "El acierto dividido por el de elegir a ciegas: 1 no mejora al azar."}},
    {{"days_without_lynch", "Days without a lynch", "Días sin linchamiento"},
     COLUMN_DAYS_WITHOUT_LYNCH,
     PER_GAME,
     .bins = 128,
     .bin_width = 1,
     .unit = {"days", "días"},
     .help = {"Days with a vote but no lynch.", "Días con votación pero sin linchamiento."}},
    {{"first_night_deaths", "First-night deaths", "Muertes en la primera noche"},
     COLUMN_FIRST_NIGHT_DEATHS,
     PER_GAME,
     .bins = MAFIA_SEATS + 2,
     .bin_width = 1,
     .unit = {"players", "jugadores"},
     .help = {"Players who die on Night 1.", "Jugadores que mueren en la Noche 1."}},
    {{"suspicion_error", "Error of suspicions", "Error de las sospechas"},
     COLUMN_SUSPICION_ERROR,
     COLUMN_LYNCHES,
     .divisor = CERTAIN,
     .is_rate = true,
     .help = {"At each lynch, the mean squared gap between the table's suspicion of a player and "
              "the truth (Brier's score): 0 for a table that knows, and at most 25% for one that "
              "has only counted heads.",
              "En cada linchamiento, la media del cuadrado de la distancia entre la sospecha de la "
              "mesa sobre un jugador y la verdad (puntuación de Brier): 0 si la mesa lo sabe todo, "
              "y como mucho el 25 % si solo ha contado cabezas."}},
};

static const Tally tally_models[] = {
    [TALLY_SURVIVAL] = {{"survival", "Survival by day", "Supervivencia por día"},
                        TALLY_CURVE,
                        TALLY_REMAINING,
                        .columns = {{"Day", "Día"}, .first = 1, .step = 1},
                        .help = {"The share still alive after each day and its night. Whoever is "
                                 "alive at the end counts as alive from then on.",
                                 "La parte que sigue viva tras cada día y su noche. Quien acaba "
                                 "vivo cuenta como vivo desde entonces."}},
    [TALLY_FATES] = {{"fates", "How each role ends", "Cómo acaba cada rol"},
                     TALLY_MATRIX,
                     TALLY_SHARE,
                     .columns = {{"Fate", "Destino"}},
                     .help = {"What killed the player who was dealt the role, if anything did.",
                              "Qué mató al jugador que recibió el rol, si algo lo hizo."}},
    [TALLY_DEATHS] =
        {{"deaths", "Causes of death", "Causas de muerte"},
         TALLY_COUNT,
         TALLY_PER_GAME,
         .rows = {{"Cause", "Causa"}},
         .columns = {{"Deaths", "Muertes"}, 1},
         .help =
             {"Players dead at the end, by cause. A shared kill counts for each kind of killer.",
              "Muertos al final, por causa. Una muerte compartida cuenta para cada tipo de "
              "asesino."}},
    [TALLY_ABILITY] =
        {{"ability", "How often each ability matters", "Cuánto importa cada habilidad"},
         TALLY_COUNT,
         TALLY_RATE,
         .columns = {{"Games", "Partidas"}, 1},
         .help = {"The share of games in which the role's ability changed something at least once.",
                  "La parte de las partidas en que la habilidad del rol cambió algo al menos una "
                  "vez."}},
    [TALLY_PAIRS] = {{"pairs", "Which roles help or hurt each other",
                      "Qué roles se ayudan o se estorban"},
                     TALLY_MATRIX,
                     TALLY_RATE,
                     .help = {"The win rate of the row's role when another player is dealt the "
                              "column's. Compare along a row.",
                              "Las victorias del rol de la fila cuando otro jugador recibe el de "
                              "la columna. Compara dentro de cada fila."}},
};

static Axis role_axis(const MafiaCast *cast, RoleSet roles, Phrase title, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, bits_count(roles));
    int count = 0;
    FOR_EACH_BIT (role, roles) names[count++] = cast->role_names[role];
    return (Axis){title, count, names};
}

/* The fates, less `survived`. */
static Axis cause_axis(const MafiaCast *cast, Phrase title, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, cast->cause_count);
    for (int cause = 0; cause < cast->cause_count; cause++)
        names[cause - (cause > FATE_SURVIVED)] = cast->cause_names[cause];
    return (Axis){title, cast->cause_count - 1, names};
}

static void survey_roles(MafiaPlan *plan) {
    RoleSet everywhere = plan->dealable, somewhere = 0;
    FOR_EACH_BIT (role, plan->dealable) {
        const MafiaRole *row = &plan->setup.cast.roles[role];
        plan->able |= (RoleSet)(row->ability_count || row->lives > 1 || row->vote > 1) << role;
    }
    for (int i = 0; i < plan->list.list_count; i++) {
        const MafiaSlots *list = &plan->lists[i];
        everywhere &= list->fixed;
        somewhere |= list->fixed;
        for (int slot = list->fixed_count; slot < plan->setup.seat_count; slot++)
            if (bits_count(list->slots[slot]) > 1) plan->optional |= list->slots[slot];
    }
    plan->optional |= somewhere & ~everywhere;
}

static void lay_out_tallies(Layout *layout, MafiaPlan *plan, Arena *arena) {
    const MafiaCast *cast = &plan->setup.cast;
    const Phrase role = {"Role", "Rol"};
    Tally *tallies = ARENA_NEW(arena, Tally, COUNT_OF(tally_models));
    Axis dealable = role_axis(cast, plan->dealable, role, arena);
    survey_roles(plan);
    plan->survival_days = plan->setup.seat_count * 2 / 3 + 2;
    for (int i = 0; i < COUNT_OF(tally_models); i++) tallies[i] = tally_models[i];
    tallies[TALLY_SURVIVAL].rows = tallies[TALLY_FATES].rows = tallies[TALLY_PAIRS].rows = dealable;
    tallies[TALLY_SURVIVAL].columns.count = plan->survival_days + 1;
    tallies[TALLY_FATES].columns =
        (Axis){tallies[TALLY_FATES].columns.title, cast->cause_count, cast->cause_names};
    tallies[TALLY_DEATHS].rows = cause_axis(cast, tallies[TALLY_DEATHS].rows.title, arena);
    tallies[TALLY_ABILITY].rows = role_axis(cast, plan->able, role, arena);
    tallies[TALLY_PAIRS].columns = role_axis(cast, plan->optional, (Phrase){"With", "Con"}, arena);
    layout->tallies = tallies;
    layout->tally_count = plan->optional ? TALLY_PAIRS + 1 : TALLY_PAIRS;
    for (int i = 0; i < layout->tally_count; i++)
        plan->tally_starts[i] = layout_tally_start(layout, i);
}

static Names outcome_names(const MafiaCast *cast, Arena *arena) {
    Name *names = memcpy(ARENA_NEW(arena, Name, cast->side_count), cast->side_names,
                         sizeof *names * (size_t)cast->side_count);
    names[OUTCOME_DRAW] = (Name){"draw", "Draw", "Empate", "tablas"};
    return (Names){names, cast->side_count};
}

static uint64_t possible_outcomes(const MafiaCast *cast) {
    uint64_t outcomes = bit(OUTCOME_DRAW) | bit(cast->lovers);
    FOR_EACH_BIT (role, cast->reachable)
        outcomes |= bit(cast->roles[role].side) | bit(cast->roles[role].ends_game);
    return outcomes & bits_below(NO_SIDE);
}

static void name_columns(Layout *layout, const MafiaCast *cast, Arena *arena) {
    Column *own = memcpy(ARENA_NEW(arena, Column, MAFIA_COLUMNS), columns, sizeof columns);
    Column *by_seat =
        memcpy(ARENA_NEW(arena, Column, MAFIA_SEAT_COLUMNS), seat_columns, sizeof seat_columns);
    own[COLUMN_OUTCOME].values = layout->outcomes;
    own[COLUMN_FIRST_LYNCH].values = own[COLUMN_FIRST_DEATH].values = layout->roles;
    by_seat[SEAT_ROLE].values = by_seat[SEAT_FINAL_ROLE].values = layout->roles;
    by_seat[SEAT_DEATH_CAUSE].values = (Names){cast->cause_names, cast->cause_count};
    layout->columns = own;
    layout->seat_columns = by_seat;
}

void mafia_lay_out(Plan *plan, MafiaPlan *mafia, Arena *arena) {
    const MafiaCast *cast = &mafia->setup.cast;
    plan->layout = (Layout){
        .outcomes = outcome_names(cast, arena),
        .roles = {cast->role_names, cast->role_count},
        .possible_outcomes = possible_outcomes(cast),
        .possible_roles = mafia->dealable,
        .teams = {cast->side_names, cast->side_count},
        .seat_count = mafia->setup.seat_count,
        .column_count = MAFIA_COLUMNS,
        .seat_column_count = MAFIA_SEAT_COLUMNS,
        .metrics = metrics,
        .metric_count = COUNT_OF(metrics),
        .rules = mafia->casting.rules,
    };
    name_columns(&plan->layout, cast, arena);
    lay_out_tallies(&plan->layout, mafia, arena);
}
