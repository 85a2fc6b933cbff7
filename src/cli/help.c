/* Help, the man page and shell completion, all made from the command and flag tables. */
#include <stdarg.h>

#include "cli/cli.h"

static const char tagline[] = "play a game set-up millions of times to see how fair it is";

static const struct {
    const char *code, *meaning;
} exit_codes[] = {
    {"0", "Done"},
    {"1", "A case or an invariant failed; with --strict, a target is not inside its band"},
    {"2", "Bad usage or input"},
    {"3", "The system failed: disk, permissions, memory"},
    {"128+N", "As a shell shows it: ended by signal N, with the finished work kept"},
    {NULL},
};

enum { LONGEST_USAGE = 64 };

static const char *flag_usage(const Flag *flag, const char *no_letter, char usage[LONGEST_USAGE]) {
    const char letter[] = {'-', flag->letter, ',', ' ', '\0'};
    snprintf(usage, LONGEST_USAGE, "%s--%s%s%s", flag->letter ? letter : no_letter, flag->name,
             flag->value ? " " : "", flag->value ? flag->value : "");
    return usage;
}

void help_for_program(FILE *out) {
    fprintf(out, "balanza: %s\n\nUsage: balanza COMMAND [FLAG...]\n\nCommands:\n", tagline);
    for (const Command *command = commands; command->name; command++)
        fprintf(out, "  %-9s %s\n", command->name, command->summary);
    fputs("\nFlags:\n"
          "  -h, --help     Show this help; after a command, that command's\n"
          "  --version      Show the version and the engine hash\n"
          "  --man          Print the man page\n"
          "  --completion   Print the bash completion script\n\nExit codes:\n",
          out);
    for (int i = 0; exit_codes[i].code; i++)
        fprintf(out, "  %-6s %s\n", exit_codes[i].code, exit_codes[i].meaning);
    fputs("\nTo start: balanza init mafia first.yaml && balanza run first.yaml\n", out);
}

void help_for_command(const Command *command) {
    char usage[LONGEST_USAGE];
    printf("Usage: balanza %s %s [FLAG...]\n\n%s.\n\nFlags:\n", command->name, command->operands,
           command->summary);
    FOR_EACH_FLAG (flag, command)
        printf("  %-21s %s\n", flag_usage(flag, "    ", usage), flag->help);
}

/* In a man page a hyphen that is typed needs a backslash. */
__attribute__((format(printf, 1, 2))) static void print_man(const char *format, ...) {
    char text[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *at = text; *at; at++) printf(*at == '-' ? "\\%c" : "%c", *at);
}

void help_man_page(void) {
    char usage[LONGEST_USAGE];
    printf(".TH BALANZA 1 \"\" \"balanza %s\" \"User Commands\"\n", balanza_about("version"));
    print_man(".SH NAME\nbalanza - %s\n", tagline);
    print_man(".SH SYNOPSIS\n.B balanza\n.I COMMAND\n.RI [ FLAG ...]\n.br\n.B balanza\n"
              "--help | --version | --man | --completion\n.SH COMMANDS\n");
    for (const Command *command = commands; command->name; command++) {
        print_man(".SS balanza %s %s\n%s.\n", command->name, command->operands, command->summary);
        FOR_EACH_FLAG (flag, command) {
            if (flag->letter != 'h')
                print_man(".TP\n.B %s\n%s.\n", flag_usage(flag, "", usage), flag->help);
        }
    }
    print_man(".SH EXIT STATUS\n");
    for (int i = 0; exit_codes[i].code; i++)
        print_man(".TP\n.B %s\n%s.\n", exit_codes[i].code, exit_codes[i].meaning);
    print_man(".SH ENVIRONMENT\n.TP\n.B OMP_NUM_THREADS\nThe default number of threads.\n"
              ".TP\n.B NO_COLOR\nTurns colour off.\n"
              ".TP\n.B BALANZA_CPU\nSet to portable, keeps play off the AVX2 and BMI2 path.\n"
              ".SH SEE ALSO\nThe manual and worked experiments in share/doc/balanza.\n");
}

static void print_command_completion(const Command *command) {
    printf("        %s:-*) words='", command->name);
    FOR_EACH_FLAG (flag, command) printf(" --%s", flag->name);
    puts("' ;;");
    if (command->kind != TAKES_GAME) return;
    printf("        %s:*) words='", command->name);
    for (int i = 0; balanza_game(i); i++) printf(" %s", balanza_game(i));
    puts("' ;;");
}

void help_bash_completion(void) {
    printf("_balanza() {\n    local word=${COMP_WORDS[COMP_CWORD]} words=\n"
           "    case $COMP_CWORD:${COMP_WORDS[COMP_CWORD - 1]} in\n"
           "    1:*) words='--help --version");
    for (const Command *command = commands; command->name; command++) printf(" %s", command->name);
    puts("' ;;");
    for (const Flag *flag = flags; flag->name; flag++)
        if (flag->choices) printf("    *:--%s) words='%s' ;;\n", flag->name, flag->choices);
    puts("    *)\n        case ${COMP_WORDS[1]}:$word in");
    for (const Command *command = commands; command->name; command++)
        print_command_completion(command);
    puts("        esac\n        ;;\n    esac\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
         "complete -o default -F _balanza balanza");
}
