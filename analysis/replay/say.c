#include "analysis/replay/say.h"

#include <string.h>

const char *say_phrase(Phrase phrase, Language language, const Blank *blanks, int count,
                       Arena *arena) {
    Text text = {0};
    phrase_fill(&text, phrase, language, blanks, count);
    return text_keep(&text, arena);
}

void say_indented(Text *out, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n") + 1;
        if (length > 1) text_add(out, "  ");
        text_add_bytes(out, lines, length);
        lines += length;
    }
}
