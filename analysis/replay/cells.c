#include "analysis/replay/cells.h"

#include <string.h>

int cells_column_index(const Layout *layout, const char *name, bool of_seats) {
    int count = of_seats ? layout->seat_column_count : layout->column_count;
    for (int i = 0; i < count; i++)
        if (strcmp(cells_column(layout, i, of_seats)->name, name) == 0) return i;
    return -1;
}

Tree *cell_tree(const Column *column, int32_t cell, Arena *arena) {
    if (cell_is_absent(column, cell)) return tree_null(arena);
    if (cell >= 0 && cell < column->values.count)
        return tree_text(arena, column->values.items[cell].id);
    return tree_whole(arena, cell);
}
