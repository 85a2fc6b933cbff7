/* The document as GitHub-flavoured Markdown, with no HTML in it. */
#include "analysis/report/document.h"

#include <ctype.h>
#include <string.h>

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte);
}

static bool needs_backslash(const char *text, size_t at) {
    if (text[at] == '_')
        return !(at > 0 && is_word_byte(text[at - 1]) && is_word_byte(text[at + 1]));
    return strchr("\\`*[]|~#$", text[at]);
}

static void add_escaped(Text *out, const char *raw) {
    Text printable = {0};
    text_add_printable(&printable, raw);
    const char *text = text_string(&printable);
    for (size_t at = 0; text[at]; at++) {
        if (text[at] == '<' || text[at] == '>' || text[at] == '&') {
            text_add(out, text[at] == '<' ? "&lt;" : text[at] == '>' ? "&gt;" : "&amp;");
            continue;
        }
        if (needs_backslash(text, at)) text_add(out, "\\");
        text_add_bytes(out, text + at, 1);
    }
    text_free(&printable);
}

/* At the start of a line, "- " and "1. " would open a list, and spaces a block of code. */
static void add_line(Text *out, const char *text) {
    text += strspn(text, " \t\r\n");
    size_t digits = strspn(text, "0123456789");
    bool numbered =
        digits && text[digits] && strchr(".)", text[digits]) && !is_word_byte(text[digits + 1]);
    if (numbered || (*text && strchr("-+=", *text))) {
        text_add_bytes(out, text, digits);
        text_add(out, "\\");
        text += digits;
    }
    add_escaped(out, text);
    text_add(out, "\n");
}

/* Renderers disagree on these characters in a table's code span, so such text is escaped plain. */
static void add_code_span(Text *out, const char *text) {
    if (!*text || strpbrk(text, "`|<\\")) {
        add_escaped(out, text);
        return;
    }
    text_add(out, "`");
    text_add_printable(out, text);
    text_add(out, "`");
}

static void add_cell(Text *out, const Cell *cell, ColumnKind kind) {
    const char *stress = cell->tone == TONE_BAD && *cell->text ? "**" : "";
    text_format(out, " %s", stress);
    (kind == COLUMN_CODE ? add_code_span : add_escaped)(out, cell->text);
    text_add(out, stress);
    if (*cell->aside) {
        text_add(out, " (");
        add_escaped(out, cell->aside);
        text_add(out, ")");
    }
    text_add(out, " |");
}

enum { HEADING_ROW = -2, RULE_ROW = -1 };

static void add_table(Text *out, const Table *table) {
    for (int row = HEADING_ROW; row < table_row_count(table); row++) {
        text_add(out, "|");
        for (int i = 0; i < table->column_count; i++) {
            const TableColumn *column = &table->columns[i];
            if (column->kind == COLUMN_BAR) continue;
            if (row == HEADING_ROW)
                add_cell(out, &(Cell){column->heading, ""}, COLUMN_TEXT);
            else if (row == RULE_ROW)
                text_add(out, column->kind == COLUMN_FIGURE ? "--:|" : "---|");
            else
                add_cell(out, table_cell(table, row, i), column->kind);
        }
        text_add(out, "\n");
    }
}

/* The fence is longer than any run of backticks inside it. */
static void add_code(Text *out, const char *code) {
    Text fence = {0};
    text_add(&fence, "```");
    while (strstr(code, text_string(&fence))) text_add(&fence, "`");
    text_format(out, "%s\n%s\n%s\n", text_string(&fence), code, text_string(&fence));
    text_free(&fence);
}

/* `place` is that in a list, from 1; or 0. */
static void add_block(Text *out, const Block *block, int place) {
    if (place <= 1) text_add(out, "\n");
    if (block->kind == BLOCK_HEADING) text_add(out, "## ");
    if (block->kind == BLOCK_SUBHEADING) text_add(out, "### ");
    if (block->kind == BLOCK_FINDING) text_format(out, "%d. ", place);
    if (block->kind == BLOCK_FACT) {
        text_add(out, "- **");
        add_escaped(out, block->label);
        text_add(out, ":** ");
    }
    if (block->kind == BLOCK_TABLE)
        add_table(out, block->table);
    else if (block->kind == BLOCK_CODE)
        add_code(out, block->text);
    else if (block->kind == BLOCK_FACT)
        add_escaped(out, block->text), text_add(out, "\n");
    else
        add_line(out, block->text);
}

void document_write_markdown(Text *out, const Document *document) {
    text_add(out, "# ");
    add_line(out, document->title ? document->title : "");
    if (document->subtitle) add_block(out, &(Block){BLOCK_PARAGRAPH, document->subtitle}, 0);
    int place = 0;
    for (const Block *block = document->first; block; block = block->next) {
        place = block->kind == BLOCK_FINDING || block->kind == BLOCK_FACT ? place + 1 : 0;
        if (block->kind != BLOCK_CHART) add_block(out, block, place);
    }
}
