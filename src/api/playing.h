/* The steps that every command takes which plays games into results. */
#pragma once

#include "api/call.h"
#include "store/gate.h"
#include "store/store.h"

/* The results file's path without its .h5; or null if there is no file. */
const char *playing_stem(const Call *call);

/* For a file that balanza names and writes beside the results. */
Gate playing_gate_beside(const Call *call, const char *path);

/* The experiment is null after an error. */
RunRequest playing_request(const Call *call);

/* Joins the other processes of an MPI launcher, if the call asks for that. End with ranks_finish().
 */
bool playing_join_ranks(const Call *call, const RunRequest *request);

/* Into the request's file, or in memory if it has none. */
bool playing_play(const Call *call, const RunRequest *request, Results *results);

/* Writes the page, prints the summary, and holds the results to "strict". */
balanza_status playing_present(Call *call, const Results *results);
