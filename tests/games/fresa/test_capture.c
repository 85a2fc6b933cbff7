/* A tick of chaos play, written as a case and read back, must come out as it did in play. */
#include "analysis/cases/case.h"
#include "games/fresa/cases/case.h"
#include "input/write.h"
#include "tests/games/fresa/fresa_support.h"

typedef struct Copier {
    Sink sink;
    const Experiment *experiment;
    int copied;
} Copier;

static void assert_same_state(const FresaState *played, const FresaState *staged) {
    assert_memory_equal(&played->x, &staged->x, sizeof played->x);
    assert_memory_equal(&played->stride, &staged->stride, sizeof played->stride);
    assert_memory_equal(&played->slide, &staged->slide, sizeof played->slide);
    assert_memory_equal(played->mode, staged->mode, sizeof played->mode);
    assert_memory_equal(played->mode_ends, staged->mode_ends, sizeof played->mode_ends);
    assert_int_equal(played->outcome, staged->outcome);
    assert_int_equal(played->ball.holder, staged->ball.holder);
    assert_int_equal(played->ball.flies, staged->ball.flies);
    if (played->ball.flies)
        assert_memory_equal(&played->ball, &staged->ball, offsetof(FresaBall, spoiled));
    assert_int_equal(played->shot_count, staged->shot_count);
    for (int i = 0; i < played->shot_count; i++)
        assert_memory_equal(&played->shots[i], &staged->shots[i], sizeof(FresaShot));
}

static void copy_step(Sink *sink, const void *any_step, const RuleBits *fired) {
    Copier *copier = (Copier *)sink;
    const FresaStep *step = any_step;
    const Variant *variant = &copier->experiment->variants[0];
    if (step->after->tick % 97 && !(step->change_count && step->after->tick % 5 == 0)) return;
    Arena arena = {0};
    Errors errors = {0};
    Case staged = {0};
    Tree *whole = copier->experiment->game->audit->capture(&variant->plan, step, &arena);
    tree_put(&arena, whole, "game", tree_text(&arena, "fresa"));
    tree_put(&arena, whole, "rules", variant->rules);
    if (!case_read(&staged, whole, &arena, &errors) || !case_play(&staged, NULL, &arena, &errors))
        fail_msg("%s", text_string(&errors.messages));
    const FresaCase *own = staged.position.data;
    assert_same_state(step->after, &own->game.state);
    if (own->plan.has_player)
        assert_memory_equal(&step->after->player, &own->game.state.player,
                            offsetof(FresaPlayer, shield_ends));
    for (int rule = 0; rule < FRESA_RULE_COUNT; rule++)
        if (rule_has_fired(fired, rule) && (rule < F_BOT_1 || rule > F_BOT_1_MISSED_DODGE) &&
            rule != F_SMELL_UNAVOIDABLE_HIT && (rule != F_ARENA_2_FALL || step->after->tick))
            assert_true(rule_has_fired(&staged.position.fired, rule));
    copier->copied++;
    errors_free(&errors);
    arena_free(&arena);
}

static void captured_ticks_play_the_same(void **state) {
    (void)state;
    const Game *game = test_experiment("game: fresa")->game;
    RngKey key = rng_seed_key(7);
    Rng rng = rng_of(&key);
    Copier copier = {{.step = copy_step}};
    for (uint64_t number = 0; number < 100; number++) {
        Tree *drawn = game->audit->chaos(&rng, test_arena());
        tree_put(test_arena(), drawn, "game", tree_text(test_arena(), "fresa"));
        Text text = {0};
        tree_write_json(&text, drawn);
        copier.experiment = test_experiment("%s", text_string(&text));
        text_free(&text);
        fresa_test_game(copier.experiment, &copier.experiment->variants[0].plan, number,
                        &copier.sink);
    }
    assert_true(copier.copied > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(captured_ticks_play_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
