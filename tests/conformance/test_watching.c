/* What a game shows an onlooker can be audited, told, drawn and reopened as a case. */
#include <string.h>

#include "analysis/audit/audit.h"
#include "analysis/audit/export.h"
#include "analysis/cases/check.h"
#include "analysis/replay/rule_ids.h"
#include "analysis/replay/say.h"
#include "input/parse.h"
#include "input/write.h"
#include "tests/conformance/conformance.h"

enum { SETUPS = 10, CAPTURES_A_GAME = 6 };

static void play_audit(void *audit) {
    Errors errors = {0};
    require(audit_play(audit, &errors), "%s", text_string(&errors.messages));
}

static void require_clean_audit(const Experiment *experiment, const Chaos *chaos) {
    Audit audit = {.experiment = experiment, .chaos = chaos, .threads = 1};
    test_as_a_call(play_audit, &audit);
    require(!audit.finding_count, "game %d breaks %s: %s", (int)audit.findings[0].game.number,
            audit.findings[0].violation.invariant, audit.findings[0].violation.detail);
    const Totals *totals = audit.results.totals[0];
    assert_int_equal(totals->games, experiment->games);
    Rules rules = totals->layout->rules, unreachable = experiment->game->audit->unreachable;
    for (int i = 0; i < unreachable.count; i++)
        require(!totals->fired[rule_ids_index(rules, unreachable.items[i].id)],
                "%s is said to be unreachable, and fired", unreachable.items[i].id);
}

static void a_short_audit_is_clean(void **state) {
    require_clean_audit(conformance_experiment(*state, "games: 60"), NULL);
}

static void a_short_chaos_audit_is_clean(void **state) {
    const Experiment *experiment = conformance_experiment(*state, "games: 320");
    require_clean_audit(experiment, &(Chaos){experiment});
}

static void require_sentences(const Story *story, const Plan *plan) {
    Arena arena = {0};
    for (int i = 0; i < story->count; i++) {
        const Event *event = &story->events[i].event;
        assert_in_range(event->kind, 0, story->game->view->event_count - 1);
        assert_true(event->rule >= NO_RULE && event->rule < plan->layout.rules.count);
        for (Language language = LANGUAGE_EN; language <= LANGUAGE_CODE; language++) {
            const char *sentence = story_sentence(story, i, plan, language, &arena);
            require(*sentence && !strpbrk(sentence, "{\n") && !strstr(sentence, ".."),
                    "bad sentence: %s", sentence);
        }
    }
    arena_free(&arena);
}

static void every_event_can_be_told(void **state) {
    const Game *game = *state;
    for (int setup = 0; setup < SETUPS; setup++) {
        const Variant *variant = conformance_setup(game, setup);
        Story story = story_start(game);
        Record record;
        run_one_game(game, variant, 1, (uint64_t)setup, &record, &story.sink);
        require_sentences(&story, &variant->plan);
        for (int i = 0; i < story.count; i++) {
            int rule = story.events[i].event.rule;
            require(rule == NO_RULE || rule_has_fired(&record.fired, rule),
                    "%s is told of but not counted, so `find --rule` would miss it",
                    story_rule(&story, i, &variant->plan));
        }
        story_free(&story);
    }
}

/* A sink and a canvas in one. */
typedef struct Onlooker {
    Sink sink;
    const Game *game;
    const Variant *variant;
    RuleBits fired;
    int steps, captures;
} Onlooker;

typedef struct CheckedCanvas {
    Canvas canvas;
    const Layout *layout;
    int things;
} CheckedCanvas;

static void take_caption(Canvas *canvas, const char *text) {
    (void)canvas;
    assert_true(text && *text);
}

static void take_row(Canvas *canvas, int team, bool faint, const char *const *cells) {
    (void)faint, (void)cells;
    CheckedCanvas *checked = (CheckedCanvas *)canvas;
    assert_true(team >= NO_TEAM && team < checked->layout->teams.count);
    checked->things++;
}

static void take_mark(Canvas *canvas, const Mark *mark) {
    const Picture *picture = canvas->picture;
    assert_true(picture->width > 0);
    if (mark->shape == MARK_FILL) assert_in_range(mark->x, 0, picture->spot_count - 1);
    take_row(canvas, mark->team, mark->faint, NULL);
}

static void take_moment(Canvas *canvas, int team, const char *text) {
    take_caption(canvas, text);
    take_row(canvas, team, false, NULL);
}

static void draw_step(Sink *sink, const void *step, const RuleBits *fired) {
    Onlooker *onlooker = (Onlooker *)sink;
    const Plan *plan = &onlooker->variant->plan;
    const Picture *picture =
        plan->layout.picture.width ? &plan->layout.picture : &onlooker->game->view->stage;
    CheckedCanvas canvas = {{LANGUAGE_ES, picture, take_caption, take_mark, take_row, take_moment},
                            &plan->layout};
    onlooker->game->view->draw(plan, step, &canvas.canvas);
    assert_true(canvas.things > 0);
    rule_bits_add(&onlooker->fired, fired);
}

static void steps_can_be_drawn_and_hold_the_rules_that_fired(void **state) {
    for (int setup = 0; setup < SETUPS; setup++) {
        Onlooker onlooker = {{.step = draw_step}, *state, conformance_setup(*state, setup)};
        Record record;
        run_one_game(onlooker.game, onlooker.variant, 1, (uint64_t)setup, &record, &onlooker.sink);
        Rules rules = onlooker.game->schema->rules;
        for (int i = 0; i < rules.count; i++)
            require(rule_has_fired(&onlooker.fired, i) == rule_has_fired(&record.fired, i),
                    "the steps and the record disagree on %s", rules.items[i].id);
    }
}

/* Through YAML and back, with the result as its expectation. */
static void require_reopens(Tree *whole, Arena *arena) {
    Errors errors = {0};
    tree_put(arena, whole, "expect", check_resolve(whole, arena, &errors));
    Text text = {0};
    tree_write_yaml(&text, whole);
    const char *yaml = text_keep(&text, arena);
    CheckedCase checked;
    check_case(&checked, errors.count ? NULL : parse_text(yaml, "capture", arena, &errors), NULL,
               arena, &errors);
    require(checked.status == CASE_PASSED, "%s%.900s", text_string(&errors.messages), yaml);
    require_sentences(&checked.story, &checked.staged.position.plan);
    check_free(&checked);
    errors_free(&errors);
}

/* Steps 0, 1, 4, 9 and so on in a game of turns; further apart in real time. */
static void capture_some(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    Onlooker *onlooker = (Onlooker *)sink;
    int due =
        onlooker->captures * onlooker->captures * (1 + onlooker->game->view->steps_per_second);
    if (onlooker->steps++ < due || onlooker->captures == CAPTURES_A_GAME) return;
    Arena arena = {0};
    Tree *whole = capture_step(onlooker->game, onlooker->variant, step, &arena);
    if (whole) require_reopens(whole, &arena);
    onlooker->captures += whole != NULL;
    arena_free(&arena);
}

static void captures_reopen_as_cases(void **state) {
    int captures = 0;
    for (int setup = 0; setup < SETUPS; setup++) {
        Onlooker onlooker = {{.step = capture_some}, *state, conformance_setup(*state, setup)};
        Record record;
        run_one_game(onlooker.game, onlooker.variant, 1, (uint64_t)setup, &record, &onlooker.sink);
        captures += onlooker.captures;
    }
    assert_true(captures >= SETUPS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_audit_is_clean),
        cmocka_unit_test(a_short_chaos_audit_is_clean),
        cmocka_unit_test(every_event_can_be_told),
        cmocka_unit_test(steps_can_be_drawn_and_hold_the_rules_that_fired),
        cmocka_unit_test(captures_reopen_as_cases),
    };
    return conformance_run(tests, COUNT_OF(tests));
}
