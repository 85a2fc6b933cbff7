/* The one gate for every file that balanza writes for a user. Unless forced, it lets nothing
 * replace results, an experiment, a case or a map, nor a file that the user did not name and that
 * balanza did not leave as it is. */
#pragma once

#include "input/tree.h"

/* Formats that balanza does not write, and whose programs would not open what it does. */
#define FOREIGN_ENDINGS "pdf|doc|docx|odt|rtf|xls|xlsx|ods|png|jpg|jpeg|svg"

typedef enum {
    GATE_NEW,     /* named by the user, and replaces nothing: a starter experiment */
    GATE_NAMED,   /* named by the user: a report or a replay, which replaces an earlier one */
    GATE_BESIDE,  /* named by balanza: it replaces only what has a whole seal (core/text.h) */
    GATE_RESULTS, /* a results file, whose earlier contents the run itself judges */
} GateKind;

typedef struct Gate {
    const char *path;
    GateKind kind;
    bool force;
    const Tree *inputs; /* a list of the files that it is made from; or null */
} Gate;

/* Reports why the file may not be written. Ask before long work; gate_write() asks again. */
bool gate_allows(Gate gate, Errors *errors);
bool gate_write(Gate gate, const Text *text, Errors *errors);

/* Makes a folder for files that are to come. */
bool gate_make_folder(const char *path, Errors *errors);

/* Deletes a report that new results have made stale, or warns if it was edited. */
void gate_remove_stale(Gate gate, Errors *errors);
