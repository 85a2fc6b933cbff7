/* Variable-length text, read out of HDF5's global heap. That heap is the one part of a file's
 * structure with no checksum, and the library crashes on a damaged size in it. So the library is
 * asked only where a text lies, and the heap is walked here. */
#pragma once

#include <hdf5.h>

#include "core/memory.h"

/* The text of a single-valued attribute or dataset of variable-length text. Null if damaged. */
const char *heap_read_text(hid_t object, Arena *arena);
