#include "experiment/targets.h"

#include <math.h>
#include <string.h>

#include "input/fold.h"
#include "input/names.h"
#include "input/number.h"
#include "input/scalar.h"

enum { MOST_TARGETS = 256 };

static const char *const prefixes[] = {[MEASURE_OUTCOME] = "",
                                       [MEASURE_ROLE] = "roles.",
                                       [MEASURE_METRIC] = "metrics.",
                                       [MEASURE_SPREAD] = ""};

typedef struct Reading {
    Experiment *experiment;
    Target *targets;
    Arena *arena;
    Errors *errors;
} Reading;

static Names names_of(const Layout *layout, MeasureKind kind, Arena *arena) {
    static const Name spread = {"spread"};
    if (kind == MEASURE_SPREAD) return (Names){&spread, 1};
    if (kind != MEASURE_METRIC) return kind == MEASURE_ROLE ? layout->roles : layout->outcomes;
    Name *names = ARENA_NEW(arena, Name, layout->metric_count);
    for (int i = 0; i < layout->metric_count; i++) names[i] = layout->metrics[i].name;
    return (Names){names, layout->metric_count};
}

static bool is_possible(const Layout *layout, MeasureKind kind, int index) {
    if (kind == MEASURE_OUTCOME) return bits_has(layout->possible_outcomes, index);
    return kind != MEASURE_ROLE || bits_has(layout->possible_roles, index);
}

/* What a target's key names. */
typedef struct Subject {
    const char *id;
    bool is_rate, possible;
    const OutcomeGroup *group;
} Subject;

static SlotSpace slots_of(const Game *game, const Plan *plan, Arena *arena) {
    return game->search->slots && plan->setup ? game->search->slots(plan, arena) : (SlotSpace){0};
}

/* A slot of several roles stands for the wins of their sides together. */
static bool is_a_group(const Slot *slot, const Layout *layout) {
    return slot->outcomes && names_index(layout->roles, slot->name.id) < 0;
}

static Subject group_subject(const Slot *slot, const Layout *layout, Arena *arena) {
    OutcomeGroup *group = ARENA_NEW(arena, OutcomeGroup, 1);
    Name *outcomes = ARENA_NEW(arena, Name, MAX_OUTCOMES);
    *group = (OutcomeGroup){slot->name, {outcomes, 0}};
    FOR_EACH_BIT (outcome, slot->outcomes)
        outcomes[group->outcomes.count++] = layout->outcomes.items[outcome];
    return (Subject){slot->name.id, true, slot->outcomes & layout->possible_outcomes, group};
}

static Subject find_group(const Experiment *experiment, const char *text, Arena *arena) {
    Subject subject = {0};
    for (int i = 0; i < experiment->variant_count && !subject.possible; i++) {
        const Plan *plan = &experiment->variants[i].plan;
        Arena scratch = {0};
        SlotSpace space = slots_of(experiment->game, plan, &scratch);
        for (const Slot *slot = space.slots; slot && slot < space.slots + space.slot_count; slot++)
            if (is_a_group(slot, &plan->layout) && names_match((Names){&slot->name, 1}, text) == 0)
                subject = group_subject(slot, &plan->layout, arena);
        arena_free(&scratch);
    }
    return subject;
}

static Subject find_subject(const Experiment *experiment, MeasureKind kind, const char *text) {
    Subject subject = {0};
    Arena scratch = {0};
    for (int i = 0; i < experiment->variant_count && !subject.possible; i++) {
        const Layout *layout = &experiment->variants[i].plan.layout;
        Names names = names_of(layout, kind, &scratch);
        int index = names_match(names, text);
        if (index >= 0)
            subject = (Subject){names.items[index].id,
                                kind != MEASURE_METRIC || layout->metrics[index].is_rate,
                                is_possible(layout, kind, index)};
    }
    arena_free(&scratch);
    return subject;
}

/* Every key that the base takes. Each also goes by its bare name, so `jester` finds its prefix. */
static Names valid_keys(const Layout *layout, SlotSpace space, Arena *arena) {
    int count = 0, most = layout->outcomes.count + layout->roles.count + layout->metric_count + 1;
    Name *keys = ARENA_NEW(arena, Name, most + space.slot_count);
    for (MeasureKind kind = MEASURE_OUTCOME; kind <= MEASURE_SPREAD; kind++) {
        Names names = names_of(layout, kind, arena);
        for (int i = 0; i < names.count; i++) {
            const Name *name = &names.items[i];
            keys[count++] =
                (Name){arena_format(arena, "%s%s", prefixes[kind], name->id), name->id,
                       name->es ? arena_format(arena, "%s%s", prefixes[kind], name->es) : NULL};
        }
    }
    for (int i = 0; i < space.slot_count; i++)
        if (is_a_group(&space.slots[i], layout)) keys[count++] = space.slots[i].name;
    return (Names){keys, count};
}

/* After a wrong set-up only the default one's names are known, and another may yet be right. */
static void report_unknown(Reading *reading, const char *key, Place place) {
    const Plan *base = &reading->experiment->variants[0].plan;
    SlotSpace space = slots_of(reading->experiment->game, base, reading->arena);
    Names keys = valid_keys(&base->layout, space, reading->arena);
    if (base->setup || names_near(keys, key))
        names_report_unknown(keys, key, "target", place, reading->errors);
}

static bool find_ends(const Tree *band, const char *key, const Tree **ends, Errors *errors) {
    static const Name end_keys[] = {{"min"}, {"max"}};
    if (band->kind == TREE_MAP && band->count)
        return names_read_keys((Names)TABLE_OF(end_keys), band, key, ends, errors);
    if (band->kind != TREE_LIST || band->count != 2) {
        errors_at(errors, band->place,
                  "the target %s must be a band: [low, high], {min: low} or {max: high}%s", key,
                  band->count > 2 ? "; inside brackets a comma always separates" : "");
        return false;
    }
    ends[0] = band->entries[0].value;
    ends[1] = band->entries[1].value;
    return true;
}

static bool read_band(const Tree *band, bool is_rate, Target *target, Errors *errors) {
    const Tree *ends[2];
    double *bounds[] = {&target->min, &target->max};
    if (!find_ends(band, target->key, ends, errors)) return false;
    bool ok = true;
    for (int i = 0; i < 2; i++)
        if (ends[i])
            ok &= (is_rate ? scalar_rate : scalar_real)(ends[i], target->key, bounds[i], errors);
    if (!ok || !ends[0] || !ends[1] || target->min < target->max) return ok;
    errors_at(errors, band->place,
              "the target %s is empty: its low end, %s, must be below its high end, %s",
              target->key, ends[0]->text, ends[1]->text);
    return false;
}

static void add_target(Reading *reading, const Target *target, Place place) {
    Experiment *experiment = reading->experiment;
    for (int i = 0; i < experiment->target_count; i++)
        if (strcmp(reading->targets[i].key, target->key) == 0) {
            errors_at(reading->errors, place, "duplicate target '%s'", target->key);
            return;
        }
    if (experiment->target_count < MOST_TARGETS)
        reading->targets[experiment->target_count++] = *target;
    else
        errors_at(reading->errors, place, "too many targets: the limit is %d", MOST_TARGETS);
}

static void read_target(Reading *reading, MeasureKind kind, const char *text,
                        const TreeEntry *entry) {
    const Experiment *experiment = reading->experiment;
    Subject subject = find_subject(experiment, kind, text);
    if (!subject.id && kind == MEASURE_OUTCOME)
        subject = find_group(experiment, text, reading->arena);
    const char *key =
        arena_format(reading->arena, "%s%s", prefixes[kind], subject.id ? subject.id : text);
    if (!subject.id) {
        report_unknown(reading, key, entry->key_place);
        return;
    }
    Target target = {key,
                     {kind, kind == MEASURE_SPREAD ? NULL : subject.id, subject.group},
                     -INFINITY,
                     INFINITY};
    if (!read_band(entry->value, subject.is_rate, &target, reading->errors)) return;
    add_target(reading, &target, entry->key_place);
    if (!subject.possible && !experiment->tune && !reading->errors->count)
        errors_warn(reading->errors, entry->key_place,
                    "the target %s names something that this set-up cannot give", key);
}

static MeasureKind kind_of(const char *key) {
    const char *dot = strchr(key, '.');
    return fold_same("roles", key, dot)     ? MEASURE_ROLE
           : fold_same("metrics", key, dot) ? MEASURE_METRIC
           : name_same("spread", key)       ? MEASURE_SPREAD
                                            : MEASURE_OUTCOME;
}

bool targets_read_measure(const Layout *layout, const char *key, Place place, Measure *measure,
                          Errors *errors) {
    Arena scratch = {0};
    const char *dot = strchr(key, '.');
    MeasureKind kind = kind_of(key);
    Names names = names_of(layout, kind, &scratch);
    int index = names_match(names, *prefixes[kind] && dot ? dot + 1 : key);
    if (index >= 0)
        *measure = (Measure){kind, names.items[index].id};
    else
        names_report_unknown(valid_keys(layout, (SlotSpace){0}, &scratch), key, "figure", place,
                             errors);
    arena_free(&scratch);
    return index >= 0;
}

/* `roles` and `metrics` lead to a name by a dot, or hold a map of names. */
static void read_entry(Reading *reading, const TreeEntry *entry) {
    const char *dot = strchr(entry->key, '.');
    MeasureKind kind = kind_of(entry->key);
    const Tree *inner = entry->value;
    if (!*prefixes[kind])
        read_target(reading, kind, entry->key, entry);
    else if (dot)
        read_target(reading, kind, dot + 1, entry);
    else if (tree_expect(inner, TREE_MAP, entry->key, reading->errors))
        for (int i = 0; i < inner->count && reading->errors->count < MOST_TARGETS; i++)
            read_target(reading, kind, inner->entries[i].key, &inner->entries[i]);
}

void targets_read(Experiment *experiment, const Tree *map, Arena *arena, Errors *errors) {
    if (tree_is_null(map) || !tree_expect(map, TREE_MAP, "targets", errors)) return;
    Reading reading = {experiment, ARENA_NEW(arena, Target, MOST_TARGETS), arena, errors};
    experiment->targets = reading.targets;
    for (int i = 0; i < map->count && errors->count < MOST_TARGETS; i++)
        read_entry(&reading, &map->entries[i]);
}

Tree *targets_write(const Experiment *experiment, Arena *arena) {
    Tree *map = tree_map(arena);
    for (int i = 0; i < experiment->target_count; i++) {
        const Target *target = &experiment->targets[i];
        Tree *band = tree_put(arena, map, target->key, tree_map(arena));
        if (isfinite(target->min))
            tree_put(arena, band, "min", tree_plain(arena, number_format_real(target->min, arena)));
        if (isfinite(target->max))
            tree_put(arena, band, "max", tree_plain(arena, number_format_real(target->max, arena)));
    }
    return map;
}
