/* JSON writes a character beyond U+FFFF as two \u escapes, which libyaml refuses. Each pair is
 * masked before parsing by an escape of the same length, so columns hold, and restored after. */
#pragma once

#include <stdbool.h>

/* Returns whether the line had a pair. */
bool surrogates_mask(char *line);

/* Between double quotes a mask becomes its character; elsewhere, the text that it replaced. */
void surrogates_unmask(char *text, bool double_quoted);
