#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "core/version.h"

static void out_of_memory(void) {
    fputs("balanza: out of memory\n", stderr);
    _exit(EXIT_SYSTEM);
}

/* Answers a first word that is no command. False if it is none of these. */
static bool describe_program(const char *word, Text *out) {
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help"))
        help_for_program(out);
    else if (!strcmp(word, "--version"))
        text_format(out, "balanza %s (engine %s, %s)\n", balanza_version, balanza_engine,
                    games_cpu_path());
    else if (!strcmp(word, "--man"))
        help_man_page(out);
    else if (!strcmp(word, "--completion"))
        help_bash_completion(out);
    return out->length > 0;
}

static int dispatch(int argc, char **argv, Call *call, Text *out) {
    if (argc < 2) {
        help_for_program(&call->errors->messages);
        return EXIT_BAD_INPUT;
    }
    bool asks_help = argc > 2 && !strcmp(argv[1], "help") && argv[2][0] != '-';
    if (!asks_help && describe_program(argv[1], out)) return EXIT_DONE;
    const Command *command = command_find_named(argv[asks_help ? 2 : 1], call->arena, call->errors);
    if (!command) return EXIT_BAD_INPUT;
    if (!asks_help && !command_parse(command, argc - 1, argv + 1, call)) return EXIT_BAD_INPUT;
    if (!asks_help && !call_flag(call, FLAG_HELP)) return command->run(call);
    help_for_command(out, command);
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    memory_on_exhaustion(out_of_memory);
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, as a full disk does */
    Arena arena = {0};
    Errors errors = {0};
    Text out = {0};
    Call call = {.arena = &arena, .errors = &errors};
    int code = dispatch(argc, argv, &call, &out);
    fputs(text_string(&out), stdout);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        errors_system(&errors, "cannot write to standard output: %s", strerror(errno));
        code = EXIT_SYSTEM;
    }
    call_print_warnings(&call);
    fputs(text_string(&errors.messages), stderr);
    text_free(&out);
    errors_free(&errors);
    arena_free(&arena);
    return code;
}
