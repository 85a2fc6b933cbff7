/* The text of an exported case. */
#include "analysis/audit/export.h"

#include <string.h>

#include "analysis/cases/case.h"
#include "analysis/replay/inspector.h"
#include "analysis/replay/say.h"
#include "core/seal.h"
#include "input/write.h"

enum { LINE_WIDTH = 96, LONG_MAP = 16 };

static const char *case_name(const Subject *subject, Arena *arena) {
    if (subject->invariant)
        return arena_format(
            arena, "Breaks %s: %s", subject->invariant,
            inspector_invariant_text(subject->game, subject->invariant, LANGUAGE_EN));
    const Rule *rule = &subject->game->schema->rules.items[subject->rule];
    return arena_format(arena, "%s: %s", rule->id, rule->text.en);
}

static Tree *named_case(const Tree *whole, const char *name, Arena *arena) {
    Tree *named = tree_map(arena);
    tree_put(arena, named, "game", tree_get(whole, "game"));
    tree_put(arena, named, "name", tree_text(arena, name));
    for (const TreeEntry *e = whole->entries; e && e < whole->entries + whole->count; e++)
        if (strcmp(e->key, "rules") != 0 || e->value->count)
            tree_put(arena, named, e->key, e->value);
    return named;
}

/* The whole state. Of `fired`, only the rule in question, if any: the rest is incidental. */
static Tree *expectation(const Tree *whole, const char *fired, const CaseLimits *limits,
                         Arena *arena) {
    Case staged;
    bool played = case_try(&staged, whole, arena);
    Tree *expect = played ? staged.game->cases->state(&staged.position, arena) : tree_map(arena);
    if (fired)
        tree_append(arena, tree_put(arena, expect, "fired", tree_list(arena)),
                    tree_text(arena, fired));
    Tree *kept = result_within_limits(limits, expect, arena);
    return kept ? kept : expect;
}

static const char *entry_text(const TreeEntry *entry, void (*write)(Text *, const Tree *),
                              Arena *arena) {
    Tree *alone = tree_map(arena);
    tree_add_entry(arena, alone, *entry);
    Text text = {0};
    write(&text, alone);
    return text_keep(&text, arena);
}

static bool is_long_and_flat(const Tree *tree) {
    for (int i = 0; i < tree->count; i++)
        if (tree->entries[i].value->count) return false;
    return tree->kind == TREE_MAP && tree->count >= LONG_MAP;
}

/* A line for each of a map's provinces would bury the few lines that matter. */
static void write_packed(Text *out, const TreeEntry *entry, Arena *arena) {
    text_format(out, "  %s: {", entry->key);
    size_t column = LINE_WIDTH;
    for (int i = 0; i < entry->value->count; i++) {
        const char *in_brackets = entry_text(&entry->value->entries[i], tree_write_inline, arena);
        size_t length = strlen(in_brackets) - 2;
        bool wraps = column + length >= LINE_WIDTH;
        text_add(out, !i ? "\n    " : wraps ? ",\n    " : ", ");
        text_add_bytes(out, in_brackets + 1, length);
        column = (wraps ? 4 : column + 2) + length;
    }
    text_add(out, "}\n");
}

static void write_expectation(Text *out, const Tree *expect, Arena *arena) {
    text_add(out, "expect:\n");
    for (const TreeEntry *e = expect->entries; e && e < expect->entries + expect->count; e++) {
        if (is_long_and_flat(e->value))
            write_packed(out, e, arena);
        else
            say_indented(out, entry_text(e, tree_write_yaml, arena));
    }
}

void case_file_write_named(Text *out, const Tree *whole, const char *name, const char *note,
                           const char *fired, const CaseLimits *limits) {
    Arena arena = {0};
    text_add(out, note);
    tree_write_yaml(out, named_case(whole, name, &arena));
    write_expectation(out, expectation(whole, fired, limits, &arena), &arena);
    text_seal(out, "# ", "\n");
    arena_free(&arena);
}

void case_file_write(Text *out, const Subject *subject, const Tree *whole, const char *origin) {
    Arena arena = {0};
    const char *note =
        arena_format(&arena, "# Exported by balanza audit from %s, and shrunk.\n%s", origin,
                     subject->invariant ? "# `expect` is what the engine did, which breaks the "
                                          "invariant. Correct it to test the fix.\n"
                                        : "");
    const char *fired =
        subject->invariant ? NULL : subject->game->schema->rules.items[subject->rule].id;
    case_file_write_named(out, whole, case_name(subject, &arena), note, fired, subject->limits);
    arena_free(&arena);
}
