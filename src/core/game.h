/* The game descriptor: all that the rest of the tool knows of a game. */
#pragma once

#include "core/errors.h"
#include "core/hints.h"
#include "core/layout.h"
#include "core/memory.h"
#include "core/option.h"
#include "core/rng.h"

typedef struct Tree Tree; /* input/tree.h */

/* A fixed workload of `bench`. */
typedef struct Benchmark {
    const char *name;
    const char *experiment; /* YAML, with `games` enough for about half a second */
    const char *step;       /* "turn" or "tick", to be timed by the unit of `length`; or null */
} Benchmark;

/* Something that `describe` lists: a role, a slot, a named list, a scenario, a level. */
typedef struct Entry {
    const char *section; /* the plural that heads it: roles, lists */
    Name name;
    Phrase help;
} Entry;

/* The words that a key takes. */
typedef struct WordList {
    const char *key;
    Names words;
} WordList;

/* What holds for every set-up. */
typedef struct GameSchema {
    Name name;
    Phrase summary;
    OptionTable options; /* the keys of `rules` */
    Presets readings; /* for the `rulings` study, beyond every flag's and choice's other values */
    Rules rules;
    const char *starter_setup; /* the commented `setup:` and `targets:` that `init` writes */
    int (*entries)(Arena *arena, const Entry **entries);
    /* What users may write again and change, by name, as they would write it; or null. */
    Tree *(*definitions)(Arena *arena);
    const WordList *word_lists; /* of definitions, as far as a null key; or null */
    const Benchmark *benchmarks;
    int benchmark_count;
    /* Optional. A key of `setup` may hold a name or a file, such as a map's. This gives what
     * `named` stands for (null: the default), so that `patch` can change a part of it; or null if
     * the patch is to replace it. */
    const Tree *(*write_out)(const char *key, const Tree *named, const Tree *patch, Arena *arena);
} GameSchema;

enum { NO_GROUP = -1 };

/* A key of `bots`: a side, a role or a power. */
typedef struct BotGroup {
    Name name;
    int parent;   /* the earlier, wider group that it falls back to, or NO_GROUP for `default` */
    bool is_side; /* plays in this set-up, and the `skill` study varies it */
    int outcome;  /* the outcome that is its win, or -1 */
} BotGroup;

/* The bot of one group. */
typedef struct BotChoice {
    int level;              /* an index into the kit's levels */
    const void *parameters; /* the struct that the kit's option table fills */
} BotChoice;

/* A game's bots, as bots/NAME hands them over. */
typedef struct BotKit {
    OptionTable parameters; /* its presets are the levels, weakest first */
    int default_level;
    int first_skilled_level; /* this one and those after it play to win */
    const void *policy;      /* the functions that the game's bot_api.h asks of bots */
} BotKit;

/* A metric that falls below `least`, in hundredths of a percent, only when the bots are failing. */
typedef struct Floor {
    const char *metric;
    int least;
    Phrase warning; /* holds {value} */
} Floor;

/* A set-up made ready to play. Immutable once its bots are seated, and shared by all threads. */
typedef struct Plan {
    void *data; /* the game's own */
    Layout layout;
    Tree *setup; /* canonical, with every default and file written in; prepares to the same plan */
    const BotGroup *groups;
    int group_count;
    /* What a report warns of, set when the bots are seated: what they are known to play badly, the
     * figures that would show them failing, and the rules that they must fire now and then. */
    const Phrase *cautions;
    const Floor *floors;
    int caution_count, floor_count;
    RuleBits expected;
} Plan;

typedef struct GamePlay {
    /* `setup` is a map, perhaps empty; `rules` is the struct that the option table fills. Both
     * last as long as the arena. Reports every mistake. Thousands of plans may be made a second. */
    bool (*prepare)(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors);
    /* `choices` has one bot for each of the plan's groups, and lasts as long as the arena. */
    void (*seat_bots)(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena);
    /* Plays the game that `key` stands for, and adds to the layout's tallies. `sink` may be null.
     * No allocation, globals, I/O or floating point. */
    void (*play)(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                 Sink *sink);
} GamePlay;

/* A case being played. */
typedef struct Position {
    void *data; /* the game's own */
    Plan plan;  /* for the view table: it spells the case's own names */
    RuleBits fired;
} Position;

typedef struct GameCases {
    Names keys; /* a case's keys, beyond game, name, rules, seed, steps and expect */
    bool (*open)(Position *position, const Tree *whole_case, const void *rules, const RngKey *key,
                 Arena *arena, Errors *errors);
    /* Plays one step: a map, perhaps empty, with its `expect` taken out. Adds to `fired`. */
    bool (*step)(Position *position, const Tree *step, Sink *sink, Arena *arena, Errors *errors);
    /* The state under every key that `expect` takes but `fired`, in canonical names. */
    Tree *(*state)(const Position *position, Arena *arena);
    /* The canonical form of a key or value met in `expect` under the canonical keys `path`, such
     * as `florence` for Florencia; or null to compare it as written. */
    const char *(*canonical)(const Position *position, const char *const *path, int depth,
                             bool is_key, const char *text);
    /* For `odds`: a plan, with its layout and groups and ready for seat_bots(), every game of which
     * starts from the position. If the position's game is over, each ends so at once. */
    bool (*hand_over)(const Position *position, Plan *plan, Arena *arena, Errors *errors);
} GameCases;

/* A broken invariant. */
typedef struct Violation {
    const char *invariant; /* its id */
    char detail[160];
} Violation;

/* What the shrinker must know to cut down a captured case. Lists of keys are parted by `|`. */
typedef struct CaseCuts {
    const char *names; /* maps whose keys name something that the rest of the case mentions */
    const char *kept;  /* keys, at any depth, that stay whole */
    /* A step in YAML in which nothing is done but a game that is won ends; or null if any step will
     * do once its moves are taken out. */
    const char *idle_step;
    /* Each entry under the dotted `path` may be swapped for the duller `text`; or, with no text,
     * for as many of `filler` as it has characters. */
    struct {
        const char *path, *text;
        char filler;
    } plain;
} CaseCuts;

typedef struct GameAudit {
    Rules invariants;
    Rules unreachable; /* rule ids that no game of bots can fire, each with the reason as text */
    /* Holds a step against every invariant, and resolves it again in an order drawn from
     * `shuffle`. Returns false at the first that is broken. */
    bool (*check)(const Plan *plan, const void *step, Rng *shuffle, Violation *violation);
    /* A random {setup, rules, bots}, as an experiment writes them. The reader may refuse a few. */
    Tree *(*chaos)(Rng *rng, Arena *arena);
    /* The step as a case, less `game`, `name`, `rules` and `expect`, stating how chance fell; or
     * null if no case can hold this kind of step. */
    Tree *(*capture)(const Plan *plan, const void *step, Arena *arena);
    CaseCuts cuts;
} GameAudit;

/* A change whose worth the `roles` study measures. */
typedef struct Substitute {
    const char *name;    /* the variant's: "without doctor" */
    const char *subject; /* what is valued: doctor */
    bool added;          /* it is swapped in, not out */
    int outcome;         /* whose win rate measures its worth, or -1 for whichever it moves most */
    Tree *patch;         /* to the experiment */
} Substitute;

/* Something that `setup.roles` can count. */
typedef struct Slot {
    Name name;
    int most;          /* copies that the rules allow */
    int share;         /* an index into `shares`, or -1 */
    bool in_pool;      /* searched when `tune.roles.pool` is not given */
    uint64_t outcomes; /* the wins of its roles' sides, which a target on the slot adds up */
} Slot;

/* The advised part of the seats for one kind of role, in hundredths of a percent. */
typedef struct Share {
    Name name;
    int min, max;
} Share;

typedef struct SlotSpace {
    const Slot *slots;
    int slot_count;
    const Share *shares;
    int share_count;
    int fewest_seats, most_seats;
} SlotSpace;

typedef struct GameSearch {
    int (*substitutes)(const Plan *plan, Arena *arena, const Substitute **substitutes);
    /* For the `provinces` study: the board without each of its parts. Null if it has none. */
    int (*provinces)(const Plan *plan, Arena *arena, const Substitute **substitutes);
    SlotSpace (*slots)(const Plan *plan, Arena *arena); /* null if the game has no role list */
} GameSearch;

/* The ids of the tallies by which a report says why each team wins or loses; null if there are
 * none. */
typedef struct Causes {
    const char *head_start; /* a share, by place and team: who takes it first, and with no fight */
    const char *foes;       /* a mean, by team and team: their battles */
    const char *growth;     /* a curve, by team and time */
} Causes;

typedef struct GameView {
    const EventKind *events;
    int event_count;
    /* Adds the words for a field of one of the game's own types. */
    void (*spell)(const Plan *plan, int type, int64_t value, Language language, Text *out);
    void (*draw)(const Plan *plan, const void *step, Canvas *canvas);
    const Phrase *table_headings;
    int table_column_count;
    int steps_per_second; /* for a game played in real time; otherwise 0 */
    const KeyEntry *key;
    int key_count;
    Picture stage; /* what frames are drawn on, if the layout has no picture */
    /* The plan, with names for players who have only numbers, as the replay page tells it; or null.
     */
    Plan (*with_names)(const Plan *plan, Arena *arena);
    Causes causes;
    const GameHints *hints;
} GameView;

/* Declares what src/games/NAME/game.c defines. */
#define GAME_TABLES(name)                                                                          \
    extern const GameSchema name##_schema;                                                         \
    extern const GamePlay name##_play;                                                             \
    extern const GameCases name##_cases;                                                           \
    extern const GameAudit name##_audit;                                                           \
    extern const GameSearch name##_search;                                                         \
    extern const GameView name##_view

typedef struct Game {
    const GameSchema *schema;
    const GamePlay *play;
    const GameCases *cases;
    const GameAudit *audit;
    const GameSearch *search;
    const GameView *view;
    const BotKit *bots;
} Game;

typedef struct Games {
    const Game *items;
    int count;
} Games;

/* Every game, in the build that suits this CPU. */
Games games_registered(void);

/* The name of that build: `portable` or `x86-64-v3`. BALANZA_CPU=portable forces the first. */
const char *games_cpu_path(void);
