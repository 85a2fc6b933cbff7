/* The library as a caller sees it. This file also runs against the core build, which has no files.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <dirent.h>
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/balanza.h"

#define OPTIONS(...) ((const char *[]){__VA_ARGS__, NULL})

static const char plain_list[] =
    "{game: mafia, bots: lottery, setup: {roles: {villager: 5, goon: 1}},"
    " targets: {town: [40%, 60%]}, tune: {vary: {setup.roles.villager: [3, 9]}, budget: 4k}}";
static const char one_case[] =
    "{game: mafia, players: {a: goon, b: villager, c: villager, d: villager},"
    " steps: [{night: {a: b}}], expect: {fired: [M-GOON]}}";

/* The linker sends the library's allocations here. The one that this counts down to fails. */
static atomic_long allocations_left = -1;

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_calloc(size_t count, size_t size) {
    return allocations_left-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return allocations_left-- == 0 ? NULL : __real_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static int open_context(void **state) {
    return !(*state = balanza_open());
}

static int close_context(void **state) {
    balanza_close(*state);
    return 0;
}

static void assert_gives(balanza_context *context, balanza_status status, const char *part) {
    if (status != BALANZA_OK || !strstr(balanza_output(context), part))
        fail_msg("status %d, and no \"%s\" in:\n%s%s", status, part, balanza_output(context),
                 balanza_errors(context));
}

static void it_plays_searches_replays_and_reports_in_memory(void **state) {
    balanza_context *context = *state;
    balanza_results *results;
    assert_gives(context, balanza_run(context, plain_list, OPTIONS("games=300", "json"), &results),
                 "\"games\": 300");
    assert_gives(context, balanza_report(context, results, OPTIONS("format=html", "lang=es")),
                 "<html lang=\"es\"");
    assert_gives(context,
                 balanza_find(context, results, OPTIONS("where=length>0", "limit=3", "json")),
                 "[0, 1, 2]");
    assert_gives(context, balanza_replay(context, results, OPTIONS("game=299", "json")),
                 "\"number\": 299");
    assert_int_equal(balanza_replay(context, results, OPTIONS("game=300")), BALANZA_BAD_INPUT);
    balanza_free_results(results);
    assert_gives(context, balanza_tune(context, plain_list, OPTIONS("games=300", "json"), NULL),
                 "\"finalists\"");
    assert_gives(context, balanza_audit(context, plain_list, OPTIONS("games=20", "json")),
                 "\"violations\": []");
    assert_gives(context, balanza_check(context, one_case, NULL), "1 passed, 0 failed");
    assert_gives(context, balanza_resolve(context, one_case, NULL), "M-GOON");
    assert_gives(context, balanza_describe(context, "fresa", OPTIONS("json")), "\"options\"");
    assert_gives(context, balanza_init(context, "fresa", NULL), "game: fresa");
    assert_gives(context,
                 balanza_run(context, balanza_output(context), OPTIONS("games=2", "json"), NULL),
                 "\"game\": \"fresa\"");
}

/* At 10%, the first test of the precision, after 1,000 games, must be met. */
static void a_precision_stops_a_run_in_memory(void **state) {
    assert_gives(*state, balanza_run(*state, plain_list, OPTIONS("precision=10%", "json"), NULL),
                 "\"games\": 1000,");
}

static void a_given_file_is_read_like_any_other(void **state) {
    static const char wide[] = "\xff\xfe"
                               "g\0a\0m\0e\0:\0 \0f\0r\0e\0s\0a\0";
    balanza_context *context = *state;
    assert_int_equal(balanza_add_file(context, "given.yaml", wide, sizeof wide - 1), BALANZA_OK);
    assert_gives(context,
                 balanza_replay(context, NULL, OPTIONS("file=given.yaml", "game=0", "json")),
                 "\"fresa\"");
    balanza_add_file(context, "given.yaml", NULL, 0);
    assert_int_equal(balanza_replay(context, NULL, OPTIONS("file=given.yaml", "game=0")),
                     BALANZA_BAD_INPUT);
}

static void mistakes_come_back_as_text(void **state) {
    balanza_context *context = *state;
    balanza_results *results = (balanza_results *)context;
    assert_int_equal(balanza_run(context, "game: mafia\nsed: 4", NULL, &results),
                     BALANZA_BAD_INPUT);
    assert_null(results);
    assert_non_null(strstr(balanza_errors(context), "experiment:2:1: unknown key 'sed'"));
    assert_int_equal(balanza_run(context, plain_list, OPTIONS("gmes=4", "json=no", "seed"), NULL),
                     BALANZA_BAD_INPUT);
    assert_non_null(strstr(balanza_errors(context), "'games'"));
    assert_non_null(
        strstr(balanza_errors(context), "--json: takes no value\n--seed: needs a value"));
    assert_int_equal(balanza_run(context, NULL, NULL, NULL), BALANZA_BAD_INPUT);
    assert_int_equal(balanza_report(context, NULL, NULL), BALANZA_BAD_INPUT);
    assert_int_equal(balanza_init(context, NULL, NULL), BALANZA_BAD_INPUT);
    assert_string_equal(balanza_output(context), "");
}

typedef struct Player {
    const char *experiment;
    char *summary;
} Player;

static void *play_alone(void *data) {
    Player *player = data;
    balanza_context *context = balanza_open();
    balanza_run(context, player->experiment, OPTIONS("games=200", "threads=2", "json"), NULL);
    player->summary = strdup(balanza_output(context));
    balanza_close(context);
    return NULL;
}

static int cancel_at_once(void *calls, uint64_t done, uint64_t wanted) {
    (void)done, (void)wanted;
    return ++*(int *)calls;
}

static void contexts_work_at_once_and_one_can_be_cancelled(void **state) {
    Player players[] = {{"game: machiavelli"}, {"game: machiavelli\nseed: 2"}, {"game: mafia"}};
    pthread_t threads[3];
    for (int i = 0; i < 3; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, play_alone, &players[i]), 0);
    int calls = 0;
    balanza_set_callbacks(*state, &(balanza_callbacks){&calls, cancel_at_once});
    assert_int_equal(balanza_run(*state, plain_list, OPTIONS("games=1e12"), NULL),
                     BALANZA_CANCELLED);
    assert_int_equal(calls, 1);
    for (int i = 0; i < 3; i++) {
        pthread_join(threads[i], NULL);
        Player again = {players[i].experiment};
        play_alone(&again);
        assert_non_null(strstr(again.summary, "\"digest\""));
        assert_string_equal(players[i].summary, again.summary);
        free(players[i].summary);
        free(again.summary);
    }
}

static void every_long_call_can_be_cancelled_and_the_next_works(void **state) {
    balanza_context *context = *state;
    int calls = 0;
    balanza_set_callbacks(context, &(balanza_callbacks){&calls, cancel_at_once});
    assert_int_equal(balanza_tune(context, plain_list, OPTIONS("set=tune.budget=1M"), NULL),
                     BALANZA_CANCELLED);
    assert_int_equal(balanza_audit(context, plain_list, OPTIONS("games=1e5")), BALANZA_CANCELLED);
    assert_int_equal(balanza_check(context, one_case, NULL), BALANZA_CANCELLED);
    balanza_set_callbacks(context, NULL);
    balanza_cancel(context);
    assert_int_equal(balanza_describe(context, NULL, NULL), BALANZA_CANCELLED);
    assert_gives(context, balanza_describe(context, NULL, NULL), "mafia");
}

static int open_files(void) {
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;
    while (folder && readdir(folder)) count++;
    if (folder) closedir(folder);
    return count;
}

/* Fails allocations ever further into the call until it gets through. A leak of memory shows under
 * the sanitizer, and otherwise as growth: the allocator's own caches account for a little. */
static void fail_allocations(balanza_status (*call)(balanza_context *context)) {
    balanza_context *context = balanza_open();
    assert_int_equal(call(context), BALANZA_OK);
    int files = open_files(), failures = 0;
    size_t used = mallinfo2().uordblks;
    for (long allowed = 0;; allowed += 1 + allowed / 12, failures++) {
        allocations_left = allowed;
        balanza_status status = call(context);
        bool has_failed = allocations_left < 0;
        allocations_left = -1;
        assert_int_equal(status, has_failed ? BALANZA_OUT_OF_MEMORY : BALANZA_OK);
        assert_string_equal(balanza_errors(context), has_failed ? "out of memory\n" : "");
        assert_int_equal(open_files(), files);
        if (!has_failed) break;
    }
    assert_true(failures > 10 && mallinfo2().uordblks < used + (256 << 10));
    balanza_close(context);
}

static balanza_status run_on_threads(balanza_context *context) {
    balanza_results *results;
    balanza_status status = balanza_run(context, "game: machiavelli",
                                        OPTIONS("games=4", "threads=2", "json"), &results);
    balanza_free_results(results);
    return status;
}

static balanza_status audit_chaos(balanza_context *context) {
    return balanza_audit(context, plain_list, OPTIONS("games=32", "chaos", "threads=2"));
}

static balanza_status search(balanza_context *context) {
    return balanza_tune(context, plain_list, OPTIONS("games=50"), NULL);
}

static balanza_status check(balanza_context *context) {
    return balanza_check(context, one_case, OPTIONS("json"));
}

static void running_out_of_memory_is_an_error(void **state) {
    (void)state;
    fail_allocations(run_on_threads);
    fail_allocations(audit_chaos);
    fail_allocations(search);
    fail_allocations(check);
}

#ifdef WITHOUT_FILES
static void files_are_refused(void **state) {
    assert_int_equal(balanza_run(*state, plain_list, OPTIONS("output=a.h5"), NULL),
                     BALANZA_BAD_INPUT);
    assert_non_null(strstr(balanza_errors(*state), "has no files"));
    assert_int_equal(balanza_check(*state, NULL, OPTIONS("file=/dev/null")), BALANZA_BAD_INPUT);
}
#else
static balanza_status run_to_file(balanza_context *context) {
    unlink("a.h5");
    return balanza_run(context, plain_list,
                       OPTIONS("games=100", "output=a.h5", "no-report", "threads=2"), NULL);
}

static balanza_status find_in_file(balanza_context *context) {
    return balanza_find(context, NULL, OPTIONS("file=a.h5", "where=won=1", "limit=1"));
}

static void the_store_survives_running_out_of_memory(void **state) {
    (void)state;
    char folder[] = "/tmp/balanza-XXXXXX";
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    fail_allocations(run_to_file);
    fail_allocations(find_in_file);
    assert_true(unlink("a.h5") == 0 && chdir("/") == 0 && rmdir(folder) == 0);
}
#endif

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_context, close_context)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(it_plays_searches_replays_and_reports_in_memory),
        TEST(a_precision_stops_a_run_in_memory),
        TEST(a_given_file_is_read_like_any_other),
        TEST(mistakes_come_back_as_text),
        TEST(contexts_work_at_once_and_one_can_be_cancelled),
        TEST(every_long_call_can_be_cancelled_and_the_next_works),
        TEST(running_out_of_memory_is_an_error),
#ifdef WITHOUT_FILES
        TEST(files_are_refused),
#else
        TEST(the_store_survives_running_out_of_memory),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
