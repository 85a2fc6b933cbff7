/* One seat's own mind: what it knows beyond the board, and what it has to tell.
 *
 * A liar is an honest bot with a false past. Both keep a diary of nights that the table has not yet
 * heard, and both speak from it through the same code (speech.c). An honest diary is filled by what
 * happened (mind.c), and a liar's is invented to suit its cover (story.c). */
#pragma once

#include "bots/mafia/board.h"

enum { DIARY_ENTRIES = MAFIA_SPEECH - 3 };

/* What a seat, or a whole team, knows of the others. */
typedef struct Secrets {
    Seats narrowed; /* have a row in `may_be` */
    Seats leaning;  /* have one in `lean` */
    Seats heard;    /* have one in `in_jail` */
    Seats armoured; /* have lived through its attack */
    Seats stung;    /* it was attacked on a night when it visited them */
    Seats tried;    /* have been looked into, called up or poisoned */
    Columns covers; /* those that the team has taken */
    int bluffed_on; /* the last day on which one of the team faked a hit */
    int8_t carrier; /* of tonight's kill, once the team has a victim */
    Columns may_be[MAFIA_SEATS];
    uint16_t attacked_on[MAFIA_SEATS]; /* of the armoured: the last night */
    /* Weights for being hostile, from what the table has yet to hear: deeds, and claims in jail. */
    int16_t lean[MAFIA_SEATS], in_jail[MAFIA_SEATS];
} Secrets;

/* What really happened to a seat in one night, around which a liar builds its story. */
typedef struct TrueNight {
    uint16_t night;
    uint8_t notices, ability;
    int8_t target;
} TrueNight;

typedef struct Mind {
    Rng rng;
    uint8_t story; /* the role that it tells: its own, a cover, or NO_ROLE until a liar needs one */
    bool is_liar, has_claimed;
    int entry_count, results;
    /* A liar's: the last night of its diary, and what its cover has spent of each ability. */
    int invented_to;
    uint8_t invented_uses[MAFIA_ROLE_ABILITIES];
    int8_t invented_last;
    Seats invented_targets;
    int decided_on; /* the last day on which it thought of bluffing */
    Plight plight;  /* and how things stood then */
    TrueNight nights[NIGHTS_KEPT];
    MafiaClaim pending; /* tonight's deed, for the will; or with no ability */
    MafiaClaim diary[DIARY_ENTRIES];
    Secrets secrets; /* unless it has a team */
} Mind;

_Static_assert(sizeof(Mind) <= MAFIA_MIND_BYTES && sizeof(Secrets) <= MAFIA_TEAM_BYTES,
               "minds fit");

typedef enum {
    WHY_TABLES_PICK,
    WHY_SKIP,
    WHY_SPARES,
    WHY_OWN_SUSPECT,
    WHY_SAVES_PARTNER,
    WHY_OUTVOTES,
    WHY_AVOIDS_JESTER,
    WHY_CLOWNS,
    WHY_HIT,
    WHY_CLEARS,
    WHY_PRESSED,
    WHY_ALL_CLAIM,
    WHY_RIVAL,
    WHY_RESULTS,
    WHY_LEADS,
    WHY_COVER,
    WHY_BLUFF,
    WHY_CONTESTS,
    WHY_IN_CHARACTER,
    WHY_PROBES,
    WHY_PROTECTS,
    WHY_HOLDS,
    WHY_SHOOTS,
    WHY_HOLDS_FIRE,
    WHY_KILLS,
    WHY_EXPOSED,
    WHY_HAMPERS,
    WHY_COUNT,
} Why;

extern const MafiaReason mafia_reasons[WHY_COUNT];

/* mind.c */
void mafia_wake(const MafiaView *view, int former_role, bool team_is_new);
void mafia_be_told(const MafiaView *view, int seat, RoleSet roles);
void mafia_learn(const MafiaView *view, const MafiaNews *news);
void mafia_hear(const MafiaView *view, int speaker, const MafiaClaim *claims, int count);
void mafia_write_in_diary(Mind *mind, MafiaClaim entry);
void mafia_write_notices(Mind *mind, int night, unsigned notices);
/* By this seat's own lights: each seat's odds of being hostile to Town, and the chance that one
 * seat or each holds one of `roles`. */
void mafia_own_doubts(const MafiaView *view, Row *doubts);
int mafia_own_chance(const MafiaView *view, int seat, Columns roles);
void mafia_own_chances(const MafiaView *view, Columns roles, Row *chances);
/* The living whose claims cannot be true, given this seat's own role. */
Seats mafia_rivals(const MafiaView *view);
/* Itself, and those whom it knows that it wins or dies with. */
Seats mafia_friends(const MafiaView *view);
/* The roles of those lists that can hold its friends, the settled and the claims that it believes.
 */
Columns mafia_roles_possible(const MafiaView *view);

/* cover.c */
/* An ability of this role by which it could have caught a player that night, or null. Watching or
 * following catches only a killer at a victim's door. */
const MafiaAbility *mafia_accusing_ability(const MafiaView *view, int role, int night);
/* NO_ROLE if it must be able to accuse, and no such cover is plausible. */
int mafia_choose_cover(const MafiaView *view, bool must_accuse);
/* Whether a liar now passes for one of the roles that the table has called for. */
bool mafia_answer_the_call(const MafiaView *view);

/* story.c */
/* Gives a liar a cover if it has none, and brings its diary up to last night. If `victim` is a
 * seat, last night's result accuses it; false if no cover allows that. */
bool mafia_invent(const MafiaView *view, int victim);
int mafia_forge(const MafiaView *view, int victim, MafiaClaim *claims);

/* speech.c, vote.c and night.c */
int mafia_speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims);
int mafia_vote(const MafiaView *view, MafiaPhase phase);
MafiaAction mafia_act(const MafiaView *view, const MafiaChoices *choices);

static inline Mind *mind_of(const MafiaView *view) {
    return view->mind;
}

static inline Secrets *secrets_of(const MafiaView *view) {
    return view->team ? view->team_mind : &mind_of(view)->secrets;
}

/* Of a night in which nothing happened, or that is forgotten, it is empty. */
static inline TrueNight true_night(const Mind *mind, int night) {
    TrueNight kept = mind->nights[night % NIGHTS_KEPT];
    return kept.night == night && night ? kept : (TrueNight){.target = NOBODY};
}

static inline const MafiaRole *role_of(const MafiaView *view) {
    return &cast_of(view)->roles[view->self->role];
}

static inline bool mafia_is_alone(const MafiaView *view) {
    return !(mafia_friends(view) & view->table->alive & ~seat_bit(view->seat));
}

static inline int as_percent(int chance) {
    return (chance * 100 + EVEN) / SURE;
}

static inline MafiaClaim mafia_report(int night, int ability, int target) {
    return (MafiaClaim){CLAIM_REPORT, .ability = (uint8_t)ability, .target = (int8_t)target,
                        .second = NOBODY, .night = (uint16_t)night};
}

static inline MafiaClaim plain_claim(MafiaClaimKind kind, int target, int value) {
    return (MafiaClaim){(uint8_t)kind, .target = (int8_t)target, .second = NOBODY,
                        .value = (uint8_t)value};
}
