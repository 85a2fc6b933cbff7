/* Writing files so that a crash or a full disk leaves the old contents or the new, never part. */
#pragma once

#include "core/errors.h"

/* Makes the folder and any missing parents. */
bool files_make_folder(const char *path, Errors *errors);
bool files_make_parent(const char *path, Errors *errors);

/* Flushes the finished file `temporary` to the disk and renames it over `path`. */
bool files_commit(const char *temporary, const char *path, Errors *errors);

/* Replaces the file, making its folder if need be. A link, device or pipe is written in place. */
bool files_write(const char *path, const void *bytes, size_t length, Errors *errors);

/* Reports "cannot DOING PATH" with the cause that errno holds, and returns false. */
bool files_fail(const char *doing, const char *path, Errors *errors);
