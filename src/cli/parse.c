/* A command line into the library's options. */
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

enum { FIRST_LONG_CODE = 256, MOST_FLAGS = 64, LONGEST_FLAG = 32 };

static void *required(void *block) {
    if (block) return block;
    terminal_complain("out of memory");
    exit(BALANZA_SYSTEM_FAILED);
}

__attribute__((format(printf, 2, 3))) static void add_option(Request *request, const char *format,
                                                             ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    request->options =
        required(realloc(request->options, ((size_t)request->option_count + 2) * sizeof(char *)));
    vsnprintf(request->options[request->option_count] = required(malloc(size)), size, format,
              again);
    request->options[++request->option_count] = NULL;
    va_end(again);
    va_end(arguments);
}

/* The last value of an option that is written `start`; or null. */
static const char *value_of(const Request *request, const char *start) {
    for (int i = request->option_count - 1; i >= 0; i--)
        if (strncmp(request->options[i], start, strlen(start)) == 0)
            return request->options[i] + strlen(start);
    return NULL;
}

static const Flag *flag_of_code(int code) {
    if (code >= FIRST_LONG_CODE) return &flags[code - FIRST_LONG_CODE];
    const Flag *flag = flags;
    while (flag->name && flag->letter != code) flag++;
    return flag;
}

static void refuse_flag(const Command *command, const char *written, balanza_context *context) {
    char spellings[MOST_FLAGS][LONGEST_FLAG], what[LONGEST_FLAG];
    const char *names[MOST_FLAGS + 1] = {0};
    int count = 0;
    FOR_EACH_FLAG (flag, command) {
        snprintf(spellings[count], LONGEST_FLAG, "--%s", flag->name);
        names[count] = spellings[count];
        count++;
    }
    snprintf(what, sizeof what, "%s flag", command->name);
    char *bare = required(strndup(written, strcspn(written, "=")));
    int near = balanza_match(context, bare, what, names);
    if (near >= 0) terminal_complain("write %s as %s", written, names[near]);
    free(bare);
}

/* getopt_long() takes any unique start of a flag, so `run --game 5` would play five games, and a
 * new flag could break a script. Gives the word if the flag just read was cut short. */
static const char *shortened(int code, char **argv) {
    if (code < FIRST_LONG_CODE) return NULL;
    const Flag *flag = flag_of_code(code);
    const char *word = argv[optind - (flag->value && optarg == argv[optind - 1] ? 2 : 1)];
    return strcspn(word, "=") < strlen("--") + strlen(flag->name) ? word : NULL;
}

/* In `-o --force` the value was forgotten. One that is joined to its flag is taken as written. */
static bool swallowed_flag(const Flag *flag, char **argv) {
    if (!flag->value || optarg != argv[optind - 1] || optarg[0] != '-' || !optarg[1]) return false;
    return optarg[1] == '-' || (!optarg[2] && flag_of_code(optarg[1])->name);
}

static bool take_flag(Request *request, int code, char **argv, balanza_context *context) {
    const Command *command = request->command;
    const Flag *flag = code == ':' || code == '?' ? NULL : flag_of_code(code);
    if (code == ':')
        terminal_complain("%s needs a value", argv[optind - 1]);
    else if (!flag && optopt > 0 && optopt < FIRST_LONG_CODE)
        terminal_complain("%s has no flag -%c", command->name, optopt < 0x80 ? optopt : '?');
    else if (!flag || shortened(code, argv))
        refuse_flag(command, flag ? shortened(code, argv) : argv[optind - 1], context);
    else if (swallowed_flag(flag, argv))
        terminal_complain("%s needs a value, and %s is a flag; if it is the value, write --%s=%s",
                          argv[optind - 2], optarg, flag->name, optarg);
    else {
        request->quiet |= flag->letter == 'q';
        request->wants_help |= flag->letter == 'h';
        if (command_takes(command, flag->name))
            add_option(request, "%s%s%s", flag->name, flag->value ? "=" : "",
                       flag->value ? optarg : "");
        return true;
    }
    return false;
}

static bool read_flags(Request *request, balanza_context *context, int argc, char **argv) {
    struct option known[MOST_FLAGS + 1] = {0}, *next = known;
    char letters[2 * MOST_FLAGS + 2] = ":", *end = letters + 1;
    FOR_EACH_FLAG (flag, request->command) {
        *next++ = (struct option){flag->name, flag->value ? required_argument : no_argument, NULL,
                                  FIRST_LONG_CODE + (int)(flag - flags)};
        if (flag->letter) *end++ = flag->letter;
        if (flag->letter && flag->value) *end++ = ':';
    }
    bool good = true;
    for (int code; (code = getopt_long(argc, argv, letters, known, NULL)) != -1;)
        good &= take_flag(request, code, argv, context);
    return good;
}

/* Shards that run side by side must not aim at one file. */
static void add_usual_output(Request *request, const char *experiment) {
    const char *slash = strrchr(experiment, '/'), *name = slash ? slash + 1 : experiment,
               *dot = strrchr(name, '.');
    int length = (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name));
    const char *shard = value_of(request, "shard="), *count = shard ? strchr(shard, '/') : NULL;
    if (count)
        add_option(request, "output=results/%.*s.shard-%ld-of-%ld.h5", length, name,
                   strtol(shard, NULL, 10), strtol(count + 1, NULL, 10));
    else
        add_option(request, "output=results/%.*s.h5", length, name);
}

static void take_operands(Request *request, char **operands, int count) {
    const Command *command = request->command;
    if (command->kind == TAKES_GAME && count) request->game = operands[0];
    if (command->kind == TAKES_GAME && count > 1) add_option(request, "output=%s", operands[1]);
    for (int i = 0; command->kind != TAKES_GAME && i < count; i++)
        add_option(request, "file=%s", operands[i]);
    if (command->kind == PLAYS_TO_FILE && !value_of(request, "output="))
        add_usual_output(request, operands[0]);
}

bool request_parse(Request *request, balanza_context *context, int argc, char **argv) {
    const Command *command = request->command;
    if (!read_flags(request, context, argc, argv)) return false;
    if (request->wants_help) return true;
    int count = argc - optind;
    if (count > command->most_operands)
        terminal_complain("`%s` is one word too many", argv[optind + command->most_operands]);
    if (count > command->most_operands || count < command->fewest_operands) {
        terminal_complain("usage: balanza %s %s (see balanza %s --help)", command->name,
                          command->operands, command->name);
        return false;
    }
    take_operands(request, argv + optind, count);
    const char *no_colour = getenv("NO_COLOR");
    if (command_takes(command, "colour") && isatty(STDOUT_FILENO) && !(no_colour && *no_colour))
        add_option(request, "colour");
    if (command_takes(command, "ranks")) add_option(request, "ranks");
    return true;
}

void request_free(Request *request) {
    for (int i = 0; i < request->option_count; i++) free(request->options[i]);
    free(request->options);
}
