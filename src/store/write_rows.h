/* The games and seats columns of a new results file. */
#pragma once

#include "store/file.h"
#include "store/h5.h"

typedef enum { ROWS_WRITTEN, ROWS_SOURCE_FAILED, ROWS_NOT_WRITTEN } RowsWritten;

RowsWritten write_rows(hid_t file, const FileContents *contents);
