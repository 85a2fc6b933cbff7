/* What `tune` and `train` share: both play many trial batches, and end with a few variants that are
 * then played afresh as an ordinary run. */
#pragma once

#include "run/run.h"

/* A search's way to have games played, and its count of them. */
typedef struct Track {
    const Game *game;
    BatchPlayer *player;
    int threads;
    uint64_t seed, games, budget;
    Arena *arena;
    Errors *errors;
    bool stopped; /* by an error or a cancellation; nothing more is played */
} Track;

/* Adds a batch's games to the totals. The track fills in its game, seed and threads. Only the
 * outcomes, roles, metrics and digest are sure to be kept. */
void track_play(Track *track, Batch batch, Totals **totals);

/* What a search hands on to be confirmed. */
typedef struct Findings {
    Variant *variants; /* the first becomes the base */
    int count;
    uint64_t games; /* to play of each */
    Tree *notes;    /* see analysis/report/search_notes.h */
} Findings;

typedef struct Search Search;

struct Search {
    const Experiment *experiment; /* with the key of this search, and not the other's */
    uint64_t budget;
    const void *plan; /* the search's own reading of its key */
    /* `stem` is the results file without its ending, or null. */
    Findings (*find)(const Search *search, Track *track, const char *stem);

    /* The experiments that it writes beside the results, each as the stem and an ending. */
    const char *const *endings;
    int answer_count;
    const char *label, *heading; /* for the user, and for the file's first line */
    /* From the finished results; false if there is none. */
    bool (*answer)(const Search *search, const Results *results, int index, Variant *variant,
                   Arena *arena);
};

/* Reads an experiment's key into a search. Reports every mistake, and plays nothing. */
typedef bool SearchReader(Search *search, const Experiment *experiment, Arena *arena,
                          Errors *errors);

/* Searches, and gives the experiment that confirms what was found. `track` needs its player,
 * threads, arena and errors. Null after an error, or with none if cancelled. */
const Experiment *search_run(const Search *search, Track *track, const char *stem,
                             const Tree **notes);

typedef enum { HOLDS_OTHER, HOLDS_SAME, HOLDS_SMALLER } Holding;

/* Whether results are of this search by this engine, or of the same with a smaller budget. */
Holding search_held_by(const Search *search, const Results *results, Arena *arena);

/* A variant as an experiment in YAML, with only what differs from the defaults. */
void search_write_answer(Text *out, const Search *search, const Variant *answer, Arena *arena);

/* A figure for the notes, to four significant digits. */
Tree *search_figure(double figure, Arena *arena);
