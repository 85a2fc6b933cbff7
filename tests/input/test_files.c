/* Encodings, size limits and streams, on real files. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "input/parse.h"
#include "input/write.h"
#include "tests/support/harness.h"

#define BYTES(literal) (literal), sizeof(literal) - 1

static const char *save(const char *ending, const char *bytes, size_t length) {
    char *path = arena_format(test_arena(), "%s/balanza-XXXXXX%s", P_tmpdir, ending);
    int file = mkstemps(path, (int)strlen(ending));
    assert_int_equal(write(file, bytes, length), length);
    close(file);
    return path;
}

/* The text, or the complaint. */
static const char *decode(const char *bytes, size_t length) {
    Errors errors = {0};
    const char *path = save(".txt", bytes, length);
    const char *text = input_read_text(path, NOWHERE, test_arena(), &errors);
    if (!text) text = arena_format(test_arena(), "%s", text_string(&errors.messages));
    errors_free(&errors);
    unlink(path);
    return text;
}

static void every_encoding_gives_the_same_text(void **state) {
    (void)state;
    const char *expected = "sí€\nx";
    assert_string_equal(decode(BYTES("\xef\xbb\xbfsí€\r\nx")), expected);
    assert_string_equal(decode(BYTES("s\xed\x80\rx\x1a")), expected);
    assert_string_equal(decode(BYTES("\xff\xfes\0\xed\0\xac\x20\r\0\n\0x\0")), expected);
    assert_string_equal(decode(BYTES("\xfe\xff\0s\0\xed\x20\xac\0\n\0x")), expected);
    assert_string_equal(decode(BYTES("s\0\xed\0\xac\x20\n\0x\0")), expected);
    assert_string_equal(decode(BYTES("\xff\xfe\x3d\xd8\x00\xde")), "😀");
    assert_string_equal(decode(BYTES("\xff\xfe\0\0\x00\xf6\x01\0")), "😀");
}

static void what_is_not_text_is_refused(void **state) {
    (void)state;
    assert_contains(decode(BYTES("ab\nc\0d")), ":2:1: not a text file");
    assert_contains(decode(BYTES("\xff\xfes\0x")), "damaged or cut short");
}

static void the_size_limit_is_16_mib(void **state) {
    (void)state;
    Errors errors = {0};
    const char *path = save(".yaml", BYTES("a: 1"));
    assert_int_equal(truncate(path, MAX_INPUT_BYTES + 1), 0);
    assert_null(parse_file(path, NOWHERE, test_arena(), &errors));
    assert_contains(text_string(&errors.messages), "16 MiB");
    errors_free(&errors);
    unlink(path);
}

static void note_item(void *context, const Tree *item, Arena *arena, Errors *errors) {
    (void)arena;
    if (item) tree_write_inline(context, item);
    if (item) text_format(context, "@%d", item->place.line);
    text_add(context, errors->count ? "! " : " ");
}

static void assert_items(const char *ending, const char *text, const char *expected) {
    Errors errors = {0};
    Text items = {0};
    const char *path = save(ending, text, strlen(text));
    assert_true(parse_stream(path, note_item, &items, &errors));
    assert_string_equal(text_string(&items), expected);
    text_free(&items);
    unlink(path);
}

static void streams_take_every_form_and_go_on_after_a_bad_item(void **state) {
    (void)state;
    assert_items(".yaml", "a: 1\n", "{a: 1}@1 ");
    assert_items(".yaml", "- &x {a: 1}\n- {b: 1, b: 2}\n- {<<: *x}\n",
                 "{a: 1}@1 {b: 1}@2! {a: 1}@3 ");
    assert_items(".yaml", "---\na: 1\n---\nb: [\n---\n---\n- c: 3\n", "{a: 1}@2 ! {c: 3}@7 ");
    assert_items(".jsonl", "{bad\r\n\r\n{\"a\": 1}\r\n{\"b\": 2}", "! {a: 1}@3 {b: 2}@4 ");
    assert_items(".json", "{\"a\": 1}\n{\"b\": 2}\n", "{a: 1}@1 {b: 2}@2 ");
    assert_items(".json", "{\n\"a\": 1}\n", "{a: 1}@1 ");
    assert_items(".jsonl", "[\n{\"a\": 1}\n]\n", "{a: 1}@2 ");
    assert_items(".yaml", "\n", "");
}

static void a_path_is_relative_to_its_file(void **state) {
    (void)state;
    Tree *path = tree_text(test_arena(), "maps\\mine.yaml");
    path->place.file = "work/e.yaml";
    assert_string_equal(input_path(path, test_arena()), "work/maps/mine.yaml");
    path->text = "/mine.yaml";
    assert_string_equal(input_path(path, test_arena()), "/mine.yaml");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(the_size_limit_is_16_mib),
        cmocka_unit_test(streams_take_every_form_and_go_on_after_a_bad_item),
        cmocka_unit_test(a_path_is_relative_to_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
