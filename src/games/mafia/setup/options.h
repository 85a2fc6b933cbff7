/* The rule options, as the option table fills them. */
#pragma once

#include "games/mafia/setup/roles.h"

enum { VOTE_TRIAL, VOTE_PLURALITY };
enum { REVEAL_ROLE, REVEAL_SIDE, REVEAL_NONE };
enum { MAFIA_WIN_PARITY, MAFIA_WIN_MAJORITY, MAFIA_WIN_ALL, MAFIA_WIN_LAST };
enum { DUEL_RANKED, DUEL_NONE };
enum { IMMUNITY_TOTAL, IMMUNITY_BASIC };
enum { RETALIATE_ALL, RETALIATE_BLOCKERS, RETALIATE_NONE };
enum { TRANSPORT_FIRST, TRANSPORT_LISTED };
enum { GUILT_DAWN, GUILT_NEXT_NIGHT, GUILT_NONE };
enum { PSYCHIC_EXACT, PSYCHIC_LOOSE };
enum { AMNESIAC_NAME, AMNESIAC_ROLE };
enum { AMBUSH_ALL, AMBUSH_ONE };
enum { CARRIER_MAFIOSO, CARRIER_ANYONE };
enum { LIST_PUBLIC, LIST_HIDDEN };
enum { TRAPS_UNLIMITED = MAFIA_SEATS, NEVER = 0, ALL_UNIQUE = -1 };

typedef struct MafiaOptions {
    RoleSet unique; /* of the released roles, or ALL_UNIQUE */
    int32_t day1_vote, vote_mode, reveal, wills, mafia_win, duel;
    int32_t immunity, killer_defence, sk_retaliates, jailed_killer_strikes;
    int32_t godfather_suspicious, godfather_backup, transport_order, witch_forces;
    int32_t guilt, night1_town_kills, doctor_repeat, guard_when_healed, crusader_shields;
    int32_t psychic, frame_fools_investigator, clean_hides_will, revive_cleaned;
    int32_t amnesiac_reveal, ambush;
    int32_t bullets, alerts, self_heals, guard_vests, survivor_vests, angel_protections;
    int32_t angel_vests, cleans, forges, revives, mayor_weight, traps;
    int32_t executions, moon_period, quiet_days, quiet_from;
    int32_t trials, gazes, vampire_cap, hunter_bullets, talk_rounds;
    /* The rest make another game of it, so chaos audits change their numbers less often. */
    int32_t no_lynch, carrier, team_kill_from, second_kill_at, head_start, role_list, lovers;
    int32_t draw_day;
} MafiaOptions;
