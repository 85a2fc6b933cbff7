/* Words and pictures for replays. */
#pragma once

#include "games/fresa/rules/events.h"
#include "games/fresa/setup/names.h"
#include "games/fresa/setup/plan.h"

enum {
    FRESA_FIELD_WHO = FIELD_FIRST_OWN, /* a Fresa, the player, or with FRESA_NOBODY the ball */
    FRESA_FIELD_MODE,
    FRESA_FIELD_WAY,
    FRESA_FIELD_SPEED,
    FRESA_FIELD_CAUSE,
    FRESA_FIELD_OUTCOME,
};

void fresa_spell(const Plan *plan, int type, int64_t value, Language language, Text *out);

enum { FRESA_TABLE_COLUMNS = 3, FRESA_KEY_ENTRIES = 5 };
extern const KeyEntry fresa_key[FRESA_KEY_ENTRIES];
extern const Phrase fresa_table_headings[FRESA_TABLE_COLUMNS];
void fresa_draw_frame(const Plan *plan, const void *step, Canvas *canvas);

extern const EventKind fresa_events[FRESA_EVENT_COUNT];

extern const GameHints fresa_hints;
