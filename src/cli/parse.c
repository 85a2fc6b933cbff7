/* A command line into a Call. */
#include <getopt.h>
#include <string.h>

#include "cli/commands.h"
#include "input/names.h"

enum { FIRST_LONG_CODE = 256 };

const Command *command_find_named(const char *name, Arena *arena, Errors *errors) {
    Name *names = ARENA_NEW(arena, Name, command_count);
    for (int i = 0; i < command_count; i++) names[i].id = command_table[i].name;
    int found = names_find((Names){names, command_count}, name, "command", NOWHERE, errors);
    return found < 0 ? NULL : &command_table[found];
}

static void list_options(const Command *command, struct option *options, Text *letters) {
    text_add(letters, ":");
    FOR_EACH_BIT (flag, command->flags) {
        const FlagInfo *info = &flag_table[flag];
        *options++ = (struct option){info->name, info->value ? required_argument : no_argument,
                                     NULL, FIRST_LONG_CODE + (int)flag};
        if (info->letter) text_format(letters, "%c%s", info->letter, info->value ? ":" : "");
    }
}

static Flag flag_of_code(int code) {
    if (code >= FIRST_LONG_CODE) return (Flag)(code - FIRST_LONG_CODE);
    Flag flag = 0;
    while (flag_table[flag].letter != code) flag++;
    return flag;
}

static void refuse_flag(const Command *command, const char *written, const Call *call) {
    Name names[FLAG_COUNT] = {0};
    int count = 0;
    FOR_EACH_BIT (flag, command->flags)
        names[count++].id = arena_format(call->arena, "--%s", flag_table[flag].name);
    const char *bare = arena_copy_text(call->arena, written, strcspn(written, "="));
    const char *what = arena_format(call->arena, "%s flag", command->name);
    int near = names_find((Names){names, count}, bare, what, NOWHERE, call->errors);
    if (near >= 0) errors_at(call->errors, NOWHERE, "write %s as %s", written, names[near].id);
}

/* getopt_long() takes any unique start of a flag, so `run --game 5` would play five games, and a
 * new flag could break a script. Gives the word if the flag just read was cut short. */
static const char *shortened(int code, char **argv) {
    if (code < FIRST_LONG_CODE) return NULL;
    const FlagInfo *info = &flag_table[flag_of_code(code)];
    const char *word = argv[optind - (info->value && optarg == argv[optind - 1] ? 2 : 1)];
    return strcspn(word, "=") < strlen("--") + strlen(info->name) ? word : NULL;
}

static void read_flags(const Command *command, int argc, char **argv, Call *call) {
    struct option options[FLAG_COUNT + 1] = {0};
    Text letters = {0};
    list_options(command, options, &letters);
    size_t most_uses = 0; /* -qh is two */
    for (int i = 0; i < argc; i++) most_uses += strlen(argv[i]) + 1;
    FlagUse *uses = ARENA_NEW(call->arena, FlagUse, most_uses);
    call->uses = uses;
    for (int code; (code = getopt_long(argc, argv, text_string(&letters), options, NULL)) != -1;) {
        if (code == ':')
            errors_at(call->errors, NOWHERE, "%s needs a value", argv[optind - 1]);
        else if (code == '?' && optopt > 0 && optopt < FIRST_LONG_CODE)
            errors_at(call->errors, NOWHERE, "%s has no flag -%c", command->name,
                      optopt < 0x80 ? optopt : '?');
        else if (code == '?')
            refuse_flag(command, argv[optind - 1], call);
        else if (shortened(code, argv))
            refuse_flag(command, shortened(code, argv), call);
        else
            uses[call->use_count++] = (FlagUse){flag_of_code(code), optarg ? optarg : ""};
    }
    text_free(&letters);
}

bool command_parse(const Command *command, int argc, char **argv, Call *call) {
    read_flags(command, argc, argv, call);
    call->command = command->name;
    call->operands = argv + optind;
    call->operand_count = argc - optind;
    if (call->errors->count) return false;
    if (call_flag(call, FLAG_HELP)) return true;
    if (call->operand_count > command->most_operands)
        errors_at(call->errors, NOWHERE, "`%s` is one word too many",
                  call->operands[command->most_operands]);
    if (call->errors->count || call->operand_count < command->fewest_operands)
        errors_at(call->errors, NOWHERE, "usage: balanza %s %s (see balanza %s --help)",
                  command->name, command->operands, command->name);
    return call->errors->count == 0;
}
