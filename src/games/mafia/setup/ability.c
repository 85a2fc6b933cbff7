/* Reads one ability of a definition, and refuses one that cannot work (M-DEF-3). */
#include "games/mafia/setup/cast.h"

#include <string.h>

#include "core/rng.h"
#include "input/names.h"
#include "input/scalar.h"

enum {
    A_DOES,
    A_TARGET,
    A_LEVEL,
    A_PROTECTION,
    A_HITS,
    A_USES,
    A_NIGHTS,
    A_REPEAT,
    A_VISITS,
    A_PIERCES,
    A_DELAY,
    A_CHANCE,
    A_WHEN,
    A_REMOTE,
    A_ONLY,
    A_PROVOKED_BY,
    A_GUILT,
    A_GROWS,
    A_SPREADS,
    A_NEEDS,
    A_CARRIES,
    A_MOST,
    A_INTO,
    A_VOTE,
    A_IMMUNE,
    A_CAUSE,
    A_WORDS,
    A_WORDS_ES,
    ABILITY_KEYS,
};

static const Name keys[ABILITY_KEYS] = {
    {"does"},   {"target"},      {"level"},   {"protection"}, {"hits"},    {"uses"},  {"nights"},
    {"repeat"}, {"visits"},      {"pierces"}, {"delay"},      {"chance"},  {"when"},  {"remote"},
    {"only"},   {"provoked_by"}, {"guilt"},   {"grows"},      {"spreads"}, {"needs"}, {"carries"},
    {"most"},   {"into"},        {"vote"},    {"immune"},     {"cause"},   {"words"}, {"words_es"},
};

/* In the order of their enums in roles.h. */
static const Name carries[] = {{"last"}, {"newest"}, {"leader"}, {"first"}};
static const Name needs[] = {{"nothing"}, {"last"}, {"all_marked"}};
static const Name remorses[] = {{"none"}, {"dies"}, {"disarms"}};

enum { LONGEST_DELAY = 5, LAST_LISTED_NIGHT = 63 };

#define EFFECTS_OF_AN_ATTACK (EFFECT(ATTACK) | EFFECT(STONE))
#define EFFECTS_IN_REPLY                                                                           \
    (EFFECTS_OF_AN_ATTACK | EFFECT(MARK) | EFFECT(BLACKMAIL) | EFFECT(WATCH) | EFFECT(CHECK) |     \
     EFFECT(GROUP) | EFFECT(UNMASK))

/* The effects that can happen at each moment. */
static const Effects possible_when[] = {
    [WHEN_CHOSEN] = ~(EFFECT(REVEAL) | EFFECTS_SENSING),
    [WHEN_VISITED] = EFFECTS_IN_REPLY,
    [WHEN_ATTACKED] = EFFECTS_IN_REPLY,
    [WHEN_LYNCHED] = EFFECT(ATTACK),
    [WHEN_DIES] = EFFECT(ATTACK),
    [WHEN_DAY] = EFFECT(ATTACK) | EFFECT(REVEAL),
    [WHEN_ALWAYS] = EFFECT(VEST) | EFFECTS_SENSING,
    [WHEN_VISITED_AT_HOME] = EFFECTS_IN_REPLY,
    [WHEN_JAILED] = EFFECTS_IN_REPLY,
    [WHEN_NIGHT_AFTER_LYNCH] = EFFECTS_OF_AN_ATTACK | EFFECT(BLACKMAIL),
};

int mafia_read_number(const MafiaBook *book, const Tree *node, const char *what, int least,
                      int most, int fallback) {
    if (node) scalar_int(node, what, least, most, &fallback, book->errors);
    return fallback;
}

bool mafia_read_flag(const MafiaBook *book, const Tree *node, const char *what, bool fallback) {
    if (node) scalar_flag(node, what, &fallback, book->errors);
    return fallback;
}

int mafia_read_choice(const MafiaBook *book, const Tree *node, const char *what, Names choices,
                      int fallback) {
    int choice = node ? names_read(choices, node, what, book->errors) : -1;
    return choice < 0 ? fallback : choice;
}

Effects mafia_read_effects(const MafiaBook *book, const Tree *node) {
    Effects effects = 0;
    for (int i = 0; i < listed_count(node); i++) {
        int effect = names_read((Names)TABLE_OF(mafia_effect_names), listed_item(node, i), "effect",
                                book->errors);
        if (effect >= 0) effects |= bit(effect);
    }
    return effects;
}

static uint8_t read_limit(const MafiaBook *book, const Tree *node, const char *what) {
    if (node && node->kind == TREE_SCALAR && *node->text > '9' &&
        name_same(node->text, "unlimited"))
        return UNLIMITED;
    return (uint8_t)mafia_read_number(book, node, what, 0, 99, UNLIMITED);
}

static void read_nights(const MafiaBook *book, const Tree *node, MafiaAbility *ability) {
    static const Name bounds[] = {{"from"}, {"every"}};
    const Tree *found[COUNT_OF(bounds)];
    ability->first_night = ability->period = 1;
    if (node && node->kind == TREE_MAP) {
        names_read_keys((Names)TABLE_OF(bounds), node, "nights", found, book->errors);
        ability->first_night = (uint16_t)mafia_read_number(
            book, mafia_follow_options(book, found[0]), "from", 1, 1000, 1);
        ability->period = (uint16_t)mafia_read_number(book, mafia_follow_options(book, found[1]),
                                                      "every", 1, 99, 1);
    } else if (node && node->kind == TREE_LIST) {
        if (!node->count) errors_at(book->errors, node->place, "'nights' lists no night");
        for (int i = 0; i < node->count; i++)
            ability->nights |= bit(mafia_read_number(book, node->entries[i].value, "a night", 1,
                                                     LAST_LISTED_NIGHT, 1));
    } else if (node && *node->text >= '0' && *node->text <= '9') {
        ability->nights = bit(mafia_read_number(book, node, "a night", 1, LAST_LISTED_NIGHT, 1));
    } else {
        int word = mafia_read_choice(book, node, "value of nights", mafia_nights, 0);
        ability->first_night = word == 2 ? 2 : 1;
        ability->period = word ? 2 : 1;
    }
    ability->every_night = !ability->nights && ability->first_night == 1 && ability->period == 1;
}

static void read_timing(const MafiaBook *book, const Tree *const *found, MafiaAbility *ability) {
    int chance = CERTAIN;
    int usual = ability->does & EFFECT(REVEAL)    ? WHEN_DAY
                : ability->does & EFFECTS_SENSING ? WHEN_ALWAYS
                                                  : WHEN_CHOSEN;
    ability->when =
        (uint8_t)mafia_read_choice(book, found[A_WHEN], "value of when", mafia_whens, usual);
    ability->uses = read_limit(book, found[A_USES], "uses, unless 'unlimited',");
    ability->repeats = mafia_read_flag(book, found[A_REPEAT], "repeat", true);
    ability->delay = (uint8_t)mafia_read_number(book, found[A_DELAY], "delay", 0, LONGEST_DELAY, 0);
    ability->needs = (uint8_t)mafia_read_choice(book, found[A_NEEDS], "value of needs",
                                                (Names)TABLE_OF(needs), NEEDS_NOTHING);
    if (found[A_CHANCE])
        scalar_percent(found[A_CHANCE], "chance", 0, CERTAIN, &chance, book->errors);
    ability->chance = (uint16_t)chance;
    read_nights(book, found[A_NIGHTS], ability);
}

static void read_reach(const MafiaCasting *casting, const Tree *const *found,
                       MafiaAbility *ability) {
    const MafiaBook *book = casting->book;
    const Effects on_oneself = EFFECT(VEST) | EFFECT(ALERT) | EFFECT(REVEAL) | EFFECTS_SENSING;
    Effects does = ability->does;
    ability->hits =
        (uint8_t)mafia_read_choice(book, found[A_HITS], "value of hits", mafia_hits, HITS_TARGET);
    int usual = does & EFFECT(TEAM_KILL)                        ? AIM_OUTSIDER
                : !(does & ~on_oneself) || does & EFFECT(ALERT) ? AIM_SELF
                : ability->hits == HITS_MARKED                  ? AIM_NONE
                                                                : AIM_OTHER;
    ability->aim = (uint8_t)mafia_read_choice(book, found[A_TARGET], "target", mafia_aims, usual);
    /* A team's kill is never aimed at the team, and an attack on nobody falls on those marked. */
    if (does & EFFECT(TEAM_KILL) && ability->aim == AIM_OTHER) ability->aim = AIM_OUTSIDER;
    if (ability->aim == AIM_NONE && !found[A_HITS] && does & EFFECT(ATTACK) &&
        ability->when == WHEN_CHOSEN)
        ability->hits = HITS_MARKED;
    ability->remote = mafia_read_flag(book, found[A_REMOTE], "remote", false) ||
                      does & EFFECT(JAIL) || ability->when == WHEN_NIGHT_AFTER_LYNCH;
    bool has_host = !ability->remote && ability->aim != AIM_SELF && ability->aim != AIM_NONE &&
                    ability->aim != AIM_DEAD;
    ability->visits = mafia_read_flag(book, found[A_VISITS], "visits", true) && has_host;
    ability->fixed = !has_host || does & EFFECT(SWAP);
    ability->pierces = mafia_read_flag(book, found[A_PIERCES], "pierces", false);
    ability->spreads = mafia_read_flag(book, found[A_SPREADS], "spreads", false);
    ability->provoked_by = mafia_read_effects(book, found[A_PROVOKED_BY]);
    ability->only = found[A_ONLY]
                        ? mafia_numbered(casting, mafia_read_roles(book, found[A_ONLY], NULL, NULL))
                        : UINT64_MAX;
}

int mafia_cause(MafiaCasting *casting, Name name, Place place) {
    MafiaCast *cast = casting->cast;
    int cause = names_index((Names){cast->cause_names, cast->cause_count}, name.id);
    if (cause >= 0) return cause;
    if (cast->cause_count == MAFIA_CAUSES) {
        errors_at(casting->book->errors, place,
                  "too many kinds of killer: the limit is %d; let some abilities share a 'cause'",
                  MAFIA_CAUSES);
        return 1;
    }
    cast->cause_names[cast->cause_count] = (Name){name.id, name.en, name.es};
    return cast->cause_count++;
}

static Name cause_name(const MafiaCasting *casting, int entry, const Tree *written, Effects does) {
    const MafiaBook *book = casting->book;
    const char *text;
    if (written && scalar_text(written, "cause", &text, book->errors)) {
        int role = names_index((Names){book->role_names, book->role_count}, text);
        return role >= 0 ? book->role_names[role] : (Name){text, mafia_title(text, book->arena)};
    }
    if (does & EFFECT(TEAM_KILL)) return book->side_names[book->roles[entry].side];
    if (does & EFFECT(ATTACK)) return book->role_names[entry];
    return (Name){does & EFFECT(GUARD) ? "bodyguard" : does & EFFECT(TRAP) ? "trap" : "crusader"};
}

/* `level` is the attack's if it makes one, and else the protection's. */
static void read_force(MafiaCasting *casting, int entry, const Tree *const *found, Place place,
                       MafiaAbility *ability) {
    const MafiaBook *book = casting->book;
    Effects does = ability->does;
    bool strikes = does & EFFECTS_THAT_STRIKE;
    int level = mafia_read_number(book, found[A_LEVEL], "level", 1, TOP_LEVEL, 0);
    int protection = level && !strikes ? level : does & (EFFECT(VEST) | EFFECT(ALERT)) ? 3 : 2;
    ability->level = (uint8_t)(level ? level : does & (EFFECT(GUARD) | EFFECT(TRAP)) ? 2 : 1);
    ability->protection = (uint8_t)mafia_read_number(book, found[A_PROTECTION], "protection", 1,
                                                     TOP_LEVEL, protection);
    ability->remorse = (uint8_t)mafia_read_choice(book, found[A_GUILT], "value of guilt",
                                                  (Names)TABLE_OF(remorses), REMORSE_NONE);
    ability->grows = mafia_read_flag(book, found[A_GROWS], "grows", false);
    if (strikes)
        ability->cause =
            (uint8_t)mafia_cause(casting, cause_name(casting, entry, found[A_CAUSE], does), place);
    if (strikes && (ability->cause == CAUSE_LYNCH ||
                    (ability->cause >= CAUSE_GUARDING && ability->cause <= FATE_SURVIVED)))
        errors_at(book->errors, place,
                  "the cause '%s' is the rules' own; give this ability another 'cause'",
                  casting->cast->cause_names[ability->cause].id);
}

static void read_particulars(const MafiaCasting *casting, int entry, const Tree *const *found,
                             MafiaAbility *ability) {
    MafiaBook *book = casting->book;
    int into = found[A_INTO] ? mafia_read_role(book, found[A_INTO]) : -1;
    ability->into = casting->numbers[into < 0 ? entry : into];
    ability->carries = (uint8_t)mafia_read_choice(book, found[A_CARRIES], "value of carries",
                                                  (Names)TABLE_OF(carries), CARRIES_LAST);
    ability->most = read_limit(book, found[A_MOST], "most, unless 'unlimited',");
    ability->vote = (uint8_t)mafia_read_number(book, found[A_VOTE], "vote", 0, 99, UNLIMITED);
    ability->immune = mafia_read_effects(book, found[A_IMMUNE]);
    if (found[A_WORDS]) scalar_text(found[A_WORDS], "words", &ability->name.en, book->errors);
    if (found[A_WORDS_ES])
        scalar_text(found[A_WORDS_ES], "words_es", &ability->name.es, book->errors);
    if (ability->name.en && ability->name.es) return;
    Phrase words = mafia_deed_words(ability, book->arena);
    if (!ability->name.en) ability->name.en = words.en;
    if (!ability->name.es) ability->name.es = words.es;
}

static const char *aim_fault(const MafiaAbility *ability) {
    const Effects on_another =
        ~(EFFECTS_ON_A_CROWD | EFFECT(STONE) | EFFECT(HEAL) | EFFECT(SHIELD) | EFFECT(VEST) |
          EFFECT(ALERT) | EFFECT(WATCH) | EFFECT(REVEAL) | EFFECT(TRAP) | EFFECT(CRUSADE) |
          EFFECT(CLEAN) | EFFECTS_SENSING);
    Effects does = ability->does;
    bool at_home = ability->aim == AIM_SELF || ability->aim == AIM_NONE;
    if (does & EFFECTS_ON_THE_DEAD && ability->aim != AIM_DEAD)
        return "seance, revive, remember and borrow work on the dead, not on the living; add "
               "'target: dead'";
    if (ability->aim == AIM_DEAD &&
        (does & ~EFFECTS_ON_THE_DEAD &
         ~(EFFECT(CHECK) | EFFECT(GROUP) | EFFECT(UNMASK) | EFFECT(DISGUISE))))
        return "one of its effects does nothing to the dead";
    if (at_home && does & on_another)
        return "one of its effects needs another player as its target";
    if (ability->aim == AIM_WARD && does & (EFFECTS_ON_TWO | EFFECT(HYPNOTISE) | EFFECT(JAIL)))
        return "one of its effects needs a target that the player names";
    if (does & EFFECT(ALERT) && !at_home) return "an alert is kept at home; use 'target: self'";
    if (does & EFFECT(TEAM_KILL) && ability->aim != AIM_OUTSIDER)
        return "a team's kill is aimed at an outsider";
    if (ability->aim == AIM_VOTER && ability->when != WHEN_LYNCHED &&
        ability->when != WHEN_NIGHT_AFTER_LYNCH)
        return "only a lynched player has voters to aim at";
    if (at_home && ability->when == WHEN_NIGHT_AFTER_LYNCH)
        return "its user is dead by then, so it needs a living player as its target";
    if (ability->hits != HITS_TARGET && !(does & EFFECTS_ON_A_CROWD))
        return "'hits' is for an attack, a mark, a frame or blackmail";
    if (ability->hits != HITS_TARGET && ability->when != WHEN_CHOSEN)
        return "'hits' is for an ability that is chosen at night";
    return NULL;
}

static const char *effect_fault(const MafiaAbility *ability, const BookRole *role) {
    const Effects alone = EFFECT(BORROW) | EFFECT(REVEAL) | EFFECT(REVIVE) | EFFECT(REMEMBER);
    Effects does = ability->does;
    bool is_outside_the_night = ability->when >= WHEN_LYNCHED && ability->when <= WHEN_DAY;
    if (does & alone && bits_count(does) > 1)
        return "borrow, reveal, revive and remember each need an ability to themselves";
    if (bits_count(does & (EFFECTS_ON_TWO | EFFECT(HYPNOTISE) | EFFECT(TEAM_KILL) | EFFECT(JAIL))) >
        1)
        return "it may hold only one of swap, control, link, hypnotise, jail and team_kill";
    if (does & EFFECT(TEAM_KILL) && !role->joins_team)
        return "team_kill needs a team; a role on its own uses 'attack'";
    if (does & EFFECT(CONVERT) && role->side == SIDE_NONE)
        return "a role with no side has none to convert to";
    if (does & EFFECT(CONVERT) && (ability->delay || ability->hits != HITS_TARGET))
        return "a conversion falls on the target, at once";
    if (!(does & EFFECT(ATTACK)) && (does & EFFECT(STONE) || ability->delay || ability->grows))
        return "stone, delay and grows are for an attack";
    if (is_outside_the_night && ability->delay)
        return "only an attack made at night can be delayed";
    if (is_outside_the_night && ability->aim >= AIM_DEAD && ability->aim != AIM_VOTER &&
        does & EFFECT(ATTACK))
        return "its attack needs a living player to be picked";
    if (ability->when == WHEN_ALWAYS && (ability->uses != UNLIMITED || ability->chance != CERTAIN))
        return "what holds 'always' has no uses or chance; limit it with 'nights'";
    if (ability->pierces && does & EFFECT(SWAP))
        return "a swap cannot pierce; make the role immune to blocks";
    return NULL;
}

static void check_ability(const MafiaBook *book, int entry, const MafiaAbility *ability,
                          Place place) {
    Effects untimely = ability->does & ~possible_when[ability->when];
    const char *fault = aim_fault(ability);
    if (!fault) fault = effect_fault(ability, &book->roles[entry]);
    if (untimely)
        fault = arena_format(book->arena, "'%s' cannot happen with 'when: %s'",
                             mafia_effect_names[bits_first(untimely)].id,
                             mafia_whens.items[ability->when].id);
    if (fault)
        errors_at(book->errors, place, "the ability '%s' of %s cannot work (M-DEF-3): %s",
                  ability->name.id, book->role_names[entry].id, fault);
}

bool mafia_read_ability(MafiaCasting *casting, int entry, const TreeEntry *written,
                        MafiaAbility *ability) {
    const MafiaBook *book = casting->book;
    const Tree *map = mafia_follow_options(book, written->value), *found[ABILITY_KEYS];
    int errors_before = book->errors->count;
    Place place = book->roles[entry].written &&
                          !tree_get(tree_get(book->roles[entry].written, "abilities"), written->key)
                      ? book->roles[entry].place
                      : written->key_place;
    if (!map || !names_read_keys((Names)TABLE_OF(keys), map, "an ability", found, book->errors))
        return false;
    for (int key = 0; key < ABILITY_KEYS; key++)
        found[key] = mafia_follow_options(book, found[key]);
    *ability = (MafiaAbility){.does = mafia_read_effects(book, found[A_DOES]),
                              .rule = NO_RULE,
                              .landed_rule = NO_RULE,
                              .name = {written->key}};
    if (ability->does & EFFECT(TEAM_KILL)) ability->does |= EFFECT(ATTACK);
    if (!ability->does && book->errors->count == errors_before)
        errors_at(book->errors, place, "the ability '%s' needs 'does', with an effect",
                  written->key);
    if (!ability->does) return false;
    read_timing(book, found, ability);
    read_reach(casting, found, ability);
    read_force(casting, entry, found, place, ability);
    read_particulars(casting, entry, found, ability);
    if (book->errors->count == errors_before) check_ability(book, entry, ability, place);
    return true;
}
