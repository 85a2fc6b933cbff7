/* The experiment that a call is about, with its options over it. */
#include <string.h>

#include "api/call.h"
#include "input/names.h"
#include "input/parse.h"

/* Messages about a value from an option point at its flag, not at a line. */
static void place_at_flag(Tree *tree, Place place) {
    tree->place = place;
    for (int i = 0; i < tree->count; i++) {
        tree->entries[i].key_place = place;
        place_at_flag(tree->entries[i].value, place);
    }
}

/* A value is YAML. But a shell has already taken its quotes off, so bare text is kept whole,
 * whatever its `#`, `&` or `@` would mean in a file. A title is always text. */
static Tree *read_value(const Call *call, const char *path, const char *text) {
    text += strspn(text, " ");
    bool is_title = name_same(path, "title");
    bool is_bracketed = *text && strchr(is_title ? "\"'" : "\"'[{", *text);
    if (is_bracketed && !is_title) return parse_text(text, "--set", call->arena, call->errors);
    Errors mistakes = {0};
    Tree *value = parse_text(text, "--set", call->arena, &mistakes);
    if (value && !mistakes.count) {
        if (value->kind == TREE_SCALAR && is_bracketed && text[strlen(text) - 1] == *text)
            return value;
        if (value->kind == TREE_NULL ? !strchr(text, '#') : value->kind != TREE_SCALAR && !is_title)
            return value;
    }
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ') length--;
    return tree_plain(call->arena, arena_copy_text(call->arena, text, length));
}

/* The path of a "set", with its value; a null value after an error. */
static TreeEntry read_assignment(const Call *call, const Tree *set) {
    const char *equals = strchr(set->text, '=');
    if (!equals || equals == set->text || !equals[1]) {
        errors_at(call->errors, set->place, "`%s` should be PATH=VALUE, such as rules.bullets=2",
                  set->text);
        return (TreeEntry){0};
    }
    const char *path = arena_copy_text(call->arena, set->text, (size_t)(equals - set->text));
    Tree *value = read_value(call, path, equals + 1);
    if (value) place_at_flag(value, set->place);
    return (TreeEntry){path, set->place, value};
}

const Tree *call_source(const Call *call) {
    if (call->text) return parse_text(call->text, "experiment", call->arena, call->errors);
    const char *path = call_file(call);
    return path ? parse_file(path, NOWHERE, call->arena, call->errors) : NULL;
}

const Tree *call_changed(const Call *call, const Tree *tree, const char *keys) {
    const Tree *sets = call_option_list(call, "set");
    for (int i = 0; tree && i < sets->count; i++) {
        TreeEntry set = read_assignment(call, sets->entries[i].value);
        tree =
            set.value ? experiment_set(tree, set.key, set.value, call->arena, call->errors) : NULL;
    }
    for (char *rest = arena_format(call->arena, "%s", keys); tree && rest;) {
        const char *key = strsep(&rest, " ");
        const Tree *value = call_option(call, key);
        if (value) tree = experiment_set(tree, key, value, call->arena, call->errors);
    }
    return tree;
}

/* Where a call names one game, "games" counts something else. */
const Experiment *call_experiment(const Call *call) {
    const Tree *tree =
        call_changed(call, call->source ? call->source : call_source(call),
                     call_option(call, "game") ? "seed study" : "games seed precision study");
    const Experiment *experiment = tree ? experiment_read(tree, call->arena, call->errors) : NULL;
    if (experiment) experiment_check_names(experiment, call->errors);
    call_pass_warnings(call, call->errors);
    return call->errors->count ? NULL : experiment;
}

int call_variant(const Call *call, const Experiment *experiment) {
    const Tree *wanted = call_option(call, "variant");
    return wanted ? experiment_find_variant(experiment, wanted, call->errors) : 0;
}

const Chaos *call_chaos(const Call *call, const Experiment *experiment) {
    static const Name of_play[] = {{"setup"}, {"rules"}, {"bots"}};
    if (!call_option(call, "chaos")) return NULL;
    const Tree *sets = call_option_list(call, "set");
    Tree *pins = tree_map(call->arena);
    for (int i = 0; i < sets->count; i++) {
        TreeEntry set = read_assignment(call, sets->entries[i].value);
        const char *top = arena_copy_text(call->arena, set.key, strcspn(set.key, "."));
        if (names_match((Names)TABLE_OF(of_play), top) >= 0) tree_add_entry(call->arena, pins, set);
    }
    Chaos *chaos = ARENA_NEW(call->arena, Chaos, 1);
    *chaos = (Chaos){experiment, pins};
    return chaos;
}
