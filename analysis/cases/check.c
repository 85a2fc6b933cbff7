#include "analysis/cases/check.h"

#include "analysis/replay/say.h"
#include "input/write.h"

/* Of the keys expected, only those that the engine returns are compared. */
static Mismatch *hold_engine_against(CheckedCase *checked, const Tree *ours, const Tree *expect,
                                     int step, Arena *arena, Errors *errors) {
    const Case *staged = &checked->staged;
    const Tree *question = case_question(staged, step ? step : staged->steps->count, arena);
    const Tree *answer = checked->engine->resolve(checked->engine, question, arena, errors);
    if (!answer) return NULL;
    if (!tree_is_null(tree_get(answer, "error"))) {
        Mismatch *refusal = ARENA_NEW(arena, Mismatch, 1);
        *refusal = (Mismatch){NULL, step, "error", tree_null(arena), tree_get(answer, "error")};
        return refusal;
    }
    Tree *theirs = compare_respell(staged, answer, ours, arena),
         *asked = tree_copy_top(arena, expect);
    for (int i = asked->count - 1; i >= 0; i--)
        if (!tree_get(theirs, asked->entries[i].key)) tree_remove(asked, i);
    checked->compared_any |= asked->count > 0;
    Errors of_theirs = {
        0}; /* the case has been read against ours, so these only repeat a mismatch */
    Mismatch *mismatches = compare_expectation(staged, theirs, asked, step, arena, &of_theirs);
    if (!mismatches && of_theirs.count) {
        mismatches = ARENA_NEW(arena, Mismatch, 1);
        *mismatches = (Mismatch){NULL, step, "result", asked, theirs};
    }
    errors_free(&of_theirs);
    return mismatches;
}

/* Returns whether `expect` names anything. */
static bool hold_against(CheckedCase *checked, const Tree *expect, int step, Arena *arena,
                         Errors *errors) {
    if (tree_is_null(expect)) return false;
    Mismatch **end = &checked->mismatches;
    while (*end) end = &(*end)->next;
    const Tree *ours = case_result(&checked->staged, arena);
    *end = compare_expectation(&checked->staged, ours, expect, step, arena, errors);
    if (checked->engine && !errors->count)
        *end = hold_engine_against(checked, ours, expect, step, arena, errors);
    return expect->count > 0;
}

static void play_and_compare(CheckedCase *checked, Arena *arena, Errors *errors) {
    Case *staged = &checked->staged;
    if (!case_open(staged, arena, errors)) return;
    bool expects_something = false;
    for (int i = 0; i < staged->steps->count; i++) {
        if (!case_step(staged, i, &checked->story.sink, arena, errors)) return;
        const Tree *expect = tree_get(staged->steps->entries[i].value, "expect");
        expects_something |= hold_against(checked, expect, i + 1, arena, errors);
    }
    expects_something |= hold_against(checked, staged->expect, 0, arena, errors);
    if (!expects_something)
        errors_warn(errors, staged->whole->place, "this case expects nothing, so it cannot fail");
    else if (checked->engine && !checked->compared_any && !checked->mismatches && !errors->count)
        errors_warn(
            errors, staged->whole->place,
            "the engine returns none of the keys that this case expects, so it cannot fail");
}

void check_case(CheckedCase *checked, const Tree *whole, OtherEngine *engine, Arena *arena,
                Errors *errors) {
    *checked = (CheckedCase){.engine = engine};
    if (whole && case_read(&checked->staged, whole, arena, errors)) {
        checked->story = story_start(checked->staged.game);
        play_and_compare(checked, arena, errors);
    }
    checked->status = !whole || errors->count ? CASE_UNREADABLE
                      : checked->mismatches   ? CASE_FAILED
                                              : CASE_PASSED;
}

void check_free(CheckedCase *checked) {
    story_free(&checked->story);
}

static void write_mismatch(Text *out, const Mismatch *mismatch) {
    Text line = {0};
    if (mismatch->step) text_format(&line, "after step %d, ", mismatch->step);
    text_format(&line, "%s: expected ", mismatch->path);
    tree_write_inline(&line, mismatch->expected);
    text_add(&line, ", actual ");
    if (mismatch->actual)
        tree_write_inline(&line, mismatch->actual);
    else
        text_add(&line, "(no such entry)");
    text_add(out, "  ");
    text_add_printable(out, text_string(&line));
    text_add(out, "\n");
    text_free(&line);
}

void check_write_failure(Text *out, const CheckedCase *checked, Language language) {
    const Case *staged = &checked->staged;
    text_add_printable(out, staged->whole->place.file ? staged->whole->place.file : "");
    text_format(out, ":%d: ", staged->whole->place.line);
    text_add_printable(out, staged->name ? staged->name : "(no name)");
    text_add(out, "\n");
    for (const Mismatch *m = checked->mismatches; m; m = m->next) write_mismatch(out, m);
    Text story = {0};
    story_write_text(&story, &checked->story, 0, checked->story.count, &staged->position.plan,
                     language);
    if (story.length && story.bytes[0] != '\n') text_add(out, "\n");
    say_indented(out, text_string(&story));
    text_add(out, "\n");
    text_free(&story);
}

static Tree *error_text(const Errors *errors, Arena *arena) {
    size_t length = errors->messages.length;
    const char *lines = text_string(&errors->messages);
    return tree_text(arena, arena_copy_text(arena, lines, length ? length - 1 : 0));
}

static Tree *mismatches_tree(const Mismatch *first, Arena *arena) {
    Tree *list = tree_list(arena);
    for (const Mismatch *m = first; m; m = m->next) {
        Tree *entry = tree_append(arena, list, tree_map(arena));
        tree_put(arena, entry, "step", m->step ? tree_whole(arena, m->step) : tree_null(arena));
        tree_put(arena, entry, "path", tree_text(arena, m->path));
        tree_put(arena, entry, "expected", tree_copy(arena, m->expected));
        if (m->actual) tree_put(arena, entry, "actual", tree_copy(arena, m->actual));
    }
    return list;
}

Tree *check_tree(const CheckedCase *checked, const char *file, const Errors *errors,
                 Language language, Arena *arena) {
    static const char *const statuses[] = {
        [CASE_PASSED] = "passed", [CASE_FAILED] = "failed", [CASE_UNREADABLE] = "error"};
    const Case *staged = &checked->staged;
    Tree *entry = tree_map(arena);
    tree_put(arena, entry, "name", tree_text(arena, staged->name));
    tree_put(arena, entry, "file", tree_text(arena, file));
    tree_put(arena, entry, "line",
             staged->whole ? tree_whole(arena, staged->whole->place.line) : tree_null(arena));
    tree_put(arena, entry, "status", tree_text(arena, statuses[checked->status]));
    if (checked->status == CASE_UNREADABLE)
        tree_put(arena, entry, "error", error_text(errors, arena));
    if (checked->status == CASE_FAILED) {
        tree_put(arena, entry, "mismatches", mismatches_tree(checked->mismatches, arena));
        tree_put(arena, entry, "events",
                 story_tree(&checked->story, &staged->position.plan, language, arena));
    }
    return entry;
}

Tree *check_resolve(const Tree *whole, Arena *arena, Errors *errors) {
    Case staged;
    if (whole && case_read(&staged, whole, arena, errors) &&
        case_play(&staged, NULL, arena, errors) && !errors->count)
        return case_result(&staged, arena);
    Tree *failure = tree_map(arena);
    tree_put(arena, failure, "error", error_text(errors, arena));
    return failure;
}
