/* The words for an event's fields. */
#include <stdio.h>

#include "games/machiavelli/show/show.h"

static const Name units[UNIT_TYPES] = {{"army", "the army", "el ejército"},
                                       {"fleet", "the fleet", "la flota"},
                                       {"garrison", "the garrison", "la guarnición"}};
static const Name new_units[UNIT_TYPES] = {{"army", "an army", "un ejército"},
                                           {"fleet", "a fleet", "una flota"},
                                           {"garrison", "a garrison", "una guarnición"}};
static const Name seasons[SEASONS] = {{"spring", "Spring", "primavera"},
                                      {"summer", "Summer", "verano"},
                                      {"autumn", "Autumn", "otoño"}};
static const Name items[ITEM_KINDS] = {
    {"transfer", "a transfer", "una transferencia"},
    {"assassination", "an assassination", "un asesinato"},
    {"bribe", "a bribe", "un soborno"},
    {"relief", "relief", "un socorro"},
    {"recruitment", "a recruit", "un reclutamiento"},
};

static const Name nobody = {"neutral", "the neutrals", "los neutrales"};

static const char *word_for(Names names, int64_t index, Language language) {
    return index >= 0 && index < names.count ? name_in(&names.items[index], language) : "";
}

/* Unpacks what view_explain packed. */
static void spell_reason(const Campaign *campaign, int64_t value, Language language, Text *out) {
    const Map *map = &campaign->atlas->map;
    int rival = (int)(value >> 16 & 0xff);
    char number[24];
    snprintf(number, sizeof number, "%lld", (long long)(value >> 24));
    const Blank blanks[] = {
        {"province", word_for(map->provinces, value >> 8 & 0xff, language)},
        {"rival",
         rival == NO_POWER ? name_in(&nobody, language) : word_for(map->powers, rival, language)},
        {"number", number},
    };
    Phrase phrase = {word_for(campaign->policy->reasons, value & 0xff, language), NULL};
    phrase_fill(out, phrase, language, blanks, COUNT_OF(blanks));
}

/* Unpacks what place_field packed. */
static void spell_place(const Map *map, int64_t value, Language language, Text *out) {
    int province = (int)(value & 0xff), coast = (int)(value >> 8);
    text_add(out, word_for(map->provinces, province, language));
    if (!coast) return;
    const char *name = word_for(map->coasts[province], coast - 1, language);
    text_format(out, language == LANGUAGE_CODE ? "/%s" : " (%s)", name);
}

void mach_spell(const Plan *plan, int type, int64_t value, Language language, Text *out) {
    const Campaign *campaign = plan->data;
    const Names words[] = {
        [FIELD_POWER] = campaign->atlas->map.powers,

        [FIELD_UNIT] = TABLE_OF(units),
        [FIELD_NEW_UNIT] = TABLE_OF(new_units),
        [FIELD_SEASON] = TABLE_OF(seasons),
        [FIELD_ITEM] = TABLE_OF(items),
    };
    if (type == FIELD_REASON)
        spell_reason(campaign, value, language, out);
    else if (type == FIELD_PROVINCE)
        spell_place(&campaign->atlas->map, value, language, out);
    else if (type == FIELD_POWER && value == NO_POWER)
        text_add(out, name_in(&nobody, language));
    else
        text_add(out, word_for(words[type], value, language));
}
