/* A set-up made ready to play. */
#pragma once

#include "games/mafia/rules/rules.h"
#include "games/mafia/setup/cast.h"

enum { MAFIA_FEWEST_SEATS = 2 };

/* What a role list can count: a role of the book, or a slot, whose kind is BOOK_ROLES higher. */
enum { MAFIA_KINDS = BOOK_ROLES + BOOK_SLOTS };

typedef struct MafiaCounts {
    int16_t of[MAFIA_KINDS];
    const Tree *written; /* for the places in messages */
} MafiaCounts;

/* The `setup` as it was written. */
typedef struct MafiaList {
    MafiaBook *book;
    MafiaCounts *lists;
    int list_count;
    bool is_secret_draw; /* it came as `lists` */
    BookSet pool, banned;
    const char *pool_name; /* or null for a list of roles */
    uint16_t weights[BOOK_ROLES];
} MafiaList;

/* One list, as the deal fills it. */
typedef struct MafiaSlots {
    int fixed_count; /* the first slots, which need no draw */
    uint8_t fixed_roles[MAFIA_SEATS];
    RoleSet fixed;
    RoleSet slots[MAFIA_SEATS]; /* what each may be dealt, in the order of filling */
} MafiaSlots;

typedef enum { TALLY_SURVIVAL, TALLY_FATES, TALLY_DEATHS, TALLY_ABILITY, TALLY_PAIRS } MafiaTally;

typedef struct MafiaPlan {
    MafiaSetup setup;
    MafiaList list;
    MafiaCasting casting;
    MafiaSlots *lists;
    RoleSet dealable;
    RoleSet followers; /* drawn only after another role (M-SET-4) */
    bool is_weighted;
    const MafiaPolicy *policy;
    BotChoice bots[MAFIA_ROLES];
    int first_role_group;
    /* For the tallies. */
    size_t tally_starts[TALLY_PAIRS + 1];
    RoleSet able;     /* dealable roles that have an ability */
    RoleSet optional; /* dealable roles that a deal may lack */
    int survival_days;
    const MafiaState *start;         /* where its games begin, in place of a deal; or null */
    const char *const *player_names; /* a case's, or null */
} MafiaPlan;

/* lists.c */

bool mafia_read_list(MafiaList *list, const Tree *setup, const MafiaOptions *options, Arena *arena,
                     Errors *errors);
/* The list as a `setup`, and one list's counts alone. */
Tree *mafia_write_list(const MafiaList *list, Arena *arena);
Tree *mafia_write_counts(const MafiaList *list, const MafiaCounts *counts, Arena *arena);
/* What a role or slot may be dealt. */
BookSet mafia_kind_roles(const MafiaList *list, int kind);

static inline const Name *mafia_kind_name(const MafiaBook *book, int kind) {
    return kind < BOOK_ROLES ? &book->role_names[kind] : &book->slot_names[kind - BOOK_ROLES];
}

/* Runs its body for every role and slot of the book. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_KIND(kind, book)                                                                  \
    for (int kind = 0; (kind) < BOOK_ROLES + (book)->slot_count;                                   \
         (kind) = (kind) + 1 == (book)->role_count ? BOOK_ROLES : (kind) + 1)
// NOLINTEND(bugprone-macro-parentheses)

/* entries.c */

int mafia_entries(Arena *arena, const Entry **entries);
Tree *mafia_definitions(Arena *arena);

/* plan.c */

bool mafia_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors);
/* A plan whose list is the roles now held, and whose games begin at `state`. */
void mafia_plan_from(Plan *plan, const MafiaPlan *staged, const MafiaState *state, Arena *arena);
void mafia_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena);

/* rules/deal.c */

typedef enum { DEAL_PLAYABLE, DEAL_UNFILLED, DEAL_NO_TARGET, DEAL_OVER, DEAL_FLAWS } MafiaDealFlaw;

/* The list that this game is dealt from. */
const MafiaSlots *mafia_draw_list(const MafiaPlan *plan, const MafiaGame *game);
/* Makes one attempt at a deal, and writes each seat's role. */
MafiaDealFlaw mafia_try_deal(const MafiaPlan *plan, const MafiaSlots *list, MafiaGame *game,
                             int attempt, uint8_t *roles);
/* Starts the game from roles that are given. */
MafiaDealFlaw mafia_take_deal(const MafiaPlan *plan, MafiaGame *game, const uint8_t *roles);
/* Finishes the set-up of a playable deal. */
void mafia_open_deal(MafiaGame *game);

/* play/layout.c and play/measure.c */

/* What the days add to a game's row. */
typedef struct MafiaScore {
    int lynches, hostile_lynches, days_without_lynch, first_night_deaths;
    int chance;          /* summed over the lynches: the hostile share of the living, of CERTAIN */
    int suspicion_error; /* likewise: the mean squared error of the table's suspicions */
    int first_lynch, first_death; /* seats, or NOBODY */
} MafiaScore;

enum {
    COLUMN_LYNCHES = COLUMN_FIRST_OWN,
    COLUMN_HOSTILE_LYNCHES,
    COLUMN_LYNCH_CHANCE,
    COLUMN_DAYS_WITHOUT_LYNCH,
    COLUMN_FIRST_NIGHT_DEATHS,
    COLUMN_FIRST_LYNCH,
    COLUMN_FIRST_DEATH,
    COLUMN_SUSPICION_ERROR,
    MAFIA_COLUMNS,
};
enum {
    SEAT_FINAL_ROLE = SEAT_FIRST_OWN,
    SEAT_DEATH_DAY,
    SEAT_DEATH_CAUSE,
    SEAT_DEATH_PHASE,
    MAFIA_SEAT_COLUMNS
};

void mafia_lay_out(Plan *plan, MafiaPlan *mafia, Arena *arena);
void mafia_measure(const MafiaPlan *plan, const MafiaGame *game, const uint8_t *dealt,
                   const MafiaScore *score, Record *record, uint64_t *tallies);

/* substitutes.c */

int mafia_substitutes(const Plan *plan, Arena *arena, const Substitute **items);
SlotSpace mafia_slots(const Plan *plan, Arena *arena);
