/* A case being played, and the readers that its position and its steps share. */
#pragma once

#include "games/fresa/play/play.h"

typedef struct FresaCase {
    FresaGame game;
    FresaPlan plan;
    FresaStep step;
    Name names[FRESA_MOST];
    Arena *arena; /* these two are the current call's */
    Errors *errors;
} FresaCase;

/* A place to stand, or with FRESA_IN_AIR one with nothing under it. */
typedef struct FresaFooting {
    int x, y, platform;
} FresaFooting;

enum { FRESA_CASE_KEY_COUNT = 6 };
extern const Name fresa_case_keys[FRESA_CASE_KEY_COUNT];

static inline Names fresa_case_names(const FresaCase *own) {
    return (Names){own->names, own->game.posts.count};
}

/* values.c. Each reports a mistake, and a missing node gives `otherwise`. */
int fresa_read_whole(FresaCase *own, const Tree *node, const char *what, int least, int most,
                     int otherwise);
int fresa_read_pixels(FresaCase *own, const Tree *node, const char *what, int least, int most,
                      int otherwise);
bool fresa_read_flag(FresaCase *own, const Tree *node, const char *what, bool otherwise);
int fresa_read_way(FresaCase *own, const Tree *node, const char *what, int otherwise);
/* A Fresa's name, or with `or_player` the word `player`. -1 after an error. */
int fresa_read_who(FresaCase *own, const Tree *node, bool or_player);
/* False, with an error at the map, if the key was not found in it. */
bool fresa_require(FresaCase *own, const Tree *found, const Tree *map, const char *key);
/* [x, y] or {x, y}, in px. */
bool fresa_read_pair(FresaCase *own, const Tree *node, const char *what, int *x, int *y);
/* False, with an error, if a point is outside the room.  */
bool fresa_require_inside(FresaCase *own, const Tree *node, const char *what, int x, int y);
bool fresa_read_footing(FresaCase *own, const Tree *node, bool is_player, FresaFooting *footing);

/* fresas.c */
void fresa_read_fresas(FresaCase *own, const Tree *fresas, bool is_setup, bool hands_out);
void fresa_spawn(FresaCase *own, const Tree *fresas);

bool fresa_open_case(Position *position, const Tree *whole_case, const void *rules,
                     const RngKey *key, Arena *arena, Errors *errors);
bool fresa_hand_over(const Position *position, Plan *plan, Arena *arena, Errors *errors);
bool fresa_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena,
                     Errors *errors);

/* Hundredths of a pixel, as a user writes them. */
Tree *fresa_write_pixels(Arena *arena, int hundredths);

Tree *fresa_case_state(const Position *position, Arena *arena);

const char *fresa_canonical(const Position *position, const char *const *path, int depth,
                            bool is_key, const char *text);
