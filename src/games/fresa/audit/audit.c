/* The list of invariants, and the one check that needs the rules: that a tick repeats. */
#include "games/fresa/audit/audit.h"

#include "games/fresa/rules/rules.h"

const Rule fresa_invariants[FRESA_INVARIANT_COUNT] = {
    {"F-INV-1",
     {"While a Fresa lives there is one ball, held or flying, and the dead hold nothing",
      "Mientras viva una Fresa hay una sola pelota, en mano o en vuelo, y las muertas no la "
      "tienen"}},
    {"F-INV-2",
     {"Only the holder winds up, never in cooldown, and at a target that the rules allow",
      "Solo la poseedora prepara un lanzamiento, nunca en cooldown y hacia un objetivo permitido"}},
    {"F-INV-3",
     {"Fresas stay on their platforms, and move only by walking at their pace or sliding",
      "Las Fresas no salen de su plataforma y solo se mueven caminando a su paso o deslizándose"}},
    {"F-INV-4",
     {"Releases equal catches plus expiries plus flying balls",
      "Los lanzamientos igualan a las recepciones, las pelotas perdidas y las que vuelan"}},
    {"F-INV-5",
     {"Only listed transitions occur, on time, and a tick played again gives the same state",
      "Solo hay transiciones previstas y a su tiempo, y repetir un tick da el mismo estado"}},
    {"F-INV-6",
     {"The ball stays in the arena and never tunnels through a healthy receiver or the player",
      "La pelota no sale del escenario ni atraviesa sin efecto a una receptora en condiciones o al "
      "jugador"}},
    {"F-INV-7",
     {"The player stays in the arena, is hurt only unshielded, and the game ends when it should",
      "El jugador no sale del escenario, solo recibe daño sin escudo y la partida acaba cuando "
      "debe"}},
    {"F-INV-8",
     {"No body or shot, nor a ball that should bounce, is in a block or has passed through one",
      "Ningún cuerpo ni disparo, ni la pelota si debe rebotar, está en un bloque o lo ha "
      "atravesado"}},
};

/* The second playing looks at everything that the first may have skipped as having no work. */
bool fresa_tick_repeats(const FresaPlan *plan, const FresaStep *step) {
    FresaGame game = {.posts = *step->posts, .plan = plan, .dice = {0, 1}, .fixed = step->chance};
    fresa_copy_state(&game.state, &step->before);
    fresa_resume(&game);
    fresa_tick(&game, &step->input);
    return memcmp(&game.state, step->after, fresa_state_size(step->after)) == 0;
}
