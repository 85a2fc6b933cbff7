/* The tables of commands and flags. Parsing, help, the man page and completion all read them. */
#pragma once

#include "cli/cli.h"

typedef struct FlagInfo {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* what help calls its value; null if it takes none */
    const char *help;
    const char *choices; /* for completion, parted by spaces; or null */
} FlagInfo;

enum { ANY_NUMBER = 1 << 30 };

typedef struct Command {
    const char *name, *operands, *summary;
    int fewest_operands, most_operands;
    uint64_t flags; /* a bit for each Flag */
    int (*run)(const Call *call);
} Command;

extern const FlagInfo flag_table[FLAG_COUNT];
extern const Command command_table[];
extern const int command_count;

/* Null, with an error that names the nearest, if there is no such command. */
const Command *command_find_named(const char *name, Arena *arena, Errors *errors);

/* Fills in the call's operands and flags from argv, whose first word is the command's name. */
bool command_parse(const Command *command, int argc, char **argv, Call *call);

void help_for_program(Text *out);
void help_for_command(Text *out, const Command *command);
void help_man_page(Text *out);
void help_bash_completion(Text *out);
