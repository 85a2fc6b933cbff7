/* Plays a search's contenders. Each starts on a few games that earlier ones never saw, so that what
 * is learned from many of them does not rest on one run of luck. From there on all play the same
 * games, so that the few that get far are compared on equal terms, and so that two which differ
 * only in something unused show up as twins. */
#include "analysis/tune/contenders.h"

#include <math.h>

/* The first games of newcomers are numbered from here, far beyond any of the common games. */
#define FIRST_SCOUTING_GAME (UINT64_C(1) << 48)

bool field_has(const Field *field, const Candidate *candidate) {
    Arena scratch = {0};
    bool has = index_get(&field->seen, space_describe(field->space, candidate, &scratch));
    arena_free(&scratch);
    return has;
}

static bool prepare(const Field *field, Contender *contender) {
    int skills = field->tuning->skill_count;
    Errors refusals = {0};
    contender->variants = ARENA_NEW(&contender->arena, Variant, skills);
    contender->totals = memory_zeroed((size_t)skills, sizeof *contender->totals);
    bool taken = true;
    for (int skill = 0; taken && skill < skills; skill++) {
        Variant *variant = &contender->variants[skill];
        taken = tuning_variant(field->tuning, field->space, &contender->candidate, skill, variant,
                               &contender->arena, &refusals);
        if (taken) contender->totals[skill] = totals_new(&variant->plan.layout);
    }
    errors_free(&refusals);
    return taken;
}

Contender *field_enter(Field *field, const Candidate *candidate) {
    Arena *arena = &field->arena;
    int aims = field->tuning->aims.count;
    Contender *contender = ARENA_NEW(arena, Contender, 1);
    *contender = (Contender){*candidate,
                             space_describe(field->space, candidate, arena),
                             field->all.count,
                             space_change(field->space, candidate),
                             .seen = ARENA_NEW(arena, Belief, aims),
                             .prior = ARENA_NEW(arena, Belief, aims),
                             .believed = ARENA_NEW(arena, Belief, aims)};
    index_put(&field->seen, contender->description, contender, arena);
    field->all.items =
        memory_resize(field->all.items, (size_t)field->all.count + 1, sizeof(Contender *));
    field->all.items[field->all.count++] = contender;
    contender->refused = !prepare(field, contender);
    if (contender->refused) field_retire(field, contender);
    return contender;
}

void field_believe(const Field *field, Contender *contender) {
    Aims aims = field->tuning->aims;
    for (int i = 0; i < aims.count; i++) {
        Belief seen = contender->seen[i], prior = contender->prior[i];
        contender->believed[i] = seen;
        if (!seen.known || !prior.known || !(seen.error > 0)) continue;
        double share = pow(prior.error / hypot(prior.error, seen.error), 2);
        contender->believed[i] =
            (Belief){true, prior.mean + share * (seen.mean - prior.mean), sqrt(share) * seen.error};
    }
    contender->fit = fit_expected(aims, contender->believed);
}

static uint64_t digest_of(const Field *field, const Contender *contender) {
    uint64_t digest = 0;
    for (int skill = 0; skill < field->tuning->skill_count; skill++)
        digest += contender->totals[skill]->digest;
    return digest;
}

static void play(Field *field, Contenders players, uint64_t first, uint64_t games) {
    Arena arena = {0};
    Aims aims = field->tuning->aims;
    int skills = field->tuning->skill_count, count = players.count * skills;
    Variant *variants = ARENA_NEW(&arena, Variant, count);
    Totals **totals = ARENA_NEW(&arena, Totals *, count);
    for (int i = 0; i < count; i++) {
        variants[i] = players.items[i / skills]->variants[i % skills];
        totals[i] = players.items[i / skills]->totals[i % skills];
    }
    track_play(
        field->track,
        (Batch){.variants = variants, .variant_count = count, .first = first, .count = games},
        totals);
    for (int i = 0; i < players.count; i++) {
        Contender *contender = players.items[i];
        contender->games += games;
        for (int aim = 0; aim < aims.count; aim++)
            contender->seen[aim] =
                aim_belief(&aims.items[aim], contender->totals[aims.items[aim].skill]);
        field_believe(field, contender);
    }
    arena_free(&arena);
}

void field_scout(Field *field, Contenders newcomers, uint64_t games) {
    play(field, newcomers, FIRST_SCOUTING_GAME + field->track->games, games);
    for (int i = 0; i < newcomers.count; i++)
        newcomers.items[i]->first_digest = digest_of(field, newcomers.items[i]);
}

/* Depths are 16, 24, 32, 48, 64 and so on, so that contenders often take the same step together. */
static uint64_t next_depth(const Contender *contender) {
    uint64_t depth = 16, wanted = contender->depth + contender->games / 3;
    while (depth <= wanted && (depth != GAMES_TO_TELL_TWINS || contender->depth >= depth))
        depth += depth & (depth - 1) ? depth / 3 : depth / 2;
    return depth;
}

uint64_t field_step_cost(const Field *field, const Contender *contender) {
    return (next_depth(contender) - contender->depth) * (uint64_t)field->tuning->skill_count;
}

/* Of two twins the earlier one stays, unless the later is less changed and that is preferred. */
static void look_for_twin(const Field *field, Contender *contender) {
    contender->fingerprint = digest_of(field, contender) - contender->first_digest;
    for (int i = 0; i < field->all.count && !contender->is_twin; i++) {
        Contender *other = field->all.items[i];
        if (other == contender || other->is_twin || !other->totals ||
            other->fingerprint != contender->fingerprint)
            continue;
        bool stays = field->tuning->prefers_closest && contender->change < other->change;
        (stays ? other : contender)->is_twin = true;
    }
}

void field_deepen(Field *field, Contenders chosen) {
    Arena arena = {0};
    bool *done = ARENA_NEW(&arena, bool, chosen.count);
    Contenders together = {ARENA_NEW(&arena, Contender *, chosen.count)};
    for (int lead = 0; lead < chosen.count; lead++) {
        if (done[lead]) continue;
        uint64_t from = chosen.items[lead]->depth, to = next_depth(chosen.items[lead]);
        together.count = 0;
        for (int i = lead; i < chosen.count; i++)
            if (!done[i] && chosen.items[i]->depth == from && next_depth(chosen.items[i]) == to) {
                together.items[together.count++] = chosen.items[i];
                done[i] = true;
            }
        play(field, together, from, to - from);
        for (int i = 0; i < together.count; i++) {
            together.items[i]->depth = to;
            if (to == GAMES_TO_TELL_TWINS) look_for_twin(field, together.items[i]);
        }
    }
    arena_free(&arena);
}

void field_retire(const Field *field, Contender *contender) {
    if (contender->totals) totals_free_all(contender->totals, field->tuning->skill_count);
    arena_free(&contender->arena);
    contender->totals = NULL;
    contender->variants = NULL;
}

void field_free(Field *field) {
    for (int i = 0; i < field->all.count; i++) field_retire(field, field->all.items[i]);
    memory_free(field->all.items);
    arena_free(&field->arena);
}
