/* The experiment reader: a tree into variants, each with a plan that is ready to play. */
#pragma once

#include "core/game.h"
#include "input/tree.h"
#include "stats/target.h"

enum { MAX_VARIANTS = 4096, MAX_NAME_BYTES = 500 };
#define MAX_GAMES INT64_C(1000000000000)
#define MAX_SEED ((INT64_C(1) << 53) - 1)

typedef enum { LOG_TOTALS, LOG_GAMES, LOG_SEATS } LogLevel;
typedef enum { STUDY_NONE, STUDY_RULINGS, STUDY_SKILL, STUDY_ROLES, STUDY_PROVINCES } Study;

/* Whether its variants each take something out or put it in, to find what that is worth. */
static inline bool study_measures_worth(Study study) {
    return study == STUDY_ROLES || study == STUDY_PROVINCES;
}
typedef enum { ORIGIN_BASE, ORIGIN_VARIANTS, ORIGIN_SWEEP, ORIGIN_STUDY } Origin;

extern const Names log_level_names, study_names;

/* What a study says of one of its variants. */
typedef struct StudyNote {
    const char *subject; /* the option, side or role that it changes */
    const char *value;   /* the option's value or the bot level; or null */
    const char *outcome; /* the outcome that measures the subject; or null */
    bool added;          /* of the `roles` study: swapped in, not out */
} StudyNote;

typedef struct Variant {
    const char *name;
    Origin origin;
    const Tree *point; /* of a sweep: each swept path with its value here, in the sweep's order */
    StudyNote note;
    Plan plan;
    const void *rule_values;    /* the struct that the game's option table filled */
    Tree *setup, *rules, *bots; /* canonical, with every default written in */
} Variant;

typedef struct Experiment {
    const Game *game;
    const char *title; /* or null */
    uint64_t seed, games;
    double precision; /* or 0 */
    LogLevel log;
    Study study;
    const Target *targets;
    int target_count;
    const Variant *variants; /* the first is `base` */
    int variant_count;
    const Tree *source; /* as it was read: what variants and search candidates patch */
    const Tree *tune;   /* the `tune` key, unread; or null */
    const Tree *train;  /* the same for `train` */
    Names vocabulary;   /* the names that patches may spell in more than one way */
} Experiment;

/* Reads and checks everything, reporting every mistake. Null after an error. */
const Experiment *experiment_read(const Tree *tree, Arena *arena, Errors *errors);

/* Reports a name longer than MAX_NAME_BYTES. It is asked of new input, and not of stored results.
 */
void experiment_check_names(const Experiment *experiment, Errors *errors);

/* One more variant: the experiment's source with `patch` over it. A null patch gives the base. */
bool experiment_variant(const Experiment *experiment, const char *name, const Tree *patch,
                        Variant *variant, Arena *arena, Errors *errors);

/* The experiment as a results file keeps it: canonical, with every default, map and level written
 * in. It reads back to the same variants, with their origins, points and notes. */
Tree *experiment_write(const Experiment *experiment, Arena *arena);

/* Null if two written experiments play and log the same games, whatever their `games`, `precision`,
 * `title`, `targets`, `tune` and `train`. Otherwise the first difference, stored value first:
 * "rules.bullets is 3, not 2". */
const char *experiment_difference(const Tree *stored, const Tree *wanted, Arena *arena);

/* `patch` over `base`: maps merge by key; a list, and `setup.roles`, is replaced whole. Keys match
 * as names do, and a patch's keys may be dotted paths. */
Tree *experiment_patch(const Tree *base, const Tree *patch, Arena *arena);

/* `base` with the value at a dotted path changed. `setup.roles.sheriff` changes one count, however
 * the list was written. Null after an error. */
Tree *experiment_set(const Tree *base, const char *path, const Tree *value, Arena *arena,
                     Errors *errors);

/* The game that a `game` key names. Null after an error. */
const Game *experiment_game(const Tree *name, Errors *errors);
Names experiment_game_names(Arena *arena);

/* A hash of all but the title of the experiment, and of this build's engine. */
uint64_t experiment_hash(const Experiment *experiment, Arena *arena);

/* The variant's number, after as many zeros as keep it from being another's name. */
const char *experiment_variant_number(const Experiment *experiment, int variant, Arena *arena);

/* Adds ` --variant X` to a command line, unless it is the base. X is the variant's name where that
 * survives a shell and a terminal, and otherwise its number. */
void experiment_add_variant_flag(Text *command, const Experiment *experiment, int variant);

/* The variant that such an X stands for. -1 after an error. */
int experiment_find_variant(const Experiment *experiment, const Tree *wanted, Errors *errors);
