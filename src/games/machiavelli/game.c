/* Every table by which the tool knows Machiavelli: its options, presets, rule ids and benchmarks,
 * and the functions that play, check and show it. */
#include "games/machiavelli/game.h"

#include "games/machiavelli/audit/audit.h"
#include "games/machiavelli/cases/case.h"
#include "games/machiavelli/play/play.h"
#include "games/machiavelli/rules/rules.h"
#include "games/machiavelli/setup/atlas.h"
#include "games/machiavelli/setup/names.h"
#include "games/machiavelli/setup/plan.h"
#include "games/machiavelli/show/show.h"

enum { MOST_PRICE = 10000 };

static const Name defences[] = {{"orders", "orders", "órdenes"}, {"always", "always", "siempre"}};
static const Name convoy_breaks[] = {{"attack", "attack", "ataque"},
                                     {"dislodge", "dislodge", "desalojo"}};
static const Name clashes[] = {{"next", "next", "siguiente"}, {"disband", "disband", "disolver"}};
static const Name funds_checks[] = {{"cumulative", "cumulative", "acumulado"},
                                    {"each", "each", "cada uno"}};
static const Name fates[] = {{"hold", "hold", "mantener"}, {"eliminate", "eliminate", "eliminar"}};

static const Name controls[] = {{"every_turn", "every turn", "cada turno"},
                                {"autumn", "autumn", "otoño"}};
static const Name economies[] = {{"money", "money", "dinero"},
                                 {"centres", "centres", "centros", "centers"}};
static const Name limits[] = {{"most_cities", "most cities", "más ciudades"},
                              {"survivors", "survivors", "supervivientes"}};

// clang-format off
#define FLAG(field, value, en, es) {#field, OPTION_FLAG, offsetof(Options, field), value, .help = {en, es}}
#define CHOICE(field, names, en, es) \
    {#field, OPTION_CHOICE, offsetof(Options, field), 0, .choices = TABLE_OF(names), .help = {en, es}}
#define WHOLE(name, field, value, least, most, en, es) \
    {name, OPTION_WHOLE, offsetof(Options, field), value, least, most, .help = {en, es}}
#define OF_SCENARIO(field, en, es) \
    {#field, OPTION_WHOLE, offsetof(Options, field), 0, 1, MAX_TURNS, \
     .word = {"scenario", "scenario", "escenario"}, .help = {en, es}}
// clang-format on

static const Option options[] = {
    CHOICE(defence, defences,
           "Whether a unit that supports, convoys or fails to advance defends with 0, or always "
           "defends",
           "Si una unidad que apoya, transporta o no logra avanzar defiende con 0, o defiende "
           "siempre"),
    CHOICE(convoy_break, convoy_breaks, "What makes a fleet drop out of a convoy",
           "Qué hace que una flota abandone un convoy"),
    FLAG(own_attack_cuts, 1, "An Advance cuts its own power's supports and convoys",
         "Un avance corta los apoyos y convoyes de su propia potencia"),
    FLAG(dislodge_cuts, 0, "A dislodged unit's support is cut",
         "Se corta el apoyo de una unidad desalojada"),
    FLAG(retreat_bans, 0,
         "No retreat to the attacker's origin or to a province left empty by a tie",
         "No hay retirada al origen del atacante ni a una provincia vacía por un empate"),
    CHOICE(retreat_clash, clashes, "What units do when several claim one retreat",
           "Qué hacen varias unidades que piden la misma retirada"),
    CHOICE(funds_check, funds_checks,
           "Whether items add up against the snapshot, or each is checked alone",
           "Si los gastos se suman contra los fondos registrados, o cada uno se comprueba solo"),
    FLAG(income_needs_garrison, 0, "Only garrisoned cities pay",
         "Solo pagan las ciudades con guarnición"),
    FLAG(capture_garrison, 0, "A city that is taken gets a free garrison",
         "Una ciudad tomada recibe una guarnición gratis"),
    FLAG(city_needs_garrison, 0, "Only garrisoned cities count for elimination and victory",
         "Solo las ciudades con guarnición cuentan para la eliminación y la victoria"),
    WHOLE("siege_turns", siege_turns, 2, 1, UINT8_MAX, "Turns of siege that take a city",
          "Turnos de asedio que toman una ciudad"),
    WHOLE("upkeep.army", upkeep[ARMY], 3, 0, MOST_PRICE, "An army's yearly upkeep",
          "Mantenimiento anual de un ejército"),
    WHOLE("upkeep.fleet", upkeep[FLEET], 3, 0, MOST_PRICE, "A fleet's yearly upkeep",
          "Mantenimiento anual de una flota"),
    WHOLE("upkeep.garrison", upkeep[GARRISON], 1, 0, MOST_PRICE, "A garrison's yearly upkeep",
          "Mantenimiento anual de una guarnición"),
    WHOLE("price.army", price[ARMY], 6, 0, MOST_PRICE, "Ducats to recruit an army",
          "Ducados para reclutar un ejército"),
    WHOLE("price.fleet", price[FLEET], 6, 0, MOST_PRICE, "Ducats to recruit a fleet",
          "Ducados para reclutar una flota"),
    WHOLE("price.garrison", price[GARRISON], 3, 0, MOST_PRICE, "Ducats to recruit a garrison",
          "Ducados para reclutar una guarnición"),
    WHOLE("price.bribe", bribe_price, 15, 0, MOST_PRICE, "Ducats to bribe a unit",
          "Ducados para sobornar a una unidad"),
    WHOLE("price.relief", relief_price, 3, 0, MOST_PRICE, "Ducats to relieve a province's famine",
          "Ducados para socorrer a una provincia"),
    WHOLE("price.conversion", conversion_price, 0, 0, MOST_PRICE,
          "Ducats to make a garrison an army", "Ducados para convertir una guarnición en ejército"),
    WHOLE("price.assassination", assassination_price, 6, 0, MOST_PRICE,
          "Ducats for each sixth of a chance to assassinate",
          "Ducados por cada sexto de probabilidad de asesinar"),
    WHOLE("famine_dice", famine_dice, 1, 0, MAX_PROVINCES,
          "Dice rolled for famine each Spring; each marks up to two provinces",
          "Dados de hambruna cada primavera; cada uno marca hasta dos provincias"),
    FLAG(plague, 0, "Plague may strike in Summer", "La peste puede golpear en verano"),
    FLAG(assassination, 1, "Powers may attempt assassinations",
         "Las potencias pueden intentar asesinatos"),
    FLAG(bribes, 1, "Powers may bribe units", "Las potencias pueden sobornar unidades"),
    CHOICE(inactive, fates, "What becomes of a power at its third strike",
           "Qué le pasa a una potencia a la tercera falta"),
    OF_SCENARIO(victory_cities, "Cities that win at the end of Autumn",
                "Ciudades que dan la victoria al final del otoño"),
    OF_SCENARIO(turn_limit, "The last turn", "El último turno"),
    CHOICE(at_turn_limit, limits,
           "Whether the most cities win after the last turn, or all who hold one share a draw",
           "Si tras el último turno gana quien tiene más ciudades, o empatan todas las que tienen "
           "alguna"),
    WHOLE("seasons", seasons, SEASONS, 2, SEASONS, "Turns in a year; with 2 there is no Summer",
          "Turnos de un año; con 2 no hay verano"),
    CHOICE(control, controls, "When a unit takes the province that it stands in",
           "Cuándo toma una unidad la provincia en la que está"),
    CHOICE(economy, economies,
           "Whether units are bought with ducats, or each city keeps one as in Diplomacy",
           "Si las unidades se compran con ducados, o cada ciudad mantiene una como en Diplomacy"),
    FLAG(conversions, 1, "Units may convert", "Las unidades pueden convertirse"),
    FLAG(convoys, 1, "Fleets may convoy armies", "Las flotas pueden transportar ejércitos"),
    {"city_income", OPTION_WHOLE, offsetof(Options, city_income), INCOME_OF_MAP, 0, MAX_INCOME,
     .word = {"map", "map", "mapa"}, .word_value = INCOME_OF_MAP,
     .help = {"What every city pays in Spring, in place of its own income",
              "Lo que paga cada ciudad en primavera, en lugar de sus propios ingresos"}},
    WHOLE("garrisons_per_upkeep", garrisons_per_upkeep, 1, 1, MAX_PROVINCES,
          "Garrisons that one payment of upkeep.garrison keeps; a part counts whole",
          "Guarniciones que mantiene un pago de upkeep.garrison; una fracción cuenta entera"),
};

#define DIPLOMACY                                                                                  \
    "defence: always, convoy_break: dislodge, own_attack_cuts: false, dislodge_cuts: true, "       \
    "retreat_bans: true, retreat_clash: disband"

static const Preset presets[] = {
    {{"document", "Document", "Documento"},
     "{}",
     {"The rules as the game's edge-case document gives them",
      "Las reglas según el documento de casos límite del juego"}},
    {{"diplomacy", "Diplomacy", "Diplomacy"},
     "{" DIPLOMACY "}",
     {"Movement and retreats as in Diplomacy", "Movimiento y retiradas como en Diplomacy"}},
    {{"full_diplomacy", "Full Diplomacy", "Diplomacy completo"},
     "{" DIPLOMACY ", seasons: 2, control: autumn, economy: centres, at_turn_limit: survivors}",
     {"The whole of Diplomacy: two seasons, supply centres, builds and draws",
      "Diplomacy entero: dos estaciones, centros de suministro, construcciones y empates"}},
    {{"server", "Server", "Servidor"},
     "{defence: always, convoys: false, funds_check: each, income_needs_garrison: true, "
     "capture_garrison: true, city_needs_garrison: true, city_income: 3, upkeep: {army: 1, fleet: "
     "1, garrison: 1}, garrisons_per_upkeep: 2}",
     {"The web game as its server plays it", "El juego web tal como lo resuelve su servidor"}},
};

static const Preset readings[] = {
    {{"cheap_upkeep", "upkeep 1, 1, 0", "mantenimiento 1, 1, 0"},
     "{upkeep: {army: 1, fleet: 1, garrison: 0}}",
     {"Upkeep as the game's other texts give it",
      "El mantenimiento según los otros textos del juego"}},
    {{"flat_upkeep", "upkeep 3, 3, 3", "mantenimiento 3, 3, 3"},
     "{upkeep: {army: 3, fleet: 3, garrison: 3}}",
     {"The edge-case document read as 3 ducats for every unit",
      "El documento de casos límite leído como 3 ducados por cada unidad"}},
    {{"no_famine", "no famine", "sin hambruna"},
     "{famine_dice: 0}",
     {"Famine is left out", "Se omite la hambruna"}},
    {{"wide_famine", "13 famine dice", "13 dados de hambruna"},
     "{famine_dice: 13}",
     {"A die for every five of Italy's provinces, as one text has it",
      "Un dado por cada cinco provincias de Italia, según uno de los textos"}},
    {{"dear_conversion", "conversions cost 3d", "conversiones a 3d"},
     "{price: {conversion: 3}}",
     {"A garrison turned army costs as much as a recruit",
      "Una guarnición convertida en ejército cuesta lo mismo que reclutarlo"}},
    {{"diplomacy_movement", "Diplomacy's movement", "movimiento de Diplomacy"},
     "{" DIPLOMACY "}",
     {"All six options of the diplomacy preset together",
      "Las seis opciones del preajuste diplomacy juntas"}},
};

static Phrase scenario_summary(const Scenario *scenario, Arena *arena) {
    int powers = bits_count(scenario->powers),
        cities = scenario->victory_cities[bits_first(scenario->powers)];
    return (Phrase){arena_format(arena, "%d powers; %d cities win; %d turns", powers, cities,
                                 scenario->turn_limit),
                    arena_format(arena, "%d potencias; ganan %d ciudades; %d turnos", powers,
                                 cities, scenario->turn_limit)};
}

static Phrase home_summary(const Atlas *atlas, int power, Arena *arena) {
    const PowerStart *start = &atlas->scenarios[0].starts[power];
    int cities = provinces_count(start->homes & atlas->map.cities);
    const char *scenario = atlas->scenario_names.items[0].id;
    return (Phrase){arena_format(arena, "In %s: cities %d, units %d, ducats %d", scenario, cities,
                                 start->unit_count, start->ducats),
                    arena_format(arena, "En %s: ciudades %d, unidades %d, ducados %d", scenario,
                                 cities, start->unit_count, start->ducats)};
}

static const Phrase map_summaries[] = {
    {"Italy as the game's edge-case document needs it",
     "Italia tal como la requiere el documento de casos límite del juego"},
    {"Italy as the web game's own data has it; play it with the preset server",
     "Italia según los datos del propio juego web; se juega con el preajuste server"},
    {"The Diplomacy board; play it with the preset full_diplomacy",
     "El tablero de Diplomacy; se juega con el preajuste full_diplomacy"},
};

static int entries(Arena *arena, const Entry **out) {
    Errors errors = {0};
    const Atlas *italy = mach_atlas(NULL, arena, &errors);
    errors_free(&errors);
    if (!italy) return 0;
    Entry *list = ARENA_NEW(
        arena, Entry, italy->map.power_count + italy->scenario_names.count + mach_map_names.count);
    int count = 0;
    for (int i = 0; i < italy->map.power_count; i++)
        list[count++] =
            (Entry){"powers", italy->map.powers.items[i], home_summary(italy, i, arena)};
    for (int i = 0; i < italy->scenario_names.count; i++)
        list[count++] = (Entry){"scenarios", italy->scenario_names.items[i],
                                scenario_summary(&italy->scenarios[i], arena)};
    for (int i = 0; i < mach_map_names.count; i++)
        list[count++] = (Entry){"maps", mach_map_names.items[i], map_summaries[i]};
    *out = list;
    return count;
}

static const Benchmark benchmarks[] = {
    {"italy1454_6 standard", "{game: machiavelli, bots: standard, games: 10000}", "turn"},
    {"italy1454_6 expert", "{game: machiavelli, bots: expert, games: 600}", "turn"},
    {"diplomacy standard",
     "{game: machiavelli, setup: {map: standard}, rules: {preset: full_diplomacy}, games: 2000}",
     "turn"},
};

const Rule mach_rules[MACH_RULE_COUNT] = {
#define RULE(name, id, en, es) {id, {en, es}, RULE_OF_PLAY},
#define SPECIAL(rule, ...) RULE(__VA_ARGS__)
#define SMELL(name, id, en, es) {id, {en, es}, RULE_SMELL},
#include "games/machiavelli/rules.def"
};

const GameSchema machiavelli_schema = {
    .name = {"machiavelli", "Machiavelli", "Machiavelli", "Maquiavelo"},
    .summary = {"Powers of Renaissance Italy write secret orders that are carried out together",
                "Las potencias de la Italia del Renacimiento escriben órdenes secretas que se "
                "ejecutan a la vez"},
    .options = {options, COUNT_OF(options), sizeof(Options), TABLE_OF(presets)},
    .readings = TABLE_OF(readings),
    .rules = TABLE_OF(mach_rules),
    .starter_setup =
        "setup:\n"
        "  map: italy                # italy_server, standard, or a file of your own\n"
        "  scenario: italy1454_6     # `balanza describe machiavelli` lists the others\n"
        "  # ducats: {florence: 20}  # ducats, homes and units override the scenario's\n"
        "\n"
        "targets:\n"
        "  florence: [10%, 25%]      # how often Florence should win\n"
        "  spread: {max: 15%}        # the best power's win rate minus the worst's\n",
    .entries = entries,
    .write_out = mach_write_out,
    .benchmarks = benchmarks,
    .benchmark_count = COUNT_OF(benchmarks),
};

const GamePlay machiavelli_play = {mach_prepare, mach_seat_bots, mach_play_game};

const GameCases machiavelli_cases = {TABLE_OF(mach_case_keys), mach_open_case, mach_step_case,
                                     mach_case_state,          mach_canonical, mach_hand_over};

const GameAudit machiavelli_audit = {
    .invariants = TABLE_OF(mach_invariants),
    .check = mach_check_step,
    .chaos = mach_chaos,
    .capture = mach_capture,
    .cuts = {.names = "ducats|units", .kept = "map"},
};

const GameSearch machiavelli_search = {.substitutes = mach_substitutes,
                                       .provinces = mach_province_changes};

const GameView machiavelli_view = {
    .events = mach_events,
    .event_count = COUNT_OF(mach_events),
    .spell = mach_spell,
    .hints = &mach_hints,
    .draw = mach_draw_frame,
    .key = mach_key,
    .key_count = COUNT_OF(mach_key),
    .table_headings = mach_table_headings,
    .table_column_count = COUNT_OF(mach_table_headings),
    .causes = {"uncontested", "neighbours", "income_by_year"},
};
