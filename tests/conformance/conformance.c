#include "tests/conformance/conformance.h"

#include <stdlib.h>
#include <string.h>

_Noreturn void conformance_fail(const char *message) {
    fail_msg("%s", message);
    abort();
}

int conformance_run(const struct CMUnitTest *tests, int count) {
    Games games = games_registered();
    struct CMUnitTest *all = ARENA_NEW(test_arena(), struct CMUnitTest, games.count * count);
    for (int i = 0; i < games.count * count; i++) {
        const Game *game = &games.items[i / count];
        all[i] = tests[i % count];
        all[i].name = arena_format(test_arena(), "%s: %s", game->schema->name.id, all[i].name);
        all[i].initial_state = (void *)game;
    }
    return _cmocka_run_group_tests("conformance", all, (size_t)games.count * count, NULL, NULL) !=
           0;
}

const Experiment *conformance_experiment(const Game *game, const char *keys) {
    return test_experiment("game: %s\n%s", game->schema->name.id, keys);
}

const Variant *conformance_setup(const Game *game, int index) {
    const Experiment *experiment = conformance_experiment(game, "");
    if (index == 0) return experiment->variants;
    Errors errors = {0};
    const Variant *variant = chaos_variant(&(Chaos){experiment}, (uint64_t)index * CHAOS_BLOCK,
                                           NULL, test_arena(), &errors);
    require(variant, "%s", text_string(&errors.messages));
    return variant;
}

static void require_blanks_in(const char *from, const char *in, const char *owner) {
    for (const char *at = strchr(from, '{'); at; at = strchr(at + 1, '{')) {
        const char *blank = arena_copy_text(test_arena(), at, strcspn(at, "}") + 1);
        require(strstr(in, blank), "%s: %s is in one language alone", owner, blank);
    }
}

void require_phrase(Phrase phrase, const char *owner) {
    require(phrase.en && *phrase.en, "%s has no English text", owner);
    require(phrase.es && *phrase.es, "%s has no Spanish text", owner);
    require_blanks_in(phrase.en, phrase.es, owner);
    require_blanks_in(phrase.es, phrase.en, owner);
}

void require_names(Names names, const char *what) {
    for (int i = 0; i < names.count; i++) {
        const char *id = names.items[i].id;
        require(id && *id, "%s: row %d has no id", what, i);
        require(names_index(names, id) == i, "%s: %s is there twice", what, id);
    }
}
