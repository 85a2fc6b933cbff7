/* The games have only gained metrics, tallies and rules since then, so its layout is today's with
 * just those that it knew. */
#include "store/release1.h"

#include <fnmatch.h>
#include <string.h>

#include "input/parse.h"

static const char measured[] = {
#include "src/store/data/release1.yaml.inc"
};

_Static_assert(offsetof(Metric, name.id) == 0 && offsetof(Tally, name.id) == 0 &&
                   offsetof(Rule, id) == 0,
               "named_items() finds an item's id at its start");

/* Copies the items that a list of ids names, in its order, and puts their number in `count`. */
static const void *named_items(const Tree *ids, const void *items, size_t size, int *count,
                               Arena *arena) {
    char *named = arena_alloc(arena, (size_t)*count, size);
    int kept = 0;
    for (int id = 0; id < ids->count; id++)
        for (int i = 0; i < *count; i++) {
            const void *item = (const char *)items + (size_t)i * size;
            if (fnmatch(ids->entries[id].value->text, *(const char *const *)item, 0) == 0)
                memcpy(named + (size_t)kept++ * size, item, size);
        }
    *count = kept;
    return named;
}

const Layout *release1_layouts(const Experiment *experiment, Arena *arena) {
    const Tree *ids = tree_get(parse_text(measured, "release1.yaml", arena, &(Errors){0}),
                               experiment->game->schema->name.id);
    Layout *layouts = ARENA_NEW(arena, Layout, experiment->variant_count);
    for (int i = 0; i < experiment->variant_count; i++) {
        Layout *layout = &layouts[i];
        *layout = experiment->variants[i].plan.layout;
        layout->metrics = named_items(tree_get(ids, "metrics"), layout->metrics, sizeof(Metric),
                                      &layout->metric_count, arena);
        layout->tallies = named_items(tree_get(ids, "tallies"), layout->tallies, sizeof(Tally),
                                      &layout->tally_count, arena);
        layout->rules.items = named_items(tree_get(ids, "rules"), layout->rules.items, sizeof(Rule),
                                          &layout->rules.count, arena);
    }
    return layouts;
}
