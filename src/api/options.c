/* A call's options: which it takes, and what they mean. */
#include <string.h>

#include "api/call.h"
#include "core/version.h"
#include "input/names.h"
#include "input/scalar.h"

#define SPEAKS "lang json colour"
#define PLAYS "file games seed threads set"
#define STORES "output force no-report strict " SPEAKS
#define RENDERS "file output force format " SPEAKS

static const struct {
    const char *call, *options;
} calls[] = {
    {"init", "output force"},
    {"describe", SPEAKS},
    {"run", PLAYS " precision study shard ranks explain " STORES},
    {"tune", PLAYS " ranks " STORES},
    {"train", PLAYS " ranks " STORES},
    {"report", "threads where by explain " RENDERS},
    {"compare", "threads variant " RENDERS},
    {"odds", "games seed threads set study game step every variant " RENDERS},
    {"find", "file threads variant where rule limit json"},
    {"replay", "games seed threads set study chaos game every variant " RENDERS},
    {"audit", PLAYS " study chaos export force engine timeout positions filler without " SPEAKS},
    {"check", "file engine timeout " SPEAKS},
    {"resolve", "file json"},
    {"merge", "file " STORES},
    {"inspect", "file games seed precision study set variant base name format lang json"},
    {"bench", "games floor json"},
};

/* The options that take no value. */
static const char switches[] = "json colour force no-report strict chaos ranks";

const char *balanza_about(const char *what) {
    if (strcmp(what, "version") == 0) return build_version;
    if (strcmp(what, "engine") == 0) return build_engine;
    if (strcmp(what, "cpu_path") == 0) return games_cpu_path();
    for (int i = 0; i < COUNT_OF(calls); i++)
        if (strcmp(what, calls[i].call) == 0) return calls[i].options;
    return NULL;
}

static Names words_of(const char *words, Arena *arena) {
    Name *names = ARENA_NEW(arena, Name, strlen(words));
    int count = 0;
    for (char *rest = arena_format(arena, "%s", words); rest;)
        names[count++].id = strsep(&rest, " ");
    return (Names){names, count};
}

static void read_option(Call *call, const char *option) {
    Arena *arena = call->arena;
    Names taken = words_of(balanza_about(call->name), arena);
    const char *equals = option + strcspn(option, "=");
    int index = names_find(taken, arena_copy_text(arena, option, (size_t)(equals - option)),
                           arena_format(arena, "%s option", call->name), NOWHERE, call->errors);
    if (index < 0) return;
    const char *name = taken.items[index].id;
    Tree *value = tree_plain(arena, equals + (*equals == '='));
    value->place.file = arena_format(arena, "--%s", name);
    if ((*equals == '=') == (names_index(words_of(switches, arena), name) >= 0))
        errors_at(call->errors, value->place, *equals ? "takes no value" : "needs a value");
    tree_add_entry(arena, call->options, (TreeEntry){name, value->place, value});
}

bool call_read_options(Call *call, balanza_options options) {
    call->options = tree_map(call->arena);
    for (; options && *options; options++) read_option(call, *options);
    return call->errors->count == 0;
}

const Tree *call_option(const Call *call, const char *name) {
    for (int i = call->options->count - 1; i >= 0; i--)
        if (strcmp(call->options->entries[i].key, name) == 0)
            return call->options->entries[i].value;
    return NULL;
}

const char *call_option_text(const Call *call, const char *name) {
    const Tree *value = call_option(call, name);
    return value ? value->text : NULL;
}

const Tree *call_option_list(const Call *call, const char *name) {
    Tree *list = tree_list(call->arena);
    for (int i = 0; i < call->options->count; i++)
        if (strcmp(call->options->entries[i].key, name) == 0)
            tree_append(call->arena, list, call->options->entries[i].value);
    return list;
}

int call_threads(const Call *call) {
    const Tree *value = call_option(call, "threads");
    int threads = 0;
    if (value) scalar_int(value, "threads", 1, MAX_THREADS, &threads, call->errors);
    if (!value && parallel_threads(0) > MAX_THREADS)
        errors_at(call->errors, (Place){"OMP_NUM_THREADS"},
                  "threads is out of range: it must be from 1 to %d, not %d", MAX_THREADS,
                  parallel_threads(0));
    return threads;
}

int64_t call_whole(const Call *call, const char *name, int64_t least, int64_t most,
                   int64_t fallback) {
    const Tree *value = call_option(call, name);
    if (value) scalar_whole(value, name, least, most, &fallback, call->errors);
    return fallback;
}

Language call_language(const Call *call) {
    static const Name languages[] = {
        [LANGUAGE_EN] = {"en", "English", "inglés"}, [LANGUAGE_ES] = {"es", "Spanish", "español"}};
    const Tree *value = call_option(call, "lang");
    int found =
        value ? names_read((Names)TABLE_OF(languages), value, "language", call->errors) : -1;
    return found < 0 ? LANGUAGE_EN : (Language)found;
}

const char *call_file(const Call *call) {
    const char *path = call_option_text(call, "file");
    if (!path) errors_at(call->errors, NOWHERE, "%s was given nothing to read", call->name);
    return path;
}

const char *call_command_line(const Call *call, const char *command, const char *kept) {
    const char *path = call_option_text(call, "file");
    Text line = {0};
    text_format(&line, "balanza %s", command);
    text_add_shell_path(&line, path && !call->text ? path : "EXPERIMENT");
    for (int i = 0; i < call->options->count; i++) {
        const TreeEntry *option = &call->options->entries[i];
        if (names_index(words_of(kept, call->arena), option->key) < 0) continue;
        text_format(&line, " --%s", option->key);
        if (*option->value->text) text_add_shell_word(&line, option->value->text);
    }
    return text_keep(&line, call->arena);
}
