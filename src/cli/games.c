#include "cli/games.h"

#include <string.h>

#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"

int call_variant(const Call *call, const Experiment *experiment) {
    const Tree *wanted = call_scalar(call, FLAG_VARIANT);
    if (!wanted) return 0;
    Name *items = ARENA_NEW(call->arena, Name, experiment->variant_count);
    for (int i = 0; i < experiment->variant_count; i++) items[i].id = experiment->variants[i].name;
    Names names = {items, experiment->variant_count};
    bool is_number = *wanted->text && !wanted->text[strspn(wanted->text, "0123456789")];
    if (!is_number || names_match(names, wanted->text) >= 0)
        return names_read(names, wanted, "variant", call->errors);
    int index = -1;
    scalar_int(wanted, "the variant's number", 0, names.count - 1, &index, call->errors);
    return index;
}

static bool changes_play(const char *path, Arena *arena) {
    const char *top = arena_copy_text(arena, path, strcspn(path, "."));
    return name_same(top, "setup") || name_same(top, "rules") || name_same(top, "bots");
}

/* call_experiment() has already refused any --set that does not parse. */
const Chaos *call_chaos(const Call *call, const Experiment *experiment) {
    if (!call_flag(call, FLAG_CHAOS)) return NULL;
    const Tree *sets = call_scalars(call, FLAG_SET);
    Tree *pins = tree_map(call->arena);
    for (int i = 0; i < sets->count; i++) {
        const char *assignment = sets->entries[i].value->text;
        size_t length = strcspn(assignment, "=");
        const char *path = arena_copy_text(call->arena, assignment, length);
        Tree *value = parse_text(assignment + length + 1, "--set", call->arena, call->errors);
        if (changes_play(path, call->arena))
            tree_add_entry(call->arena, pins, (TreeEntry){path, value->place, value});
    }
    Chaos *chaos = ARENA_NEW(call->arena, Chaos, 1);
    *chaos = (Chaos){experiment, pins};
    return chaos;
}

const Tree *call_scalars(const Call *call, Flag flag) {
    Tree *list = tree_list(call->arena);
    for (int i = 0; i < call->use_count; i++) {
        Call one = {.uses = &call->uses[i], .use_count = 1, .arena = call->arena};
        const Tree *scalar = call_scalar(&one, flag);
        if (scalar) tree_append(call->arena, list, tree_copy_top(call->arena, scalar));
    }
    return list;
}
