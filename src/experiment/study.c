/* The studies: variants made from the game's descriptor. */
#include "experiment/variant_list.h"

#include <string.h>

#include "input/bots.h"
#include "input/options.h"
#include "input/parse.h"

static const Name studies[] = {{"none", "none", "ninguno"},
                               {"rulings", "rulings", "interpretaciones"},
                               {"skill", "skill", "habilidad"},
                               {"roles", "roles", "roles"},
                               {"provinces", "provinces", "provincias"}};
const Names study_names = TABLE_OF(studies);

typedef struct Studying {
    VariantList *list;
    const Game *game;
    Variant base; /* a copy, as the list moves when it grows */
    Arena *arena;
    Place place;
} Studying;

/* A change that the game refuses in this set-up is no mistake of the user's. */
static void keep_or_warn(Studying *study, Variant *variant, StudyNote note, Errors *refusal) {
    VariantList *list = study->list;
    if (refusal->count) {
        const char *cause = text_string(&refusal->messages);
        errors_warn(list->errors, study->place, "the study leaves out '%s': %.*s", variant->name,
                    (int)strcspn(cause, "\n"), cause);
    } else {
        while (index_get(&list->names, variant->name))
            variant->name = arena_format(study->arena, "%s (study)", variant->name);
        variant->origin = ORIGIN_STUDY;
        variant->note = note;
        variants_add(list, variant, study->place);
    }
    errors_free(refusal);
}

static void add_reading(Studying *study, const char *name, Tree *rules, StudyNote note) {
    Tree *patch = tree_map(study->arena);
    tree_put(study->arena, patch, "rules", rules);
    Variant variant;
    Errors refusal = {0};
    if (experiment_variant(study->list->experiment, name, patch, &variant, study->arena,
                           &refusal) &&
        tree_equal(variant.rules, study->base.rules))
        errors_free(&refusal);
    else
        keep_or_warn(study, &variant, note, &refusal);
}

static void add_other_values(Studying *study, const Option *option) {
    int count = option->type == OPTION_FLAG     ? 2
                : option->type == OPTION_CHOICE ? option->choices.count
                                                : 0;
    for (int value = 0; value < count; value++) {
        if (value == option_load(option, study->base.rule_values)) continue;
        Tree *rules = tree_map(study->arena);
        option_put(rules, option, value, study->arena);
        const char *text = option_value(option, value, study->arena)->text;
        add_reading(study, arena_format(study->arena, "%s: %s", option->name, text), rules,
                    (StudyNote){option->name, text});
    }
}

static void add_rulings(Studying *study) {
    const GameSchema *schema = study->game->schema;
    for (int i = 0; i < schema->options.count; i++)
        add_other_values(study, &schema->options.items[i]);
    for (int i = 0; i < schema->readings.count; i++) {
        const Preset *reading = &schema->readings.items[i];
        const char *id = reading->name.id;
        Tree *rules = parse_text(reading->values, id, study->arena, study->list->errors);
        if (rules) add_reading(study, id, rules, (StudyNote){id});
    }
}

static const char *outcome_id(const Studying *study, int outcome) {
    return outcome < 0 ? NULL : study->base.plan.layout.outcomes.items[outcome].id;
}

static void add_bots(Studying *study, Tree *bots, StudyNote note) {
    Tree *tree = variant_tree(&study->base, study->arena);
    tree_put(study->arena, tree, "bots", bots);
    Variant variant = {.name = arena_format(study->arena, "%s: %s", note.subject, note.value)};
    Errors refusal = {0};
    variant_prepare(study->game, tree, &variant, study->arena, &refusal);
    keep_or_warn(study, &variant, note, &refusal);
}

/* The base's bots, but for one side, all of which plays at the level as it comes. */
static Tree *with_side_at(Studying *study, int side, int level) {
    const BotKit *kit = study->game->bots;
    const Plan *plan = &study->base.plan;
    Errors *errors = study->list->errors;
    Bots bots = bots_read(kit, plan, study->base.bots, study->arena, errors);
    BotChoice choice = {level, options_preset(&kit->parameters, level, study->arena, errors)};
    for (int group = 0; group < plan->group_count; group++)
        if (bots_is_within(plan, group, side)) bots.choices[group] = choice;
    return bots_write(kit, plan, &bots, study->arena);
}

/* Everyone at each level, then each side at each level against the base's other sides. */
static void add_skill(Studying *study) {
    const BotKit *kit = study->game->bots;
    const Plan *plan = &study->base.plan;
    Names levels = options_preset_names(&kit->parameters, study->arena);
    int side_count = 0, outcome = -1;
    for (int side = 0; side < plan->group_count; side++)
        if (plan->groups[side].is_side) outcome = side_count++ ? -1 : plan->groups[side].outcome;
    for (int level = kit->first_skilled_level; level < levels.count; level++)
        add_bots(study, tree_text(study->arena, levels.items[level].id),
                 (StudyNote){"all", levels.items[level].id, outcome_id(study, outcome)});
    for (int side = 0; side_count > 1 && side < plan->group_count; side++) {
        const BotGroup *group = &plan->groups[side];
        for (int level = kit->first_skilled_level; group->is_side && level < levels.count;
             level++) {
            Tree *bots = with_side_at(study, side, level);
            StudyNote note = {group->name.id, levels.items[level].id,
                              outcome_id(study, group->outcome)};
            if (!tree_equal(bots, study->base.bots)) add_bots(study, bots, note);
        }
    }
}

static void add_substitutes(Studying *study,
                            int (*list)(const Plan *, Arena *, const Substitute **)) {
    const Substitute *substitutes = NULL;
    int count = list ? list(&study->base.plan, study->arena, &substitutes) : 0;
    for (int i = 0; i < count; i++) {
        const Substitute *substitute = &substitutes[i];
        Variant variant;
        Errors refusal = {0};
        experiment_variant(study->list->experiment, substitute->name, substitute->patch, &variant,
                           study->arena, &refusal);
        StudyNote note = {substitute->subject, NULL, outcome_id(study, substitute->outcome),
                          substitute->added};
        keep_or_warn(study, &variant, note, &refusal);
    }
}

void study_add_variants(VariantList *list, Place place) {
    const Experiment *experiment = list->experiment;
    Studying study = {list, experiment->game, experiment->variants[0], list->arena, place};
    int count_before = experiment->variant_count;
    switch (experiment->study) {
    case STUDY_NONE: return;
    case STUDY_RULINGS: add_rulings(&study); break;
    case STUDY_SKILL: add_skill(&study); break;
    case STUDY_ROLES: add_substitutes(&study, study.game->search->substitutes); break;
    case STUDY_PROVINCES: add_substitutes(&study, study.game->search->provinces); break;
    }
    if (experiment->variant_count == count_before && !list->errors->count)
        errors_at(list->errors, place, "the %s study finds nothing to change in this set-up",
                  study_names.items[experiment->study].id);
}
