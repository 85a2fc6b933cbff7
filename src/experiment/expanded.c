#include "experiment/expanded.h"

#include <string.h>

#include "input/names.h"
#include "input/parse.h"
#include "input/scalar.h"
#include "input/write.h"

static const Name origins[] = {{"base"}, {"variants"}, {"sweep"}, {"study"}};

enum { NAME, ORIGIN, POINT, NOTE, CHANGES, ENTRY_KEYS };
static const Name entry_keys[ENTRY_KEYS] = {{"name"}, {"origin"}, {"point"}, {"note"}, {"changes"}};

enum { SUBJECT, VALUE, OUTCOME, ADDED, NOTE_KEYS };
static const Name note_keys[NOTE_KEYS] = {{"subject"}, {"value"}, {"outcome"}, {"added"}};

bool expanded_identical(const Tree *a, const Tree *b) {
    if (a == b) return true;
    if (!a || !b || !a->count || a->kind != b->kind || a->count != b->count)
        return tree_equal(a, b);
    for (int i = 0; i < a->count; i++)
        if ((a->kind == TREE_MAP && strcmp(a->entries[i].key, b->entries[i].key) != 0) ||
            !expanded_identical(a->entries[i].value, b->entries[i].value))
            return false;
    return true;
}

typedef struct Writing {
    Tree *parts;
    Index references; /* by a part's JSON */
    Arena *arena;
} Writing;

static Tree *refer_to(Writing *writing, Tree *value) {
    if (value->kind != TREE_LIST && value->kind != TREE_MAP) return value;
    Arena *arena = writing->arena;
    Text json = {0};
    tree_write_json(&json, value);
    Tree *reference = (Tree *)index_get(&writing->references, text_string(&json));
    if (!reference) {
        reference = tree_list(arena);
        tree_append(arena, reference, tree_whole(arena, writing->parts->count));
        tree_append(arena, writing->parts, value);
        index_put(&writing->references, arena_copy_text(arena, json.bytes, json.length), reference,
                  arena);
    }
    text_free(&json);
    return reference;
}

/* Whether paths can turn `base` into `map`, keeping the order of its keys. */
static bool extends(const Tree *map, const Tree *base) {
    if (!base || base->kind != TREE_MAP || map->kind != TREE_MAP || map->count < base->count)
        return false;
    for (int i = 0; i < map->count; i++) {
        const char *key = map->entries[i].key;
        if (strchr(key, '.') || (i < base->count && strcmp(key, base->entries[i].key) != 0))
            return false;
    }
    return true;
}

static void add_changes(Writing *writing, const Tree *map, const Tree *base, const char *prefix,
                        Tree *changes) {
    for (int i = 0; i < map->count; i++) {
        Tree *value = map->entries[i].value;
        const Tree *old = i < base->count ? base->entries[i].value : NULL;
        if (old && expanded_identical(value, old)) continue;
        const char *path =
            arena_format(writing->arena, "%s%s%s", prefix, *prefix ? "." : "", map->entries[i].key);
        if (extends(value, old))
            add_changes(writing, value, old, path, changes);
        else
            tree_add_entry(writing->arena, changes,
                           (TreeEntry){.key = path, .value = refer_to(writing, value)});
    }
}

static Tree *write_note(const StudyNote *note, Arena *arena) {
    Tree *map = tree_map(arena);
    tree_put(arena, map, note_keys[SUBJECT].id, tree_text(arena, note->subject));
    tree_put(arena, map, note_keys[VALUE].id, tree_text(arena, note->value));
    tree_put(arena, map, note_keys[OUTCOME].id, tree_text(arena, note->outcome));
    tree_put(arena, map, note_keys[ADDED].id, tree_flag(arena, note->added));
    return map;
}

static Tree *write_entry(Writing *writing, const Variant *variant, const Tree *base) {
    Arena *arena = writing->arena;
    Tree *entry = tree_map(arena);
    tree_put(arena, entry, entry_keys[NAME].id, tree_text(arena, variant->name));
    tree_put(arena, entry, entry_keys[ORIGIN].id, tree_text(arena, origins[variant->origin].id));
    if (variant->point) tree_put(arena, entry, entry_keys[POINT].id, (Tree *)variant->point);
    if (variant->note.subject)
        tree_put(arena, entry, entry_keys[NOTE].id, write_note(&variant->note, arena));
    Tree *changes = tree_put(arena, entry, entry_keys[CHANGES].id, tree_map(arena));
    add_changes(writing, variant_tree(variant, arena), base, "", changes);
    return entry;
}

Tree *expanded_write(const Experiment *experiment, Arena *arena) {
    Tree *expanded = tree_map(arena);
    Tree *entries = tree_put(arena, expanded, "variants", tree_list(arena));
    Writing writing = {tree_put(arena, expanded, "parts", tree_list(arena)), .arena = arena};
    const Tree *base = variant_tree(&experiment->variants[0], arena);
    for (int i = 1; i < experiment->variant_count; i++)
        tree_append(arena, entries, write_entry(&writing, &experiment->variants[i], base));
    return expanded;
}

static Tree *replace(const Tree *map, const char *path, Tree *value, int depth, Arena *arena) {
    Tree *copy = map && map->kind == TREE_MAP ? tree_copy_top(arena, map) : tree_map(arena);
    const char *dot = depth < MAX_INPUT_DEPTH ? strchr(path, '.') : NULL;
    const char *key = dot ? arena_copy_text(arena, path, (size_t)(dot - path)) : path;
    tree_put(arena, copy, key,
             dot ? replace(tree_get(copy, key), dot + 1, value, depth + 1, arena) : value);
    return copy;
}

static Tree *resolve(Tree *value, const Tree *parts, Errors *errors) {
    int index = 0;
    if (value->kind != TREE_LIST) return value;
    if (value->count != 1 || !parts || parts->kind != TREE_LIST) {
        errors_at(errors, value->place, "a change must be one value, or [N] for one of the parts");
        return NULL;
    }
    if (!scalar_int(value->entries[0].value, "a part", 0, parts->count - 1, &index, errors))
        return NULL;
    return parts->entries[index].value;
}

Tree *expanded_tree(const Tree *written, const Tree *entry, Arena *arena, Errors *errors) {
    enum { MOST_CHANGES = 4096 };
    static const char *const keys[] = {"setup", "rules", "bots"};
    const Tree *changes = tree_get(entry, entry_keys[CHANGES].id);
    const Tree *parts = tree_get(tree_get(written, "expanded"), "parts");
    Tree *tree = tree_map(arena);
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (tree_get(written, keys[i])) tree_put(arena, tree, keys[i], tree_get(written, keys[i]));
    if (!changes || !tree_expect(changes, TREE_MAP, "changes", errors)) return tree;
    if (changes->count > MOST_CHANGES)
        errors_at(errors, changes->place, "too many changes: the limit is %d", MOST_CHANGES);
    for (int i = 0; i < changes->count && changes->count <= MOST_CHANGES; i++) {
        Tree *value = resolve(changes->entries[i].value, parts, errors);
        if (value) tree = replace(tree, changes->entries[i].key, value, 0, arena);
    }
    return tree;
}

static StudyNote read_note(const Tree *map, Errors *errors) {
    StudyNote note = {""};
    const Tree *found[NOTE_KEYS];
    const char **texts[] = {[SUBJECT] = &note.subject, &note.value, &note.outcome};
    names_read_keys((Names)TABLE_OF(note_keys), map, "note", found, errors);
    for (int i = 0; i < COUNT_OF(texts); i++)
        if (!tree_is_null(found[i])) scalar_text(found[i], note_keys[i].id, texts[i], errors);
    if (found[ADDED]) scalar_flag(found[ADDED], "added", &note.added, errors);
    return note;
}

static void read_entry(VariantList *list, const Tree *entry) {
    const Experiment *experiment = list->experiment;
    Errors *errors = list->errors;
    const Tree *found[ENTRY_KEYS];
    if (!names_read_keys((Names)TABLE_OF(entry_keys), entry, "a variant", found, errors)) return;
    Variant variant = {0};
    if (!found[NAME] || !found[ORIGIN]) {
        errors_at(errors, entry->place, "an expanded variant needs a name and an origin");
        return;
    }
    int origin = names_read((Names){origins + 1, ORIGIN_STUDY}, found[ORIGIN], "origin", errors);
    if (!scalar_text(found[NAME], "name", &variant.name, errors) || origin < 0) return;
    variant.origin = (Origin)(origin + 1);
    if (variant.origin == ORIGIN_SWEEP && !tree_expect(found[POINT], TREE_MAP, "point", errors))
        return;
    if (variant.origin == ORIGIN_SWEEP) variant.point = found[POINT];
    if (variant.origin == ORIGIN_STUDY) variant.note = read_note(found[NOTE], errors);
    const Tree *tree = expanded_tree(experiment->source, entry, list->arena, errors);
    if (variant_prepare(experiment->game, tree, &variant, list->arena, errors))
        variants_add(list, &variant, entry->place);
}

void expanded_add_variants(VariantList *list, const Tree *expanded) {
    static const Name keys[] = {{"variants"}, {"parts"}};
    const Tree *found[COUNT_OF(keys)];
    names_read_keys((Names)TABLE_OF(keys), expanded, "expanded", found, list->errors);
    const Tree *entries = found[0];
    if (!entries || !tree_expect(entries, TREE_LIST, "expanded.variants", list->errors) ||
        !variants_have_room(list, entries->count, entries->place))
        return;
    for (int i = 0; i < entries->count && !variants_give_up(list); i++)
        read_entry(list, entries->entries[i].value);
}
