/* Gives a set-up's roles and abilities their rule ids. The released roles have theirs in rules.def.
 * Any other gets one made from its name, whose text is the line made from its definition; a
 * released role that the user has changed keeps its id and takes such a line. */
#include "games/mafia/setup/cast.h"

#include <string.h>

#include "input/fold.h"

/* A part of a rule id: ASCII letters and digits, with `gap` between the words. */
static const char *id_part(const char *name, bool in_capitals, char gap, Arena *arena) {
    char *part = ARENA_NEW(arena, char, 4 * strlen(name) + 1), *end = part;
    for (const char *word = name; *word; word += strspn(word, " _-")) {
        size_t length = strcspn(word, " _-");
        if (end > part && end[-1] != gap) *end++ = gap;
        for (const char *at = name_fold(arena_copy_text(arena, word, length), arena);
             *at && end < part + 3 * strlen(name); at++) {
            bool is_letter = *at >= 'a' && *at <= 'z';
            if (is_letter || (*at >= '0' && *at <= '9'))
                *end++ = (char)(is_letter && in_capitals ? *at - 'a' + 'A' : *at);
        }
        word += length;
    }
    return part;
}

static int16_t put_rule(MafiaCasting *casting, Rule *rules, int row, const char *id, Phrase text) {
    for (int i = 0; i < casting->rules.count; i++)
        if (!strcmp(rules[i].id, id)) id = arena_format(casting->book->arena, "%s-%d", id, row);
    rules[row] = (Rule){id, text, RULE_OF_PLAY};
    casting->rules.count += row == casting->rules.count;
    return (int16_t)row;
}

static void give_released_rules(MafiaCasting *casting, int role) {
    MafiaRole *row = &casting->cast->roles[role];
    const char *id = casting->cast->role_names[role].id;
    int change = mafia_released_rule(id, ON_CHANGE);
    row->rule = (int16_t)role;
    row->defended_rule = (int16_t)mafia_released_rule(id, ON_DEFENCE);
    row->checked_rule = (int16_t)mafia_released_rule(id, ON_CHECK);
    if (change != NO_RULE) row->change.rule = (int16_t)change;
    for (MafiaAbility *ability = casting->abilities + row->first_ability,
                      *end = ability + row->ability_count;
         ability < end; ability++)
        ability->landed_rule = (int16_t)mafia_released_rule(id, ability->name.id);
}

/* Every other role gets an id, and then each of its abilities does while there are rows left. One
 * that took a released role's number takes its row too. */
void mafia_give_rule_ids(MafiaCasting *casting) {
    MafiaCast *cast = casting->cast;
    Arena *arena = casting->book->arena;
    RoleSet own = 0;
    casting->rules = (Rules){mafia_rules, MAFIA_RULE_COUNT};
    for (int role = 0; role < cast->role_count; role++) {
        cast->roles[role].defended_rule = cast->roles[role].checked_rule = NO_RULE;
        if (cast->roles[role].released)
            give_released_rules(casting, role);
        else
            own |= bit(role);
    }
    if (!own && !casting->book->define) return;
    Rule *rules = ARENA_NEW(arena, Rule, MAX_RULES);
    casting->rules.items = memcpy(rules, mafia_rules, sizeof mafia_rules);
    for (int role = 0; role < cast->role_count; role++)
        if (cast->roles[role].released && cast->roles[role].changed)
            rules[role].text = mafia_summarise(cast, role, arena);
    FOR_EACH_BIT (role, own) {
        const char *id =
            arena_format(arena, "M-%s", id_part(cast->role_names[role].id, true, '-', arena));
        cast->roles[role].rule =
            put_rule(casting, rules, role < RELEASED_ROLES ? (int)role : casting->rules.count, id,
                     mafia_summarise(cast, (int)role, arena));
    }
    for (MafiaAbility *ability = casting->abilities + 1;
         ability < casting->abilities + cast->ability_count; ability++) {
        const Name *role = &cast->role_names[ability->role];
        if (!bits_has(own, ability->role) || ability->implied || casting->rules.count == MAX_RULES)
            continue;
        const char *id = arena_format(arena, "%s.%s", rules[cast->roles[ability->role].rule].id,
                                      id_part(ability->name.id, false, '_', arena));
        ability->rule =
            put_rule(casting, rules, casting->rules.count, id,
                     (Phrase){arena_format(arena, "The %s uses '%s'.", role->en, ability->name.id),
                              arena_format(arena, "%s usa '%s'.", role->es, ability->name.id)});
    }
}

_Static_assert(MAFIA_RULE_COUNT + MAFIA_ROLES - RELEASED_ROLES <= MAX_RULES,
               "every role can have a rule id");
