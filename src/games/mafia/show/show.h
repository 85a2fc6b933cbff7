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

extern const Name mafia_notice_names[NOTICE_COUNT];
/* Their ids are what cases and JSON hold, and their words have blanks. */
extern const Name mafia_result_names[RESULT_COUNT];

extern const EventKind mafia_events[MAFIA_EVENT_COUNT];

void mafia_spell(const Plan *plan, int type, int64_t value, Language language, Text *out);

enum { MAFIA_TABLE_COLUMNS = 5 };

void mafia_draw_frame(const Plan *plan, const void *record, Canvas *canvas);

extern const Phrase mafia_table_headings[MAFIA_TABLE_COLUMNS];

/* round_table.c. `sides` has each seat's team. */
enum { MAFIA_STAGE_WIDTH = 600, MAFIA_STAGE_HEIGHT = 620, MAFIA_KEY_ENTRIES = 4 };
struct MafiaStep;
extern const KeyEntry mafia_key[MAFIA_KEY_ENTRIES];
void mafia_draw_round_table(const Plan *plan, const struct MafiaStep *step, const int *sides,
                            Canvas *canvas);
Plan mafia_with_names(const Plan *plan, Arena *arena);

extern const GameHints mafia_hints;
