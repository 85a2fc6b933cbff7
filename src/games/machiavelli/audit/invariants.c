/* What the invariants are called, and how a checker reports one as broken. */
#include "games/machiavelli/audit/audit.h"

#include <stdio.h>

const Rule mach_invariants[INVARIANT_COUNT] = {
    [INV_BOARD] =
        {"K-INV.board",
         {"A province has one field unit and one owner at most, each of a living power",
          "Una provincia tiene como mucho una unidad de campo y un dueño, de potencias vivas"}},
    [INV_FOOTING] = {"K-INV.footing",
                     {"Every unit stands where its type can",
                      "Cada unidad está donde su tipo puede estar"}},
    [INV_IDS] = {"K-INV.ids",
                 {"No two units share an id", "No hay dos unidades con el mismo identificador"}},
    [INV_DUCATS] = {"K-INV.ducats",
                    {"Every ducat is accounted for", "Cada ducado está justificado"}},
    [INV_FUNDS] = {"K-INV.funds",
                   {"Nobody spends beyond the snapshot",
                    "Nadie gasta más que los fondos registrados"}},
    [INV_SEASON] = {"K-INV.season",
                    {"Before orders, units go only by famine, plague, debt or elimination",
                     "Antes de las órdenes solo se pierden unidades por hambruna, peste, deuda o "
                     "eliminación"}},
    [INV_UNITS] = {"K-INV.units",
                   {"A unit appears, moves, changes or goes only for a cause",
                    "Una unidad solo aparece, se mueve, cambia o desaparece por una causa"}},
    [INV_ORDERS] = {"K-INV.orders",
                    {"A legal order is carried out, and no other",
                     "Se ejecuta toda orden legal, y ninguna otra"}},
    [INV_BATTLES] = {"K-INV.battles",
                     {"An Advance succeeds exactly when it beats the resistance and every rival",
                      "Un avance triunfa justo cuando supera la resistencia y a cada rival"}},
    [INV_RETREATS] =
        {"K-INV.retreats",
         {"A dislodged unit goes to the first entry of its list that it can have",
          "Una unidad desalojada va a la primera provincia de su lista que puede tomar"}},
    [INV_SIEGES] = {"K-INV.sieges",
                    {"A siege's count follows one besieger, turn by turn",
                     "El contador de un asedio sigue a un solo asediador, turno a turno"}},
    [INV_CONTROL] = {"K-INV.control",
                     {"A province changes hands only to the unit that holds it",
                      "Una provincia solo cambia de manos a favor de la unidad que la ocupa"}},
    [INV_TOKENS] = {"K-INV.tokens",
                    {"Each attempt uses one token, and none comes back",
                     "Cada intento gasta una ficha, y ninguna vuelve"}},
    [INV_POWERS] = {"K-INV.powers",
                    {"A power leaves only for want of cities or orders, and leaves nothing behind",
                     "Una potencia solo sale por falta de ciudades o de órdenes, y no deja nada"}},
    [INV_OUTCOME] = {"K-INV.outcome",
                     {"The game ends when it should, and the best power wins",
                      "La partida termina cuando debe, y gana la mejor potencia"}},
    [INV_CENTRES] =
        {"K-INV.centres",
         {"Units are built and removed as asked, as far as the centres allow and require",
          "Las unidades se construyen y retiran como se pide, en lo que los centros permiten y "
          "exigen"}},
    [INV_SHUFFLE] = {"K-INV.shuffle",
                     {"A turn comes out the same with provinces, units and powers in another order",
                      "Un turno da lo mismo con provincias, unidades y potencias en otro orden"}},
};

static bool fault(const Check *check, Invariant invariant, const char *subject, const char *what) {
    Violation *violation = check->violation;
    violation->invariant = mach_invariants[invariant].id;
    snprintf(violation->detail, sizeof violation->detail, "turn %d, %.40s: %.90s",
             check->turn->board.turn, subject, what);
    return false;
}

bool mach_fault_at(const Check *check, Invariant invariant, int province, const char *what) {
    Names names = check->map->provinces;
    return fault(check, invariant,
                 province < names.count ? names.items[province].id : "off the map", what);
}

bool mach_fault_of(const Check *check, Invariant invariant, int power, const char *what) {
    Names names = check->map->powers;
    return fault(check, invariant, power < names.count ? names.items[power].id : "the game", what);
}

Powers mach_buyers(const Turn *turn, ItemKind kind, int target) {
    Powers buyers = 0;
    for (int power = 0; power < turn->map->power_count; power++)
        for (int i = 0; i < turn->moves.spending[power].count; i++) {
            Item item = turn->moves.spending[power].items[i];
            if (item.kind == kind && item.target == target && turn->receipts[power][i])
                buyers |= bit(power);
        }
    return buyers;
}
