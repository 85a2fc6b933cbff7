#include "analysis/tune/race.h"

#include <stdlib.h>

Contender *contender_new(const Experiment *experiment, const Space *space,
                         const Candidate *candidate, Errors *refusals) {
    Contender *contender = memory_zeroed(1, sizeof *contender);
    Arena *arena = &contender->arena;
    contender->candidate = *candidate;
    contender->description = space_describe(space, candidate, arena);
    if (experiment_variant(experiment, contender->description, space_patch(space, candidate, arena),
                           &contender->variant, arena, refusals)) {
        contender->totals = totals_new(&contender->variant.plan.layout);
        return contender;
    }
    contender_free(contender);
    return NULL;
}

void contender_free(Contender *contender) {
    if (!contender) return;
    memory_free(contender->totals);
    arena_free(&contender->arena);
    memory_free(contender);
}

static void field_add(Field *field, Contender *contender) {
    field->items = memory_resize(field->items, (size_t)field->count + 1, sizeof *field->items);
    field->items[field->count++] = contender;
}

static bool is_new(Track *track, const Space *space, const Candidate *candidate) {
    Arena scratch = {0};
    const char *description = space_describe(space, candidate, &scratch);
    bool seen = index_get(&track->seen, description) != NULL;
    if (!seen)
        index_put(&track->seen, arena_format(track->arena, "%s", description), "", track->arena);
    arena_free(&scratch);
    return !seen;
}

void field_enter(Field *field, Track *track, const Space *space, const Candidate *candidate) {
    if (!is_new(track, space, candidate)) return;
    Errors refusals = {0};
    Contender *contender = contender_new(track->experiment, space, candidate, &refusals);
    errors_free(&refusals);
    if (!contender) return;
    contender->number = track->candidates++;
    field_add(field, contender);
}

void field_absorb(Field *field, Field *from) {
    for (int i = 0; i < from->count; i++) field_add(field, from->items[i]);
    memory_free(from->items);
    *from = (Field){0};
}

void field_cut(Field *field, int count) {
    while (field->count > count) contender_free(field->items[--field->count]);
    if (field->count) return;
    memory_free(field->items);
    field->items = NULL;
}

static int compare_fits(const void *left, const void *right) {
    const Contender *a = *(Contender *const *)left, *b = *(Contender *const *)right;
    if (a->fit.value != b->fit.value) return a->fit.value < b->fit.value ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* Plays those that have the fewest games, up to the next fewest or to `games`. */
static bool play_hindmost(const Field *field, Track *track, uint64_t games) {
    uint64_t first = games, end = games;
    for (int i = 0; i < field->count; i++)
        if (field->items[i]->totals->games < first) first = field->items[i]->totals->games;
    if (first == games) return false;
    Variant *variants = memory_zeroed((size_t)field->count, sizeof *variants);
    Totals **totals = memory_zeroed((size_t)field->count, sizeof *totals);
    int count = 0;
    for (int i = 0; i < field->count; i++) {
        Contender *contender = field->items[i];
        uint64_t played = contender->totals->games;
        if (played > first && played < end) end = played;
        if (played > first) continue;
        variants[count] = contender->variant;
        totals[count++] = contender->totals;
    }
    Batch batch = {track->experiment->game,  variants, count, track->seed, first, end - first,
                   .threads = track->threads};
    track->stopped = !track->player->play(track->player, &batch, totals, track->errors);
    track->games += batch.count * (uint64_t)count;
    memory_free(variants);
    memory_free(totals);
    return true;
}

void field_play(Field *field, Track *track, uint64_t games) {
    while (!track->stopped && play_hindmost(field, track, games))
        scope_progress(track->games, track->budget);
    for (int i = 0; i < field->count; i++)
        field->items[i]->fit = fit_of(track->experiment, field->items[i]->totals);
    if (field->count) qsort(field->items, (size_t)field->count, sizeof *field->items, compare_fits);
}

static int better_half(int count, int keep) {
    return (count + 1) / 2 > keep ? (count + 1) / 2 : keep;
}

int halving_rounds(int count, int keep) {
    int rounds = 0;
    for (; count > keep; rounds++) count = better_half(count, keep);
    return rounds;
}

int field_play_round(Field *field, Track *track, int keep, uint64_t end) {
    uint64_t left = end > track->games ? end - track->games : 0;
    uint64_t shares = (uint64_t)halving_rounds(field->count, keep) * (uint64_t)field->count;
    if (shares) field_play(field, track, field->items[0]->totals->games + left / shares);
    return better_half(field->count, keep);
}

void field_halve(Field *field, Track *track, int keep, uint64_t budget) {
    uint64_t end = track->games + budget;
    while (field->count > keep) field_cut(field, field_play_round(field, track, keep, end));
}
