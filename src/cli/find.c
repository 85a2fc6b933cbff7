#include <inttypes.h>
#include <stdio.h>

#include "analysis/replay/find.h"
#include "cli/games.h"
#include "input/scalar.h"

typedef struct Listing {
    bool json;
    uint64_t count;
    ProgressBar bar;
} Listing;

/* Numbers are printed as they are found, as there may be millions. The bar makes way for them. */
static void print_number(void *context, uint64_t number) {
    Listing *listing = context;
    if (!listing->count) progress_finish(&listing->bar);
    if (listing->json)
        printf("%s%" PRIu64, listing->count ? ", " : "[", number);
    else
        printf("%" PRIu64 "\n", number);
    listing->count++;
}

static void show_progress(void *context, uint64_t done, uint64_t wanted) {
    Listing *listing = context;
    if (!listing->count) progress_show(&listing->bar, done, wanted);
    fflush(stdout);
}

static Query read_query(const Call *call) {
    Query query = {.wheres = call_scalars(call, FLAG_WHERE),
                   .rules = call_scalars(call, FLAG_RULE),
                   .threads = call_threads(call),
                   .found = print_number,
                   .progress = show_progress};
    const Tree *limit = call_scalar(call, FLAG_LIMIT);
    int64_t most = 0;
    if (limit) scalar_whole(limit, "limit", 1, MAX_GAMES, &most, call->errors);
    query.limit = (uint64_t)most;
    return query;
}

int command_find(const Call *call) {
    Query query = read_query(call);
    Results results;
    if (call->errors->count ||
        !results_open(&results, call->operands[0], call->arena, call->errors))
        return call_failure(call);
    Listing listing = {.json = call_flag(call, FLAG_JSON), .bar = progress_start(call)};
    query.results = &results;
    query.variant = call_variant(call, results.experiment);
    query.context = &listing;
    bool finished = query.variant >= 0 && find_games(&query, call->arena, call->errors);
    if (!listing.count) progress_finish(&listing.bar);
    if (finished && listing.json) puts(listing.count ? "]" : "[]");
    if (finished && !listing.count)
        call_note(call, "None of the %" PRIu64 " games matches.",
                  results.totals[query.variant]->games);
    results_free(&results);
    return finished ? EXIT_DONE : call_failure(call);
}
