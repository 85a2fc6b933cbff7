/* Files and folders. Files are written so that a crash or a full disk leaves the old contents or
 * the new, never part. */
#pragma once

#include "core/errors.h"
#include "input/tree.h"

#include <stdio.h>

/* Makes the folder and any missing parents. */
bool files_make_folder(const char *path, Errors *errors);

/* Flushes the finished file `temporary` to the disk and renames it over `path`, whose mode and
 * owner it takes. */
bool files_commit(const char *temporary, const char *path, Errors *errors);

/* Replaces the file, making its folder if need be. A link, device or pipe is written in place. */
bool files_write(const char *path, const void *bytes, size_t length, Errors *errors);

/* Reports "cannot DOING PATH" with the cause that errno holds, and returns false. */
bool files_fail(const char *doing, const char *path, Errors *errors);

/* As fopen(). The file is closed by memory_free(), and by running out of memory. */
FILE **files_open(const char *path, const char *mode);

/* Closes a file that was written. False, with errno set, if any write to it failed. */
bool files_close(FILE **file);

/* False for an empty file, which only keeps a place, as for a missing one. */
bool files_hold_something(const char *path);

/* Adds the whole file. False, with errno set, if it cannot be read. */
bool files_read(const char *path, Text *bytes);

/* The names in a folder that start with no dot, in byte order. Null, with errno set, on a failure.
 */
Tree *files_list(const char *folder, Arena *arena);

/* Where a symbolic link leads, whether or not anything is there yet. */
const char *files_behind_link(const char *path, Arena *arena);
