/* The document as one page that needs no network, and no script to be read. */
#include "analysis/report/document.h"

#include <string.h>

#include "analysis/report/markup.h"
#include "analysis/report/svg.h"
#include "core/seal.h"

enum { LONGEST_UNBROKEN = 26, LONGEST_UNBROKEN_CODE = 52, MOST_PRINTABLE_COLUMNS = 10 };

static const char page_style[] = {
#include "analysis/report/data/report.css.inc"
};

static const char table_script[] = {
#include "analysis/report/data/tables.js.inc"
};

static const char *column_class(ColumnKind kind) {
    return kind == COLUMN_FIGURE ? "figure" : kind == COLUMN_CODE ? "code" : "words";
}

static void add_cell(Text *out, const Cell *cell, ColumnKind kind) {
    bool brief =
        strlen(cell->text) <= (kind == COLUMN_CODE ? LONGEST_UNBROKEN_CODE : LONGEST_UNBROKEN);
    text_format(out, "<td class=\"%s%s%s\"",
                brief && kind != COLUMN_FIGURE ? "brief" : column_class(kind),
                cell->tone ? " " : "", svg_tone_class(cell->tone));
    if (cell->ordered) text_format(out, " data-order=\"%.9g\"", cell->order);
    text_add(out, ">");
    if (kind == COLUMN_CODE)
        markup_element(out, "code", "", cell->text);
    else
        markup_add(out, cell->text);
    if (*cell->aside) {
        text_add(out, " ");
        markup_element(out, "small", "", cell->aside);
    }
    text_add(out, "</td>");
}

static void add_table(Text *out, const Table *table) {
    text_format(out, "<div class=\"scroll\" tabindex=\"0\"><table%s>\n<thead><tr>",
                table->column_count > MOST_PRINTABLE_COLUMNS ? " class=\"wide\"" : "");
    for (int i = 0; i < table->column_count; i++) {
        if (table->columns[i].kind == COLUMN_BAR) continue;
        text_format(out, "<th scope=\"col\" class=\"%s\">", column_class(table->columns[i].kind));
        markup_add(out, table->columns[i].heading);
        text_add(out, "</th>");
    }
    text_add(out, "</tr></thead>\n<tbody>\n");
    for (int row = 0; row < table_row_count(table); row++) {
        text_add(out, "<tr>");
        for (int i = 0; i < table->column_count; i++)
            if (table->columns[i].kind != COLUMN_BAR)
                add_cell(out, table_cell(table, row, i), table->columns[i].kind);
        text_add(out, "</tr>\n");
    }
    text_add(out, "</tbody></table></div>");
}

static void add_link(Text *out, const char *anchor, const char *text) {
    text_format(out, "<a href=\"#%s\">", anchor);
    markup_add(out, text);
    text_add(out, "</a>");
}

static void add_finding(Text *out, const Block *block, const Document *document) {
    const char *anchor = block->figure && document_has_anchor(document, block->figure)
                             ? block->figure
                             : block->anchor;
    text_format(out, "<li class=\"%s\">", svg_tone_class(block->tone));
    markup_add(out, block->text);
    text_add(out, " ");
    if (anchor && document_has_anchor(document, anchor))
        add_link(out, anchor, WORD(document->words, SAY_SEE_FIGURE));
    text_add(out, "</li>");
}

static void add_heading(Text *out, const char *tag, const Block *block, Wording words) {
    const char *id = block->anchor ? arena_format(words.arena, "id=\"%s\"", block->anchor) : "";
    markup_element(out, tag, id, block->text);
}

static void add_fact(Text *out, const Block *block) {
    text_add(out, "<p class=\"fact\">");
    markup_element(out, "b", "", block->label);
    text_add(out, " ");
    markup_element(out, "span", "", block->text);
    text_add(out, "</p>");
}

void chart_write_html(Text *out, const Chart *chart, Wording words) {
    static void (*const draw[])(Text *, const Chart *, Wording) = {
        [CHART_BARS] = svg_bars,   [CHART_STACKS] = svg_stacks, [CHART_COLUMNS] = svg_columns,
        [CHART_LINES] = svg_lines, [CHART_HEAT] = svg_heat,     [CHART_MAP] = svg_map,
        [CHART_LANES] = svg_lanes};
    if (chart->row_count == 0 || chart->column_count == 0) return;
    text_add(out, "<figure>");
    if (*chart->title) markup_element(out, "figcaption", "", chart->title);
    text_add(out, "\n");
    draw[chart->kind](out, chart, words);
    text_add(out, "</figure>");
}

static void add_block(Text *out, const Block *block, const Document *document) {
    Wording words = document->words;
    if (block->kind == BLOCK_CHART && block->anchor)
        text_format(out, "<a id=\"%s\"></a>", block->anchor);
    if (block->fold) {
        text_add(out, "<details>");
        markup_element(out, "summary", "", block->fold);
    }
    switch (block->kind) {
    case BLOCK_HEADING: add_heading(out, "h2", block, words); break;
    case BLOCK_SUBHEADING: add_heading(out, "h3", block, words); break;
    case BLOCK_PARAGRAPH: markup_element(out, "p", "", block->text); break;
    case BLOCK_NOTE: markup_element(out, "p", "class=\"note\"", block->text); break;
    case BLOCK_FINDING: add_finding(out, block, document); break;
    case BLOCK_FACT: add_fact(out, block); break;
    case BLOCK_CODE: markup_lines(out, block->text); break;
    case BLOCK_TABLE: add_table(out, block->table); break;
    case BLOCK_CHART: chart_write_html(out, block->chart, words); break;
    }
    text_add(out, block->fold ? "</details>\n" : "\n");
}

static void add_head(Text *out, const Document *document) {
    text_format(out,
                "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<link rel=\"icon\" href=\"data:,\">\n",
                document->words.language == LANGUAGE_ES ? "es" : "en");
    markup_element(out, "title", "", document->title ? document->title : "");
    text_format(out, "\n<style>\n%s%s</style>\n</head>\n", markup_theme, page_style);
}

static void add_header(Text *out, const Document *document) {
    text_add(out, "<header>\n");
    if (document->title) markup_element(out, "h1", "", document->title);
    if (document->subtitle) markup_element(out, "p", "", document->subtitle);
    text_add(out, "\n<nav>");
    for (const Block *block = document->first; block; block = block->next)
        if (block->kind == BLOCK_HEADING && block->anchor)
            add_link(out, block->anchor, block->text);
    text_add(out, "</nav>\n</header>\n");
}

void document_write_html(Text *out, const Document *document) {
    add_head(out, document);
    text_add(out, "<body>\n");
    add_header(out, document);
    text_add(out, "<main>\n");
    bool in_list = false;
    for (const Block *block = document->first; block; block = block->next) {
        bool is_finding = block->kind == BLOCK_FINDING;
        if (is_finding != in_list) text_add(out, in_list ? "</ol>\n" : "<ol class=\"findings\">\n");
        in_list = is_finding;
        add_block(out, block, document);
    }
    text_format(out, "%s</main>\n<script>\n%s</script>\n", in_list ? "</ol>\n" : "", table_script);
    text_seal(out, "<!-- ", " -->\n</body>\n</html>\n");
}
