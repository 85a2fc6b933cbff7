/* No bot sees the real orders of a power that is not its ally. Two games run alike until one power
 * does something else; in that turn every other power must still hand in what it did before. The
 * power that changes makes no pacts here, as those are talk that the others may hear. */
#include <string.h>

#include "tests/bots/machiavelli/bot_games.h"

enum { TURNS = 12, POWERS = 6, GAMES = 25 };

typedef struct Diary {
    Sink sink;
    uint64_t moves[TURNS + 1][POWERS];  /* a hash of all that each power handed in */
    Provinces units[TURNS + 1][POWERS]; /* as the turn opened */
} Diary;

static uint64_t hash_moves(const Turn *turn, int power) {
    const Moves *moves = &turn->moves;
    Provinces mustering = moves->orders.mustering & turn->opened.owned_by[power];
    uint64_t hash =
        rng_mix((uint64_t)mustering) + (uint64_t)(mustering >> 64) + bits_has(moves->idle, power);
    FOR_EACH_PROVINCE (unit, turn->opened.field_of[power]) {
        Order order = moves->orders.field[unit];
        hash = rng_mix(hash + (uint64_t)(order.kind << 8 | order.target));
    }
    for (int i = 0; i < moves->spending[power].count; i++) {
        Item item = moves->spending[power].items[i];
        hash = rng_mix(hash + (uint64_t)(item.amount << 16 | item.kind << 8 | item.target));
    }
    return hash;
}

static void note_turn(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    const Turn *turn = step;
    for (int power = 0; turn->has_orders && power < POWERS; power++) {
        ((Diary *)sink)->moves[turn->opened.turn][power] = hash_moves(turn, power);
        ((Diary *)sink)->units[turn->opened.turn][power] = turn->opened.field_of[power];
    }
}

/* Returns the first turn in which the changed power's moves differ, or 0. */
static int compare(const Experiment *plain, const Experiment *changed, int power, int game) {
    Diary a = {{NULL, note_turn}}, b = {{NULL, note_turn}};
    bot_watch(plain, game, &a.sink);
    bot_watch(changed, game, &b.sink);
    for (int turn = 1; turn <= TURNS; turn++) {
        /* It retreated or disbanded otherwise, which all have seen. */
        if (a.units[turn][power] != b.units[turn][power]) return 0;
        for (int other = 0; other < POWERS; other++)
            if (other != power) assert_int_equal(a.moves[turn][other], b.moves[turn][other]);
        if (a.moves[turn][power] != b.moves[turn][power]) return turn;
    }
    return 0;
}

/* Returns the turns at which games parted, as a set. */
static uint64_t part_ways(const char *level, int power, const char *name, const char *bot) {
    const Experiment *plain = bot_experiment(
        1, arena_format(test_arena(), "bots: {default: %s, %s: {loyalty: 0%%}}", level, name));
    const Experiment *changed = bot_experiment(
        1, arena_format(test_arena(), "bots: {default: %s, %s: %s}", level, name, bot));
    uint64_t turns = 0;
    for (int game = 0; game < GAMES; game++) turns |= bit(compare(plain, changed, power, game));
    return turns & ~bit(0);
}

static void nobody_knows_that_a_rival_hands_in_nothing(void **state) {
    (void)state;
    assert_true(bits_count(part_ways("standard", 0, "florence",
                                     "{level: standard, loyalty: 0%, reliability: 85%}")) > 5);
    assert_true(bits_count(part_ways("expert", 0, "florence",
                                     "{level: expert, loyalty: 0%, reliability: 85%}")) > 5);
    assert_true(bits_count(part_ways("expert", 2, "milan",
                                     "{level: expert, loyalty: 0%, reliability: 85%}")) > 5);
}

static void expert_is_not_told_a_rival_s_level_or_temperament(void **state) {
    (void)state;
    assert_true(part_ways("expert", 1, "venice", "random"));
    assert_true(part_ways("expert", 1, "venice", "{level: standard, loyalty: 0%}"));
    assert_true(part_ways("expert", 1, "venice", "{level: expert, aggression: 60%, loyalty: 0%}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_knows_that_a_rival_hands_in_nothing),
        cmocka_unit_test(expert_is_not_told_a_rival_s_level_or_temperament),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
