/* How a game is told and drawn. */
#pragma once

#include "games/machiavelli/play/campaign.h"

enum {
    FIELD_POWER = FIELD_FIRST_OWN,
    FIELD_PROVINCE,
    FIELD_UNIT,
    FIELD_NEW_UNIT,
    FIELD_SEASON,
    FIELD_ITEM,
    FIELD_REASON
};

extern const EventKind mach_event_kinds[EVENT_KINDS];

void mach_spell(const Plan *plan, int type, int64_t value, Language language, Text *out);
