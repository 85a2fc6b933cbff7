/* Users' text stays text in every format. */
#include "tests/support/harness.h"

#include <string.h>

#include "analysis/report/document.h"
#include "analysis/report/markup.h"
#include "analysis/report/summary.h"
#include "input/json.h"
#include "input/write.h"

#define HOSTILE "</script><b>a|b \"*x*\" [y](z) &amp;\n\033[31m"

static Document *hostile_document(void) {
    Document *document = document_new(LANGUAGE_EN, test_arena());
    document->title = document->subtitle = HOSTILE;
    for (BlockKind kind = BLOCK_HEADING; kind <= BLOCK_FINDING; kind++)
        document_add(document, kind, HOSTILE)->anchor = "here";
    Table *table = document_table(document, HOSTILE);
    table_column(table, HOSTILE, COLUMN_TEXT);
    table_column(table, HOSTILE, COLUMN_CODE);
    table_add(table, (Cell){HOSTILE, HOSTILE});
    table_add_text(table, HOSTILE);
    static const Spot spot = {{HOSTILE}, SPOT_CITY, 50, 50, 40, 20};
    static const Fixture fixtures[] = {{{HOSTILE}, FIXTURE_LANE}, {{HOSTILE}, FIXTURE_PLACE}};
    static const Picture picture = {100, 100, &spot, 1, .fixtures = fixtures, .fixture_count = 2};
    for (ChartKind kind = CHART_BARS; kind <= CHART_LANES; kind++) {
        Chart *chart =
            chart_new(kind, UNIT_PERCENT, HOSTILE, 1, kind == CHART_BARS ? 1 : 2, test_arena());
        chart->row_title = chart->column_title = chart->rows[0].label = chart->columns[0].label =
            HOSTILE;
        chart->points[0].figure = figure_of_rate(1, 2);
        chart->picture = &picture;
        document_chart(document, chart);
    }
    return document;
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) count++;
    return count;
}

static void html_escapes_every_block_and_chart(void **state) {
    (void)state;
    Document *document = hostile_document();
    document_add(document, BLOCK_CODE, HOSTILE);
    Text text = {0};
    const char *page = (document_write_html(&text, document), text_keep(&text, test_arena()));
    assert_int_equal(count_of(page, "</script>"), 1);
    assert_int_equal(count_of(page, "<b>a") + count_of(page, "\"*x") + count_of(page, "\033"), 0);
    assert_contains(page,
                    "<h1>&lt;/script&gt;&lt;b&gt;a|b &quot;*x*&quot; [y](z) &amp;amp;  [31m</h1>");
}

static void bytes_that_are_not_utf8_are_replaced(void **state) {
    (void)state;
    Text text = {0};
    markup_add(&text, "ñ\xff\xe2");
    assert_string_equal(text_keep(&text, test_arena()), "ñ\xef\xbf\xbd\xef\xbf\xbd");
}

static const char *markdown_of(const Document *document) {
    Text text = {0};
    document_write_markdown(&text, document);
    return text_keep(&text, test_arena());
}

static void markdown_escapes_markup_and_table_bars(void **state) {
    (void)state;
    const char *markdown = markdown_of(hostile_document());
    assert_contains(markdown,
                    "# &lt;/script&gt;&lt;b&gt;a\\|b \"\\*x\\*\" \\[y\\](z) &amp;amp;  \\[31m\n");
    assert_int_equal(
        count_of(markdown, "<") + count_of(markdown, "a|b") + count_of(markdown, "\033"), 0);
}

static void markdown_opens_no_list_and_closes_no_fence(void **state) {
    (void)state;
    Document *document = document_new(LANGUAGE_EN, test_arena());
    document_paragraph(document, "- a");
    document_paragraph(document, "1. _b_ serial_killer");
    document_paragraph(document, "48.1% win");
    document_add(document, BLOCK_CODE, "```\nx");
    assert_contains(markdown_of(document),
                    "\n\\- a\n\n1\\. \\_b\\_ serial_killer\n\n48.1% win\n\n````\n```\nx\n````\n");
}

static void a_terminal_gets_no_control_characters(void **state) {
    (void)state;
    Text text = {0};
    document_write_text(&text, hostile_document(), false);
    assert_null(strchr(text_string(&text), '\033'));
    assert_contains(text_keep(&text, test_arena()), "</script><b>a|b");
}

static void text_columns_line_up_by_width_not_bytes(void **state) {
    (void)state;
    Document *document = document_new(LANGUAGE_EN, test_arena());
    Table *table = document_table(document, NULL);
    table_column(table, "Who", COLUMN_TEXT);
    table_column(table, "Wins", COLUMN_FIGURE);
    const char *const cells[] = {"Milán", "7%", "村人", "100.0%"};
    for (int i = 0; i < COUNT_OF(cells); i++) table_add_text(table, cells[i]);
    Text text = {0};
    document_write_text(&text, document, false);
    assert_string_equal(text_keep(&text, test_arena()),
                        "  Who      Wins\n  Milán      7%\n  村人   100.0%\n");
}

static void json_reads_back_to_the_same_value(void **state) {
    (void)state;
    Arena *arena = test_arena();
    Tree *reals = tree_list(arena);
    tree_append(arena, reals, tree_real(arena, 0.481003));
    tree_append(arena, reals, tree_real(arena, 1 / 3.0));
    tree_append(arena, reals, tree_real(arena, 1.0));
    const Tree *tree = TREE_MAP_OF(arena, {HOSTILE, tree_text(arena, "ñ\\")}, {"ñ", reals},
                                   {"a", test_tree("[{}, {c: null}]")});
    Text text = {0};
    tree_write_tall_json(&text, tree, 0);
    assert_true(tree_equal(tree, json_read(text_string(&text), NOWHERE, arena)));
    assert_contains(text_keep(&text, arena), "[0.481003, 0.3333333333333333, 1.0]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(html_escapes_every_block_and_chart),
        cmocka_unit_test(bytes_that_are_not_utf8_are_replaced),
        cmocka_unit_test(markdown_escapes_markup_and_table_bars),
        cmocka_unit_test(markdown_opens_no_list_and_closes_no_fence),
        cmocka_unit_test(a_terminal_gets_no_control_characters),
        cmocka_unit_test(text_columns_line_up_by_width_not_bytes),
        cmocka_unit_test(json_reads_back_to_the_same_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
