/* The document for a terminal. */
#include "analysis/report/document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { PROSE_WIDTH = 92, TABLE_WIDTH = 100, WIDEST_NAME = 64, BAR_WIDTH = 24, GAP = 2 };

#define BOLD "1"
#define FAINT "2"

typedef struct Terminal {
    Text *out;
    bool colour;
    int owed; /* spaces that are written only if text follows on the line */
} Terminal;

/* A column's text and its asides are each lined up. */
typedef struct Widths {
    int text, aside;
} Widths;

static const char *tone_style(Tone tone) {
    static const char *const styles[] = {[TONE_PLAIN] = "",
                                         [TONE_GOOD] = "36",
                                         [TONE_BAD] = "1;31",
                                         [TONE_UNSURE] = "33",
                                         [TONE_FAINT] = FAINT};
    return styles[tone];
}

static int width_of(const char *text, size_t length) {
    int width = 0;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                 (utf8proc_ssize_t)(length - at), &character);
        width += size > 0 && character >= 0xa0 ? utf8proc_charwidth(character) : 1;
        at += size > 0 ? (size_t)size : 1;
    }
    return width;
}

static int width(const char *text) {
    return width_of(text, strlen(text));
}

static void put(Terminal *terminal, const char *style, const char *text) {
    if (!*text) return;
    bool styled = terminal->colour && *style;
    if (terminal->owed > 0) text_format(terminal->out, "%*s", terminal->owed, "");
    terminal->owed = 0;
    if (styled) text_format(terminal->out, "\033[%sm", style);
    text_add_printable(terminal->out, text);
    if (styled) text_add(terminal->out, "\033[0m");
}

static void end_line(Terminal *terminal) {
    text_add(terminal->out, "\n");
    terminal->owed = 0;
}

/* The bytes of the words that fit in `room`; at least one word. */
static size_t line_length(const char *text, int room) {
    size_t length = strcspn(text, " ");
    while (text[length]) {
        size_t longer = length + 1 + strcspn(text + length + 1, " ");
        if (width_of(text, longer) > room) break;
        length = longer;
    }
    return length;
}

static void put_wrapped(Terminal *terminal, const char *style, const char *text, int indent) {
    Text line = {0};
    while (*text) {
        size_t length = line_length(text, PROSE_WIDTH - indent);
        text_clear(&line);
        text_add_bytes(&line, text, length);
        put(terminal, style, text_string(&line));
        end_line(terminal);
        text += length + (text[length] == ' ');
        terminal->owed = *text ? indent : 0;
    }
    text_free(&line);
}

static void put_bar(Terminal *terminal, double share) {
    static const char *const parts[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int eighths = (int)lround(fmin(1, fmax(0, share)) * BAR_WIDTH * 8);
    Text bar = {0};
    for (int i = 0; i < eighths / 8; i++) text_add(&bar, "█");
    text_add(&bar, parts[eighths % 8]);
    put(terminal, "34", text_string(&bar));
    terminal->owed += BAR_WIDTH - (eighths + 7) / 8;
    text_free(&bar);
}

static int whole_width(Widths widths) {
    return widths.text + (widths.aside ? widths.aside + 1 : 0);
}

static Widths measure_column(const Table *table, int column) {
    Widths widths = {table->columns[column].kind == COLUMN_BAR ? BAR_WIDTH : 0, 0};
    for (int row = 0; row < table_row_count(table); row++) {
        const Cell *cell = table_cell(table, row, column);
        int text = width(cell->text), aside = width(cell->aside);
        if (text > widths.text && (column > 0 || text <= WIDEST_NAME)) widths.text = text;
        if (aside > widths.aside) widths.aside = aside;
    }
    int lacking = width(table->columns[column].heading) - whole_width(widths);
    if (lacking > 0) *(widths.aside ? &widths.aside : &widths.text) += lacking;
    return widths;
}

static void put_cell(Terminal *terminal, const Cell *cell, ColumnKind kind, Widths widths) {
    int slack = widths.text - width(cell->text);
    if (kind == COLUMN_BAR) {
        put_bar(terminal, cell->order);
        return;
    }
    if (kind == COLUMN_FIGURE) terminal->owed += slack;
    put(terminal, tone_style(cell->tone), cell->text);
    if (slack < 0) { /* a very long name has a line to itself */
        end_line(terminal);
        terminal->owed = GAP + widths.text;
    } else if (kind != COLUMN_FIGURE) {
        terminal->owed += slack;
    }
    if (!widths.aside) return;
    terminal->owed++;
    put(terminal, FAINT, cell->aside);
    terminal->owed += widths.aside - width(cell->aside);
}

static void put_heading_cell(Terminal *terminal, const TableColumn *column, Widths widths) {
    int slack = whole_width(widths) - width(column->heading);
    int before = column->kind == COLUMN_FIGURE ? widths.text - width(column->heading) : 0;
    if (before < 0) before = 0;
    terminal->owed += before;
    put(terminal, FAINT, column->heading);
    terminal->owed += slack - before;
}

/* Prose that would run past the table's width goes under its row. */
static bool goes_below(const Table *table, const Widths *widths, int first, int column) {
    if (table->columns[column].kind != COLUMN_PROSE) return false;
    int used = GAP + whole_width(widths[0]);
    for (int i = first; i <= column; i++) used += GAP + whole_width(widths[i]);
    return used > TABLE_WIDTH;
}

/* The first column, then those from `first` up to `end`. Row -1 is the headings. */
static void put_panel(Terminal *terminal, const Table *table, const Widths *widths, int first,
                      int end) {
    bool below = end > first && goes_below(table, widths, first, end - 1);
    for (int row = -1; row < table_row_count(table); row++) {
        for (int column = 0; column < end - below; column = column ? column + 1 : first) {
            terminal->owed += GAP;
            if (row < 0)
                put_heading_cell(terminal, &table->columns[column], widths[column]);
            else
                put_cell(terminal, table_cell(table, row, column), table->columns[column].kind,
                         widths[column]);
        }
        end_line(terminal);
        if (!below || row < 0) continue;
        terminal->owed = 3 * GAP;
        put_wrapped(terminal, "", table_cell(table, row, end - 1)->text, 3 * GAP);
    }
}

/* Figures that do not fit go to a further panel. Other columns run on. */
static int panel_end(const Table *table, const Widths *widths, int first) {
    int used = GAP + whole_width(widths[0]), end = first;
    for (; end < table->column_count; end++) {
        used += GAP + whole_width(widths[end]);
        if (end > first && used > TABLE_WIDTH && table->columns[end].kind == COLUMN_FIGURE) break;
    }
    return end;
}

static void put_table(Terminal *terminal, const Table *table) {
    if (table_row_count(table) == 0) return;
    Widths *widths = memory_zeroed((size_t)table->column_count, sizeof *widths);
    for (int i = 0; i < table->column_count; i++) widths[i] = measure_column(table, i);
    int first = 1;
    do {
        int end = panel_end(table, widths, first);
        if (first > 1) end_line(terminal);
        put_panel(terminal, table, widths, first, end);
        first = end;
    } while (first < table->column_count);
    memory_free(widths);
}

static void put_code(Terminal *terminal, const char *code) {
    Text line = {0};
    while (*code) {
        size_t length = strcspn(code, "\n");
        text_clear(&line);
        text_add_bytes(&line, code, length);
        terminal->owed = 2 * GAP;
        put(terminal, "", text_string(&line));
        end_line(terminal);
        code += length + (code[length] == '\n');
    }
    text_free(&line);
}

static void put_finding(Terminal *terminal, const Block *block) {
    static const char *const signs[] = {[TONE_PLAIN] = "•",
                                        [TONE_GOOD] = "✓",
                                        [TONE_BAD] = "✗",
                                        [TONE_UNSURE] = "?",
                                        [TONE_FAINT] = "•"};
    put(terminal, tone_style(block->tone), signs[block->tone]);
    terminal->owed = 1;
    put_wrapped(terminal, "", block->text, 2 * GAP);
}

static void put_fact(Terminal *terminal, const Block *block) {
    Text line = {0};
    text_format(&line, "%s: %s", block->label, block->text);
    put_wrapped(terminal, "", text_string(&line), 2 * GAP);
    text_free(&line);
}

static void put_block(Terminal *terminal, const Block *block, const Block *previous) {
    bool heads = block->kind == BLOCK_HEADING || block->kind == BLOCK_SUBHEADING;
    bool parted = heads ||
                  (previous && previous->kind == BLOCK_TABLE && block->kind != BLOCK_NOTE) ||
                  (previous && previous->kind == BLOCK_FACT && block->kind == BLOCK_TABLE);
    if (parted && terminal->out->length) end_line(terminal);
    terminal->owed = heads || block->kind == BLOCK_TABLE ? 0 : GAP;
    switch (block->kind) {
    case BLOCK_HEADING:
    case BLOCK_SUBHEADING: put_wrapped(terminal, BOLD, block->text, 0); break;
    case BLOCK_PARAGRAPH: put_wrapped(terminal, "", block->text, GAP); break;
    case BLOCK_NOTE: put_wrapped(terminal, FAINT, block->text, GAP); break;
    case BLOCK_FINDING: put_finding(terminal, block); break;
    case BLOCK_FACT: put_fact(terminal, block); break;
    case BLOCK_CODE: put_code(terminal, block->text); break;
    case BLOCK_TABLE: put_table(terminal, block->table); break;
    case BLOCK_CHART: break;
    }
}

void document_write_text(Text *out, const Document *document, bool colour) {
    Terminal terminal = {out, colour, 0};
    if (document->title) {
        put(&terminal, BOLD, document->title);
        end_line(&terminal);
    }
    if (document->subtitle) put_wrapped(&terminal, "", document->subtitle, 0);
    const Block *previous = NULL;
    for (const Block *block = document->first; block; block = block->next) {
        if (block->kind == BLOCK_CHART) continue;
        put_block(&terminal, block, previous);
        previous = block;
    }
}
