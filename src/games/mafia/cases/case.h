/* A case: a position written by hand, played step by step with no bots. */
#pragma once

#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"
#include "input/tree.h"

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
    MafiaNews news[MAFIA_SEATS];
} MafiaCase;

extern const Name mafia_draw_names[DRAW_COUNT];

static inline Names mafia_case_players(const MafiaCase *staged) {
    return (Names){staged->players, staged->plan.setup.seat_count};
}

/* position.c */

extern const Name mafia_case_keys[5];

bool mafia_open_case(Position *position, const Tree *whole_case, const void *rules,
                     const RngKey *key, Arena *arena, Errors *errors);
/* A player's name, or a name or list of names. NOBODY, or fewer seats, after an error. */
int mafia_case_seat(const MafiaCase *staged, const Tree *node, Errors *errors);
Seats mafia_case_seats(const MafiaCase *staged, const Tree *node, Errors *errors);
/* Sets by_seat[s] to the value under player s's name, or null. */
bool mafia_case_by_player(const MafiaCase *staged, const Tree *map, const char *what,
                          const Tree **by_seat, Errors *errors);

/* actions.c. Illegal actions are left out and their players added to `refused`. */
void mafia_case_read_night(MafiaCase *staged, const Tree *night, MafiaMoves *moves, Errors *errors);
/* The key under which a case writes a verb, or null if it is written as a plain target. */
const char *mafia_case_verb_key(int verb);

/* steps.c */
bool mafia_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena,
                     Errors *errors);

/* capture.c and smaller.c */
Tree *mafia_capture(const Plan *plan, const void *step, Arena *arena);

/* result.c. A seat's name, or null for NOBODY; and a list of names. */
Tree *mafia_seat_tree(const char *const *names, int seat, Arena *arena);
Tree *mafia_seats_tree(const char *const *names, Seats seats, Arena *arena);

Tree *mafia_case_state(const Position *position, Arena *arena);

const char *mafia_canonical(const Position *position, const char *const *path, int depth,
                            bool is_key, const char *text);
