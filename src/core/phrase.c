#include "core/phrase.h"

#include <string.h>

const char *phrase_in(Phrase phrase, Language language) {
    if (language == LANGUAGE_ES && phrase.es) return phrase.es;
    return phrase.en ? phrase.en : "";
}

const char *name_in(const Name *name, Language language) {
    if (language == LANGUAGE_CODE || !name->en) return name->id;
    return phrase_in((Phrase){name->en, name->es}, language);
}

int names_index(Names names, const char *id) {
    for (int i = 0; i < names.count; i++)
        if (*names.items[i].id == *id && strcmp(names.items[i].id, id) == 0) return i;
    return -1;
}

/* The blank whose `{name}` starts at `at`, or null. */
static const Blank *blank_at(const char *at, const Blank *blanks, int count) {
    if (*at != '{') return NULL;
    for (int i = 0; i < count; i++) {
        size_t length = strlen(blanks[i].name);
        if (strncmp(at + 1, blanks[i].name, length) == 0 && at[length + 1] == '}')
            return &blanks[i];
    }
    return NULL;
}

void phrase_fill(Text *out, Phrase phrase, Language language, const Blank *blanks, int count) {
    const char *at = phrase_in(phrase, language);
    while (*at) {
        const Blank *blank = blank_at(at, blanks, count);
        size_t length = blank ? strlen(blank->name) + 2 : 1 + strcspn(at + 1, "{");
        if (blank)
            text_add(out, blank->value);
        else
            text_add_bytes(out, at, length);
        at += length;
    }
}
