#include "store/ranks.h"

#include <stdlib.h>
#include <string.h>

#include "core/scope.h"

int ranks_own(void) {
    return scope_current()->rank;
}

int ranks_count(void) {
    return scope_current()->rank_count ? scope_current()->rank_count : 1;
}

#ifdef HAS_MPI

#include <mpi.h>

/* Starting MPI alone takes a good part of a second, so a plain command does without. */
bool ranks_start(void) {
    if (!getenv("OMPI_COMM_WORLD_SIZE") && !getenv("PMIX_RANK") && !getenv("PMI_RANK")) return true;
    int provided;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &scope_current()->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &scope_current()->rank_count);
    return true;
}

void ranks_finish(void) {
    if (scope_current()->rank_count) MPI_Finalize();
    scope_current()->rank_count = 0;
}

void ranks_share(void *bytes, size_t length) {
    if (scope_current()->rank_count) MPI_Bcast(bytes, (int)length, MPI_BYTE, 0, MPI_COMM_WORLD);
}

void ranks_sum(uint64_t *words, size_t count) {
    if (scope_current()->rank_count)
        MPI_Allreduce(MPI_IN_PLACE, words, (int)count, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
}

#else

bool ranks_start(void) {
    const char *launched = getenv("OMPI_COMM_WORLD_SIZE");
    return !launched || strcmp(launched, "1") == 0;
}

void ranks_finish(void) {}

void ranks_share(void *bytes, size_t length) {
    (void)bytes, (void)length;
}

void ranks_sum(uint64_t *words, size_t count) {
    (void)words, (void)count;
}

#endif
