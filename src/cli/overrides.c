/* An experiment file with the command line's changes over it. */
#include <string.h>

#include "cli/commands.h"
#include "input/parse.h"

/* Messages about a value from the command line point at its flag, not at a line. */
static void place_at_flag(Tree *tree, Place place) {
    tree->place = place;
    for (int i = 0; i < tree->count; i++) {
        tree->entries[i].key_place = place;
        place_at_flag(tree->entries[i].value, place);
    }
}

static const Tree *apply_set(const Call *call, const Tree *tree, const char *assignment) {
    Place place = {.file = "--set"};
    const char *equals = strchr(assignment, '=');
    if (!equals || equals == assignment || !equals[1]) {
        errors_at(call->errors, place, "`%s` should be PATH=VALUE, such as rules.bullets=2",
                  assignment);
        return NULL;
    }
    Tree *value = parse_text(equals + 1, place.file, call->arena, call->errors);
    if (!value) return NULL;
    place_at_flag(value, place);
    const char *path = arena_copy_text(call->arena, assignment, (size_t)(equals - assignment));
    return experiment_set(tree, path, value, call->arena, call->errors);
}

const Experiment *call_experiment(const Call *call, const char *path) {
    static const Flag keys[] = {FLAG_GAMES, FLAG_SEED, FLAG_PRECISION, FLAG_STUDY};
    const Tree *tree = parse_file(path, NOWHERE, call->arena, call->errors);
    for (int i = 0; tree && i < call->use_count; i++)
        if (call->uses[i].flag == FLAG_SET) tree = apply_set(call, tree, call->uses[i].value);
    for (int i = 0; tree && i < COUNT_OF(keys); i++) {
        const Tree *value = call_scalar(call, keys[i]);
        if (value)
            tree = experiment_set(tree, flag_table[keys[i]].name, value, call->arena, call->errors);
    }
    const Experiment *experiment = tree ? experiment_read(tree, call->arena, call->errors) : NULL;
    call_print_warnings(call);
    return call->errors->count ? NULL : experiment;
}
