#include "analysis/report/document.h"

#include <string.h>

Document *document_new(Language language, Arena *arena) {
    Document *document = ARENA_NEW(arena, Document, 1);
    document->words = (Wording){language, arena};
    return document;
}

Block *document_add(Document *document, BlockKind kind, const char *text) {
    Block *block = ARENA_NEW(document->words.arena, Block, 1);
    *block = (Block){.kind = kind, .text = text};
    *(document->last ? &document->last->next : &document->first) = block;
    return document->last = block;
}

void document_heading(Document *document, const char *text, const char *anchor) {
    document_add(document, BLOCK_HEADING, text)->anchor = anchor;
}

void document_paragraph(Document *document, const char *text) {
    document_add(document, BLOCK_PARAGRAPH, text);
}

void document_add_fact(Document *document, const char *label, const char *text) {
    document_add(document, BLOCK_FACT, text)->label = label;
}

bool document_has_anchor(const Document *document, const char *anchor) {
    for (const Block *block = document->first; block; block = block->next)
        if (block->kind != BLOCK_FINDING && block->anchor && strcmp(block->anchor, anchor) == 0)
            return true;
    return false;
}

void document_anchor(Document *document, const char *anchor) {
    if (!document_has_anchor(document, anchor)) document->last->anchor = anchor;
}

void document_chart(Document *document, const Chart *chart) {
    document_add(document, BLOCK_CHART, chart->title)->chart = chart;
}

Table *document_table(Document *document, const char *fold) {
    Block *block = document_add(document, BLOCK_TABLE, "");
    block->fold = fold;
    block->table = ARENA_NEW(document->words.arena, Table, 1);
    block->table->arena = document->words.arena;
    return block->table;
}

/* An array is full when its count is a power of two. */
static void *with_room(Arena *arena, void *items, int count, size_t size) {
    if (count & (count - 1)) return items;
    void *larger = arena_alloc(arena, count ? 2 * (size_t)count : 1, size);
    return count ? memcpy(larger, items, (size_t)count * size) : larger;
}

void table_column(Table *table, const char *heading, ColumnKind kind) {
    table->columns =
        with_room(table->arena, table->columns, table->column_count, sizeof(TableColumn));
    table->columns[table->column_count++] = (TableColumn){heading, kind};
}

void table_add(Table *table, Cell cell) {
    table->cells = with_room(table->arena, table->cells, table->cell_count, sizeof(Cell));
    if (!cell.text) cell.text = "";
    if (!cell.aside) cell.aside = "";
    table->cells[table->cell_count++] = cell;
}

void table_add_text(Table *table, const char *text) {
    table_add(table, (Cell){.text = text});
}

int table_row_count(const Table *table) {
    return table->column_count ? table->cell_count / table->column_count : 0;
}

const Cell *table_cell(const Table *table, int row, int column) {
    return &table->cells[row * table->column_count + column];
}
