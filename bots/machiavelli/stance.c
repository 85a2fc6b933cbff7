/* A power's share for each rival is a sum of its reasons to want that rival's cities. All the
 * rivals' are added at once, a byte each. */
#include "bots/machiavelli/stance.h"

/* A byte for each power: 1 for those in the set. */
static uint64_t bytes_of(uint64_t powers) {
    uint64_t own_bit = (Powers)powers * UINT64_C(0x0101010101010101) & UINT64_C(0x8040201008040201);
    return (own_bit + UINT64_C(0x7f7f7f7f7f7f7f7f)) >> 7 & UINT64_C(0x0101010101010101);
}

/* Lowers every byte that is above MOST_SHARE to it. None is above 127 + MOST_SHARE. */
static uint64_t capped(uint64_t bytes) {
    uint64_t ones = UINT64_C(0x0101010101010101),
             over = ((bytes + ones * (127 - MOST_SHARE)) >> 7 & ones) * 0xff;
    return (bytes & ~over) | (ones * MOST_SHARE & over);
}

void machbot_take_stance(Stance *stance, const Relations *relations, const Seat *seat,
                         const Survey *survey, const View *view, int power, Powers betrayed) {
    const Weights *weights = &seat->geography->weights;
    const Temper *temper = &seat->temper;
    int rival = survey->leader == power ? survey->runner_up : survey->leader;
    stance->rival = rival;
    stance->is_menace = temper->envy && is_menace(survey, view, weights, rival);
    stance->allies = relations->allies[power] & ~betrayed;
    Powers foes = view->board->alive & ~stance->allies & ~bit(power);
    const Board *board = view->board;
    Provinces unspared =
        provinces_of(board->owned_by, foes | (Powers)bit(power)) | board->owned_by[NO_POWER];
    stance->threat =
        (Reach){provinces_of(survey->reach, foes), provinces_of(survey->reach_twice, foes)};
    stance->hostile = provinces_of(board->field_of, foes);
    stance->spared = (board->field & ~stance->hostile & ~board->field_of[power]) |
                     (view->map->cities & ~unspared);
    int base = weights->stance_least +
               (weights->stance_most - weights->stance_least) * temper->aggression / CERTAIN;
    int envy = share_of(weights->stance_envy * temper->envy / CERTAIN,
                        stance->is_menace ? 2 * WHOLE : standing_of(survey, rival));
    uint64_t shares =
        bytes_of(foes) * base + bytes_of(foes & bit(rival)) * envy +
        bytes_of(foes & (relations->wronged_by[power] | relations->once_wronged_by[power])) *
            weights->stance_grudge +
        bytes_of(foes & bit(relations->prey[power])) * weights->stance_prey +
        bytes_of(foes & relations->targets[power]) * weights->stance_target;
    if (!survey->springs_left && view->options->at_turn_limit == LIMIT_MOST_CITIES)
        shares = capped(shares) + bytes_of(foes & survey->contenders) * weights->stance_contender;
    stance->shares = (ByteTable){{capped(shares), WHOLE}};
}
