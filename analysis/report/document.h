/* A report as plain content. Every string in it is raw text: only the writers escape. The document
 * and all that is added to it live in its arena; strings are not copied. */
#pragma once

#include "analysis/report/chart.h"

typedef enum {
    COLUMN_TEXT,
    COLUMN_FIGURE, /* set to the right */
    COLUMN_CODE,   /* an id or a command */
    COLUMN_PROSE,  /* long text in the last column: a terminal may set it under its row */
    COLUMN_BAR,    /* a cell's `order`, from 0 to 1, as a bar; only the text writer shows it */
} ColumnKind;

typedef struct TableColumn {
    const char *heading;
    ColumnKind kind;
} TableColumn;

typedef struct Cell {
    const char *text;
    const char *aside; /* shown fainter, after the text; may be null */
    Tone tone;
    bool ordered; /* it sorts by `order`, not by its text */
    double order;
} Cell;

typedef struct Table {
    Arena *arena;
    TableColumn *columns;
    Cell *cells; /* row by row */
    int column_count, cell_count;
} Table;

typedef enum {
    BLOCK_HEADING,
    BLOCK_SUBHEADING,
    BLOCK_PARAGRAPH,
    BLOCK_NOTE,    /* how to read what is beside it */
    BLOCK_FINDING, /* one of a numbered list */
    BLOCK_FACT,    /* a line that says what `label` is */
    BLOCK_CODE,
    BLOCK_TABLE,
    BLOCK_CHART, /* only the HTML writer draws it */
} BlockKind;

typedef struct Block {
    BlockKind kind;
    const char *text;
    const char *label;
    const char *anchor; /* a heading's or chart's own, or the heading that a finding rests on */
    const char *figure; /* of a finding: an anchor that is better, if any block has it */
    const char *fold;   /* a page keeps the block shut behind these words; or null */
    Tone tone;
    Table *table;
    const Chart *chart;
    struct Block *next;
} Block;

typedef struct Document {
    Wording words;
    const char *title, *subtitle; /* may be null */
    Block *first, *last;
} Document;

Document *document_new(Language language, Arena *arena);
Block *document_add(Document *document, BlockKind kind, const char *text);

/* `anchor` is made of letters, digits and hyphens, or null. */
void document_heading(Document *document, const char *text, const char *anchor);
void document_paragraph(Document *document, const char *text);
void document_add_fact(Document *document, const char *label, const char *text);
void document_chart(Document *document, const Chart *chart);

bool document_has_anchor(const Document *document, const char *anchor);

/* Gives the last block the anchor, unless an earlier one has it. */
void document_anchor(Document *document, const char *anchor);

/* Give it all its columns, then its cells row by row. `fold` may be null. */
Table *document_table(Document *document, const char *fold);
void table_column(Table *table, const char *heading, ColumnKind kind);
void table_add(Table *table, Cell cell);
void table_add_text(Table *table, const char *text);
int table_row_count(const Table *table);
const Cell *table_cell(const Table *table, int row, int column);

void document_write_text(Text *out, const Document *document, bool colour);
void document_write_markdown(Text *out, const Document *document);
void document_write_html(Text *out, const Document *document);
/* One chart, as that page has it. */
void chart_write_html(Text *out, const Chart *chart, Wording words);
