/* Plays a Mafia list in memory, prints its summary, and tells the story of the first game that the
 * Mafia won. Build it against an installed balanza:
 *
 *     cc first_loss.c $(pkg-config --cflags --libs balanza) -o first_loss
 */
#include <balanza.h>
#include <stdio.h>
#include <stdlib.h>

static const char experiment[] = "game: mafia\n"
                                 "setup: {roles: {villager: 6, sheriff: 1, goon: 2}}\n";

static int show_progress(void *data, uint64_t done, uint64_t wanted) {
    (void)data;
    fprintf(stderr, "%.0f%%\n", 100.0 * (double)done / (double)(wanted ? wanted : done));
    return 0; /* anything else would cancel */
}

static balanza_status tell_first_loss(balanza_context *context, const balanza_results *results) {
    balanza_status status =
        balanza_find(context, results, (const char *[]){"where=outcome=mafia", "limit=1", NULL});
    if (status != BALANZA_OK || !*balanza_output(context)) return status;
    char game[32];
    snprintf(game, sizeof game, "game=%lld", strtoll(balanza_output(context), NULL, 10));
    status = balanza_replay(context, results, (const char *[]){game, NULL});
    fputs(balanza_output(context), stdout);
    return status;
}

int main(void) {
    balanza_context *context = balanza_open();
    if (!context) return EXIT_FAILURE;
    balanza_set_callbacks(context, &(balanza_callbacks){.progress = show_progress});

    balanza_results *results;
    balanza_status status =
        balanza_run(context, experiment, (const char *[]){"games=2000", NULL}, &results);
    fputs(balanza_output(context), stdout);
    if (status == BALANZA_OK) status = tell_first_loss(context, results);
    fputs(balanza_errors(context), stderr);

    balanza_free_results(results);
    balanza_close(context);
    return (int)status;
}
