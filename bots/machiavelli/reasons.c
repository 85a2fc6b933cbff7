/* Why a planning bot acts, as a replay tells it. The reasons for orders are read off the finished
 * orders, from the same values that chose them, so that plain runs pay nothing for them. */
#include "bots/machiavelli/planner.h"

const Name machbot_reasons[REASON_COUNT] = {
    [REASON_TAKE_NEUTRAL] = {"take_neutral", "marches on {province}, which nobody owns",
                             "avanza sobre {province}, que no tiene dueño"},
    [REASON_TAKE_OPEN] = {"take_open",
                          "marches on {province}, which {rival} has left without a garrison",
                          "avanza sobre {province}, que {rival} ha dejado sin guarnición"},
    [REASON_TAKE_CENTRE] = {"take_centre", "marches on {province}, to take it from {rival}",
                            "avanza sobre {province}, para quitársela a {rival}"},
    [REASON_START_SIEGE] = {"start_siege",
                            "marches on {province} to besiege the garrison of {rival}",
                            "avanza sobre {province} para asediar la guarnición de {rival}"},
    [REASON_LEAN] = {"lean", "marches on {province} to lean on {rival}, its strongest rival",
                     "avanza sobre {province} para presionar a {rival}, su rival más fuerte"},
    [REASON_LIFT_SIEGE] = {"lift_siege", "attacks {rival} in {province} to lift the siege",
                           "ataca a {rival} en {province} para levantar el asedio"},
    [REASON_COVER] = {"cover", "moves to cover {province}, which a rival can reach",
                      "acude a cubrir {province}, que está al alcance de un rival"},
    [REASON_HARASS] = {"harass",
                       "attacks {rival} in {province}, to drive it out or cut its support",
                       "ataca a {rival} en {province}, para desalojarlo o cortar su apoyo"},
    [REASON_APPROACH] = {"approach", "moves to {province}, nearer to cities it can take",
                         "va a {province}, más cerca de ciudades que puede tomar"},
    [REASON_SHUFFLE] = {"shuffle", "moves to {province}, having nothing better to do",
                        "va a {province}, a falta de algo mejor"},
    [REASON_GUARD] = {"guard", "stays to guard {province}, which a rival can reach",
                      "se queda a guardar {province}, que está al alcance de un rival"},
    [REASON_WAIT] = {"wait", "waits in {province}, as no move gains more",
                     "espera en {province}, pues ningún movimiento gana más"},
    [REASON_BESIEGE] = {"besiege", "besieges {rival} in {province}; turns to go: {number}",
                        "asedia a {rival} en {province}; turnos que faltan: {number}"},
    [REASON_SUPPORT_ATTACK] = {"support_attack",
                               "supports its advance on {province}, where it expects a fight",
                               "apoya su avance sobre {province}, donde espera combate"},
    [REASON_SUPPORT_HOLD] = {"support_hold",
                             "supports its unit in {province}, which may be attacked",
                             "apoya a su unidad en {province}, que puede ser atacada"},
    [REASON_SUPPORT_ALLY] = {"support_ally", "supports its ally {rival} in {province}",
                             "apoya a su aliado {rival} en {province}"},
    [REASON_CONVOY] = {"convoy", "ships an army to {province}, where it is of more use",
                       "embarca un ejército hacia {province}, donde es más útil"},
    [REASON_TO_FLEET] =
        {"to_fleet", "turns its army in {province} into a fleet, as more is to be won by sea",
         "convierte en flota su ejército de {province}, pues hay más que ganar por mar"},
    [REASON_TO_ARMY] =
        {"to_army", "turns its fleet in {province} into an army, as more is to be won by land",
         "convierte en ejército su flota de {province}, pues hay más que ganar por tierra"},
    [REASON_WALL] = {"wall", "garrisons {province}, which a rival can reach",
                     "guarnece {province}, que está al alcance de un rival"},
    [REASON_WALL_TO_COUNT] = {"wall_to_count",
                              "garrisons {province}, as only garrisoned cities count",
                              "guarnece {province}, pues solo cuentan las ciudades guarnecidas"},
    [REASON_RECRUIT_ARMY] = {"recruit_army",
                             "recruits an army in {province}, as there are cities to win",
                             "recluta un ejército en {province}, pues hay ciudades que ganar"},
    [REASON_RECRUIT_FLEET] = {"recruit_fleet",
                              "recruits a fleet in {province}, as there are ports to win",
                              "recluta una flota en {province}, pues hay puertos que ganar"},
    [REASON_MUSTER] =
        {"muster",
         "turns the garrison of {province} into an army, which is cheaper than recruiting one",
         "convierte en ejército la guarnición de {province}, más barato que reclutarlo"},
    [REASON_DRILL] = {"drill", "raises a garrison in {province}, to turn it into an army later",
                      "recluta una guarnición en {province}, para convertirla luego en ejército"},
    [REASON_RELIEVE] = {"relieve",
                        "relieves the famine in {province}, so that it can raise a garrison there",
                        "alivia la hambruna de {province}, para poder guarnecerla"},
    [REASON_STORE_GRAIN] = {"store_grain",
                            "buys relief for {province}, where famine is worth insuring against",
                            "compra alivio para {province}, donde compensa prevenir la hambruna"},
    [REASON_BRIBE] = {"bribe", "bribes the unit of {rival} that holds {province}, to gain the city",
                      "soborna a la unidad de {rival} que tiene {province}, para ganar la ciudad"},
    [REASON_BRIBE_LEADER] =
        {"bribe_leader",
         "bribes the unit that holds {province}, to take a city from {rival}, its strongest rival",
         "soborna a la unidad que tiene {province}, para quitar una ciudad a {rival}, su rival más "
         "fuerte"},
    [REASON_BRIBE_BESIEGER] =
        {"bribe_besieger", "bribes the besieger of {province}, which is about to fall to {rival}",
         "soborna al sitiador de {province}, a punto de caer ante {rival}"},
    [REASON_PLOT] = {"plot",
                     "pays {number}d to assassinate {rival}, with a city at stake between them",
                     "paga {number}d por asesinar a {rival}, con una ciudad en juego entre ambos"},
    [REASON_PLOT_LEADER] =
        {"plot_leader", "pays {number}d to assassinate {rival}, as this turn may decide the game",
         "paga {number}d por asesinar a {rival}, pues este turno puede decidir la partida"},
    [REASON_POOL] = {"pool", "sends {rival} the {number}d it lacks for a bribe against the leader",
                     "envía a {rival} los {number}d que le faltan para un soborno contra el líder"},
    [REASON_SUBSIDY] = {"subsidy", "sends {rival} {number}d to keep its units in the field",
                        "envía {number}d a {rival} para que mantenga sus unidades en campaña"},
    [REASON_CONVOY_ALLY] = {"convoy_ally", "ships an army of its ally {rival} to {province}",
                            "transporta a {province} un ejército de su aliado {rival}"},
    [REASON_SCRIPTED] = {"scripted",
                         "gives its unit in {province} the order that the set-up has written",
                         "da a su unidad de {province} la orden escrita en la configuración"},
    [REASON_PACT_MADE] = {"pact_made", "makes a pact with {rival}", "pacta con {rival}"},
    [REASON_PACT_AIMED] = {"pact_aimed", "agrees with a partner to make war on {rival}",
                           "acuerda con un socio hacer la guerra a {rival}"},
    [REASON_PACT_BROKEN] =
        {"pact_broken", "secretly resolves to betray {rival}, from whom it could take a city",
         "decide en secreto traicionar a {rival}, a quien podría quitar una ciudad"},
    [REASON_PACT_BETRAYED] = {"pact_betrayed", "ends its pact with {rival}, who has broken it",
                              "rompe su pacto con {rival}, que lo ha incumplido"},
    [REASON_PACT_OUTGROWN] = {"pact_outgrown",
                              "ends its pact with {rival}, who is close to winning",
                              "rompe su pacto con {rival}, que está cerca de ganar"},
    [REASON_PACT_SPENT] =
        {"pact_spent", "ends its pact with {rival}, having no other neighbour left to fight",
         "rompe su pacto con {rival}, pues no le queda otro vecino con quien luchar"},
    [REASON_LEAGUE] = {"league", "joins the league against {rival}, who is close to winning",
                       "se une a la liga contra {rival}, que está cerca de ganar"},
    [REASON_BUILD_ARMY] = {"build_army",
                           "wants an army in {province}, as more is to be won by land",
                           "quiere un ejército en {province}, pues hay más que ganar por tierra"},
    [REASON_BUILD_FLEET] = {"build_fleet",
                            "wants a fleet in {province}, as more is to be won by sea",
                            "quiere una flota en {province}, pues hay más que ganar por mar"},
    [REASON_BUILD_TO_GUARD] = {"build_to_guard",
                               "wants a unit in {province}, which a rival can reach",
                               "quiere una unidad en {province}, que está al alcance de un rival"},
    [REASON_REMOVE] = {"remove", "gives up its unit in {province}, which does least",
                       "renuncia a su unidad de {province}, la que menos hace"},
    [REASON_ERRAND] = {"errand",
                       "moves to {province}, on its way to a distant city that nobody owns",
                       "va a {province}, camino de una ciudad lejana sin dueño"},
    [REASON_DRIVE_OUT] = {"drive_out", "attacks {rival} in {province}, before it takes the city",
                          "ataca a {rival} en {province}, antes de que tome la ciudad"},
    [REASON_STAY_TO_TAKE] = {"stay_to_take", "stays in {province} to take it",
                             "se queda en {province} para tomarla"},
};

static Reason reason_for_prize(const Planner *planner, int city) {
    int owner = planner->board->owner[city];
    if (owner == NO_POWER) return REASON_TAKE_NEUTRAL;
    if (owner == planner->power)
        return provinces_has(planner->board->garrisons, city) ? REASON_LIFT_SIEGE
                                                              : REASON_DRIVE_OUT;
    if (owner == planner->stance.rival && planner->temper->envy) return REASON_LEAN;
    if (!has_money(planner->options)) return REASON_TAKE_CENTRE;
    return provinces_has(planner->board->garrisons, city) ? REASON_START_SIEGE : REASON_TAKE_OPEN;
}

static void explain_advance(const Planner *planner, int unit, int to) {
    const Board *board = planner->board;
    bool is_errand = planner_unit(planner, unit)->errand == to;
    const Row *pull = &planner->outlook.pull.on[board_field_type(board, unit)];
    Reason reason = planner->outlook.prize.at[to]                   ? reason_for_prize(planner, to)
                    : planner->outlook.guard.at[to]                 ? REASON_COVER
                    : provinces_has(planner_strangers(planner), to) ? REASON_HARASS
                    : is_errand                                     ? REASON_ERRAND
                    : pull->at[to] > pull->at[unit]                 ? REASON_APPROACH
                                                                    : REASON_SHUFFLE;
    bool is_against_unit =
        reason == REASON_LIFT_SIEGE || reason == REASON_DRIVE_OUT || reason == REASON_HARASS;
    planner_explain(planner, reason, to,
                    is_against_unit ? board->field_power[to] : board->owner[to], 0);
}

static void explain_support(const Planner *planner, Order order) {
    int power = planner->board->field_power[order.target];
    if (power != planner->power)
        planner_explain(planner, REASON_SUPPORT_ALLY, order.expected, power, 0);
    else
        planner_explain(
            planner, order.expected == order.target ? REASON_SUPPORT_HOLD : REASON_SUPPORT_ATTACK,
            order.expected, NO_POWER, 0);
}

static void explain_order(const Planner *planner, int unit, Order order) {
    const Board *board = planner->board;
    switch (order.kind) {
    case ADVANCE: explain_advance(planner, unit, order.target); break;
    case SUPPORT: explain_support(planner, order); break;
    case CONVOY:
        planner_explain(planner,
                        board->field_power[order.target] == planner->power ? REASON_CONVOY
                                                                           : REASON_CONVOY_ALLY,
                        order.expected, board->field_power[order.target], 0);
        break;
    case BESIEGE:
        planner_explain(planner, REASON_BESIEGE, unit, board->owner[unit],
                        planner->options->siege_turns - board->siege[unit]);
        break;
    case CONVERT:
        planner_explain(planner, order.target == FLEET ? REASON_TO_FLEET : REASON_TO_ARMY, unit,
                        NO_POWER, 0);
        break;
    default:
        planner_explain(planner,
                        planner->outlook.prize.at[unit]   ? REASON_STAY_TO_TAKE
                        : planner->outlook.guard.at[unit] ? REASON_GUARD
                                                          : REASON_WAIT,
                        unit, NO_POWER, 0);
    }
}

void machbot_explain_orders(const Planner *planner) {
    FOR_EACH_PROVINCE (unit, planner->board->field_of[planner->power]) {
        if (provinces_has(planner->view->script->units, unit))
            planner_explain(planner, REASON_SCRIPTED, unit, NO_POWER, 0);
        else
            explain_order(planner, unit, planner->submission->orders.field[unit]);
    }
}
