/* A variant on a command line: what `--variant` takes, and what a printed command must give it so
 * that it finds the same variant again, whatever its name holds. */
#include <string.h>

#include "experiment/experiment.h"
#include "input/names.h"
#include "input/scalar.h"

static Names variant_names(const Experiment *experiment, Arena *arena) {
    Name *items = ARENA_NEW(arena, Name, experiment->variant_count);
    for (int i = 0; i < experiment->variant_count; i++) items[i].id = experiment->variants[i].name;
    return (Names){items, experiment->variant_count};
}

int experiment_find_variant(const Experiment *experiment, const Tree *wanted, Errors *errors) {
    Arena scratch = {0};
    Names names = variant_names(experiment, &scratch);
    bool is_number = *wanted->text && !wanted->text[strspn(wanted->text, "0123456789")];
    int index = -1;
    if (!is_number || names_match(names, wanted->text) >= 0)
        index = names_read(names, wanted, "variant", errors);
    else
        scalar_int(wanted, "the variant's number", 0, names.count - 1, &index, errors);
    arena_free(&scratch);
    return index;
}

/* Pages fold runs of spaces, and every writer turns control characters into spaces. */
static bool survives_printing(const char *name) {
    for (const char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~' || (at[0] == ' ' && at[1] == ' '))
            return false;
    return *name != '-';
}

const char *experiment_variant_number(const Experiment *experiment, int variant, Arena *arena) {
    Arena scratch = {0};
    Names names = variant_names(experiment, &scratch);
    const char *number = arena_format(arena, "%d", variant);
    while (names_match(names, number) >= 0) number = arena_format(arena, "0%s", number);
    arena_free(&scratch);
    return number;
}

void experiment_add_variant_flag(Text *command, const Experiment *experiment, int variant) {
    if (!variant) return;
    Arena scratch = {0};
    const char *name = experiment->variants[variant].name;
    text_add(command, " --variant");
    text_add_shell_word(command, survives_printing(name)
                                     ? name
                                     : experiment_variant_number(experiment, variant, &scratch));
    arena_free(&scratch);
}
