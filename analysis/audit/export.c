#include "analysis/audit/export.h"

#include <inttypes.h>
#include <string.h>

#include "analysis/cases/check.h"
#include "input/parse.h"
#include "run/run.h"

/* Greedy shrinking ends in a local minimum, so the smallest of a few is kept. */
enum { POSITIONS_A_GAME = 2, RIVALS = 3 };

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
    check_case(&checked, whole, &arena, errors);
    Showing showing = checked.status == CASE_PASSED
                          ? shrink_try(subject, whole, EXPORT_SEEDS, errors)
                          : SHOWING_REFUSED;
    check_free(&checked);
    arena_free(&arena);
    return showing;
}

/* A violation that hangs on chance is still worth having: it shows under the default seed. */
static bool is_good_enough(const Exported *item, Showing showing) {
    return showing >= (item->subject.invariant ? SHOWING_BY_CHANCE : SHOWING_ALWAYS);
}

/* Returns whether the position made a case, even one that is no shorter than the best. */
static bool try_position(Exported *item, const Audit *audit, GameId game, const Tree *whole,
                         Arena *arena) {
    Errors errors = {0};
    Text yaml = {0};
    Showing showing = shrink_try(&item->subject, whole, 1, &errors);
    if (showing == SHOWING_ALWAYS) {
        case_file_write(&yaml, &item->subject, shrink_case(&item->subject, whole, arena),
                        origin_of(audit, game, arena));
        bool is_shortest = !item->yaml.length || yaml.length < item->yaml.length;
        if (is_shortest) showing = try_as_written(&item->subject, text_string(&yaml), &errors);
        if (is_shortest && is_good_enough(item, showing)) {
            text_clear(&item->yaml);
            text_add(&item->yaml, text_string(&yaml));
        }
    }
    const char *messages = text_string(&errors.messages);
    if (!item->refusal.length) text_add_bytes(&item->refusal, messages, strcspn(messages, "\n"));
    if (showing > item->nearest) item->nearest = showing;
    item->positions++;
    text_free(&yaml);
    errors_free(&errors);
    return is_good_enough(item, showing);
}

static void search_games(Exported *item, const Audit *audit, const GameId *games, int count) {
    int made = 0;
    for (int g = 0; g < count && made < RIVALS && !scope_cancelled(); g++) {
        Arena arena = {0};
        Errors ignored = {0}; /* The audit has already drawn this set-up. */
        const Variant *variant = audit_variant(audit, games[g], &arena, &ignored);
        const Tree *positions = capture_subject(&item->subject, variant, audit->experiment->seed,
                                                games[g].number, POSITIONS_A_GAME, &arena);
        bool made_one = false;
        for (int i = 0; i < positions->count && !made_one; i++)
            made_one = try_position(item, audit, games[g], positions->entries[i].value, &arena);
        made += made_one;
        errors_free(&ignored);
        arena_free(&arena);
    }
}

static void list_subjects(Export *export, const Audit *audit, Arena *arena) {
    const Game *game = audit->experiment->game;
    Rules rules = game->schema->rules;
    export->items = ARENA_NEW(arena, Exported, audit->finding_count + rules.count);
    for (int i = 0; i < audit->finding_count; i++) {
        const char *id = audit->findings[i].violation.invariant;
        export->items[export->count++] = (Exported){{game, NO_RULE, id}, id};
    }
    for (int i = 0; i < rules.count; i++)
        if (audit->examples[i].count)
            export->items[export->count++] = (Exported){{game, i}, rules.items[i].id};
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

void export_cases(Export *export, const Audit *audit, Arena *arena) {
    *export = (Export){0};
    list_subjects(export, audit, arena);
    parallel_for(parallel_threads(audit->threads), (uint64_t) export->count, make_case,
                 &(Exporting){export, audit});
}

void export_free(Export *export) {
    for (int i = 0; i < export->count; i++) {
        text_free(&export->items[i].yaml);
        text_free(&export->items[i].refusal);
    }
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
