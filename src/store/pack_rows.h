/* A round's rows into blocks, compressed on all threads. */
#pragma once

#include "run/round.h"
#include "store/segment.h"

/* Adds the blocks of the round just played, which covered `games`, in the form a segment takes. */
void pack_rows(const Rounds *rounds, const RowPlan *rows, Range games, Text *blocks);
