/* The book: every role, slot and pool that a set-up can name, built-in or the user's own. It is too
 * large for a set of 64 bits, so cast.c numbers the part of it that a set-up can reach. */
#pragma once

#include "games/mafia/setup/options.h"
#include "games/mafia/setup/released.h"
#include "input/tree.h"

enum { BOOK_ROLES = 256, BOOK_SLOTS = 128, BOOK_SIDES = BOOK_ROLES + RELEASED_SIDES + 1 };

typedef struct BookSet {
    uint64_t words[BOOK_ROLES / 64];
} BookSet;

typedef enum {
    KEY_LIKE,
    KEY_NAME,
    KEY_NAME_ES,
    KEY_ALIASES,
    KEY_SIDE,
    KEY_WITH,
    KEY_ALIGNMENT,
    KEY_DRAWN,
    KEY_DRAWN_AFTER,
    KEY_GROUP,
    KEY_UNIQUE,
    KEY_VOTE,
    KEY_DEFENCE,
    KEY_LIVES,
    KEY_SEEMS,
    KEY_IMMUNE,
    KEY_KNOWS,
    KEY_KNOWN,
    KEY_HUNTED,
    KEY_HEIR,
    KEY_DUEL,
    KEY_WINS,
    KEY_ENDS_GAME,
    KEY_BECOMES,
    KEY_ABILITIES,
    ROLE_KEYS,
} MafiaRoleKey;

typedef struct BookRole {
    const Tree *tree;    /* its whole definition, with `like` written out */
    const Tree *written; /* what the user wrote of it, or null */
    Place place;
    int side;
    int slot;        /* its alignment, or -1 */
    bool joins_team; /* its side was written as a team's name */
    bool drawn;
} BookRole;

/* The order in which slots are filled (M-SET-2). */
typedef enum { STAGE_FIXED, STAGE_ALIGNMENT, STAGE_RANDOM, STAGE_ANY } MafiaStage;

typedef struct BookSlot {
    BookSet roles; /* before the pool */
    MafiaStage stage;
    bool is_own; /* from `setup.slots`, so the pool does not narrow it */
} BookSlot;

typedef struct MafiaBook {
    const MafiaOptions *options;
    const Tree *data;   /* lists.yaml */
    const Tree *define; /* as the user wrote it, or null */
    int role_count, built_in_count, side_count, slot_count;
    Name *role_names, *side_names, *slot_names;
    BookRole *roles;
    BookSlot *slots;
    Arena *arena;
    Errors *errors;
} MafiaBook;

static inline bool book_has(const BookSet *set, int role) {
    return bits_has(set->words[role / 64], role % 64);
}

static inline void book_add(BookSet *set, int role) {
    set->words[role / 64] |= bit(role % 64);
}

static inline void book_join(BookSet *set, BookSet more) {
    for (int i = 0; i < COUNT_OF(set->words); i++) set->words[i] |= more.words[i];
}

static inline BookSet book_both(BookSet set, BookSet other) {
    for (int i = 0; i < COUNT_OF(set.words); i++) set.words[i] &= other.words[i];
    return set;
}

static inline BookSet book_without(BookSet set, BookSet other) {
    for (int i = 0; i < COUNT_OF(set.words); i++) set.words[i] &= ~other.words[i];
    return set;
}

static inline int book_count(BookSet set) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(set.words); i++) count += bits_count(set.words[i]);
    return count;
}

/* book.c */

/* The built-in book with `define`, a map or the path of one, laid over it. Null after an error. The
 * book keeps `errors` for whatever is read with it later. */
MafiaBook *mafia_open_book(const Tree *define, const MafiaOptions *options, Arena *arena,
                           Errors *errors);
/* For GameSchema.write_out: the definitions in a file, so that a variant can change one. */
const Tree *mafia_write_out(const char *key, const Tree *named, const Tree *patch, Arena *arena);
/* Adds a role that is another with some changes, and returns it; or -1. */
int mafia_derive_role(MafiaBook *book, const char *id, const Tree *definition, Place place);
/* A role's keys, each as the options make it; null where it has none. */
void mafia_role_keys(const MafiaBook *book, int role, const Tree *found[ROLE_KEYS]);
/* A value as the options make it, or null. */
const Tree *mafia_follow_options(const MafiaBook *book, const Tree *value);
/* The role or slot of that name, or -1. A user's name beats a built-in one's other spellings. */
int mafia_match_role(const MafiaBook *book, const char *text);
int mafia_match_slot(const MafiaBook *book, const char *text);
BookSet mafia_side_roles(const MafiaBook *book, int side);
/* One or a list of roles, slots, sides and pools. `by_side` and `by_pool`, unless null, gain the
 * roles that were named in that way. */
BookSet mafia_read_roles(const MafiaBook *book, const Tree *node, BookSet *by_side,
                         BookSet *by_pool);
/* The names of the entries of a section of lists.yaml. */
Names mafia_data_names(const MafiaBook *book, const char *section);
/* "head_nurse" as "Head Nurse". */
const char *mafia_title(const char *id, Arena *arena);

/* pasted.c */

/* A line of a role list: so many of a role, or of the slot BOOK_ROLES below it. */
typedef struct MafiaLine {
    int kind, count;
} MafiaLine;

/* Reads "2x Town (Investigative)" or "1-shot Cop". The kind is -1 after an error. */
MafiaLine mafia_read_line(MafiaBook *book, const char *text, Place place);
/* One role, which may bear modifiers; or -1, which only the second reports. */
int mafia_match_written_role(MafiaBook *book, const char *text, Place place);
int mafia_read_role(MafiaBook *book, const Tree *node);

/* list_text.c */

/* Text that holds a whole list, as a list of its entries. */
Tree *mafia_split_list(const MafiaBook *book, const char *text, Place place, bool is_file);
