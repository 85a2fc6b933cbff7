/* What the rules tell an onlooker. */
#pragma once

#include "games/mafia/bot_api.h"

typedef enum {
    EVENT_BOT_REASON = MAFIA_EVENT_REASON,
    EVENT_DEAL,
    EVENT_DAY,
    EVENT_NIGHT,
    EVENT_DEALT,
    EVENT_GOAL,
    EVENT_BECOMES,
    EVENT_CLAIMS_ROLE,
    EVENT_REPORTS,
    EVENT_REPORTS_RESULT,
    EVENT_REPORTS_SIGHT,
    EVENT_QUOTES,
    EVENT_QUOTES_SIGHT,
    EVENT_CLAIMS_NOTICE,
    EVENT_ACCUSES,
    EVENT_VOUCHES,
    EVENT_ASKS,
    EVENT_REVEALS,
    EVENT_SILENCED,
    EVENT_STRAW_VOTES,
    EVENT_VOTES,
    EVENT_NO_TRIAL,
    EVENT_TIE,
    EVENT_MOST_VOTES,
    EVENT_ON_TRIAL,
    EVENT_VERDICT,
    EVENT_ACQUITTED,
    EVENT_CHOOSES,
    EVENT_HELD,
    EVENT_FINDS_NOBODY,
    EVENT_MOVED,
    EVENT_CONTROLLED,
    EVENT_RESISTS_CONTROL,
    EVENT_BLOCKED,
    EVENT_RESISTS_BLOCK,
    EVENT_STEPS_IN,
    EVENT_ALERT_STOPS,
    EVENT_HEAL_WASTED,
    EVENT_INTERCEPTS,
    EVENT_TRAP_SPRINGS,
    EVENT_GUARD_UNNEEDED,
    EVENT_STRUCK_DOWN,
    EVENT_WITHSTANDS,
    EVENT_SAVED,
    EVENT_BITTEN,
    EVENT_FORGES,
    EVENT_NOTICE,
    EVENT_LEARNS,
    EVENT_DOUSES_BLOCKERS,
    EVENT_FORFEITS,
    EVENT_NO_DEATHS,
    EVENT_DEATH,
    EVENT_DEATH_SIDE,
    EVENT_DEATH_HIDDEN,
    EVENT_REVIVED,
    EVENT_BODY_FAILS,
    EVENT_WINS_ALONE,
    EVENT_VICTORY,
    EVENT_DRAW,
    EVENT_WINNERS,
    EVENT_FULL_MOON,
    EVENT_LINKED,
    EVENT_NO_LYNCH,
    EVENT_UNLUCKY,
    EVENT_IMMUNE,
    EVENT_LOSES_LIFE,
    EVENT_KNOWS,
    MAFIA_EVENT_COUNT,
} MafiaEventKind;

static inline int64_t mafia_pack_deed(int ability, int target, int second) {
    return ability | (target + 1) << 8 | (second + 1) << 16;
}

static inline int64_t mafia_pack_finding(int result, int value, int target, Seats seats) {
    return result | value << 8 | (int64_t)(target + 1) << 16 | (int64_t)seats << 24;
}

/* `attacker` is a FIELD_PLAYER or NOBODY. */
static inline int64_t mafia_pack_blow(int cause, int64_t attacker) {
    return cause | (attacker + 1) << 8;
}
