/* The place that a run or a merge writes to, and what earlier work there it may build on. */
#pragma once

#include "store/file.h"
#include "store/store.h"

typedef struct Output {
    const char *path;
    const Experiment *experiment;
    int shard, shard_count;
    bool games_are_fixed; /* a search ranked its finalists on exactly these */
    const char *engine;   /* that plays: this build's, unless an earlier run is only being read */
    Tree *written;        /* the experiment's stored form */
    RowPlan rows;
    Parts parts;
    bool has_file; /* `path` holds games of this experiment, and `file` describes them */
    FileHead file;
    bool has_foreign_parts; /* which --force lets output_begin() delete */
} Output;

/* Touches no file. */
Output output_describe(const char *path, const Experiment *experiment, int shard, int shard_count,
                       Arena *arena);

/* The games that it is asked to hold: all of them, or its shard's. */
Range output_wanted(const Output *output);

/* Takes the lock and looks at what is there. Anything but this experiment from this engine is
 * refused, with what differs, unless `force`. parts_unlock() follows whatever it returns. */
bool output_claim(Output *output, bool force, Arena *arena, Errors *errors);

/* Reports that the path is taken, and returns false. */
bool output_refuse(const char *path, const char *holding, const char *difference, Errors *errors);

/* Makes the folder ready for this experiment's segments. */
bool output_begin(Output *output, Arena *arena, Errors *errors);

/* Null if the stored games belong with this output's; otherwise what differs. */
const char *output_difference(const Output *output, const Provenance *stored, Arena *arena);

/* The head of a results file that holds those games. */
FileHead output_head(const Output *output, Range games, Arena *arena);

/* Parses the experiment that a file keeps. Null after an error. */
const Experiment *stored_experiment(const Provenance *stored, const char *path, Arena *arena,
                                    Errors *errors);

/* Reports a results file that is read-only, unless `force`. */
bool output_may_change(const char *path, bool force, Errors *errors);
