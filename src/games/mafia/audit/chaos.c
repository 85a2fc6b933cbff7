/* Random set-ups. Rare rules need copies of a few roles at one table, so most lists are drawn from
 * a small cast. Half of the casts hold roles with random definitions. */
#include "games/mafia/audit/audit.h"
#include "games/mafia/game.h"
#include "games/mafia/setup/plan.h"
#include "input/options.h"
#include "input/parse.h"

enum { MOST_DEFINED = 4, TRIES = 20 };

#define ONE_OF(rng, ...)                                                                           \
    ((const char *const[]){                                                                        \
        __VA_ARGS__}[rng_below(rng, COUNT_OF(((const char *const[]){__VA_ARGS__})))])

static void maybe(Text *out, Rng *rng, int percent, const char *text) {
    if (rng_chance(rng, percent * PERCENT)) text_format(out, ", %s", text);
}

static void draw_ability(Text *out, Rng *rng) {
    int effect = rng_chance(rng, 25 * PERCENT) ? DOES_ATTACK : rng_below(rng, EFFECT_COUNT);
    text_format(out, "{does: [%s", mafia_effect_names[effect].id);
    maybe(out, rng, 30, mafia_effect_names[rng_below(rng, EFFECT_COUNT)].id);
    text_add(out, "]");
    if (bits_has(EFFECTS_ON_THE_DEAD, effect))
        text_add(out, ", target: dead");
    else
        maybe(out, rng, 25,
              ONE_OF(rng, "target: any", "target: self", "target: outsider", "target: none",
                     "target: dead", "target: ward", "target: voter"));
    maybe(out, rng, 35,
          ONE_OF(rng, "when: visited", "when: attacked", "when: lynched", "when: dies", "when: day",
                 "when: always", "when: visited_at_home", "when: jailed",
                 "when: night_after_lynch"));
    maybe(out, rng, 20,
          ONE_OF(rng, "hits: visitors", "hits: both", "hits: one_visitor", "hits: marked"));
    maybe(out, rng, 40, ONE_OF(rng, "level: 1", "level: 2", "level: 3", "level: 4"));
    maybe(out, rng, 25, ONE_OF(rng, "uses: 1", "uses: 2"));
    maybe(out, rng, 15,
          ONE_OF(rng, "nights: odd", "nights: even", "nights: {from: 2}", "nights: [1, 3]"));
    maybe(out, rng, 30, ONE_OF(rng, "repeat: no", "visits: no", "pierces: yes", "remote: yes"));
    maybe(out, rng, 25, ONE_OF(rng, "delay: 1", "delay: 2", "chance: 50%", "chance: 50%"));
    maybe(out, rng, 20,
          ONE_OF(rng, "guilt: dies", "guilt: disarms", "grows: yes", "spreads: yes", "needs: last",
                 "only: town", "most: 2"));
    text_add(out, "}");
}

static const Name *any_role(Rng *rng, const MafiaBook *book) {
    return &book->role_names[rng_below(rng, book->role_count)];
}

static void draw_definition(Text *out, Rng *rng, const MafiaBook *book) {
    const char *side =
        ONE_OF(rng, "town", "town", "town", "mafia", "mafia", "cult", "alone", "none");
    if (rng_chance(rng, 20 * PERCENT))
        text_format(out, "{like: %s", any_role(rng, book)->id);
    else
        text_format(out, "{side: %s", side);
    if (*side == 'n')
        maybe(out, rng, 100,
              ONE_OF(rng, "wins: lynched", "wins: alive", "wins: target_lynched",
                     "wins: target_alive", "wins: {kills: 1}", "wins: town_loses"));
    if (*side == 'n') maybe(out, rng, 30, "ends_game: yes");
    maybe(out, rng, 20, ONE_OF(rng, "defence: 1", "defence: 2", "defence: 3", "defence: 4"));
    maybe(out, rng, 25, ONE_OF(rng, "lives: 2", "lives: 3", "vote: 0", "vote: 2"));
    maybe(out, rng, 20,
          ONE_OF(rng, "seems: suspicious", "seems: not_suspicious", "knows: [mafia]", "known: no"));
    if (rng_chance(rng, 30 * PERCENT))
        text_format(out, ", immune: [%s]", mafia_effect_names[rng_below(rng, EFFECT_COUNT)].id);
    if (rng_chance(rng, 15 * PERCENT)) {
        text_format(out, ", becomes: {role: %s", any_role(rng, book)->id);
        text_format(out, ", when: %s}",
                    ONE_OF(rng, "attacked", "spent", "leader_dies", "target_dies", "all_marked",
                           "{night: 2}", "{gone: mafia}"));
    }
    text_add(out, ", abilities: {");
    for (int i = 0, count = 1 + rng_below(rng, 2); i < count; i++) {
        text_format(out, "%sa%d: ", i ? ", " : "", i);
        draw_ability(out, rng);
    }
    text_add(out, "}}");
}

/* Whether the reader takes the definition, which it does for about one in three. */
static bool can_work(const MafiaBook *built_in, Tree *definition) {
    Arena scratch = {0};
    Errors ignored = {0};
    MafiaAbility abilities[MAFIA_ROLE_ABILITIES];
    MafiaRole role;
    Tree *define = tree_map(&scratch);
    tree_put(&scratch, define, "trial", definition);
    MafiaCasting *casting = ARENA_NEW(&scratch, MafiaCasting, 1);
    *casting = (MafiaCasting){mafia_open_book(define, built_in->options, &scratch, &ignored),
                              ARENA_NEW(&scratch, MafiaCast, 1)};
    casting->cast->cause_count = RELEASED_FATES;
    memcpy(casting->cast->cause_names, mafia_released_fates, sizeof mafia_released_fates);
    if (casting->book) mafia_read_definition(casting, built_in->role_count, &role, abilities);
    bool works = !ignored.count;
    errors_free(&ignored);
    arena_free(&scratch);
    return works;
}

static void define_roles(Rng *rng, const MafiaBook *book, Tree *define, Tree *cast) {
    Arena *arena = book->arena;
    for (int tries = 0, count = 1 + rng_below(rng, MOST_DEFINED);
         tries < TRIES && define->count < count; tries++) {
        Text text = {0};
        draw_definition(&text, rng, book);
        Tree *definition = parse_text(text_string(&text), "chaos", arena, book->errors);
        text_free(&text);
        if (!definition || !can_work(book, definition)) continue;
        const char *name = arena_format(arena, "r%d", define->count + 1);
        tree_put(arena, define, name, definition);
        tree_append(arena, cast, tree_text(arena, name));
    }
}

static void add_name(Tree *list, const Name *name, Arena *arena) {
    tree_append(arena, list, tree_text(arena, name->id));
}

static const Name *role_that(Rng *rng, const MafiaBook *book, bool is_hostile) {
    for (;;) {
        int role = rng_below(rng, RELEASED_ROLES), side = book->roles[role].side;
        if (side != SIDE_NONE && (side != SIDE_TOWN) == is_hostile) return &book->role_names[role];
    }
}

static Tree *draw_setup(Rng *rng, const MafiaBook *book) {
    static const Name cast_slot = {"cast"};
    Arena *arena = book->arena;
    Tree *setup = tree_map(arena), *roles = tree_put(arena, setup, "roles", tree_list(arena));
    Tree *cast = tree_put(arena, tree_put(arena, setup, "slots", tree_map(arena)), cast_slot.id,
                          tree_list(arena));
    int most = rng_chance(rng, 10 * PERCENT) ? MAFIA_SEATS : 14;
    int seats = 4 + rng_below(rng, most - 3);
    int open = rng_chance(rng, 30 * PERCENT) ? 70 * PERCENT : 10 * PERCENT;
    bool is_released = rng_chance(rng, 50 * PERCENT), has_rivals = rng_chance(rng, 50 * PERCENT);
    BookSet drawn = {0};
    book_add(&drawn, PLAIN_TOWN);
    for (int count = 2 + rng_below(rng, 8); count; count--)
        book_add(&drawn, rng_below(rng, is_released ? RELEASED_ROLES : book->role_count));
    /* Two rivals and a spare Town seat make nearly every list playable. */
    for (int rival = 0; rival < 2; rival++) {
        const Name *name = role_that(rng, book, rival);
        add_name(roles, name, arena);
        if (has_rivals) book_add(&drawn, (int)(name - book->role_names));
    }
    add_name(roles, &book->role_names[PLAIN_TOWN], arena);
    for (int role = 0; role < book->role_count; role++)
        if (book_has(&drawn, role)) add_name(cast, &book->role_names[role], arena);
    if (!is_released)
        define_roles(rng, book, tree_put(arena, setup, "define", tree_map(arena)), cast);
    while (roles->count < seats) {
        bool is_open = rng_chance(rng, open);
        add_name(roles, is_open ? &book->slot_names[rng_below(rng, book->slot_count)] : &cast_slot,
                 arena);
    }
    return setup;
}

/* Half the numbers keep their defaults; the rest are drawn from the low end, where limits bite. */
static Tree *draw_rules(Rng *rng, Arena *arena) {
    const OptionTable *table = &mafia_schema.options;
    Tree *rules = options_draw(table, rng, arena);
    for (const Option *option = table->items; option < table->items + table->count; option++) {
        bool changes_the_game = option->offset >= offsetof(MafiaOptions, no_lynch);
        if (option->type == OPTION_WHOLE && rng_chance(rng, (changes_the_game ? 15 : 50) * PERCENT))
            tree_put(arena, rules, option->name,
                     tree_whole(arena, option->min + rng_below(rng, changes_the_game ? 3 : 4)));
    }
    if (rng_chance(rng, 50 * PERCENT)) tree_put(arena, rules, "unique", tree_list(arena));
    return rules;
}

Tree *mafia_chaos(Rng *rng, Arena *arena) {
    Errors unused = {0};
    const MafiaBook *book = mafia_open_book(
        NULL, options_preset(&mafia_schema.options, 0, arena, &unused), arena, &unused);
    Tree *experiment = tree_map(arena);
    tree_put(arena, experiment, "setup", draw_setup(rng, book));
    tree_put(arena, experiment, "rules", draw_rules(rng, arena));
    tree_put(arena, experiment, "bots",
             tree_text(arena,
                       ONE_OF(rng, "random", "random", "random", "novice", "standard", "expert")));
    errors_free(&unused);
    return experiment;
}
