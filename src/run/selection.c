/* Rows are added into fresh totals, so that whatever reads results reads a selection too. */
#include "run/selection.h"

#include <string.h>

/* A condition picks other games in each variant, so variants cannot be compared game by game. */
static const Overlap no_overlap;

static bool comes_before(const Group *a, const Group *b) {
    return a->has_value != b->has_value ? a->has_value : a->has_value && a->value < b->value;
}

/* Adds the group if it is new. Null if there is no room for it. */
static Totals *group_totals(Groups *groups, Group wanted, const Layout *layout) {
    int low = 0, high = groups->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (comes_before(&groups->items[middle], &wanted))
            low = middle + 1;
        else
            high = middle;
    }
    if (low < groups->count && !comes_before(&wanted, &groups->items[low]))
        return groups->items[low].totals;
    if (groups->count == MOST_GROUPS) return NULL;
    groups->items = memory_resize(groups->items, (size_t)groups->count + 1, sizeof(Group));
    memmove(groups->items + low + 1, groups->items + low,
            (size_t)(groups->count++ - low) * sizeof(Group));
    groups->items[low] = (Group){wanted.has_value, wanted.value, totals_new(layout)};
    return groups->items[low].totals;
}

/* False if there are too many groups. */
static bool count_rows(Scan *scan, Totals *all, Groups *groups) {
    const Conditions *conditions = scan_conditions(scan);
    uint64_t number;
    groups->by = conditions->by;
    for (const Record *row; (row = scan_next(scan, &number));) {
        Totals *totals = all;
        if (groups->by) {
            Group wanted;
            wanted.has_value = conditions_group(conditions, row->cells, &wanted.value);
            if (!(totals = group_totals(groups, wanted, all->layout))) return false;
        }
        totals_add_record(totals, number, row);
    }
    for (int i = 0; i < groups->count; i++) totals_add(all, groups->items[i].totals);
    return true;
}

/* Null after an error. */
static Totals *select_variant(const ScanRequest *request, Groups *groups, Arena *arena,
                              Errors *errors) {
    Scan *scan = scan_open(request, arena, errors);
    if (!scan) return NULL;
    Totals *totals = totals_new(scan_figures(scan, arena));
    bool counted = count_rows(scan, totals, groups);
    if (!counted)
        errors_at(errors, request->by->place,
                  "%s has more than %d values here; choose another column, or narrow it with "
                  "--where",
                  groups->by->name, MOST_GROUPS);
    totals->overlap = &no_overlap;
    return scan_close(scan) && counted ? totals : NULL;
}

const Results *results_select(const ScanRequest *request, Arena *arena, Errors *errors) {
    const Results *whole = request->results;
    int variants = whole->experiment->variant_count;
    Selection *selection = ARENA_NEW(arena, Selection, 1);
    Groups *groups = ARENA_NEW(arena, Groups, variants);
    Totals **totals = ARENA_NEW(arena, Totals *, variants);
    *selection = (Selection){whole, request->wheres, request->by ? groups : NULL};
    ScanRequest each = *request;
    each.wants_figures = true;
    for (each.variant = 0; each.variant < variants; each.variant++) {
        Totals *own = select_variant(&each, &groups[each.variant], arena, errors);
        if (!own) return NULL;
        totals[each.variant] = own;
        selection->lacks_roles |=
            own->layout->seat_count < whole->totals[each.variant]->layout->seat_count;
    }
    Results *selected = ARENA_NEW(arena, Results, 1);
    *selected = *whole;
    selected->selection = selection;
    if (request->wheres->count) selected->totals = totals;
    return selected;
}
