#include "analysis/replay/say.h"

#include <string.h>

const char *say_keep(Text *text, Arena *arena) {
    const char *kept = arena_copy_text(arena, text_string(text), text->length);
    text_free(text);
    return kept;
}

const char *say_phrase(Phrase phrase, Language language, const Blank *blanks, int count,
                       Arena *arena) {
    Text text = {0};
    phrase_fill(&text, phrase, language, blanks, count);
    return say_keep(&text, arena);
}

void say_indented(Text *out, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n") + 1;
        if (length > 1) text_add(out, "  ");
        text_add_bytes(out, lines, length);
        lines += length;
    }
}
