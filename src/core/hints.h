/* What a game tells those who explain its results: which of its happenings a designer would look
 * for a cause in, and what to call things. */
#pragma once

#include "core/phrase.h"

/* A clause such as "the {who} is lynched" or "{who} takes {what}". All three pointers last as long
 * as the plan, and together they tell the same happening in two games. The names may be null. */
typedef struct Happening {
    const Phrase *clause;
    const Name *who, *what;
} Happening;

enum { MOST_HAPPENINGS = 64 };

/* Those of one step, the weightiest first. */
typedef struct Happenings {
    Happening items[MOST_HAPPENINGS];
    int count;
} Happenings;

static inline void happenings_add(Happenings *all, const Phrase *clause, const Name *who,
                                  const Name *what) {
    if (all->count < MOST_HAPPENINGS) all->items[all->count++] = (Happening){clause, who, what};
}

static inline void happening_write(Text *out, Happening happening, Language language) {
    const Blank blanks[] = {{"who", happening.who ? name_in(happening.who, language) : ""},
                            {"what", happening.what ? name_in(happening.what, language) : ""}};
    phrase_fill(out, *happening.clause, language, blanks, COUNT_OF(blanks));
}

struct Plan;

typedef struct GameHints {
    /* Adds what happened in a step. False once the step is past the game's opening. */
    bool (*note)(const struct Plan *plan, const void *step, Happenings *happenings);
    Phrase opening;          /* ends a clause: "in the first year" */
    bool deals;              /* chance has a part in the first step */
    const char *exit_column; /* a seat column: when it left, in the unit of `length`; or null */
    Names setup_keys;        /* what reports call the keys of `setup` */
    int quick_games;         /* about how many its default bots play in a second */
} GameHints;
