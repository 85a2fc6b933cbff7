/* The program: finds the command, hands it to the library, and ends as a shell expects. */
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/cli.h"

enum { MOST_COMMANDS = 32 };

static balanza_context *context;
static volatile sig_atomic_t caught_signal;

static void interrupt(int number) {
    caught_signal = number;
    balanza_cancel(context);
}

static void catch_interruptions(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction before, action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
        sigaction(signals[i], NULL, &before);
        bool under_nohup = signals[i] == SIGHUP && before.sa_handler == SIG_IGN;
        if (!under_nohup) sigaction(signals[i], &action, NULL);
    }
}

/* Answers a first word that is no command. False if it is none of these. */
static bool describe_program(const char *word) {
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help"))
        help_for_program(stdout);
    else if (!strcmp(word, "--version"))
        printf("balanza %s (engine %s, %s)\n", balanza_about("version"), balanza_about("engine"),
               balanza_about("cpu_path"));
    else if (!strcmp(word, "--man"))
        help_man_page();
    else if (!strcmp(word, "--completion"))
        help_bash_completion();
    else
        return false;
    return true;
}

static const Command *find_command(const char *name) {
    const char *names[MOST_COMMANDS + 1] = {0};
    for (int i = 0; commands[i].name; i++) names[i] = commands[i].name;
    int found = balanza_match(context, name, "command", names);
    return found < 0 ? NULL : &commands[found];
}

static balanza_status dispatch(int argc, char **argv, Request *request, Terminal *terminal) {
    if (argc < 2) {
        help_for_program(stderr);
        return BALANZA_BAD_INPUT;
    }
    request->wants_help = argc > 2 && !strcmp(argv[1], "help") && argv[2][0] != '-';
    if (!request->wants_help && describe_program(argv[1])) return BALANZA_OK;
    const Command *command = request->command = find_command(argv[request->wants_help ? 2 : 1]);
    if (!command || (!request->wants_help && !request_parse(request, context, argc - 1, argv + 1)))
        return BALANZA_BAD_INPUT;
    if (request->wants_help) {
        help_for_command(command);
        return BALANZA_OK;
    }
    terminal_attach(terminal, context, request->quiet);
    if (command->kind >= PLAYS) catch_interruptions();
    return command->call(context, request->game, (balanza_options)request->options);
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, as a full disk does */
    if (!(context = balanza_open())) return BALANZA_SYSTEM_FAILED;
    Request request = {0};
    Terminal terminal;
    terminal_attach(&terminal, context, false);
    balanza_status status = dispatch(argc, argv, &request, &terminal);
    terminal_erase_bar(&terminal);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        terminal_complain("cannot write to standard output: %s", strerror(errno));
        status = BALANZA_SYSTEM_FAILED;
    }
    request_free(&request);
    /* Dying by the signal, now that the work is saved, is what makes a shell stop its loop. */
    if (caught_signal) {
        signal(caught_signal, SIG_DFL);
        raise(caught_signal);
        return 128 +
               caught_signal; /* as the first process of a container, which cannot be killed so */
    }
    return status > BALANZA_SYSTEM_FAILED ? BALANZA_SYSTEM_FAILED : (int)status;
}
