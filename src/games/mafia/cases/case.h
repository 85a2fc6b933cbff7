/* A case: a position written by hand, played step by step with no bots. */
#pragma once

#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"
#include "games/mafia/show/show.h"

typedef struct MafiaCase {
    MafiaPlan plan;
    MafiaGame game;
    RngKey key;
    Name players[MAFIA_SEATS];
    const char *player_names[MAFIA_SEATS];
    /* What the steps so far have brought. */
    Seats died, refused;
    MafiaBody bodies[MAFIA_SEATS];  /* the last of each seat in `died` */
    Seats will_hidden, will_forged; /* likewise */
    Seats heard;                    /* in the last talk */
    int accused;                    /* by the last ballot, or NOBODY */
    /* The last night. */
    Seats at_dusk;
    uint8_t dusk_roles[MAFIA_SEATS];
    uint8_t notices[MAFIA_SEATS], finding_counts[MAFIA_SEATS];
    MafiaFinding findings[MAFIA_SEATS][MAFIA_FINDINGS];
} MafiaCase;

extern const Name mafia_draw_names[DRAW_COUNT];

static inline Names mafia_case_players(const MafiaCase *staged) {
    return (Names){staged->players, staged->plan.setup.seat_count};
}

/* open.c */

extern const Name mafia_case_keys[7];

bool mafia_open_case(Position *position, const Tree *whole_case, const void *rules,
                     const RngKey *key, Arena *arena, Errors *errors);
bool mafia_hand_over(const Position *position, Plan *plan, Arena *arena, Errors *errors);
/* A player's name, or a name or list of names. NOBODY, or fewer seats, after an error. */
int mafia_case_seat(const MafiaCase *staged, const Tree *node, Errors *errors);
Seats mafia_case_seats(const MafiaCase *staged, const Tree *node, Errors *errors);
/* A role that the case has numbered, or -1 after an error. */
int mafia_case_role(const MafiaCase *staged, const Tree *node, Errors *errors);
/* Sets by_seat[s] to the value under player s's name, or null. */
bool mafia_case_by_player(const MafiaCase *staged, const Tree *map, const char *what,
                          const Tree **by_seat, Errors *errors);

/* actions.c. Illegal actions are left out and their players added to `refused`. */
/* `when` is WHEN_CHOSEN for a night, or WHEN_DAY. */
void mafia_case_read_moves(MafiaCase *staged, const Tree *node, MafiaWhen when, MafiaMoves *moves,
                           Errors *errors);

/* step.c */
bool mafia_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena,
                     Errors *errors);

/* audit/capture.c */
Tree *mafia_capture(const Plan *plan, const void *step, Arena *arena);

/* state.c. A seat's name, or null for NOBODY; and a list of names. */
Tree *mafia_seat_tree(const char *const *names, int seat, Arena *arena);
Tree *mafia_seats_tree(const char *const *names, Seats seats, Arena *arena);

/* What is left of a role's one counter, or a map of several; null if it has none. */
Tree *mafia_charges_tree(const MafiaState *state, int seat, Arena *arena);

Tree *mafia_case_state(const Position *position, Arena *arena);

const char *mafia_canonical(const Position *position, const char *const *path, int depth,
                            bool is_key, const char *text);
