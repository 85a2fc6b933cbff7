/* replay and odds: questions put to one game, of some results or of an experiment, or to a case. */
#include <inttypes.h>
#include <string.h>

#include "analysis/cases/case.h"
#include "analysis/replay/page.h"
#include "analysis/replay/telling.h"
#include "api/call.h"
#include "input/bots.h"
#include "input/options.h"
#include "input/parse.h"
#include "input/scalar.h"
#include "store/store.h"

static uint64_t read_number(const Call *call) {
    const Tree *asked = call_option(call, "game");
    int64_t number = 0;
    if (asked)
        scalar_whole(asked, "the game's number", 0, MAX_GAMES - 1, &number, call->errors);
    else
        errors_at(call->errors, NOWHERE, "%s needs --game N%s; `balanza find` lists game numbers",
                  call->name, strcmp(call->name, "odds") == 0 ? ", or else a case" : "");
    return (uint64_t)number;
}

static void report_missing_game(const Call *call, const Results *results, uint64_t number) {
    Text held = {0};
    for (int i = 0; i < results->held_count; i++)
        text_format(&held, "%s%" PRIu64 " to %" PRIu64, i ? ", " : "", results->held[i].first,
                    results->held[i].end - 1);
    errors_at(call->errors, (Place){"--game"}, "there is no game %" PRIu64 "; %s holds games %s",
              number, results->path ? results->path : "the run", text_string(&held));
}

static bool is_of_results(const Call *call) {
    if (call->given || call->text) return call->given;
    const char *path = call_file(call);
    return path && (input_has_ending(path, "h5") || store_has_results(path));
}

/* Null after an error. */
static const Results *results_with_game(const Call *call, uint64_t number) {
    if (call_option(call, "seed") || call_option(call, "set") || call_option(call, "chaos"))
        errors_at(call->errors, (Place){call_option_text(call, "file")},
                  "holds results, whose games are fixed; --seed, --set and --chaos go with an "
                  "experiment file");
    const Results *results = call_results(call);
    if (!results || results_hold_game(results, number)) return results;
    report_missing_game(call, results, number);
    return NULL;
}

/* Plays the game that the call names, and holds it against its stored row if there is one. */
static bool play_named_game(const Call *call, Replay *replay) {
    replay->number = read_number(call);
    bool is_stored = is_of_results(call);
    if (call->errors->count) return false;
    const Results *results = is_stored ? results_with_game(call, replay->number) : NULL;
    const Experiment *experiment = results     ? results->experiment
                                   : is_stored ? NULL
                                               : call_experiment(call);
    int variant = experiment ? call_variant(call, experiment) : -1;
    if (variant < 0) return false;
    replay->game = experiment->game;
    replay->variant = &experiment->variants[variant];
    replay->seed = experiment->seed;
    replay->title = experiment->title;
    const Chaos *chaos = call_chaos(call, experiment);
    if (chaos && variant > 0)
        errors_at(call->errors, (Place){"--variant"}, "--chaos plays no variants");
    if (chaos && variant == 0)
        replay->variant =
            chaos_variant(chaos, replay->number, &replay->drawn, call->arena, call->errors);
    if (call->errors->count || !replay->variant) return false;
    replay_play(replay);
    return !results || replay_verify(replay, results, variant, call->arena, call->errors);
}

static Odds *read_odds(const Call *call, int64_t fewest_games) {
    Odds *odds = ARENA_NEW(call->arena, Odds, 1);
    *odds = (Odds){.threads = call_threads(call),
                   .step = (int)call_whole(call, "step", 0, INT32_MAX, EVERY_STEP),
                   .stride = (int)call_whole(call, "every", 1, INT32_MAX / 2, 0),
                   .games = (uint64_t)call_whole(call, "games", fewest_games, MAX_GAMES, 0),
                   .language = call_language(call)};
    if (odds->stride && odds->step != EVERY_STEP)
        errors_at(call->errors, NOWHERE,
                  "--step asks of one step and --every of many; give one of the two");
    return odds;
}

static const Results *play_odds(const Call *call, const Replay *replay, Odds *odds) {
    Experiment *alone = ARENA_NEW(call->arena, Experiment, 1);
    *alone = (Experiment){replay->game, replay->title, replay->seed, .variants = replay->variant,
                          .variant_count = 1};
    odds->experiment = alone;
    odds->number = replay->number;
    return odds_of_game(odds, call->arena, call->errors);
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

/* A page has its curve of chances unless "games" is 0, and other formats only if that is given. */
static balanza_status replay(Call *call) {
    Format format = call_format(call, bit(FORMAT_TEXT) | bit(FORMAT_JSON) | bit(FORMAT_HTML));
    Odds *odds = read_odds(call, 0);
    Film film;
    film_start(&film, odds->language);
    Replay replay = {.film = format == FORMAT_HTML ? &film : NULL};
    if (!play_named_game(call, &replay)) return call_failure(call);
    bool has_curve = call_option(call, "games") ? odds->games > 0 : format == FORMAT_HTML;
    if (has_curve && !replay.inspector.broken) {
        if (!play_odds(call, &replay, odds)) return call_failure(call);
        replay.odds = odds;
    }
    return deliver_replay(call, &replay, format, odds->language);
}

balanza_status balanza_replay(balanza_context *context, const balanza_results *results,
                              balanza_options options) {
    return call_run(context, (Call){.name = "replay", .given = results}, options, replay, NULL);
}

/* The case's position as the one variant of an experiment. `bots` may be null. */
static const Experiment *hand_over(const Call *call, const Case *staged, const Tree *bots) {
    const Game *game = staged->game;
    Variant *variant = ARENA_NEW(call->arena, Variant, 1);
    Plan *plan = &variant->plan;
    if (!game->cases->hand_over(&staged->position, plan, call->arena, call->errors)) return NULL;
    Bots seated = bots_read(game->bots, plan, bots, call->arena, call->errors);
    if (call->errors->count) return NULL;
    game->play->seat_bots(plan, game->bots, seated.choices, call->arena);
    variant->name = "base";
    variant->rule_values = staged->rules;
    variant->rules = options_write(&game->schema->options, staged->rules, call->arena);
    variant->bots = bots_write(game->bots, plan, &seated, call->arena);
    Experiment *experiment = ARENA_NEW(call->arena, Experiment, 1);
    *experiment =
        (Experiment){game, staged->name, staged->seed, .variants = variant, .variant_count = 1};
    return experiment;
}

/* A case has no key `bots`, but "set" may give it one. */
static const Results *odds_of_case(const Call *call, const Tree *written, Odds *odds) {
    static const char *const of_games[] = {"game", "step", "every", "variant", "study"};
    for (int i = 0; i < COUNT_OF(of_games); i++)
        if (call_option(call, of_games[i]))
            errors_at(
                call->errors, call_option(call, of_games[i])->place,
                "goes with results or an experiment; a case is played on from after its steps");
    Tree *whole = tree_copy_top(call->arena, written);
    const Tree *bots = tree_get(whole, "bots");
    if (bots) tree_remove(whole, tree_find(whole, "bots"));
    if (!tree_get(whole, "steps")) tree_put(call->arena, whole, "steps", tree_list(call->arena));
    Case *staged = ARENA_NEW(call->arena, Case, 1);
    if (call->errors->count || !case_read(staged, whole, call->arena, call->errors) ||
        !case_play(staged, NULL, call->arena, call->errors))
        return NULL;
    odds->experiment = hand_over(call, staged, bots);
    return odds->experiment ? odds_of_position(odds, call->arena) : NULL;
}

static const Results *odds_of_named_game(const Call *call, Odds *odds) {
    Replay replay = {0};
    if (!play_named_game(call, &replay)) return NULL;
    Telling telling = telling_of(&replay, odds->language, call->arena);
    if (replay.row == ROW_DIFFERS) {
        errors_at(call->errors, (Place){call_option_text(call, "file")}, "%s", telling.row);
        return NULL;
    }
    if (telling.row_is_doubtful) errors_warn(call->errors, NOWHERE, "%s", telling.row);
    return play_odds(call, &replay, odds);
}

/* A position needs no steps to be played on from, so any key that only a case has will do. */
static bool is_a_case(const Tree *source) {
    Games games = games_registered();
    for (const Game *game = games.items; game < games.items + games.count; game++)
        for (int i = 0; i < game->cases->keys.count; i++)
            if (tree_get(source, game->cases->keys.items[i].id)) return true;
    return tree_get(source, "steps");
}

static balanza_status odds(Call *call) {
    Format format = call_format(call, bits_below(FORMAT_COUNT) & ~bit(FORMAT_EXPERIMENT));
    Odds *asked = read_odds(call, 1);
    if (!asked->stride && format >= FORMAT_JSON) asked->stride = 1;
    bool is_stored = is_of_results(call);
    const Tree *source = is_stored || call->errors->count ? NULL : call_source(call);
    if (source && source->kind == TREE_LIST && source->count == 1)
        source = source->entries[0].value;
    if (source && source->kind == TREE_LIST)
        errors_at(call->errors, source->place, "holds %d cases, and odds takes one", source->count);
    if (call->errors->count) return call_failure(call);
    call->source = source;
    bool is_case =
        !call_option(call, "game") ? is_a_case(source) : tree_get(source, "steps") != NULL;
    if (is_case && !(source = call_changed(call, source, "seed"))) return call_failure(call);
    const Results *results =
        is_case ? odds_of_case(call, source, asked) : odds_of_named_game(call, asked);
    return call_deliver_report(call, results, format);
}

balanza_status balanza_odds(balanza_context *context, const char *text,
                            const balanza_results *results, balanza_options options) {
    return call_run(context, (Call){.name = "odds", .text = text, .given = results}, options, odds,
                    NULL);
}
