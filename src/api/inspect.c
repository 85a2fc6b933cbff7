/* inspect: an experiment as balanza has understood it, for programs that edit one. */
#include "analysis/report/board.h"
#include "analysis/report/report.h"
#include "analysis/search/search.h"
#include "api/call.h"
#include "input/lines.h"
#include "input/parse.h"
#include "input/write.h"

/* The names in `set`, with their labels. */
static Tree *names_tree(Names names, uint64_t set, Language language, Arena *arena) {
    Tree *list = tree_list(arena);
    for (int i = 0; i < names.count; i++)
        if (i >= 64 || bits_has(set, i))
            tree_append(
                arena, list,
                TREE_MAP_OF(arena, {"name", tree_text(arena, names.items[i].id)},
                            {"label", tree_text(arena, name_in(&names.items[i], language))}));
    return list;
}

static Tree *groups_tree(const Plan *plan, Language language, Arena *arena) {
    Tree *list = tree_list(arena);
    for (const BotGroup *group = plan->groups; group < plan->groups + plan->group_count; group++)
        tree_append(arena, list,
                    TREE_MAP_OF(arena, {"name", tree_text(arena, group->name.id)},
                                {"label", tree_text(arena, name_in(&group->name, language))},
                                {"is_side", tree_flag(arena, group->is_side)}));
    return list;
}

static Tree *slots_tree(const Game *game, const Plan *plan, Language language, Arena *arena) {
    SlotSpace space = game->search->slots ? game->search->slots(plan, arena) : (SlotSpace){0};
    Tree *list = tree_list(arena);
    for (const Slot *slot = space.slots; slot && slot < space.slots + space.slot_count; slot++) {
        const char *share = slot->share < 0 ? NULL : space.shares[slot->share].name.id;
        tree_append(arena, list,
                    TREE_MAP_OF(arena, {"name", tree_text(arena, slot->name.id)},
                                {"label", tree_text(arena, name_in(&slot->name, language))},
                                {"most", tree_whole(arena, slot->most)},
                                {"share", tree_text(arena, share)}));
    }
    return list;
}

static Tree *rules_tree(Rules rules, Language language, Arena *arena) {
    Tree *list = tree_list(arena);
    for (const Rule *rule = rules.items; rule < rules.items + rules.count; rule++)
        tree_append(arena, list,
                    TREE_MAP_OF(arena, {"name", tree_text(arena, rule->id)},
                                {"help", tree_text(arena, phrase_in(rule->text, language))}));
    return list;
}

static Tree *spots_tree(const Picture *picture, Language language, Arena *arena) {
    Tree *list = tree_list(arena);
    for (int i = 0; i < picture->spot_count; i++) {
        const Spot *spot = &picture->spots[i];
        if (spot->kind == SPOT_TILE) continue;
        tree_append(arena, list,
                    TREE_MAP_OF(arena, {"name", tree_text(arena, spot->name.id)},
                                {"label", tree_text(arena, name_in(&spot->name, language))},
                                {"x", tree_whole(arena, spot->x)},
                                {"y", tree_whole(arena, spot->y)}));
    }
    return list;
}

/* Each region's `data-spot` is its place in the list of spots. */
static Tree *board_tree(const Game *game, const Picture *picture, Language language, Arena *arena) {
    if (!picture->width) return tree_text(arena, NULL);
    Text svg = {0};
    board_open(&svg, picture, name_in(&game->schema->name, language));
    for (int i = 0, listed = 0; i < picture->spot_count; i++)
        if (picture->spots[i].kind != SPOT_TILE)
            board_spot(&svg, picture, i, arena_format(arena, "data-spot=\"%d\"", listed++),
                       name_in(&picture->spots[i].name, language));
    board_strokes(&svg, picture, language);
    for (int i = 0; i < picture->spot_count; i++) board_label(&svg, picture, i, language, "");
    text_add(&svg, "</svg>");
    return tree_text(arena, text_keep(&svg, arena));
}

static Tree *inspection(const Experiment *experiment, int variant, Language language,
                        Arena *arena) {
    const Plan *plan = &experiment->variants[variant].plan;
    const Layout *layout = &plan->layout;
    Tree *variants = tree_list(arena);
    for (int i = 0; i < experiment->variant_count; i++)
        tree_append(arena, variants, tree_text(arena, experiment->variants[i].name));
    return TREE_MAP_OF(
        arena, {"experiment", experiment_write(experiment, arena)}, {"variants", variants},
        {"outcomes", names_tree(layout->outcomes, layout->possible_outcomes, language, arena)},
        {"roles", names_tree(layout->roles, layout->possible_roles, language, arena)},
        {"teams", names_tree(layout->teams, UINT64_MAX, language, arena)},
        {"groups", groups_tree(plan, language, arena)},
        {"slots", slots_tree(experiment->game, plan, language, arena)},
        {"rules", rules_tree(layout->rules, language, arena)},
        {"spots", spots_tree(&layout->picture, language, arena)},
        {"board", board_tree(experiment->game, &layout->picture, language, arena)});
}

/* The base of the file "base", and the experiment's own base as its one variant. */
static const Experiment *beside_base(const Call *call, const Experiment *own) {
    const Tree *path = call_option(call, "base");
    const Tree *tree = parse_file(path->text, path->place, call->arena, call->errors);
    const Experiment *base = tree ? experiment_read(tree, call->arena, call->errors) : NULL;
    if (base && base->game != own->game)
        errors_at(call->errors, path->place, "%s is of another game", path->text);
    if (!base || call->errors->count) return NULL;
    Variant *pair = ARENA_NEW(call->arena, Variant, 2);
    pair[0] = base->variants[0];
    pair[1] = own->variants[0];
    pair[1].origin = ORIGIN_VARIANTS;
    pair[1].name = call_option(call, "name") ? call_option_text(call, "name") : "edited";
    Experiment *joined = ARENA_NEW(call->arena, Experiment, 1);
    *joined = *own;
    joined->variants = pair;
    joined->variant_count = 2;
    joined->study = STUDY_NONE;
    return joined;
}

/* Any file as the readers see it: in UTF-8, whatever it was saved in. */
static balanza_status print_file(const Call *call) {
    const char *path = call_file(call);
    Lines lines;
    if (!path || !lines_open(&lines, path, NOWHERE, call->errors)) return call_failure(call);
    while (lines_next(&lines) && lines_check(&lines, call->errors))
        call_print(call, "%s\n", text_string(&lines.line));
    return call->errors->count ? call_failure(call) : BALANZA_OK;
}

static balanza_status print_opening(const Call *call, Language language) {
    if (call->errors->count) return call_failure(call);
    Text out = {0};
    document_write_html(&out, report_opening(call->given->results, language, call->arena));
    call_print_text(call, &out);
    return BALANZA_OK;
}

static balanza_status inspect(Call *call) {
    Format format = call_format(call, bit(FORMAT_TEXT) | bit(FORMAT_JSON) | bit(FORMAT_EXPERIMENT) |
                                          (call->given ? bit(FORMAT_HTML) : 0));
    if (format == FORMAT_TEXT && call_option(call, "format")) return print_file(call);
    Language language = call_language(call);
    if (format == FORMAT_HTML) return print_opening(call, language);
    const Experiment *experiment =
        call->given ? call->given->results->experiment : call_experiment(call);
    if (experiment && call_option(call, "base")) experiment = beside_base(call, experiment);
    int variant = experiment ? call_variant(call, experiment) : -1;
    if (variant < 0 || call->errors->count) return call_failure(call);
    Text out = {0};
    if (format == FORMAT_EXPERIMENT) {
        const Variant *alone = &experiment->variants[variant];
        Text heading = {0};
        text_add_printable(&heading, alone->name);
        search_write_answer(&out, &(Search){experiment, .heading = text_string(&heading)}, alone,
                            call->arena);
    } else {
        Tree *tree = inspection(experiment, variant, language, call->arena);
        if (call->given && !call_option(call, "base"))
            tree_put(call->arena, tree, "variant_labels",
                     report_variant_names(call->given->results, language, call->arena));
        text_format(&out, "%s\n", tree_json(tree, call->arena));
    }
    call_print_text(call, &out);
    return BALANZA_OK;
}

balanza_status balanza_inspect(balanza_context *context, const char *experiment,
                               const balanza_results *results, balanza_options options) {
    return call_run(context, (Call){.name = "inspect", .text = experiment, .given = results},
                    options, inspect, NULL);
}
