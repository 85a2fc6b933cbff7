#include "cli/commands.h"

const FlagInfo flag_table[FLAG_COUNT] = {
    [FLAG_GAMES] = {"games", 'n', "N", "Games for each variant, such as 20k or 1e6"},
    [FLAG_SEED] = {"seed", 0, "N", "The seed, 0 to 2^53 - 1"},
    [FLAG_THREADS] = {"threads", 'j', "N", "Threads (default: OMP_NUM_THREADS, else all cores)"},
    [FLAG_SET] = {"set", 0, "PATH=VALUE", "Change a key, such as rules.bullets=2; repeatable"},
    [FLAG_PRECISION] = {"precision", 0, "RATE", "Stop once every outcome is known this closely"},
    [FLAG_STUDY] = {"study", 0, "STUDY", "Add a study: rulings, skill or roles",
                    "rulings skill roles"},
    [FLAG_SHARD] = {"shard", 0, "I/N", "Play only part I of N, from 1, for `merge` to join"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "The file to write"},
    [FLAG_FORCE] = {"force", 0, NULL, "Replace an output that holds something else"},
    [FLAG_NO_REPORT] = {"no-report", 0, NULL, "Do not write the HTML report"},
    [FLAG_STRICT] = {"strict", 0, NULL, "Exit 1 unless every target is inside its band"},
    [FLAG_CHAOS] = {"chaos", 0, NULL, "Draw random set-ups, options and legal moves"},
    [FLAG_EXPORT] = {"export", 0, "DIR",
                     "Write a case for each rule that fired and each violation"},
    [FLAG_GAME] = {"game", 0, "N", "The game's number, from 0"},
    [FLAG_VARIANT] = {"variant", 0, "NAME", "The variant, by name or number (default: base)"},
    [FLAG_WHERE] = {"where", 0, "TEST", "A test of a column, such as outcome=draw; repeatable"},
    [FLAG_RULE] = {"rule", 0, "ID", "Only games in which this rule fired"},
    [FLAG_LIMIT] = {"limit", 0, "N", "Stop after this many games are found"},
    [FLAG_FORMAT] = {"format", 0, "FORMAT",
                     "text, json or html; for a report also markdown, csv or experiment",
                     "text markdown html json csv experiment"},
    [FLAG_LANG] = {"lang", 0, "LANG", "The language: en or es", "en es"},
    [FLAG_FLOOR] = {"floor", 0, "NS", "Also give times in floors of this many nanoseconds"},
    [FLAG_JSON] = {"json", 0, NULL, "Print JSON"},
    [FLAG_QUIET] = {"quiet", 'q', NULL, "No progress bar and no notes"},
    [FLAG_HELP] = {"help", 'h', NULL, "Show this help"},
};

#define WITH(flag) (UINT64_C(1) << FLAG_##flag)
#define PRINTS (WITH(JSON) | WITH(QUIET) | WITH(HELP))
#define SPEAKS (PRINTS | WITH(LANG))
#define PLAYS (WITH(GAMES) | WITH(SEED) | WITH(THREADS) | WITH(SET))
#define STORES (SPEAKS | WITH(OUTPUT) | WITH(FORCE) | WITH(NO_REPORT) | WITH(STRICT))
#define RENDERS (SPEAKS | WITH(FORMAT) | WITH(OUTPUT))

const Command command_table[] = {
    {"init", "GAME [FILE]", "Write a commented starter experiment", 1, 2,
     WITH(FORCE) | WITH(QUIET) | WITH(HELP), command_init},
    {"describe", "[GAME]", "List the games, or a game's roles, options, bots, metrics and rules", 0,
     1, SPEAKS, command_describe},
    {"run", "EXPERIMENT", "Play, write results/NAME.h5 and .html, and print the summary", 1, 1,
     PLAYS | STORES | WITH(PRECISION) | WITH(STUDY) | WITH(SHARD), command_run},
    {"tune", "EXPERIMENT", "Search for set-ups that meet the targets", 1, 1, PLAYS | STORES,
     command_tune},
    {"report", "RESULTS", "Write a results file up as text, Markdown, HTML, JSON or CSV", 1, 1,
     RENDERS, command_report},
    {"find", "RESULTS", "List the numbers of the games that match", 1, 1,
     PRINTS | WITH(WHERE) | WITH(RULE) | WITH(VARIANT) | WITH(LIMIT) | WITH(THREADS), command_find},
    {"replay", "RESULTS", "Tell the story of one game, from a results file or an experiment", 1, 1,
     RENDERS | WITH(GAME) | WITH(VARIANT) | WITH(SEED) | WITH(SET) | WITH(STUDY) | WITH(CHAOS),
     command_replay},
    {"audit", "EXPERIMENT", "Play with every invariant on, and print rule coverage", 1, 1,
     SPEAKS | PLAYS | WITH(STUDY) | WITH(CHAOS) | WITH(EXPORT), command_audit},
    {"check", "PATH...", "Run case files, or folders of them, against what they expect", 1,
     ANY_NUMBER, SPEAKS, command_check},
    {"resolve", "FILE", "Print each case's result as a line of JSON; - reads standard input", 1, 1,
     PRINTS, command_resolve},
    {"merge", "SHARD... -o FILE", "Join the shards of one experiment", 1, ANY_NUMBER, STORES,
     command_merge},
    {"bench", "[GAME]", "Time fixed workloads on one core, and print their digests", 0, 1,
     PRINTS | WITH(FLOOR) | WITH(GAMES), command_bench},
};

const int command_count = COUNT_OF(command_table);
