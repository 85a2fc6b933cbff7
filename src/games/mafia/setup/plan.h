/* A set-up made ready to play. */
#pragma once

#include "games/mafia/rules/rules.h"
#include "games/mafia/setup/names.h"

enum { MAFIA_FEWEST_SEATS = 2 };

/* The order in which slots are filled (M-SET-2). */
typedef enum { STAGE_FIXED, STAGE_ALIGNMENT, STAGE_RANDOM, STAGE_ANY } MafiaStage;

/* Something that a role list can count: a role, an alignment, a random slot or a user's own. */
typedef struct MafiaSlotKind {
    RoleSet roles; /* as defined, before the pool */
    MafiaStage stage;
    bool ignores_pool;
} MafiaSlotKind;

/* The roles come first among the kinds, and a user's own last. */
enum { MAFIA_WIDE_SLOTS = 14, MAFIA_FIRST_OWN_SLOT = ROLE_COUNT + MAFIA_WIDE_SLOTS };

/* A role list as it was written. */
typedef struct MafiaList {
    int kind_count;
    Name *names;
    MafiaSlotKind *kinds;
    int *counts;
    RoleSet pool;
    const char *pool_name; /* or null for a list of roles */
} MafiaList;

typedef enum { TALLY_SURVIVAL, TALLY_FATES, TALLY_DEATHS, TALLY_ABILITY, TALLY_PAIRS } MafiaTally;

typedef struct MafiaPlan {
    MafiaSetup setup;
    MafiaList list;
    int fixed_count; /* the first slots, which need no draw */
    uint8_t fixed_roles[MAFIA_SEATS];
    RoleSet fixed;
    const MafiaPolicy *policy;
    BotChoice bots[ROLE_COUNT];
    /* For the tallies. */
    size_t tally_starts[TALLY_PAIRS + 1];
    RoleSet able;     /* dealable roles that have an ability */
    RoleSet optional; /* dealable roles that a deal may lack */
    int survival_days;
    const char *const *player_names; /* a case's, or null */
} MafiaPlan;

/* lists.c */

extern const Name mafia_wide_slot_names[MAFIA_WIDE_SLOTS];
extern const MafiaSlotKind mafia_wide_slots[MAFIA_WIDE_SLOTS];

bool mafia_read_list(MafiaList *list, const Tree *setup, Arena *arena, Errors *errors);
/* The list as a `setup`, and its `roles` alone. */
Tree *mafia_write_list(const MafiaList *list, Arena *arena);
Tree *mafia_write_counts(const MafiaList *list, const int *counts, Arena *arena);
/* What a slot of this kind may draw. */
RoleSet mafia_slot_roles(const MafiaList *list, int kind);
int mafia_entries(Arena *arena, const Entry **entries);

/* plan.c */

bool mafia_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors);
void mafia_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena);

/* deal.c */

typedef enum { DEAL_PLAYABLE, DEAL_UNFILLED, DEAL_NO_TARGET, DEAL_OVER, DEAL_FLAWS } MafiaDealFlaw;

/* Makes one attempt at a deal, and writes each seat's role. */
MafiaDealFlaw mafia_try_deal(const MafiaPlan *plan, MafiaGame *game, int attempt, uint8_t *roles);
/* Starts the game from roles that are given. */
MafiaDealFlaw mafia_take_deal(const MafiaPlan *plan, MafiaGame *game, const uint8_t *roles);
/* Finishes the set-up of a playable deal. */
void mafia_open_deal(MafiaGame *game);

/* layout.c and measure.c */

/* What the days add to a game's row. */
typedef struct MafiaScore {
    int lynches, hostile_lynches, days_without_lynch, first_night_deaths;
    int chance; /* summed over the lynches: the hostile share of the living, of CERTAIN */
} MafiaScore;

enum {
    COLUMN_LYNCHES = COLUMN_FIRST_OWN,
    COLUMN_HOSTILE_LYNCHES,
    COLUMN_LYNCH_CHANCE,
    COLUMN_DAYS_WITHOUT_LYNCH,
    COLUMN_FIRST_NIGHT_DEATHS,
    MAFIA_COLUMNS,
};
enum { SEAT_FINAL_ROLE = SEAT_FIRST_OWN, SEAT_DEATH_DAY, SEAT_DEATH_CAUSE, MAFIA_SEAT_COLUMNS };

void mafia_lay_out(Plan *plan, MafiaPlan *mafia, Arena *arena);
void mafia_measure(const MafiaPlan *plan, const MafiaGame *game, const uint8_t *dealt,
                   const MafiaScore *score, Record *record, uint64_t *tallies);

/* schema.c */

int mafia_substitutes(const Plan *plan, Arena *arena, const Substitute **items);

SlotSpace mafia_slots(const Plan *plan, Arena *arena);
