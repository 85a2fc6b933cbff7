/* Text into HTML and SVG. */
#pragma once

#include "core/text.h"

/* Adds text that is safe inside an element or a quoted attribute. Control characters become
 * spaces, and bytes that are not UTF-8 the replacement character. */
void markup_add(Text *out, const char *text);

/* Adds <tag attributes>text</tag>. Only `text` is escaped; `attributes` may be empty. */
void markup_element(Text *out, const char *tag, const char *attributes, const char *text);

/* Adds a <pre> that keeps the text's line ends. */
void markup_lines(Text *out, const char *text);

#define SVG_TEXT_SIZE 12.0

/* About how wide a label is in type of that size. */
double svg_text_width(const char *text);

/* The style sheet that every page starts from: the colours in light, dark and print, the type, and
 * the classes of board.h. */
extern const char markup_theme[];
