/* Trees back into text that parses to the same tree. */
#pragma once

#include "input/tree.h"

/* On one line, with no line end. */
void tree_write_json(Text *out, const Tree *tree);

/* As a person would lay it out: blocks, with short lists and maps in brackets. */
void tree_write_yaml(Text *out, const Tree *tree);

/* As YAML in brackets on one line, with no line end. */
void tree_write_inline(Text *out, const Tree *tree);
