/* The narrator: keeps a game's events, and tells them as sentences or as data. */
#pragma once

#include "core/game.h"
#include "input/tree.h"

typedef struct StoryEvent {
    Event event;
    int step; /* how many steps were over when it happened */
} StoryEvent;

/* Pass `&story.sink` to a game. */
typedef struct Story {
    Sink sink;
    const Game *game;
    StoryEvent *events;
    int count, capacity;
    int steps;
} Story;

Story story_start(const Game *game);

/* A zeroed Story may be released too. */
void story_free(Story *story);

const EventKind *story_kind(const Story *story, int index);

/* The id of the rule at work in an event, or null. */
const char *story_rule(const Story *story, int index, const Plan *plan);

/* The event's sentence. `plan` is the one that was played, and spells its names. */
const char *story_sentence(const Story *story, int index, const Plan *plan, Language language,
                           Arena *arena);

/* Events `first` to `end - 1`, a line each, for a terminal. */
void story_write_text(Text *out, const Story *story, int first, int end, const Plan *plan,
                      Language language);

/* A list with a map for each event: step, kind, style, rule, text and fields. */
Tree *story_tree(const Story *story, const Plan *plan, Language language, Arena *arena);
