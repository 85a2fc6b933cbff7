/* The processes that mpirun started for one run. Without MPI there is one, and it leads. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Joins the others if this is an MPI build under a launcher. False if the launcher started several
 * processes and this build cannot join them. */
bool ranks_start(void);
void ranks_finish(void);

int ranks_own(void);
int ranks_count(void);

/* The leader alone takes the lock, decides what is played and writes the results file. */
static inline bool ranks_leading(void) {
    return ranks_own() == 0;
}

/* Every rank calls these together. The first gives them all the leader's bytes. */
void ranks_share(void *bytes, size_t length);
void ranks_sum(uint64_t *words, size_t count);
