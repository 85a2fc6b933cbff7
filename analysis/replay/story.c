#include "analysis/replay/story.h"

#include <inttypes.h>
#include <stdlib.h>

#include "analysis/replay/say.h"

static void keep_event(Sink *sink, const Event *event) {
    Story *story = (Story *)sink;
    if (story->count == story->capacity) {
        story->capacity = story->capacity ? 2 * story->capacity : 64;
        story->events = memory_resize(story->events, story->capacity, sizeof *story->events);
    }
    story->events[story->count++] = (StoryEvent){*event, story->steps};
}

static void count_step(Sink *sink, const void *step, const RuleBits *fired) {
    (void)step, (void)fired;
    ((Story *)sink)->steps++;
}

Story story_start(const Game *game) {
    return (Story){.sink = {keep_event, count_step}, .game = game};
}

void story_free(Story *story) {
    memory_free(story->events);
    *story = (Story){0};
}

const EventKind *story_kind(const Story *story, int index) {
    return &story->game->view->events[story->events[index].event.kind];
}

const char *story_rule(const Story *story, int index, const Plan *plan) {
    int rule = story->events[index].event.rule;
    return rule == NO_RULE ? NULL : plan->layout.rules.items[rule].id;
}

static int field_count(const EventKind *kind) {
    int count = 0;
    while (count < MAX_EVENT_FIELDS && kind->fields[count].name) count++;
    return count;
}

static const char *spell_field(const Story *story, int index, int field, const Plan *plan,
                               Language language, Arena *arena) {
    int type = story_kind(story, index)->fields[field].type;
    int64_t value = story->events[index].event.values[field];
    if (type == FIELD_NUMBER) return arena_format(arena, "%" PRId64, value);
    Text words = {0};
    story->game->view->spell(plan, type, value, language, &words);
    return text_keep(&words, arena);
}

const char *story_sentence(const Story *story, int index, const Plan *plan, Language language,
                           Arena *arena) {
    const EventKind *kind = story_kind(story, index);
    Blank blanks[MAX_EVENT_FIELDS];
    int count = field_count(kind);
    for (int i = 0; i < count; i++)
        blanks[i] =
            (Blank){kind->fields[i].name, spell_field(story, index, i, plan, language, arena)};
    return say_phrase(kind->sentence, language, blanks, count, arena);
}

void story_write_text(Text *out, const Story *story, int first, int end, const Plan *plan,
                      Language language) {
    static const char *const margins[] = {
        [EVENT_PLAIN] = "  ", [EVENT_HEADING] = "\n", [EVENT_REASON] = "    > "};
    Arena arena = {0};
    for (int i = first; i < end; i++) {
        text_add(out, margins[story_kind(story, i)->style]);
        text_add_printable(out, story_sentence(story, i, plan, language, &arena));
        if (story_rule(story, i, plan)) text_format(out, "  [%s]", story_rule(story, i, plan));
        text_add(out, "\n");
    }
    arena_free(&arena);
}

static Tree *fields_tree(const Story *story, int index, const Plan *plan, Arena *arena) {
    const EventKind *kind = story_kind(story, index);
    Tree *fields = tree_map(arena);
    for (int i = 0; i < field_count(kind); i++) {
        const char *code = spell_field(story, index, i, plan, LANGUAGE_CODE, arena);
        bool is_number = kind->fields[i].type == FIELD_NUMBER;
        tree_put(arena, fields, kind->fields[i].name,
                 is_number ? tree_plain(arena, code) : tree_text(arena, code));
    }
    return fields;
}

Tree *story_tree(const Story *story, const Plan *plan, Language language, Arena *arena) {
    static const char *const styles[] = {
        [EVENT_PLAIN] = "plain", [EVENT_HEADING] = "heading", [EVENT_REASON] = "reason"};
    Tree *list = tree_list(arena);
    for (int i = 0; i < story->count; i++) {
        const EventKind *kind = story_kind(story, i);
        const char *sentence = story_sentence(story, i, plan, language, arena);
        Tree *event = tree_append(arena, list, tree_map(arena));
        tree_put(arena, event, "step", tree_whole(arena, story->events[i].step));
        tree_put(arena, event, "kind", tree_text(arena, kind->name));
        tree_put(arena, event, "style", tree_text(arena, styles[kind->style]));
        tree_put(arena, event, "rule", tree_text(arena, story_rule(story, i, plan)));
        tree_put(arena, event, "text", tree_text(arena, sentence));
        tree_put(arena, event, "fields", fields_tree(story, i, plan, arena));
    }
    return list;
}
