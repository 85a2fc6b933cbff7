/* The invariants, and the order in which a step is held against them. */
#include "games/mafia/audit/audit.h"
#include "games/mafia/cases/case.h"

const Rule mafia_invariants[INVARIANT_COUNT] = {
    [INVARIANT_LEDGER] =
        {"M-INV.ledger",
         {"The sets of roles and sides agree with the seats, and the dead bear no douse or trap.",
          "Los conjuntos de roles y bandos cuadran con los asientos, y los muertos no tienen "
          "gasolina ni trampas."}},
    [INVARIANT_DEAL] = {"M-INV.deal",
                        {"The deal fits the role list, and every target is legal.",
                         "El reparto encaja con la lista de roles y todo objetivo es legal."}},
    [INVARIANT_TALK] =
        {"M-INV.talk",
         {"The dead and the blackmailed are not heard, and only a role that may reveal does.",
          "No se oye a muertos ni a chantajeados, y solo se revela quien puede."}},
    [INVARIANT_VOTE] =
        {"M-INV.vote",
         {"Only the living vote, once each, and the votes decide who is tried and lynched.",
          "Solo votan los vivos, una vez, y los votos deciden a quién se juzga y se lincha."}},
    [INVARIANT_MOVES] = {"M-INV.moves",
                         {"Only the living act, within their role, and a team attacks once.",
                          "Solo actúan los vivos, según su rol, y un equipo ataca una vez."}},
    [INVARIANT_JAIL] = {"M-INV.jail",
                        {"Nobody acts from jail or visits the prisoner.",
                         "Nadie actúa desde la cárcel ni visita al preso."}},
    [INVARIANT_ATTACKS] = {"M-INV.attacks",
                           {"Every attack comes from a role that can make it, at its level.",
                            "Todo ataque viene de un rol que puede hacerlo, con su nivel."}},
    [INVARIANT_DEATHS] =
        {"M-INV.deaths",
         {"A player dies at night if, and only if, an attack beats their defence.",
          "Un jugador muere de noche si, y solo si, un ataque supera su defensa."}},
    [INVARIANT_ONCE] =
        {"M-INV.once",
         {"Nobody dies twice, and only a revival brings anyone back.",
          "Nadie muere dos veces, y solo una resurrección devuelve a alguien a la vida."}},
    [INVARIANT_BODIES] =
        {"M-INV.bodies",
         {"A body shows its true role, unless a rule hides or disguises it.",
          "Un cadáver muestra su rol real, salvo que una regla lo oculte o lo disfrace."}},
    [INVARIANT_RESULTS] =
        {"M-INV.results",
         {"What a player learns is true, or false in a way that the rules allow.",
          "Lo que un jugador averigua es cierto, o falso de un modo que las reglas permiten."}},
    [INVARIANT_CHARGES] = {"M-INV.charges",
                           {"Charges fall only by use, and never rise.",
                            "Las cargas solo bajan al usarse y nunca suben."}},
    [INVARIANT_ROLES] = {"M-INV.roles",
                         {"Roles change only as the rules say, and whenever they say so.",
                          "Los roles cambian solo como dicen las reglas, y siempre que lo dicen."}},
    [INVARIANT_WIN] = {"M-INV.win",
                       {"The outcome is the one that the living players give.",
                        "El resultado es el que corresponde a los jugadores vivos."}},
    [INVARIANT_ENDS] = {"M-INV.ends",
                        {"Time moves on, and a game in which nobody dies comes to an end.",
                         "El tiempo avanza, y una partida sin muertes llega a su fin."}},
    [INVARIANT_ORDER] = {"M-INV.order",
                         {"A night comes out the same with the players seated in another order.",
                          "Una noche sale igual con los jugadores sentados en otro orden."}},
};

bool mafia_check_step(const Plan *plan, const void *record, Rng *shuffle, Violation *violation) {
    const MafiaStep *step = record;
    bool is_night = step->kind == STEP_NIGHT;

    return (is_night ? mafia_check_night(step, violation)
                     : mafia_check_day(plan->data, step, violation)) &&
           mafia_check_state(step, violation) &&
           (!is_night || mafia_check_order(step, shuffle, violation));
}
