/* The sentence catalogue: compiled-in text, English beside Spanish, with named blanks. */
#pragma once

#include "core/text.h"

/* LANGUAGE_CODE asks for canonical ids, as JSON and CSV carry them; a Phrase gives English. */
typedef enum { LANGUAGE_EN, LANGUAGE_ES, LANGUAGE_CODE } Language;

/* Text for people. It may hold blanks: "{actor} heals {target}." A null `es` reads as `en`. */
typedef struct Phrase {
    const char *en, *es;
} Phrase;

/* A thing that users name and reports print. Input matches any of its spellings. */
typedef struct Name {
    const char *id;      /* canonical: serial_killer */
    const char *en, *es; /* as printed: Serial Killer, Asesino en Serie. Null reads as `id` */
    const char *aliases; /* further spellings, parted by `|`, or null */
} Name;

typedef struct Names {
    const Name *items;
    int count;
} Names;

/* Initialises Names, or any other {items, count} table, from an array. */
#define TABLE_OF(array)                                                                            \
    { (array), (int)(sizeof(array) / sizeof((array)[0])) }

typedef struct Blank {
    const char *name, *value;
} Blank;

const char *phrase_in(Phrase phrase, Language language);
const char *name_in(const Name *name, Language language);

/* The index of the name whose id is exactly `id`, or -1. input/names.h matches what users type. */
int names_index(Names names, const char *id);

/* Adds the phrase with its blanks filled. Values are never searched for further blanks. */
void phrase_fill(Text *out, Phrase phrase, Language language, const Blank *blanks, int count);
