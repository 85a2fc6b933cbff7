/* What a campaign measures. */
#include "games/machiavelli/play/columns.h"
#include "games/machiavelli/play/play.h"

const Name mach_order_kinds[ORDER_KINDS] = {
    {"hold", "Hold", "Mantener"},      {"advance", "Advance", "Avanzar"},
    {"support", "Support", "Apoyar"},  {"convoy", "Convoy", "Convoy"},
    {"besiege", "Besiege", "Asediar"}, {"convert", "Convert", "Convertirse"},
};

static const Name item_kinds[ITEM_KINDS] = {
    {"transfer", "Transfer", "Transferencia"},
    {"assassination", "Assassination", "Asesinato"},
    {"bribe", "Bribe", "Soborno"},
    {"relief", "Relief", "Socorro"},
    {"recruitment", "Recruitment", "Reclutamiento"},
};

static const Name other_outcomes[OTHER_OUTCOMES] = {
    {"shared", "Shared victory", "Victoria compartida", "compartida"},
    {"draw", "Draw", "Empate"},
};

enum { MOST_EVENTS = MAX_TURNS * MAX_PROVINCES, MOST_POINTS = 60 };

typedef struct Figure {
    Name name;
    int most;
    Phrase help;
} Figure;

/* The columns from COLUMN_OUTRIGHT on. Each is also a metric. */
static const Figure figures[] = {
    {{"outright", "Won on cities", "Victoria por ciudades"},
     1,
     {"Games that ended with a power at the victory count",
      "Partidas que terminaron con una potencia en la cifra de victoria"}},
    {{"top_cities", "Leader's cities", "Ciudades del líder"},
     MAX_PROVINCES,
     {"The most cities that a power ends with",
      "El mayor número de ciudades con que termina una potencia"}},
    {{"lead", "Lead", "Ventaja"},
     MAX_PROVINCES,
     {"Cities between the first power and the second at the end",
      "Ciudades entre la primera potencia y la segunda al final"}},
    {{"eliminations", "Eliminations", "Eliminaciones"},
     MAX_POWERS,
     {"Powers eliminated", "Potencias eliminadas"}},
    {{"battles", "Battles", "Batallas"},
     MOST_EVENTS,
     {"Provinces that two powers fought over, summed over turns. A head-to-head counts in both "
      "provinces if tied, else in the loser's",
      "Provincias disputadas por dos potencias, sumadas por turnos. Un choque de frente cuenta en "
      "ambas si hay empate; si no, en la del vencido"}},
    {{"dislodgements", "Dislodgements", "Desalojos"},
     MOST_EVENTS,
     {"Units dislodged", "Unidades desalojadas"}},
    {{"conquests", "Conquests", "Conquistas"},
     MOST_EVENTS,
     {"Cities that began a turn with one power and ended it with another",
      "Ciudades que empezaron un turno con una potencia y lo terminaron con otra"}},
    {{"bribes", "Bribes", "Sobornos"},
     MOST_EVENTS *MAX_POWERS,
     {"Bribes paid", "Sobornos pagados"}},
    {{"assassinations", "Assassinations", "Asesinatos"},
     MAX_POWERS *MAX_POWERS,
     {"Times that a power lost a turn to an assassin",
      "Veces que una potencia perdió un turno por un asesino"}},
};

static Names joined(Names first, Names second, Arena *arena) {
    Name *items = ARENA_NEW(arena, Name, first.count + second.count);
    memcpy(items, first.items, (size_t)first.count * sizeof *items);
    memcpy(items + first.count, second.items, (size_t)second.count * sizeof *items);
    return (Names){items, first.count + second.count};
}

static Names seat_powers(Campaign *campaign, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, MAX_POWERS);
    FOR_EACH_BIT (power, campaign->start.alive) {
        int seat = campaign->seat_count++;
        campaign->seat_of[power] = (uint8_t)seat;
        campaign->power_of[seat] = (uint8_t)power;
        names[seat] = campaign->atlas->map.powers.items[power];
    }
    campaign->seat_of[NO_POWER] = (uint8_t)campaign->seat_count;
    return (Names){names, campaign->seat_count};
}

static Figure cities_of(const Name *power, Arena *arena) {
    const char *en = name_in(power, LANGUAGE_EN), *es = name_in(power, LANGUAGE_ES);
    return (Figure){{arena_format(arena, "cities_%s", power->id),
                     arena_format(arena, "Cities: %s", en),
                     arena_format(arena, "Ciudades: %s", es)},
                    MAX_PROVINCES,
                    {"The power's cities at the end", "Las ciudades de la potencia al final"}};
}

static void lay_out_columns(Layout *layout, int turn_limit, Arena *arena) {
    int count = COLUMN_FIRST_CITIES + layout->seat_count;
    Column *columns = ARENA_NEW(arena, Column, count);
    Metric *metrics = ARENA_NEW(arena, Metric, count - 1);
    Phrase turns_played = {"Turns played", "Turnos jugados"};
    columns[COLUMN_OUTCOME] =
        (Column){"outcome", layout->outcomes, .help = {"Who won", "Quién ganó"}};
    columns[COLUMN_LENGTH] = (Column){"length", .min = 0, .max = turn_limit, .help = turns_played};
    int bin_width = turn_limit / MAX_METRIC_BINS + 1;
    metrics[0] = (Metric){{"length", "Length", "Duración"},
                          COLUMN_LENGTH,
                          PER_GAME,
                          .bins = turn_limit / bin_width + 2,
                          .bin_width = bin_width,
                          .unit = {"turns", "turnos"},
                          .help = turns_played};
    for (int i = COLUMN_FIRST_OWN; i < count; i++) {
        Figure figure = i < COLUMN_FIRST_CITIES
                            ? figures[i - COLUMN_FIRST_OWN]
                            : cities_of(&layout->teams.items[i - COLUMN_FIRST_CITIES], arena);
        columns[i] = (Column){figure.name.id, .min = 0, .max = figure.most, .help = figure.help};
        metrics[i - 1] = (Metric){figure.name, i, PER_GAME, .is_rate = i == COLUMN_OUTRIGHT,
                                  .help = figure.help};
    }
    layout->columns = columns;
    layout->column_count = count;
    layout->metrics = metrics;
    layout->metric_count = count - 1;
}

static void lay_out_seat_columns(Layout *layout, int turn_limit, Arena *arena) {
    Column *columns = ARENA_NEW(arena, Column, SEAT_COLUMN_COUNT);
    columns[SEAT_ROLE] = (Column){"role", layout->roles, .help = {"The power", "La potencia"}};
    columns[SEAT_WON] = (Column){"won", .max = 1,
                                 .help = {"It won, alone or in a shared victory",
                                          "Ganó, sola o en una victoria compartida"}};
    columns[SEAT_CITIES] = (Column){"cities", .max = MAX_PROVINCES,
                                    .help = {"Its cities at the end", "Sus ciudades al final"}};
    columns[SEAT_DUCATS] = (Column){"ducats", .min = -INT32_MAX, .max = INT32_MAX,
                                    .help = {"Its treasury at the end; a debt is negative",
                                             "Su tesoro al final; una deuda es negativa"}};
    columns[SEAT_UNITS] = (Column){"units", .max = MAX_POSTS,
                                   .help = {"Its units at the end, garrisons included",
                                            "Sus unidades al final, guarniciones incluidas"}};
    columns[SEAT_ELIMINATED] = (Column){
        "eliminated", .min = ABSENT, .max = turn_limit,
        .help = {"The turn of its elimination, or -1", "El turno de su eliminación, o -1"}};
    layout->seat_columns = columns;
    layout->seat_column_count = SEAT_COLUMN_COUNT;
}

static const Tally tallies_without_axes[TALLY_TOTAL] = {
    [BY_CITIES] =
        {{"cities_by_turn", "Cities by turn", "Ciudades por turno"},
         TALLY_CURVE,
         TALLY_MEAN,
         .help = {"Cities owned after each turn. A game that has ended keeps its last count",
                  "Ciudades tras cada turno. Una partida terminada conserva su última cifra"}},
    [BY_OWNER] = {{"owners", "Who ends up owning each province", "Quién acaba con cada provincia"},
                  TALLY_MAP,
                  TALLY_SHARE,
                  .help = {"Each province's owner at the end",
                           "El dueño de cada provincia al final"}},
    [BY_BATTLES] = {{"battles", "Where battles happen", "Dónde hay batallas"},
                    TALLY_MAP,
                    TALLY_PER_GAME,
                    .help = {"Turns in which two powers fought over the province",
                             "Turnos en que dos potencias se disputaron la provincia"}},
    [BY_CONQUESTS] =
        {{"conquests", "Who takes cities from whom", "Quién quita ciudades a quién"},
         TALLY_MATRIX,
         TALLY_PER_GAME,
         .help =
             {"Cities taken by march, siege or bribe, from their owner at the start of the turn",
              "Ciudades tomadas por avance, asedio o soborno a quien las tenía al empezar el "
              "turno"}},
    [BY_DUCATS] = {{"final_ducats", "Ducats at the end", "Ducados al final"},
                   TALLY_COUNT,
                   TALLY_MEAN,
                   .help = {"Each treasury at the end, counted up to 30,000 either side of zero",
                            "Cada tesoro al final, contado hasta 30.000 a cada lado del cero"}},
    [BY_UNITS] = {{"final_units", "Units at the end", "Unidades al final"},
                  TALLY_COUNT,
                  TALLY_MEAN,
                  .help = {"Armies, fleets and garrisons at the end",
                           "Ejércitos, flotas y guarniciones al final"}},
    [BY_FALLS] = {{"eliminated", "Eliminations", "Eliminaciones"},
                  TALLY_COUNT,
                  TALLY_RATE,
                  .help = {"How often each power is eliminated",
                           "Con qué frecuencia es eliminada cada potencia"}},
    [BY_ORDERS] = {{"orders", "Orders", "Órdenes"},
                   TALLY_COUNT,
                   TALLY_PER_GAME,
                   .help = {"Orders carried out by armies and fleets, and garrisons' conversions",
                            "Órdenes de ejércitos y flotas, y conversiones de guarniciones"}},
    [BY_SPENDING] = {{"spending", "Spending", "Gastos"},
                     TALLY_COUNT,
                     TALLY_PER_GAME,
                     .help = {"Items accepted", "Gastos aceptados"}},
    [BY_INCOME] =
        {{"income_by_year", "Income by year", "Ingresos por año"},
         TALLY_CURVE,
         TALLY_MEAN,
         .help =
             {"What each power's cities yield as a year begins, famine aside; with no money, its "
              "centres. A game that has ended keeps its last figure",
              "Lo que rinden las ciudades de cada potencia al empezar el año, sin contar la "
              "hambruna; sin dinero, sus centros. Una partida terminada conserva su última cifra"}},
    [BY_UNCONTESTED] =
        {{"uncontested", "Who takes each neutral city uncontested",
          "Quién toma sin disputa cada ciudad neutral"},
         TALLY_MAP,
         TALLY_SHARE,
         .help = {"The power that reaches it first, if there has been no battle for it",
                  "La potencia que llega primero, si no ha habido batalla por ella"}},
    [BY_NEIGHBOURS] = {{"neighbours", "Who fights whom", "Quién lucha con quién"},
                       TALLY_MATRIX,
                       TALLY_MEAN,
                       .help = {"Battles in a game between each pair of powers",
                                "Batallas por partida entre cada par de potencias"}},
};

static Axis axis_of(const char *en, const char *es, Names names) {
    return (Axis){{en, es}, names.count, names.items};
}

static void lay_out_tallies(Layout *layout, Campaign *campaign, Arena *arena) {
    static const Name nobody = {"nobody", "Nobody", "Nadie"};
    Axis powers = axis_of("Power", "Potencia", layout->teams), one = {.count = 1};
    Axis owners =
        axis_of("Owner", "Dueño", joined(layout->teams, (Names){&mach_neutral, 1}, arena));
    Axis provinces = axis_of("Province", "Provincia", campaign->atlas->map.provinces);
    Axis turns = {{"Turn", "Turno"}, campaign->point_count, NULL, 0, campaign->turns_per_point};
    Axis orders = axis_of("Order", "Orden", (Names)TABLE_OF(mach_order_kinds));
    Axis items = axis_of("Item", "Gasto", (Names)TABLE_OF(item_kinds));
    Axis takers = axis_of("Taken by", "Tomada por", layout->teams);
    Axis losers = {{"Taken from", "Quitada a"}, owners.count, owners.names};
    Axis years = {{"Year", "Año"},
                  campaign->year_count,
                  NULL,
                  campaign->options.first_year,
                  campaign->years_per_point};
    Axis first_takers =
        axis_of("Taken by", "Tomada por", joined(layout->teams, (Names){&nobody, 1}, arena));
    Axis foes = axis_of("Against", "Contra", layout->teams);
    const Axis axes[TALLY_TOTAL][2] = {
        [BY_CITIES] = {powers, turns},
        [BY_OWNER] = {provinces, owners},
        [BY_BATTLES] = {provinces, one},
        [BY_CONQUESTS] = {takers, losers},
        [BY_DUCATS] = {powers, one},
        [BY_UNITS] = {powers, one},
        [BY_FALLS] = {powers, one},
        [BY_ORDERS] = {orders, one},
        [BY_SPENDING] = {items, powers},
        [BY_INCOME] = {powers, years},
        [BY_UNCONTESTED] = {provinces, first_takers},
        [BY_NEIGHBOURS] = {powers, foes},
    };
    Tally *tallies = ARENA_NEW(arena, Tally, TALLY_TOTAL);
    for (int i = 0; i < TALLY_TOTAL; i++) {
        tallies[i] = tallies_without_axes[i];
        tallies[i].rows = axes[i][0];
        tallies[i].columns = axes[i][1];
    }
    if (!has_money(&campaign->options))
        tallies[BY_INCOME].name =
            (Name){tallies[BY_INCOME].name.id, "Centres by year", "Centros por año"};
    layout->tallies = tallies;
    layout->tally_count = TALLY_TOTAL;
    for (int i = 0; i < TALLY_TOTAL; i++) campaign->tally_start[i] = layout_tally_start(layout, i);
}

void mach_lay_out(Plan *plan, Campaign *campaign, Arena *arena) {
    const Map *map = &campaign->atlas->map;
    int turn_limit = campaign->options.turn_limit ? campaign->options.turn_limit : MAX_TURNS;
    Layout *layout = &plan->layout;
    plan->data = campaign;
    campaign->turns_per_point = (turn_limit + MOST_POINTS - 1) / MOST_POINTS;
    campaign->point_count =
        (turn_limit + campaign->turns_per_point - 1) / campaign->turns_per_point + 1;
    int years = (turn_limit - 1) / campaign->options.seasons + 1;
    campaign->years_per_point = (years + MOST_POINTS - 1) / MOST_POINTS;
    campaign->year_count = (years - 1) / campaign->years_per_point + 1;
    *layout = (Layout){
        .outcomes = joined(map->powers, (Names)TABLE_OF(other_outcomes), arena),
        .roles = map->powers,
        .possible_outcomes = campaign->start.alive | bits_below(OTHER_OUTCOMES) << map->power_count,
        .possible_roles = campaign->start.alive,
        .teams = seat_powers(campaign, arena),
        .rules = TABLE_OF(mach_rules),
        .picture = campaign->atlas->picture,
    };
    layout->seat_count = campaign->seat_count;
    lay_out_columns(layout, turn_limit, arena);
    lay_out_seat_columns(layout, turn_limit, arena);
    lay_out_tallies(layout, campaign, arena);
}
