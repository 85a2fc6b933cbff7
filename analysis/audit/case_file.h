/* The text of an exported case. */
#pragma once

#include "analysis/audit/shrink.h"

/* Names the case, and adds its result as `expect`. `origin` says which game it came from. */
void case_file_write(Text *out, const Subject *subject, const Tree *whole, const char *origin);

/* Whether there is nothing at `path`, or a file that an export wrote. */
bool case_file_may_replace(const char *path);
