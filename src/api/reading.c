/* report, find and replay: questions put to results. */
#include <inttypes.h>

#include "analysis/replay/find.h"
#include "analysis/replay/page.h"
#include "analysis/replay/telling.h"
#include "analysis/report/report.h"
#include "analysis/report/summary.h"
#include "api/call.h"
#include "input/parse.h"
#include "input/scalar.h"
#include "store/store.h"

/* Null after an error, this one or an earlier. */
static const Results *open_results(const Call *call) {
    if (call->errors->count) return NULL;
    if (call->given) return call->given->results;
    const char *path = call_file(call);
    Results *results = ARENA_NEW(call->arena, Results, 1);
    bool opened = path && store_open(results, path, call->arena, call->errors);
    call_pass_warnings(call, call->errors);
    return opened ? results : NULL;
}

void call_write_report(Text *out, const Call *call, const Results *results, Format format,
                       bool for_terminal) {
    Language language = call_language(call);
    Arena arena = {0};
    switch (format) {
    case FORMAT_JSON: summary_write(out, results); break;
    case FORMAT_CSV: csv_write(out, results, CSV_PLAIN); break;
    case FORMAT_CSV_ES: csv_write(out, results, CSV_SPANISH); break;
    case FORMAT_EXPERIMENT: text_format(out, "%s\n", report_experiment(results, &arena)); break;
    case FORMAT_HTML:
        document_write_html(out, report_document(results, language, DEPTH_PAGE, &arena));
        break;
    case FORMAT_MARKDOWN:
        document_write_markdown(out, report_document(results, language, DEPTH_WRITTEN, &arena));
        break;
    default:
        document_write_text(out, report_document(results, language, DEPTH_GLANCE, &arena),
                            for_terminal && call_option(call, "colour"));
    }
    arena_free(&arena);
}

static balanza_status report(Call *call) {
    Format format = call_format(call, bits_below(FORMAT_COUNT));
    call_language(call);
    const Results *results = open_results(call);
    if (!results) return call_failure(call);
    Text text = {0};
    call_write_report(&text, call, results, format, !call_option(call, "output"));
    return call_deliver(call, &text) ? BALANZA_OK : call_failure(call);
}

balanza_status balanza_report(balanza_context *context, const balanza_results *results,
                              balanza_options options) {
    return call_run(context, (Call){.name = "report", .given = results}, options, report, NULL);
}

typedef struct Listing {
    const Call *call;
    bool json;
    uint64_t count;
} Listing;

/* Numbers go out as they are found, as there may be millions. */
static void print_number(void *context, uint64_t number) {
    Listing *listing = context;
    if (listing->json)
        call_print(listing->call, "%s%" PRIu64, listing->count ? ", " : "[", number);
    else
        call_print(listing->call, "%" PRIu64 "\n", number);
    listing->count++;
}

static balanza_status find(Call *call) {
    Listing listing = {call, call_option(call, "json")};
    const Tree *limit = call_option(call, "limit");
    int64_t most = 0;
    if (limit) scalar_whole(limit, "limit", 1, MAX_GAMES, &most, call->errors);
    Query query = {.wheres = call_option_list(call, "where"),
                   .rules = call_option_list(call, "rule"),
                   .limit = (uint64_t)most,
                   .threads = call_threads(call),
                   .found = print_number,
                   .context = &listing};
    query.results = open_results(call);
    query.variant = query.results ? call_variant(call, query.results->experiment) : -1;
    if (query.variant < 0 || !find_games(&query, call->arena, call->errors))
        return call_failure(call);
    if (listing.json) call_print(call, "%s]\n", listing.count ? "" : "[");
    if (!listing.count)
        scope_note("None of the %" PRIu64 " games matches.",
                   query.results->totals[query.variant]->games);
    return BALANZA_OK;
}

balanza_status balanza_find(balanza_context *context, const balanza_results *results,
                            balanza_options options) {
    return call_run(context, (Call){.name = "find", .given = results}, options, find, NULL);
}

static uint64_t read_number(const Call *call) {
    const Tree *asked = call_option(call, "game");
    int64_t number = 0;
    if (asked)
        scalar_whole(asked, "the game's number", 0, MAX_GAMES - 1, &number, call->errors);
    else
        errors_at(call->errors, NOWHERE,
                  "replay needs --game N; `balanza find` lists game numbers");
    return (uint64_t)number;
}

static void aim(Replay *replay, const Experiment *experiment, int variant) {
    replay->game = experiment->game;
    replay->variant = &experiment->variants[variant];
    replay->seed = experiment->seed;
    replay->title = experiment->title;
}

static bool play_from_experiment(const Call *call, Replay *replay) {
    const Experiment *experiment = call_experiment(call);
    int variant = experiment ? call_variant(call, experiment) : -1;
    if (variant < 0) return false;
    aim(replay, experiment, variant);
    const Chaos *chaos = call_chaos(call, experiment);
    if (chaos && variant > 0) {
        errors_at(call->errors, (Place){"--variant"}, "--chaos plays no variants");
        return false;
    }
    if (chaos)
        replay->variant =
            chaos_variant(chaos, replay->number, &replay->drawn, call->arena, call->errors);
    if (replay->variant) replay_play(replay);
    return replay->variant;
}

static void report_missing_game(const Call *call, const Results *results, uint64_t number) {
    Text held = {0};
    for (int i = 0; i < results->held_count; i++)
        text_format(&held, "%s%" PRIu64 " to %" PRIu64, i ? ", " : "", results->held[i].first,
                    results->held[i].end - 1);
    errors_at(call->errors, (Place){"--game"}, "there is no game %" PRIu64 "; %s holds games %s",
              number, results->path ? results->path : "the run", text_string(&held));
}

static bool play_from_results(const Call *call, Replay *replay) {
    if (call_option(call, "seed") || call_option(call, "set") || call_option(call, "chaos"))
        errors_at(call->errors, (Place){call_option_text(call, "file")},
                  "holds results, whose games are fixed; --seed, --set and --chaos go with an "
                  "experiment file");
    const Results *results = open_results(call);
    int variant = results ? call_variant(call, results->experiment) : -1;
    if (variant < 0) return false;
    if (!results_hold_game(results, replay->number)) {
        report_missing_game(call, results, replay->number);
        return false;
    }
    aim(replay, results->experiment, variant);
    replay_play(replay);
    return replay_verify(replay, results, variant, call->arena, call->errors);
}

static balanza_status deliver_replay(const Call *call, const Replay *replay, Format format,
                                     Language language) {
    Text out = {0};
    (format == FORMAT_HTML   ? page_write
     : format == FORMAT_JSON ? telling_write_json
                             : telling_write_text)(&out, replay, language);
    if (!call_deliver(call, &out)) return call_failure(call);
    Telling telling = telling_of(replay, language, call->arena);
    if (telling.row_is_doubtful) errors_warn(call->errors, NOWHERE, "%s", telling.row);
    if (telling.violation && (format != FORMAT_TEXT || call_option(call, "output")))
        errors_warn(call->errors, NOWHERE, "%s", telling.violation);
    return telling.violation ? BALANZA_CHECK_FAILED : BALANZA_OK;
}

static balanza_status replay(Call *call) {
    Format format = call_format(call, bit(FORMAT_TEXT) | bit(FORMAT_JSON) | bit(FORMAT_HTML));
    Language language = call_language(call);
    Replay replay = {.number = read_number(call)};
    const char *path = call->given ? NULL : call_file(call);
    if (call->errors->count) return call_failure(call);
    Film film;
    film_start(&film, language);
    if (format == FORMAT_HTML) replay.film = &film;
    bool is_stored = !path || input_has_ending(path, "h5") || store_has_results(path);
    bool played =
        is_stored ? play_from_results(call, &replay) : play_from_experiment(call, &replay);
    return played ? deliver_replay(call, &replay, format, language) : call_failure(call);
}

balanza_status balanza_replay(balanza_context *context, const balanza_results *results,
                              balanza_options options) {
    return call_run(context, (Call){.name = "replay", .given = results}, options, replay, NULL);
}
