/* The words that fill the blanks of an event's sentence. */
#include "games/fresa/show/show.h"

static void spell_who(const FresaPlan *plan, int who, Language language, Text *out) {
    static const Name others[] = {{"ball", "the ball", "la pelota"},
                                  {"player", "the player", "el jugador"}};
    if (who >= FRESA_NOBODY)
        text_add(out, name_in(&others[who - FRESA_NOBODY], language));
    else if (plan->names[who])
        text_add(out, plan->names[who]);
    else if (language == LANGUAGE_CODE)
        text_add(out, fresa_id(who));
    else
        text_format(out, "Fresa %d", who + 1);
}

static void spell_speed(int speed, Language language, Text *out) {
    char point = language == LANGUAGE_ES ? ',' : '.';
    text_format(out, "%d", speed / FRESA_PX);
    if (speed % 10)
        text_format(out, "%c%02d", point, speed % FRESA_PX);
    else if (speed % FRESA_PX)
        text_format(out, "%c%d", point, speed % FRESA_PX / 10);
}

void fresa_spell(const Plan *plan, int type, int64_t value, Language language, Text *out) {
    switch (type) {
    case FRESA_FIELD_WHO: spell_who(plan->data, (int)value, language, out); break;
    case FRESA_FIELD_MODE: text_add(out, name_in(&fresa_mode_names[value], language)); break;
    case FRESA_FIELD_WAY: text_add(out, name_in(&fresa_way_names[value > 0], language)); break;
    case FRESA_FIELD_SPEED: spell_speed((int)value, language, out); break;
    case FRESA_FIELD_CAUSE: text_add(out, name_in(&fresa_cause_names[value], language)); break;
    default: text_add(out, name_in(&fresa_outcome_names[value], language)); break;
    }
}
