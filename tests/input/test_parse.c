#include "input/parse.h"
#include "input/write.h"
#include "tests/support/harness.h"

static void assert_reads_as(const char *yaml, const char *json) {
    assert_string_equal(tree_json(test_tree("%s", yaml), test_arena()), json);
}

static const char *complaint_about(const char *yaml) {
    Errors errors = {0};
    parse_text(yaml, "f", test_arena(), &errors);
    const char *messages = arena_format(test_arena(), "%s", text_string(&errors.messages));
    errors_free(&errors);
    return messages;
}

static const char *nested(int depth, const char *inner) {
    for (int i = 0; i < depth; i++) inner = arena_format(test_arena(), "[%s]", inner);
    return inner;
}

static void nodes_know_their_place(void **state) {
    (void)state;
    const Tree *tree = test_tree("# note\r\nñu: [1, x]\r\nb:\r\n");
    Place place = tree_get(tree, "NU")->entries[1].value->place;
    assert_int_equal(place.line, 2);
    assert_int_equal(place.column, 9);
    assert_int_equal(tree_get(tree, "b")->kind, TREE_NULL);
}

static void json_and_yaml_forms_are_read(void **state) {
    (void)state;
    assert_reads_as("{\n\t\"a\":1,\n\t\"b\":[null,\"null\",\"1\",\"\\/\"]\n}",
                    "{\"a\": 1, \"b\": [null, \"null\", \"1\", \"/\"]}");
    assert_reads_as("[\"\\ud83d\\uDE00\", '\\ud83d\\uDE00', \"\\\\ud83d\"]",
                    "[\"😀\", \"\\\\ud83d\\\\uDE00\", \"\\\\ud83d\"]");
    assert_reads_as("a: &x {b: 1, c: 2}\nd: {<<: *x, c: 3}",
                    "{\"a\": {\"b\": 1, \"c\": 2}, \"d\": {\"c\": 3, \"b\": 1}}");
    assert_reads_as("%YAML 1.1\n---\na: 1\n\t\n\t# note\n---\n", "{\"a\": 1}");
    assert_reads_as("a:\n\u00a0\u00a0b:\u00a0x\u00a0y", "{\"a\": {\"b\": \"x\u00a0y\"}}");
    assert_reads_as("# nothing", "null");
}

static void the_line_breaks_of_unicode_are_counted_as_yaml_counts_them(void **state) {
    (void)state;
    assert_reads_as("\xC2\x85x", "\"x\"");
    assert_reads_as("a: 1\u2028b: 2\u2029c: ¡…\xC2\x85", "{\"a\": 1, \"b\": 2, \"c\": \"¡…\"}");
    assert_reads_as("a: 1\u2028roles:\n  Mayor\u2028  Doctor\nb: 2",
                    "{\"a\": 1, \"roles\": \"Mayor\\n  Doctor\", \"b\": 2}");
}

static void mistakes_of_form_name_their_cause_and_line(void **state) {
    (void)state;
    assert_contains(complaint_about("a: 1\nb: 2\na: 3"),
                    "f:3:1: duplicate key 'a'; it is already on line 1");
    assert_contains(complaint_about("a:\n\tb: 1\nc:\n\td: 2"),
                    "f:2:1: this line is indented with a tab");
    assert_contains(complaint_about("a:\n\tb: 1\nc:\n\td: 2"),
                    "f:4:1: this line is indented with a tab");
    assert_contains(complaint_about("```yaml\na: 1\n```"), "f:1:1: this line is a Markdown fence");
    assert_contains(complaint_about("{\n// note\n\"a\": 1}"), "f:2:1: a comment starts with #");
    assert_contains(complaint_about("// note\n\n{\n\"a\": 1}"), "f:1:1: a comment starts with #");
    assert_contains(complaint_about("a: |\n  // text\nb: 1\nc: d: e"), "f:4:5: bad YAML");
    assert_contains(complaint_about("a: 1\n---\nb: 2"), "f:2:1: a second document");
    assert_contains(complaint_about("a: [1\nb: 2"), "bracket is not closed");
    assert_contains(complaint_about("a: \"x\\0y\""), "zero character");
    assert_contains(complaint_about("a: !!python/object x"), "has no meaning");
    assert_contains(complaint_about("a: 1\nb: \x01"),
                    "f:2:1: bad YAML or JSON: control characters");
}

static void a_comma_in_brackets_separates_or_is_refused(void **state) {
    (void)state;
    assert_reads_as("[[1,2,3], [40,420], [0.45,0.55], {a: 1,b: 2}]",
                    "[[1, 2, 3], [40, 420], [0.45, 0.55], {\"a\": 1, \"b\": 2}]");
    assert_contains(complaint_about("a: [0,45, 0,55]"), "f:1:5: '0,45' is ambiguous");
    assert_contains(complaint_about("a: [47,5%, 50%]"), "'47,5%' is ambiguous");
    assert_contains(complaint_about("a: [1,000,000]"), "'1,000' is ambiguous");
    assert_contains(complaint_about("a: {max: 0,45}"), "'0,45' is ambiguous");
}

static void nesting_stops_at_32_levels_even_through_aliases(void **state) {
    (void)state;
    assert_string_equal(complaint_about(nested(32, "x")), "");
    assert_contains(complaint_about(nested(33, "x")), "32 levels");
    const char *anchor = nested(16, "x");
    assert_string_equal(
        complaint_about(arena_format(test_arena(), "[&a %s, %s]", anchor, nested(15, "*a"))), "");
    assert_contains(
        complaint_about(arena_format(test_arena(), "[&a %s, %s]", anchor, nested(16, "*a"))),
        "32 levels");
    assert_contains(complaint_about("&a [*a]"), "no finished anchor");
}

static void aliases_cannot_blow_up(void **state) {
    (void)state;
    const char *yaml = "- &a0 [x, x]\n";
    for (int i = 0; i < 28; i++)
        yaml = arena_format(test_arena(), "%s- &a%d [*a%d, *a%d]\n", yaml, i + 1, i, i);
    assert_contains(complaint_about(yaml), "aliases expand this input past the limit of 16 MiB");
}

static const char *random_text(Rng *rng) {
    static const char *const pieces[] = {"a",      "null",
                                         "1",      ",",
                                         " ",      ": ",
                                         "#",      "\"",
                                         "'",      "\\",
                                         "\n",     "\t",
                                         "-",      "é",
                                         "😀",      "[",
                                         "}",      "%",
                                         "~",      "<<",
                                         "*",      "&",
                                         ".",      "0",
                                         "yes",    "---",
                                         "\r",     "\x7f",
                                         "\x1a",   "\xc2\x85",
                                         "\u00a0", "\u2028",
                                         "\ufeff", "\\ud83d\\ude00",
                                         "?",      "!",
                                         "|"};
    const char *text = "";
    for (int count = rng_below(rng, 4); count--;)
        text = arena_format(test_arena(), "%s%s", text, pieces[rng_below(rng, COUNT_OF(pieces))]);
    return text;
}

static Tree *random_tree(Rng *rng, int depth) {
    Arena *arena = test_arena();
    int kind = rng_below(rng, depth ? 6 : 3);
    if (kind < 3)
        return kind ? (kind == 1 ? tree_text : tree_plain)(arena, random_text(rng))
                    : tree_null(arena);
    Tree *tree = kind == 3 ? tree_list(arena) : tree_map(arena);
    for (int count = rng_below(rng, 5); count--;) {
        Tree *value = random_tree(rng, depth - 1);
        if (kind == 3)
            tree_append(arena, tree, value);
        else
            tree_put(arena, tree, random_text(rng), value);
    }
    return tree;
}

static void any_tree_reads_back_from_every_writer(void **state) {
    (void)state;
    void (*const writers[])(Text *, const Tree *) = {tree_write_json, tree_write_yaml,
                                                     tree_write_inline};
    RngKey key = rng_seed_key(2);
    Rng rng = rng_of(&key);
    for (int i = 0; i < 3000; i++) {
        const Tree *tree = random_tree(&rng, 4);
        Text out = {0};
        writers[i % COUNT_OF(writers)](&out, tree_copy(test_arena(), tree));
        if (!tree_equal(tree, test_tree("%s", text_string(&out))))
            fail_msg("%s", text_string(&out));
        text_free(&out);
    }
}

static void equality_ignores_only_the_order_of_keys(void **state) {
    (void)state;
    const Tree *tree = test_tree("{a: 1, b: [1, 2], c: 3}");
    assert_true(tree_equal(tree, test_tree("{a: 1, c: 3, b: [1, 2]}")));
    assert_false(tree_equal(tree, test_tree("{a: 1, c: 3, b: [2, 1]}")));
    assert_false(tree_equal(tree, test_tree("{a: 1, d: 3, b: [1, 2]}")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_know_their_place),
        cmocka_unit_test(json_and_yaml_forms_are_read),
        cmocka_unit_test(the_line_breaks_of_unicode_are_counted_as_yaml_counts_them),
        cmocka_unit_test(mistakes_of_form_name_their_cause_and_line),
        cmocka_unit_test(a_comma_in_brackets_separates_or_is_refused),
        cmocka_unit_test(nesting_stops_at_32_levels_even_through_aliases),
        cmocka_unit_test(aliases_cannot_blow_up),
        cmocka_unit_test(any_tree_reads_back_from_every_writer),
        cmocka_unit_test(equality_ignores_only_the_order_of_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
