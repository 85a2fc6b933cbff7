/* Inside brackets a comma always separates. This finds the ones that look meant as part of a
 * number, as in [0,45, 0,55] or {max: 0,45}, so that they are refused and not misread. */
#pragma once

#include "input/tree.h"

/* Takes a list or map that was written in brackets, and drops the stray keys of a map. */
void commas_check(Tree *tree, Errors *errors);
