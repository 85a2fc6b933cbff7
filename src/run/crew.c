#include "run/crew.h"

#include <string.h>

#include "core/clock.h"
#include "core/sparse.h"

/* Short, as a crew hears of a cancellation only between rounds. */
#define ROUND_SECONDS 0.06

enum { FIRST_PACE = 4, GREATEST_GROWTH = 16 };

/* What a member sends ahead of its totals. */
typedef struct Head {
    uint64_t seed;
    Range games;
    uint64_t pace, totals_bytes;
} Head;

static uint64_t games_for(const Crew *crew, int member, const Batch *batch) {
    return 1 + crew->paces[member] / (uint64_t)batch->variant_count;
}

/* Where a member's stretch starts; with `count` for a member, where the round ends. */
static uint64_t stretch_start(const Crew *crew, int member, const Batch *batch, Range games) {
    uint64_t before = 0, all = 0;
    for (int i = 0; i < crew->count; i++) {
        all += games_for(crew, i, batch);
        if (i < member) before = all;
    }
    uint64_t left = games.end - games.first;
    return games.first + (all <= left ? before : (uint64_t)((Uint128)left * before / all));
}

static uint64_t next_pace(uint64_t pace, uint64_t played, double seconds) {
    if (!played) return pace;
    double fitting = (double)played * ROUND_SECONDS / (seconds > 1e-6 ? seconds : 1e-6);
    uint64_t limit = played * GREATEST_GROWTH > pace ? played * GREATEST_GROWTH : pace;
    return fitting < (double)limit ? (uint64_t)fitting : limit;
}

static void play_stretch(Rounds *rounds, Range stretch, uint64_t pace, Text *message) {
    const Batch *batch = rounds->batch;
    Totals **own = memory_zeroed((size_t)batch->variant_count, sizeof *own);
    for (int i = 0; i < batch->variant_count; i++)
        own[i] = totals_new(&batch->variants[i].plan.layout);
    double started = clock_now();
    for (uint64_t at = stretch.first, count; at < stretch.end; at += count) {
        count = stretch.end - at < rounds->most_games ? stretch.end - at : rounds->most_games;
        rounds_play(rounds, at, count, own);
    }
    uint64_t played = (stretch.end - stretch.first) * (uint64_t)batch->variant_count;
    Head head = {batch->seed, stretch, next_pace(pace, played, clock_now() - started)};
    text_add_bytes(message, (const char *)&head, sizeof head);
    sparse_write_totals(message, own, batch->variant_count);
    head.totals_bytes = message->length - sizeof head;
    memcpy(message->bytes, &head, sizeof head);
    totals_free_all(own, batch->variant_count);
}

/* False unless the members' stretches join up into just this round. */
static bool add_stretches(Crew *crew, const Batch *batch, Range round, const Text *joined,
                          Totals **totals) {
    const unsigned char *at = (const unsigned char *)text_string(joined);
    size_t left = joined->length;
    for (int member = 0; member < crew->count; member++) {
        Head head;
        if (left < sizeof head) return false;
        memcpy(&head, at, sizeof head);
        left -= sizeof head;
        if (head.seed != batch->seed || head.games.first != round.first ||
            head.totals_bytes > left ||
            !sparse_add_totals(at + sizeof head, head.totals_bytes, totals, batch->variant_count))
            return false;
        crew->paces[member] = head.pace;
        round.first = head.games.end;
        at += sizeof head + head.totals_bytes;
        left -= head.totals_bytes;
    }
    return !left && round.first == round.end;
}

static Crew *crew_of(Scope *scope) {
    Crew *crew = &scope->crew;
    if (crew->paces) return crew;
    crew->paces = memory_zeroed((size_t)crew->count, sizeof *crew->paces);
    for (int member = 0; member < crew->count; member++) crew->paces[member] = FIRST_PACE;
    return crew;
}

uint64_t crew_play_round(Rounds *rounds, Range games, Totals **totals) {
    if (scope_cancelled()) return 0;
    Scope *scope = scope_current();
    Crew *crew = crew_of(scope);
    const Batch *batch = rounds->batch;
    Range round = {games.first, stretch_start(crew, crew->count, batch, games)};
    Range stretch = {stretch_start(crew, crew->own, batch, games),
                     stretch_start(crew, crew->own + 1, batch, games)};
    Text message = {0};
    play_stretch(rounds, stretch, crew->paces[crew->own], &message);
    bool heard = crew->exchange(scope, &message);
    bool agreed = heard && add_stretches(crew, batch, round, &message, totals);
    text_free(&message);
    if (heard && !agreed) scope_note("The members of the crew are not playing the same games.");
    if (!agreed) *scope->cancelled = true;
    return agreed ? round.end - round.first : 0;
}
