/* How a game is told and drawn. */
#pragma once

#include "games/mafia/rules/events.h"

typedef enum {
    FIELD_PLAYER = FIELD_FIRST_OWN, /* a seat, and above its low byte its role plus one, or 0 */
    FIELD_SEATS,
    FIELD_ROLE,
    FIELD_SIDE,
    FIELD_CAUSES,
    FIELD_NOTICE,
    FIELD_SPEECH,
    FIELD_DEED,    /* mafia_pack_deed() */
    FIELD_FINDING, /* mafia_pack_finding() */
    FIELD_BLOW,    /* mafia_pack_blow() */
    FIELD_REASON,  /* mafia_explain() */
} MafiaField;

extern const EventKind mafia_events[MAFIA_EVENT_COUNT];

void mafia_spell(const Plan *plan, int type, int64_t value, Language language, Text *out);

enum { MAFIA_TABLE_COLUMNS = 5 };

void mafia_draw_frame(const Plan *plan, const void *record, Canvas *canvas);

extern const Phrase mafia_table_headings[MAFIA_TABLE_COLUMNS];
