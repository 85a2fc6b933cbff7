#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "analysis/replay/page.h"
#include "analysis/replay/telling.h"
#include "cli/games.h"
#include "input/names.h"
#include "input/scalar.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML } Format;

static const Name formats[] = {[FORMAT_TEXT] = {"text", .aliases = "txt"},
                               [FORMAT_JSON] = {"json"},
                               [FORMAT_HTML] = {"html", .aliases = "htm"}};

static const char *ending_of(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot ? dot + 1 : "";
}

/* --format, else --json, else the ending of --output. */
static Format read_format(const Call *call) {
    Names names = TABLE_OF(formats);
    const Tree *asked = call_scalar(call, FLAG_FORMAT);
    bool json = call_flag(call, FLAG_JSON);
    int format = asked  ? names_read(names, asked, "format", call->errors)
                 : json ? FORMAT_JSON
                        : names_match(names, ending_of(call_flag(call, FLAG_OUTPUT)));
    if (asked && json && format > -1 && format != FORMAT_JSON)
        errors_at(call->errors, asked->place,
                  "--json asks for another format; give one of the two");
    return format < 0 ? FORMAT_TEXT : (Format)format;
}

static uint64_t read_number(const Call *call) {
    const Tree *asked = call_scalar(call, FLAG_GAME);
    int64_t number = 0;
    if (asked)
        scalar_whole(asked, "the game's number", 0, MAX_GAMES - 1, &number, call->errors);
    else
        errors_at(call->errors, NOWHERE,
                  "replay needs --game N; `balanza find` lists game numbers");
    return (uint64_t)number;
}

/* A pipe is never peeked at, as that would eat the start of an experiment. */
static bool holds_results(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) return false;
    return strcmp(ending_of(path), "h5") == 0 || results_exist(path);
}

static void refuse_overwriting(const Call *call) {
    const char *output = call_flag(call, FLAG_OUTPUT);
    struct stat in, out;
    if (!output || stat(output, &out) != 0) return;
    bool is_input =
        stat(call->operands[0], &in) == 0 && in.st_dev == out.st_dev && in.st_ino == out.st_ino;
    if (is_input || holds_results(output))
        errors_at(call->errors, (Place){output}, "a replay is not written over %s",
                  is_input ? "its own input" : "a results file");
}

static void aim(Replay *replay, const Experiment *experiment, int variant) {
    replay->game = experiment->game;
    replay->variant = &experiment->variants[variant];
    replay->seed = experiment->seed;
    replay->title = experiment->title;
}

static bool play_from_experiment(const Call *call, Replay *replay) {
    const Experiment *experiment = call_experiment(call, call->operands[0]);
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

static bool holds_game(const Call *call, const Results *results, int variant, uint64_t number) {
    uint64_t first = results->first_game, count = results->totals[variant]->games;
    if (number >= first && number - first < count) return true;
    if (count)
        errors_at(call->errors, (Place){"--game"},
                  "there is no game %" PRIu64 "; %s holds games %" PRIu64 " to %" PRIu64, number,
                  results->path, first, first + count - 1);
    else
        errors_at(call->errors, (Place){results->path}, "holds no games yet");
    return false;
}

static bool play_from_results(const Call *call, Replay *replay) {
    if (call_flag(call, FLAG_SEED) || call_flag(call, FLAG_SET) || call_flag(call, FLAG_CHAOS)) {
        errors_at(call->errors, (Place){call->operands[0]},
                  "holds results, whose games are fixed; --seed, --set and --chaos go with an "
                  "experiment file");
        return false;
    }
    Results results;
    if (!results_open(&results, call->operands[0], call->arena, call->errors)) return false;
    int variant = call_variant(call, results.experiment);
    bool played = variant >= 0 && holds_game(call, &results, variant, replay->number);
    if (played) {
        aim(replay, results.experiment, variant);
        replay_play(replay);
        played = replay_verify(replay, &results, variant, call->arena, call->errors);
    }
    results_free(&results);
    return played;
}

static int deliver(const Call *call, const Replay *replay, Format format, Language language) {
    static void (*const writers[])(Text *, const Replay *,
                                   Language) = {[FORMAT_TEXT] = telling_write_text,
                                                [FORMAT_JSON] = telling_write_json,
                                                [FORMAT_HTML] = page_write};
    Text out = {0};
    writers[format](&out, replay, language);
    bool delivered = call_deliver(call, &out);
    text_free(&out);
    Telling telling = telling_of(replay, language, call->arena);
    if (telling.row_is_doubtful) errors_warn(call->errors, NOWHERE, "%s", telling.row);
    if (telling.violation && (format != FORMAT_TEXT || call_flag(call, FLAG_OUTPUT)))
        errors_warn(call->errors, NOWHERE, "%s", telling.violation);
    return !delivered ? call_failure(call) : telling.violation ? EXIT_CHECK_FAILED : EXIT_DONE;
}

int command_replay(const Call *call) {
    Format format = read_format(call);
    Language language = call_language(call);
    Replay replay = {.number = read_number(call)};
    refuse_overwriting(call);
    if (call->errors->count) return call_failure(call);

    Film film;
    film_start(&film, language);
    if (format == FORMAT_HTML) replay.film = &film;
    bool played = holds_results(call->operands[0]) ? play_from_results(call, &replay)
                                                   : play_from_experiment(call, &replay);
    int code = played ? deliver(call, &replay, format, language) : call_failure(call);
    replay_free(&replay);
    film_free(&film);
    return code;
}
