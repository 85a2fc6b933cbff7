/* `balanza init`: a starter experiment, written from the game's tables. */
#include <string.h>

#include "api/call.h"
#include "api/description.h"
#include "input/options.h"
#include "input/write.h"
#include "store/gate.h"

/* Taking the `# ` from any one line of a setting leaves a file that runs. */
static void add_setting(Text *out, const char *setting, const char *help) {
    enum { HELP_COLUMN = 34 };
    int width = description_width(setting);
    char margin[HELP_COLUMN + sizeof "# "] = {0};
    memset(margin, ' ', HELP_COLUMN);
    memcpy(margin + HELP_COLUMN, "# ", sizeof "# ");
    if (width < HELP_COLUMN)
        text_format(out, "%s%s", setting, margin + width);
    else
        text_format(out, "%s\n%s", setting, margin);
    description_wrap(out, help, (int)strlen(margin), margin);
}

static void add_options(Text *out, const OptionTable *table, const void *values, const char *indent,
                        Arena *arena) {
    for (int i = 0; i < table->count; i++) {
        const Option *option = &table->items[i];
        const Tree *value = option_value(option, option_load(option, values), arena);
        add_setting(
            out, arena_format(arena, "%s# %s: %s", indent, option->name, tree_inline(value, arena)),
            arena_format(arena, "%s (%s)", phrase_in(option->help, LANGUAGE_EN),
                         description_of_values(option, LANGUAGE_EN, arena)));
    }
}

static void add_preset(Text *out, const char *key, const OptionTable *table, int chosen,
                       Arena *arena) {
    Names names = options_preset_names(table, arena);
    if (!names.count) return;
    Option choice = {.type = OPTION_CHOICE, .choices = names};
    add_setting(out, arena_format(arena, "%s: %s", key, names.items[chosen].id),
                description_of_values(&choice, LANGUAGE_EN, arena));
}

static void add_heading(Text *out, const GameSchema *schema) {
    text_add(out, "# ");
    description_wrap(out, phrase_in(schema->summary, LANGUAGE_EN), 2, "# ");
    text_format(out,
                "# Play it with `balanza run FILE`. `balanza describe %s` lists every name.\n\n"
                "game: %s\ntitle: My first %s experiment\nseed: 1\n",
                schema->name.id, schema->name.id, name_in(&schema->name, LANGUAGE_EN));
    add_setting(out, "games: 100k", "For each variant; with `precision`, the most");
    add_setting(out, "# precision: 0.5%", "Stop once every outcome is known this closely");
    add_setting(out, "# log: totals", "What to keep: seats, games or totals");
}

static void add_bots(Text *out, const Variant *base, const BotKit *kit, Arena *arena,
                     Errors *errors) {
    const OptionTable *table = &kit->parameters;
    text_add(out, "\nbots:\n  default:\n");
    add_preset(out, "    level", table, kit->default_level, arena);
    add_options(out, table, options_preset(table, kit->default_level, arena, errors), "    ",
                arena);
    if (base->plan.group_count)
        add_setting(out,
                    arena_format(arena, "  # %s: %s", base->plan.groups[0].name.id,
                                 table->presets.items[table->presets.count - 1].name.id),
                    "One group's own bot; the most specific wins");
}

/* The example is the first whole number that can be halved and doubled, else the first flag. */
static void add_sweep(Text *out, const OptionTable *table) {
    const Option *flag = NULL;
    for (int i = 0; i < table->count; i++) {
        const Option *option = &table->items[i];
        int half = (int)option->fallback / 2, twice = (int)option->fallback * 2;
        if (option->type == OPTION_WHOLE && half > 0 && half >= option->min &&
            twice <= option->max) {
            text_format(out, "# sweep: {rules.%s: [%d, %d]}\n", option->name, half, twice);
            return;
        }
        if (option->type == OPTION_FLAG && !flag) flag = option;
    }
    if (flag) text_format(out, "# sweep: {rules.%s: [false, true]}\n", flag->name);
}

static void add_comparisons(Text *out, const Game *game) {
    const Presets *levels = &game->bots->parameters.presets;
    const char *best = levels->items[levels->count - 1].name.id;
    text_add(out, "\n# To compare set-ups on the same deals and dice, use any of these.\n");
    text_format(out, "# variants: {better players: {bots: %s}}\n", best);
    add_sweep(out, &game->schema->options);
    add_setting(out, "# study: rulings", "rulings, skill, roles or provinces");
}

static bool write_starter(Text *out, const Tree *name, Arena *arena, Errors *errors) {
    Tree *plain = tree_map(arena);
    tree_put(arena, plain, "game", (Tree *)name);
    const Experiment *experiment = experiment_read(plain, arena, errors);
    if (!experiment) return false;
    const GameSchema *schema = experiment->game->schema;
    add_heading(out, schema);
    if (schema->starter_setup) text_format(out, "\n%s", schema->starter_setup);
    text_add(out, "\nrules:\n");
    add_preset(out, "  preset", &schema->options, 0, arena);
    add_options(out, &schema->options, experiment->variants[0].rule_values, "  ", arena);
    add_bots(out, &experiment->variants[0], experiment->game->bots, arena, errors);
    add_comparisons(out, experiment->game);
    return true;
}

static balanza_status init(Call *call) {
    Text starter = {0};
    Gate gate = {call_option_text(call, "output"), GATE_NEW, call_option(call, "force")};
    if (!write_starter(&starter, tree_text(call->arena, call->text), call->arena, call->errors))
        return call_failure(call);
    if (!gate.path || strcmp(gate.path, "-") == 0) {
        call_print_text(call, &starter);
        return BALANZA_OK;
    }
    if (!gate_write(gate, &starter, call->errors)) return call_failure(call);
    Text command = {0};
    text_add_shell_path(&command, gate.path);
    scope_note("Wrote %s. Play it with: balanza run%s", gate.path, text_string(&command));
    return BALANZA_OK;
}

balanza_status balanza_init(balanza_context *context, const char *game, balanza_options options) {
    return call_run(context, (Call){.name = "init", .text = game}, options, init, NULL);
}
