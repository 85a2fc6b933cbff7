/* What a game tells an onlooker. Plain runs pass no sink, and watching never changes play. */
#pragma once

#include "core/rules.h"

enum { MAX_EVENT_FIELDS = 6 };

typedef struct Event {
    int kind; /* a row of the game's event kinds */
    int rule; /* the rule at work, or NO_RULE */
    int64_t values[MAX_EVENT_FIELDS];
} Event;

/* Embed it as the first member of the onlooker's own struct. Either callback may be null. */
typedef struct Sink {
    void (*event)(struct Sink *sink, const Event *event);
    /* Follows the events of each step: the deal, a trial, a night, a turn, a tick. `step` is the
     * game's own record of the state before, the moves and the state after. It lasts for the call,
     * and only that game's audit and view tables read it. `fired` is this step's rules alone. */
    void (*step)(struct Sink *sink, const void *step, const RuleBits *fired);
    /* The one way in which an onlooker changes play: `step` may overwrite the key that the game was
     * given, to see how else it might go on, and then sets this. So a game keeps the key's address
     * and no copy. Whatever it or a bot has drawn ahead, or keeps as a running stream, it must draw
     * again from the key before the next move. */
    bool has_new_key;
} Sink;

/* True once for each new key. */
static inline bool sink_take_new_key(Sink *sink) {
    if (__builtin_expect(!sink || !sink->has_new_key, 1)) return false;
    sink->has_new_key = false;
    return true;
}

static inline bool sink_wants_events(const Sink *sink) {
    return __builtin_expect(sink != NULL, 0) && sink->event;
}

static inline bool sink_wants_steps(const Sink *sink) {
    return __builtin_expect(sink != NULL, 0) && sink->step;
}

/* Tells of an event. Its values are not worked out unless somebody listens. */
#define SINK_EMIT(sink, event_kind, event_rule, ...)                                               \
    do {                                                                                           \
        if (sink_wants_events(sink))                                                               \
            (sink)->event((sink), &(Event){(event_kind), (event_rule), {__VA_ARGS__}});            \
    } while (0)

/* Fires a rule, unless it is NO_RULE, and tells of the event that shows it. `game` points to a
 * game in progress: any struct with the members `fired` and `sink`. */
#define TELL(game, event_kind, event_rule, ...)                                                    \
    do {                                                                                           \
        int told_rule = (event_rule);                                                              \
        if (told_rule != NO_RULE) rule_fire(&(game)->fired, told_rule);                            \
        SINK_EMIT((game)->sink, event_kind, told_rule, __VA_ARGS__);                               \
    } while (0)

/* Field types from FIELD_FIRST_OWN up are the game's own, and its view table spells them. */
enum { FIELD_NUMBER, FIELD_FIRST_OWN };

typedef struct EventField {
    const char *name; /* the JSON key, and the blank in the sentence; null ends the list */
    int type;
} EventField;

typedef enum {
    EVENT_PLAIN,
    EVENT_HEADING, /* opens a day, night or turn */
    EVENT_REASON,  /* why a bot acted */
} EventStyle;

typedef struct EventKind {
    const char *name;
    Phrase sentence;
    EventField fields[MAX_EVENT_FIELDS];
    EventStyle style;
} EventKind;
