/* The Machiavelli bots as the tool sees them: their parameters and levels. */
#include "bots/machiavelli/parameters.h"

static const char fitted_weights[] = {
#include "bots/machiavelli/data/weights.yaml.inc"
};

static const char expert_values[] = {
#include "bots/machiavelli/data/expert.yaml.inc"
};

// clang-format off
#define SHARE(field, percent) \
    #field, OPTION_PERCENT, offsetof(Parameters, temper.field), (percent) * PERCENT, 0, CERTAIN, .step = 15 * PERCENT
#define SKILL(field) #field, OPTION_FLAG, offsetof(Parameters, temper.field), 1, .step = 1
#define WEIGHT(group, name, least, most, change, en, es) \
    {#group "." #name, OPTION_WHOLE, offsetof(Parameters, weights.group##_##name), least, least, most, \
     .help = {en, es}, .step = (change)},
// clang-format on

static const Option options[] = {
    {SHARE(aggression, 50),
     .help = {"How much it wants rivals' cities, beside neutral ones and its own",
              "Cuánto quiere las ciudades rivales, frente a las neutrales y las propias"}},
    {SHARE(thrift, 50), .help = {"How much a purchase must return before it spends",
                                 "Cuánto debe rendir una compra para que gaste"}},
    {SHARE(loyalty, 50),
     .help = {"How well it keeps its pacts and helps its allies; at 0% it makes none",
              "Cuánto cumple sus pactos y ayuda a sus aliados; con 0% no hace ninguno"}},
    {SHARE(envy, 50),
     .help = {"How hard it leans on its strongest rival, and joins others against it",
              "Cuánto presiona a su rival más fuerte, y se une a otras contra él"}},
    {SHARE(sociability, 80),
     .help = {"Chance each Spring that it would make a pact with a given neighbour",
              "Probabilidad, cada primavera, de que acepte un pacto con un vecino dado"}},
    {SHARE(reliability, 100), .help = {"Chance of handing in orders each turn",
                                       "Probabilidad de entregar órdenes cada turno"}},
    {SHARE(noise, 20), .help = {"How far it may misjudge a move, either way",
                                "Cuánto puede errar al valorar un movimiento, en ambos sentidos"}},
    {SHARE(opening_noise, 80), .help = {"The same in the first turn, so that its openings vary",
                                        "Lo mismo en el primer turno, para variar sus aperturas"}},
    {SKILL(teamwork), .help = {"Gives supports and convoys", "Da apoyos y hace convoyes"}},
    {SKILL(foresight),
     .help = {"Leaves units on guard, and budgets for upkeep and the end of the game",
              "Deja unidades de guardia y prevé el mantenimiento y el final de la partida"}},
    {SKILL(intrigue),
     .help = {"Bribes, assassinates and pays allies", "Soborna, asesina y paga a sus aliados"}},
    {SKILL(credit), .help = {"Under funds_check: each, runs up a debt in the last turn",
                             "Con funds_check: each, se endeuda en el último turno"}},
    {"slips", OPTION_PERCENT, offsetof(Parameters, temper.slips), 0, 0, CERTAIN,
     .help = {"For random: chance that an order or a payment ignores the rules",
              "Para random: probabilidad de que una orden o un pago ignore las reglas"}},
#include "bots/machiavelli/weights.def"
};

static const Preset levels[] = {
    [LEVEL_HOLD] = {{"hold", "Hold", "Quieto", "mantener"},
                    "{}",
                    {"Holds everywhere and spends nothing", "Mantiene todo y no gasta nada"}},
    [LEVEL_RANDOM] = {{"random", "Random", "Aleatorio"},
                      "{}",
                      {"Any legal order and any spending, with no aim",
                       "Cualquier orden legal y cualquier gasto, sin propósito"}},
    [LEVEL_NOVICE] = {{"novice", "Novice", "Novato"},
                      "{noise: 60%, envy: 0%, sociability: 40%, teamwork: false, "
                      "foresight: false, intrigue: false}",
                      {"Sends each unit after cities on its own, and spends on troops",
                       "Manda cada unidad por su cuenta a por ciudades y gasta en tropas"}},
    [LEVEL_STANDARD] = {{"standard", "Standard", "Estándar"},
                        "{}",
                        {"Plays the whole game, one turn at a time",
                         "Juega el juego entero, turno a turno"}},
    [LEVEL_EXPERT] = {{"expert", "Expert", "Experto"},
                      expert_values,
                      {"As standard, but tries its orders against sampled replies",
                       "Como standard, pero prueba sus órdenes contra respuestas simuladas"}},
};

const BotKit machiavelli_bots = {
    .parameters = {options, COUNT_OF(options), sizeof(Parameters), TABLE_OF(levels),
                   .defaults = fitted_weights},
    .default_level = LEVEL_STANDARD,
    .first_skilled_level = LEVEL_NOVICE,
    .policy = &machbot_policy,
};
