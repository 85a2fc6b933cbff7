/* The command line: flags in, text out. All the work is the library's. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "api/balanza.h"

typedef struct Flag {
    const char *name;  /* also the library's option; null ends the table */
    char letter;       /* or 0 */
    const char *value; /* what help calls its value; null if it takes none */
    const char *help;
    const char *choices; /* for completion, parted by spaces; or null */
} Flag;

enum { ANY_NUMBER = 1 << 30 };

typedef enum {
    TAKES_FILES,
    TAKES_GAME,   /* and for `init`, its output */
    PLAYS,        /* a file. Ctrl-C lets it finish in good order */
    PLAYS_TO_FILE /* the same, into results/NAME.h5 unless -o is given */
} CommandKind;

typedef struct Command {
    const char *name, *operands, *summary; /* a null name ends the table */
    int fewest_operands, most_operands;
    CommandKind kind;
    balanza_status (*call)(balanza_context *context, const char *game, balanza_options options);
} Command;

/* commands.c: the tables that parsing, help, the man page and completion all read. */
extern const Flag flags[];
extern const Command commands[];

bool command_takes(const Command *command, const char *option);
bool command_has_flag(const Command *command, const Flag *flag);

/* Runs its body for each flag that the command has. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_FLAG(flag, command)                                                               \
    for (const Flag *flag = flags; (flag)->name; (flag)++)                                         \
        if (command_has_flag(command, flag))
// NOLINTEND(bugprone-macro-parentheses)

/* A command line, made ready for the library. */
typedef struct Request {
    const Command *command;
    const char *game; /* or null */
    char **options;   /* ends in null */
    int option_count;
    bool quiet, wants_help;
} Request;

/* parse.c: reads argv, whose first word is the command's name. False once it has said what is
 * wrong. */
bool request_parse(Request *request, balanza_context *context, int argc, char **argv);
void request_free(Request *request);

/* help.c */
void help_for_program(FILE *out);
void help_for_command(const Command *command);
void help_man_page(void);
void help_bash_completion(void);

/* terminal.c: shows a call's output, messages and progress. */
typedef struct Terminal {
    bool quiet;
    bool shows_bar, bar_is_drawn;
    double started, last_drawn;
    uint64_t first_done;
} Terminal;

void terminal_attach(Terminal *terminal, balanza_context *context, bool quiet);
void terminal_erase_bar(Terminal *terminal);

/* Prints a line about the command line itself on standard error. */
void terminal_complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
