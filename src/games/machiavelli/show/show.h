/* How a game is told and drawn. */
#pragma once

#include "games/machiavelli/play/play.h"

enum {
    FIELD_POWER = FIELD_FIRST_OWN,
    FIELD_PROVINCE,
    FIELD_UNIT,
    FIELD_NEW_UNIT,
    FIELD_SEASON,
    FIELD_ITEM,
    FIELD_REASON
};

extern const EventKind mach_events[EVENT_KINDS];

void mach_spell(const Plan *plan, int type, int64_t value, Language language, Text *out);

enum { MACH_TABLE_COLUMNS = 7 };

void mach_draw_frame(const Plan *plan, const void *step, Canvas *canvas);

enum { MACH_KEY_ENTRIES = 7 };
extern const KeyEntry mach_key[MACH_KEY_ENTRIES];

extern const Phrase mach_table_headings[MACH_TABLE_COLUMNS];

extern const GameHints mach_hints;
