#include "analysis/audit/export.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/cases/check.h"
#include "input/parse.h"
#include "run/run.h"

/* Most positions in which a rule fires do not hang on it: most heals meet no attack. So many are
 * looked at, and the few that bite best are shrunk. Greedy shrinking ends in a local minimum, so
 * unless the first is plain, the best of a few is kept. */
enum {
    POSITIONS_A_GAME = 4,
    MOST_MOVES_PLAYED = 12000, /* to weigh a position, it is played once without each move */
    MOST_WITHOUT_ACTORS = 6,
    RIVALS = 3,
    PLAIN_MOVES = 3,
    MOST_SHRUNK = 12,
};

typedef struct Candidate {
    const Tree *whole;
    GameId game;
    Bite bite;
    int number; /* in order of play */
} Candidate;

static const char *origin_of(const Audit *audit, GameId game, Arena *arena) {
    return arena_format(arena, "%sgame %" PRIu64 " of seed %" PRIu64 "%s",
                        audit->chaos ? "chaos " : "", game.number, audit->experiment->seed,
                        game.variant ? arena_format(arena, " in variant %d", game.variant) : "");
}

/* What is promised is that `check` passes the file, so the text itself is what gets tried. */
static Showing try_as_written(const Subject *subject, const char *yaml, Errors *errors) {
    Arena arena = {0};
    const Tree *whole = parse_text(yaml, "the case", &arena, errors);
    CheckedCase checked;
    check_case(&checked, whole, NULL, &arena, errors);
    Showing showing = checked.status == CASE_PASSED
                          ? subject_showing(subject, whole, EXPORT_SEEDS, errors)
                          : SHOWING_REFUSED;
    check_free(&checked);
    arena_free(&arena);
    return showing;
}

/* A violation that hangs on chance is still worth having: it shows under the default seed. */
static bool is_good_enough(const Exported *item, Showing showing) {
    return showing >= (item->subject.invariant ? SHOWING_BY_CHANCE : SHOWING_ALWAYS);
}

static int rank_of(Bite bite) {
    return 2 * (int)bite.level + bite.is_open;
}

/* The plainest case that bites: with the fewest moves, and then the most that hangs on its actor.
 */
static bool is_better(const Exported *item, Bite bite, const Text *yaml) {
    if (!item->yaml.length) return true;
    if (rank_of(bite) != rank_of(item->bite)) return rank_of(bite) > rank_of(item->bite);
    if (bite.moves != item->bite.moves) return bite.moves < item->bite.moves;
    if (bite.keys_changed != item->bite.keys_changed)
        return bite.keys_changed > item->bite.keys_changed;
    return yaml->length < item->yaml.length;
}

static void note_showing(Exported *item, Showing showing, Errors *errors) {
    const char *messages = text_string(&errors->messages);
    if (!item->refusal.length) text_add_bytes(&item->refusal, messages, strcspn(messages, "\n"));
    if (showing > item->nearest) item->nearest = showing;
    errors_free(errors);
}

/* Returns whether the position made a case, even one that is no better than the best. */
static bool try_position(Exported *item, const Audit *audit, const Candidate *candidate) {
    Arena arena = {0};
    Errors errors = {0};
    Text yaml = {0};
    Subject *subject = &item->subject;
    const Tree *shrunk = subject_shrink(subject, candidate->whole, candidate->bite, &arena);
    case_file_write(&yaml, subject, shrunk, origin_of(audit, candidate->game, &arena));
    Bite bite = subject_bite(subject, shrunk);
    bool better = is_better(item, bite, &yaml);
    Showing showing =
        better ? try_as_written(subject, text_string(&yaml), &errors) : SHOWING_ALWAYS;
    if (better && is_good_enough(item, showing)) {
        text_clear(&item->yaml);
        text_add(&item->yaml, text_string(&yaml));
        item->bite = bite;
    }
    note_showing(item, showing, &errors);
    text_free(&yaml);
    arena_free(&arena);
    return is_good_enough(item, showing);
}

static int by_bite(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    if (rank_of(a->bite) != rank_of(b->bite)) return rank_of(b->bite) - rank_of(a->bite);
    return a->bite.keys_changed != b->bite.keys_changed
               ? b->bite.keys_changed - a->bite.keys_changed
               : a->number - b->number;
}

/* Looks on until it has several of the best kind for each rival, or sees no hope of one. */
static int gather(Exported *item, const Audit *audit, const GameId *games, int game_count,
                  Candidate *found, Arena *arena) {
    const Subject *subject = &item->subject;
    int count = 0, best = 0, moves = 0, actors = 0;
    for (int g = 0; g < game_count && best < 3 * RIVALS && moves < MOST_MOVES_PLAYED &&
                    (actors || count < MOST_WITHOUT_ACTORS) && !scope_cancelled();
         g++) {
        Errors errors = {0}; /* The audit has already drawn this set-up. */
        const Variant *variant = audit_variant(audit, games[g], arena, &errors);
        const Tree *positions = capture_subject(subject, variant, audit->experiment->seed,
                                                games[g].number, POSITIONS_A_GAME, arena);
        for (int i = 0; i < positions->count; i++, item->positions++) {
            const Tree *whole =
                shrink_to_limits(subject->limits, positions->entries[i].value, arena);
            Showing showing = subject_showing(subject, whole, 1, &errors);
            note_showing(item, showing == SHOWING_ALWAYS ? SHOWING_NOTHING : showing, &errors);
            if (showing != SHOWING_ALWAYS) continue;
            Bite bite = subject_bite(subject, whole);
            found[count] = (Candidate){whole, games[g], bite, count};
            count++;
            moves += bite.moves * bite.moves;
            actors += bite.actors;
            best += bite.is_open && (bite.level == BITES_WITHOUT_ANY_ACTOR || !bite.moves);
        }
    }
    return count;
}

static bool has_plain_case(const Exported *item, const Candidate *best) {
    return item->yaml.length && item->bite.is_open && item->bite.moves <= PLAIN_MOVES &&
           (item->bite.level == BITES_WITHOUT_ANY_ACTOR || !(item->bite.moves + best->bite.actors));
}

static void search_games(Exported *item, const Audit *audit, const GameId *games, int game_count) {
    Arena arena = {0};
    Candidate *found = ARENA_NEW(&arena, Candidate, game_count * POSITIONS_A_GAME);
    int count = gather(item, audit, games, game_count, found, &arena);
    qsort(found, (size_t)count, sizeof *found, by_bite);
    for (int i = 0, made = 0; i < count && made < RIVALS && !has_plain_case(item, found) &&
                              (i < MOST_SHRUNK || !made) && !scope_cancelled();
         i++)
        made += try_position(item, audit, &found[i]);
    arena_free(&arena);
}

static void list_subjects(Export *export, const Audit *audit, const CaseLimits *limits,
                          Arena *arena) {
    const Game *game = audit->experiment->game;
    Rules rules = game->schema->rules;
    export->items = ARENA_NEW(arena, Exported, audit->finding_count + rules.count);
    for (int i = 0; i < audit->finding_count; i++) {
        const char *id = audit->findings[i].violation.invariant;
        export->items[export->count++] = (Exported){{game, NO_RULE, id, limits}, id};
    }
    for (int i = 0; i < rules.count; i++)
        if (audit->examples[i].count)
            export->items[export->count++] = (Exported){{game, i, NULL, limits}, rules.items[i].id};
}

typedef struct Exporting {
    Export *export;
    const Audit *audit;
} Exporting;

static void make_case(void *data, uint64_t index, int thread) {
    (void)thread;
    const Audit *audit = ((const Exporting *)data)->audit;
    Exported *item = &((const Exporting *)data)->export->items[index];
    if (item->subject.invariant) {
        search_games(item, audit, &audit->findings[index].game, 1);
    } else {
        const Examples *examples = &audit->examples[item->subject.rule];
        search_games(item, audit, examples->games, examples->count);
    }
}

void export_cases(Export *export, const Audit *audit, const CaseLimits *limits, Arena *arena) {
    *export = (Export){0};
    list_subjects(export, audit, limits, arena);
    parallel_for(parallel_threads(audit->threads), (uint64_t) export->count, make_case,
                 &(Exporting){export, audit});
}

const char *export_reason(const Exported *item, Language language, Arena *arena) {
    static const Phrase uncaptured = {
        "it came up only where no case can start, as in the deal",
        "solo ocurrió donde no puede empezar un caso, como el reparto"};
    static const Phrase reasons[] = {
        [SHOWING_REFUSED] = {"no position made a valid case",
                             "ninguna posición dio un caso válido"},
        [SHOWING_NOTHING] =
            {"it takes what a case does not hold: a bot's choice, or earlier play",
             "requiere lo que un caso no recoge: la decisión de un bot o el juego anterior"},
        [SHOWING_BY_CHANCE] = {"the result of every position tried hangs on chance",
                               "el resultado de cada posición probada depende del azar"},
        [SHOWING_ALWAYS] = {"its file could not be written", "no se pudo escribir su archivo"}};
    if (!item->positions) return phrase_in(uncaptured, language);
    const char *reason = phrase_in(reasons[item->nearest], language);
    if (item->nearest != SHOWING_REFUSED || !item->refusal.length) return reason;
    return arena_format(arena, "%s (%s)", reason, text_string(&item->refusal));
}
