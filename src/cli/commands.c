#include <string.h>

#include "cli/cli.h"

const Flag flags[] = {
    {"games", 'n', "N", "Games for each variant, or play-outs from each step, such as 20k"},
    {"seed", 0, "N", "The seed, 0 to 2^53 - 1"},
    {"threads", 'j', "N", "Threads (default: OMP_NUM_THREADS, else all cores)"},
    {"set", 0, "PATH=VALUE", "Change a key, such as rules.bullets=2; repeatable"},
    {"precision", 0, "RATE", "Stop once every outcome is known this closely"},
    {"study", 0, "STUDY", "Add a study: rulings, skill, roles or provinces",
     "rulings skill roles provinces"},
    {"shard", 0, "I/N", "Play only part I of N, from 1, for `merge` to join"},
    {"output", 'o', "FILE", "The file to write"},
    {"force", 0, NULL, "Replace an output that holds something else"},
    {"no-report", 0, NULL, "Do not write the HTML report"},
    {"strict", 0, NULL, "Exit 1 unless every target is inside its band"},
    {"chaos", 0, NULL, "Draw random set-ups, options and legal moves"},
    {"export", 0, "DIR", "Write a case for each rule that fired, into DIR or FILE.jsonl"},
    {"engine", 0, "COMMAND", "Another engine to test, which speaks as `resolve -` does"},
    {"timeout", 0, "SECONDS", "How long that engine may take over a case (default: 10)"},
    {"positions", 0, "N", "Positions to send it (default: 100k, or with -n all)"},
    {"filler", 0, "ROLE", "A role for the bystanders in cases; repeatable"},
    {"without", 0, "NAME", "A key or role to leave out of cases; repeatable"},
    {"game", 0, "N", "The game's number, from 0"},
    {"variant", 0, "NAME", "The variant, by name or number (default: base)"},
    {"where", 0, "TEST", "A test of a column, such as outcome=draw; repeatable"},
    {"by", 0, "COLUMN", "Split the games by a column, such as length"},
    {"explain", 0, "N", "Look for explanations in this many games; 0 for none"},
    {"step", 0, "K", "Play on from just after this step, from 0 (default: every step)"},
    {"every", 0, "N",
     "Steps between points of a curve (default: 1 in odds' JSON, else up to 80 points)"},
    {"rule", 0, "ID", "Only games in which this rule fired"},
    {"limit", 0, "N", "Stop after this many games are found"},
    {"format", 0, "FORMAT",
     "text, json or html; for a report also markdown, csv, csv-es or experiment",
     "text markdown html json csv csv-es experiment"},
    {"lang", 0, "LANG", "The language: en or es", "en es"},
    {"floor", 0, "NS", "Take one floor as this many nanoseconds, and do not time it"},
    {"json", 0, NULL, "Print JSON"},
    {"quiet", 'q', NULL, "No progress bar and no notes"},
    {"help", 'h', NULL, "Show this help"},
    {NULL},
};

static balanza_status run(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_run(context, NULL, options, NULL);
}

static balanza_status tune(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_tune(context, NULL, options, NULL);
}

static balanza_status train(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_train(context, NULL, options, NULL);
}

static balanza_status merge(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_merge(context, options, NULL);
}

static balanza_status report(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_report(context, NULL, options);
}

static balanza_status compare(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_compare(context, NULL, NULL, options);
}

static balanza_status odds(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_odds(context, NULL, NULL, options);
}

static balanza_status find(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_find(context, NULL, options);
}

static balanza_status replay(balanza_context *context, const char *game, balanza_options options) {
    return (void)game, balanza_replay(context, NULL, options);
}

const Command commands[] = {
    {"init", "GAME [FILE]", "Write a commented starter experiment", 1, 2, TAKES_GAME, balanza_init},
    {"describe", "[GAME]", "List the games, or a game's roles, options, bots, metrics and rules", 0,
     1, TAKES_GAME, balanza_describe},
    {"run", "EXPERIMENT", "Play, write results/NAME.h5 and .html, and print the summary", 1, 1,
     PLAYS_TO_FILE, run},
    {"tune", "EXPERIMENT", "Search for set-ups that meet the targets", 1, 1, PLAYS_TO_FILE, tune},
    {"train", "EXPERIMENT", "Search the bots' parameters for each side's best reply", 1, 1,
     PLAYS_TO_FILE, train},
    {"report", "RESULTS", "Write a results file up as text, Markdown, HTML, JSON or CSV", 1, 1,
     TAKES_FILES, report},
    {"compare", "A.h5 B.h5", "Say what changed between two runs, in set-up and in figures", 2, 2,
     TAKES_FILES, compare},
    {"find", "RESULTS", "List the numbers of the games that match", 1, 1, TAKES_FILES, find},
    {"replay", "RESULTS", "Tell the story of one game, from a results file or an experiment", 1, 1,
     TAKES_FILES, replay},
    {"odds", "FILE", "Give each outcome's chance from a step of a game, or from a case", 1, 1,
     TAKES_FILES, odds},
    {"audit", "EXPERIMENT", "Play with every invariant on, and print rule coverage", 1, 1, PLAYS,
     balanza_audit},
    {"check", "PATH...", "Run case files, or folders of them, against what they expect", 1,
     ANY_NUMBER, TAKES_FILES, balanza_check},
    {"resolve", "FILE", "Print each case's result as a line of JSON; - reads standard input", 1, 1,
     TAKES_FILES, balanza_resolve},
    {"merge", "SHARD... -o FILE", "Join the shards of one experiment", 1, ANY_NUMBER, PLAYS, merge},
    {"bench", "[GAME]", "Time fixed workloads on one core, and print their digests", 0, 1,
     TAKES_GAME, balanza_bench},
    {NULL},
};

bool command_takes(const Command *command, const char *option) {
    size_t length = strlen(option);
    const char *taken = balanza_about(command->name);
    for (const char *at = taken; (at = strstr(at, option)); at += length)
        if ((at == taken || at[-1] == ' ') && (!at[length] || at[length] == ' ')) return true;
    return false;
}

/* --quiet and --help are the command line's own, and `init` takes its output as an operand. */
bool command_has_flag(const Command *command, const Flag *flag) {
    if (flag->letter == 'q' || flag->letter == 'h') return true;
    return command_takes(command, flag->name) &&
           !(flag->letter == 'o' && command->kind == TAKES_GAME);
}
