/* Option tables. One row says how a rule option or bot parameter is read, shown and studied. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/phrase.h"

/* Each names what its field holds. A field is an int32_t, but for OPTION_SET. */
typedef enum {
    OPTION_FLAG,       /* 0 or 1 */
    OPTION_WHOLE,      /* the number */
    OPTION_HUNDREDTHS, /* 8.5 as 850 */
    OPTION_PERCENT,    /* 4% as 400; users must write the % */
    OPTION_CHOICE,     /* an index into `choices` */
    OPTION_SET,        /* a uint64_t with a bit for each of `choices` */
} OptionType;

typedef struct Option {
    const char *name; /* a dot nests it: `upkeep.army` */
    OptionType type;
    size_t offset;    /* of its field in the table's struct */
    int64_t fallback; /* the default, as the field holds it */
    int32_t min, max; /* for numbers, as the field holds them */
    Names choices;
    Name word; /* optional: a word such as `unlimited` that stands for `word_value` */
    int32_t word_value;
    Phrase help;
    const char *advice; /* optional: follows the message about a name that a set does not hold */
    /* Of a bot's parameter: a change that matters, as the field holds it. It sizes the first moves
     * of `train`, which leaves a parameter alone if this is 0. */
    int32_t step;
    /* It only tells one set-up from another, so `train` has no use for it on a single one. */
    bool spans_setups;
} Option;

/* A named bundle of values, written as a user would write them: "{guilt: none, bullets: 2}". */
typedef struct Preset {
    Name name;
    const char *values;
    Phrase help;
} Preset;

typedef struct Presets {
    const Preset *items;
    int count;
} Presets;

typedef struct OptionTable {
    const Option *items;
    int count;
    size_t size;     /* of the struct that the options fill */
    Presets presets; /* the first is the default; of a bot table, these are the levels */
    /* Or null: YAML that goes over the rows' defaults and under every preset. It is for weights
     * that `make weights` fits and keeps in a data file. */
    const char *defaults;
} OptionTable;
