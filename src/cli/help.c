/* Help, the man page and shell completion, all made from the command and flag tables. */
#include <string.h>

#include "cli/commands.h"
#include "core/version.h"

static const char tagline[] = "play a game set-up millions of times to see how fair it is";

static const struct {
    const char *code, *meaning;
} exit_codes[] = {
    {"0", "Done"},
    {"1", "A case or an invariant failed; with --strict, a target is not inside its band"},
    {"2", "Bad usage or input"},
    {"3", "The system failed: disk, permissions, memory"},
    {"128+N", "Interrupted by signal N; finished work is kept"},
};

static void add_flag_usage(Text *out, const FlagInfo *flag) {
    if (flag->letter) text_format(out, "-%c, ", flag->letter);
    text_format(out, "--%s%s%s", flag->name, flag->value ? " " : "",
                flag->value ? flag->value : "");
}

void help_for_program(Text *out) {
    text_format(out, "balanza: %s\n\nUsage: balanza COMMAND [FLAG...]\n\nCommands:\n", tagline);
    for (int i = 0; i < command_count; i++)
        text_format(out, "  %-9s %s\n", command_table[i].name, command_table[i].summary);
    text_add(out, "\nFlags:\n"
                  "  -h, --help     Show this help; after a command, that command's\n"
                  "  --version      Show the version and the engine hash\n"
                  "  --man          Print the man page\n"
                  "  --completion   Print the bash completion script\n\nExit codes:\n");
    for (int i = 0; i < COUNT_OF(exit_codes); i++)
        text_format(out, "  %-6s %s\n", exit_codes[i].code, exit_codes[i].meaning);
    text_add(out, "\nTo start: balanza init mafia first.yaml && balanza run first.yaml\n");
}

void help_for_command(Text *out, const Command *command) {
    text_format(out, "Usage: balanza %s %s [FLAG...]\n\n%s.\n\nFlags:\n", command->name,
                command->operands, command->summary);
    FOR_EACH_BIT (flag, command->flags) {
        Text usage = {0};
        if (!flag_table[flag].letter) text_add(&usage, "    ");
        add_flag_usage(&usage, &flag_table[flag]);
        text_format(out, "  %-21s %s\n", text_string(&usage), flag_table[flag].help);
        text_free(&usage);
    }
}

static void add_man_command(Text *out, const Command *command) {
    text_format(out, ".SS balanza %s %s\n%s.\n", command->name, command->operands,
                command->summary);
    FOR_EACH_BIT (flag, command->flags & ~bit(FLAG_HELP)) {
        text_add(out, ".TP\n.B ");
        add_flag_usage(out, &flag_table[flag]);
        text_format(out, "\n%s.\n", flag_table[flag].help);
    }
}

static void add_man_body(Text *out) {
    text_format(out, ".SH NAME\nbalanza - %s\n", tagline);
    text_add(out, ".SH SYNOPSIS\n.B balanza\n.I COMMAND\n.RI [ FLAG ...]\n.br\n.B balanza\n"
                  "--help | --version | --man | --completion\n.SH COMMANDS\n");
    for (int i = 0; i < command_count; i++) add_man_command(out, &command_table[i]);
    text_add(out, ".SH EXIT STATUS\n");
    for (int i = 0; i < COUNT_OF(exit_codes); i++)
        text_format(out, ".TP\n.B %s\n%s.\n", exit_codes[i].code, exit_codes[i].meaning);
    text_add(out, ".SH ENVIRONMENT\n.TP\n.B OMP_NUM_THREADS\nThe default number of threads.\n"
                  ".TP\n.B NO_COLOR\nTurns colour off.\n"
                  ".TP\n.B BALANZA_CPU\nSet to portable, keeps play off the AVX2 and BMI2 path.\n"
                  ".SH SEE ALSO\nThe manual and worked experiments in share/doc/balanza.\n");
}

void help_man_page(Text *out) {
    Text body = {0};
    add_man_body(&body);
    text_format(out, ".TH BALANZA 1 \"\" \"balanza %s\" \"User Commands\"\n", balanza_version);
    for (const char *at = text_string(&body); *at; at++) {
        if (*at == '-') text_add(out, "\\");
        text_add_bytes(out, at, 1);
    }
    text_free(&body);
}

static void add_command_completion(Text *out, const Command *command) {
    text_format(out, "        %s:-*) words='", command->name);
    FOR_EACH_BIT (flag, command->flags) text_format(out, " --%s", flag_table[flag].name);
    text_add(out, "' ;;\n");
    if (!strstr(command->operands, "GAME")) return;
    Games games = games_registered();
    text_format(out, "        %s:*) words='", command->name);
    for (int i = 0; i < games.count; i++) text_format(out, " %s", games.items[i].schema->name.id);
    text_add(out, "' ;;\n");
}

void help_bash_completion(Text *out) {
    text_add(out, "_balanza() {\n    local word=${COMP_WORDS[COMP_CWORD]} words=\n"
                  "    case $COMP_CWORD:${COMP_WORDS[COMP_CWORD - 1]} in\n"
                  "    1:*) words='--help --version");
    for (int i = 0; i < command_count; i++) text_format(out, " %s", command_table[i].name);
    text_add(out, "' ;;\n");
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (flag_table[flag].choices)
            text_format(out, "    *:--%s) words='%s' ;;\n", flag_table[flag].name,
                        flag_table[flag].choices);
    text_add(out, "    *)\n        case ${COMP_WORDS[1]}:$word in\n");
    for (int i = 0; i < command_count; i++) add_command_completion(out, &command_table[i]);
    text_add(out, "        esac\n        ;;\n    esac\n"
                  "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
                  "complete -o default -F _balanza balanza\n");
}
