/* Contexts that share a call's games, and `inspect`. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "api/balanza.h"

#define OPTIONS(...) ((const char *[]){__VA_ARGS__, NULL})

enum { MEMBERS = 3, MOST_BYTES = 1 << 22 };

static const char plain_list[] =
    "{game: mafia, games: 3001, bots: lottery, setup: {roles: {villager: 5, goon: 1}},"
    " variants: {more: {setup.roles.villager: 7}}, targets: {town: [40%, 60%]},"
    " tune: {vary: {setup.roles.villager: [3, 9]}, budget: 4k}}";

typedef balanza_status Command(balanza_context *, const char *, balanza_options,
                               balanza_results **);

typedef struct Member {
    struct Team *team;
    balanza_context *context;
    const char *option, *bytes;
    size_t length;
    char *joined;
    balanza_status status;
} Member;

typedef struct Team {
    Command *command;
    pthread_barrier_t barrier;
    Member members[MEMBERS];
} Team;

static const char *exchange(void *data, const char *bytes, size_t *length) {
    Member *own = data, *members = own->team->members;
    own->bytes = bytes;
    own->length = *length;
    pthread_barrier_wait(&own->team->barrier);
    *length = 0;
    for (int i = 0; i < MEMBERS && *length + members[i].length < MOST_BYTES; i++) {
        memcpy(own->joined + *length, members[i].bytes, members[i].length);
        *length += members[i].length;
    }
    pthread_barrier_wait(&own->team->barrier);
    return own->joined;
}

static void *take_part(void *data) {
    Member *own = data;
    own->status = own->team->command(own->context, plain_list,
                                     OPTIONS("json", "threads=1", own->option), NULL);
    return NULL;
}

/* The last member is given `odd_option` in place of `option`. */
static void work_together(Team *team, const char *option, const char *odd_option) {
    pthread_t threads[MEMBERS];
    pthread_barrier_init(&team->barrier, NULL, MEMBERS);
    for (int i = 0; i < MEMBERS; i++) {
        Member *own = &team->members[i];
        *own = (Member){team, balanza_open(), i == MEMBERS - 1 ? odd_option : option,
                        .joined = malloc(MOST_BYTES)};
        balanza_set_callbacks(own->context, &(balanza_callbacks){own, .exchange = exchange});
        assert_int_equal(balanza_join_crew(own->context, i, MEMBERS), BALANZA_OK);
        pthread_create(&threads[i], NULL, take_part, own);
    }
    for (int i = 0; i < MEMBERS; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < MEMBERS; i++) free(team->members[i].joined);
    pthread_barrier_destroy(&team->barrier);
}

static void assert_crew_equals_one(Command *command, const char *option) {
    balanza_context *alone = balanza_open();
    assert_int_equal(command(alone, plain_list, OPTIONS("json", option), NULL), BALANZA_OK);
    Team team = {command};
    work_together(&team, option, option);
    for (int i = 0; i < MEMBERS; i++) {
        assert_string_equal(balanza_output(team.members[i].context), balanza_output(alone));
        balanza_close(team.members[i].context);
    }
    balanza_close(alone);
}

static void every_member_ends_with_what_one_context_gives(void **state) {
    (void)state;
    assert_crew_equals_one(balanza_run, "seed=5");
    assert_crew_equals_one(balanza_run, "games=2");
    assert_crew_equals_one(balanza_run, "precision=3%");
    assert_crew_equals_one(balanza_tune, "seed=5");
}

static void members_with_different_seeds_give_no_results(void **state) {
    (void)state;
    Team team = {balanza_run};
    work_together(&team, "seed=1", "seed=2");
    for (int i = 0; i < MEMBERS; i++) {
        assert_int_equal(team.members[i].status, BALANZA_CANCELLED);
        assert_string_equal(balanza_output(team.members[i].context), "");
        balanza_close(team.members[i].context);
    }
}

static void count_unfinished(void *data, const balanza_results *so_far) {
    balanza_context *other = balanza_open();
    balanza_inspect(other, NULL, so_far, OPTIONS("format=html"));
    assert_non_null(strstr(balanza_output(other), "id=\"outcomes\""));
    assert_null(strstr(balanza_output(other), "id=\"metrics\""));
    balanza_report(other, so_far, OPTIONS("json"));
    *(int *)data += strstr(balanza_output(other), "\"unfinished\"") != NULL;
    balanza_close(other);
}

static void a_run_shows_its_games_so_far_as_unfinished(void **state) {
    (void)state;
    int seen = 0;
    balanza_context *context = balanza_open();
    balanza_set_callbacks(context, &(balanza_callbacks){&seen, .partial = count_unfinished});
    assert_int_equal(balanza_run(context, plain_list, OPTIONS("json"), NULL), BALANZA_OK);
    assert_true(seen > 0);
    assert_null(strstr(balanza_output(context), "\"unfinished\""));
    balanza_close(context);
}

static void inspect_writes_a_variant_alone_and_a_file_as_utf8(void **state) {
    (void)state;
    balanza_context *context = balanza_open();
    balanza_inspect(context, plain_list, NULL, OPTIONS("variant=more", "format=experiment"));
    assert_non_null(strstr(balanza_output(context), "villager: 7"));
    assert_null(strstr(balanza_output(context), "variants"));
    balanza_add_file(context, "a", "t: \xf1\r\n", 6);
    balanza_inspect(context, NULL, NULL, OPTIONS("file=a", "format=text"));
    assert_string_equal(balanza_output(context), "t: ñ\n");
    balanza_add_file(context, "a", "game: fresa", 11);
    assert_int_equal(balanza_inspect(context, plain_list, NULL, OPTIONS("base=a")),
                     BALANZA_BAD_INPUT);
    assert_non_null(strstr(balanza_errors(context), "another game"));
    balanza_close(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_ends_with_what_one_context_gives),
        cmocka_unit_test(members_with_different_seeds_give_no_results),
        cmocka_unit_test(a_run_shows_its_games_so_far_as_unfinished),
        cmocka_unit_test(inspect_writes_a_variant_alone_and_a_file_as_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
