/* Compiling the roles that a set-up can reach. */
#pragma once

#include "games/mafia/setup/book.h"
#include "games/mafia/setup/vocabulary.h"

enum { MAFIA_MOST_CAUTIONS = 8 };

typedef struct MafiaCasting {
    MafiaBook *book;
    MafiaCast *cast;
    MafiaAbility *abilities;
    uint8_t numbers[BOOK_ROLES];  /* of each role of the book, or NO_ROLE */
    uint8_t entries[MAFIA_ROLES]; /* and the way back */
    uint8_t side_numbers[BOOK_SIDES];
    Rules rules; /* the game's, and the ids of this set-up's own roles */
    /* What the bots cannot play well (M-DEF-3). */
    Phrase cautions[MAFIA_MOST_CAUTIONS];
    int caution_count;
} MafiaCasting;

/* cast.c */

/* Compiles `dealt` and all that those roles can turn into. `place` is blamed if they are too many.
 */
bool mafia_cast(MafiaCasting *casting, MafiaCast *cast, MafiaBook *book, BookSet dealt,
                bool has_lovers, Place place);

static inline RoleSet mafia_numbered(const MafiaCasting *casting, BookSet roles) {
    RoleSet numbered = 0;
    for (int role = 0; role < casting->cast->role_count; role++)
        numbered |= (RoleSet)book_has(&roles, casting->entries[role]) << role;
    return numbered;
}

/* definition.c */

/* Reads all of a role but its side's number and its rule ids. `abilities` takes its abilities. */
void mafia_read_definition(MafiaCasting *casting, int entry, MafiaRole *role,
                           MafiaAbility *abilities);
/* The book's roles that this one can turn itself or others into. */
BookSet mafia_successors(MafiaBook *book, int entry);

/* ability.c */

Effects mafia_read_effects(const MafiaBook *book, const Tree *node);
/* False if the entry holds no ability, as when an option removes it. */
bool mafia_read_ability(MafiaCasting *casting, int entry, const TreeEntry *written,
                        MafiaAbility *ability);
/* The cause of death of that name, which is added if it is new. */
int mafia_cause(MafiaCasting *casting, Name name, Place place);
/* Each leaves `fallback` if the node is missing or wrong. */
int mafia_read_number(const MafiaBook *book, const Tree *node, const char *what, int least,
                      int most, int fallback);
bool mafia_read_flag(const MafiaBook *book, const Tree *node, const char *what, bool fallback);
int mafia_read_choice(const MafiaBook *book, const Tree *node, const char *what, Names choices,
                      int fallback);

/* role_rules.c */

void mafia_give_rule_ids(MafiaCasting *casting);

/* summary.c */

/* One line on a role, made from its definition. */
Phrase mafia_summarise(const MafiaCast *cast, int role, Arena *arena);
/* The words for an ability's deed, if its definition gives none. */
Phrase mafia_deed_words(const MafiaAbility *ability, Arena *arena);
