/* The words for each field of an event. */
#include "games/mafia/setup/plan.h"
#include "games/mafia/show/show.h"

const Name mafia_notice_names[NOTICE_COUNT] = {
    [NOTICE_JAILED] = {"jailed", "jailed", "encarcelado"},
    [NOTICE_BLACKMAILED] = {"blackmailed", "blackmailed", "chantajeado"},
    [NOTICE_BLOCKED] = {"blocked", "blocked", "bloqueado"},
    [NOTICE_CONTROLLED] = {"controlled", "controlled", "controlado"},
    [NOTICE_TRANSPORTED] = {"transported", "transported", "transportado"},
    [NOTICE_HEALED] = {"healed", "attacked, but healed", "atacado, pero curado"},
    [NOTICE_GUARDED] = {"guarded", "attacked, but guarded", "atacado, pero defendido"},
    [NOTICE_SURVIVED] = {"survived", "attacked, but unharmed", "atacado sin daño"},
};

const Name mafia_result_names[RESULT_COUNT] = {
    [RESULT_NONE] = {"none", "there was no result", "no hubo resultado"},
    [RESULT_SUSPICIOUS] = {"suspicious", "the target is suspicious", "el objetivo es sospechoso"},
    [RESULT_NOT_SUSPICIOUS] = {"not_suspicious", "the target is not suspicious",
                               "el objetivo no es sospechoso"},
    [RESULT_GROUP] = {"group", "the target is one of {what}",
                      "el objetivo es uno de estos: {what}"},
    [RESULT_ROLE] = {"role", "the target is the {what}", "el objetivo es {what}"},
    [RESULT_VISITORS] = {"visitors", "the target was visited by {what}",
                         "visitas al objetivo: {what}"},
    [RESULT_VISION] = {"vision", "a vision showed {what}", "una visión mostró a {what}"},
    [RESULT_VISITED] = {"visited", "the target visited {what}", "el objetivo visitó a {what}"},
    [RESULT_SAME] = {"same", "the target checks the same as {what}",
                     "el objetivo da lo mismo que {what}"},
    [RESULT_DIFFERENT] = {"different", "the target checks differently from {what}",
                          "el objetivo da distinto que {what}"},
    [RESULT_SPIED] = {"spied", "the Mafia visited {what} and chose to kill {target}",
                      "visitas de la Mafia: {what}; víctima elegida: {target}"},
    [RESULT_PATIENT_ATTACKED] = {"patient_attacked", "the patient was attacked",
                                 "el paciente fue atacado"},
    [RESULT_TARGET_SURVIVED] = {"target_survived", "the target survived", "el objetivo sobrevivió"},
    [RESULT_FAILED] = {"failed", "the action failed", "la acción falló"},
};

static const Name speeches[] = {
    [SPEECH_TALK] = {"talk", "says", "dice"},
    [SPEECH_DEFENCE] = {"defence", "says on trial", "dice en el juicio"},
    [SPEECH_WILL] = {"will", "left in the will", "dejó en su testamento"},
    [SPEECH_JAIL] = {"jail", "says in jail", "dice en la cárcel"},
    [SPEECH_SEANCE] = {"seance", "says in a séance", "dice en una sesión"},
};

typedef struct Speller {
    const MafiaPlan *plan;
    const MafiaCast *cast;
    Language language;
} Speller;

typedef void (*SpellItem)(Speller speller, int64_t item, Text *out);

static int byte_of(int64_t value, int index) {
    return (int)(value >> 8 * index & 0xff);
}

static void add(Speller speller, Text *out, const char *en, const char *es, const char *code) {
    text_add(out, speller.language == LANGUAGE_CODE
                      ? code
                      : phrase_in((Phrase){en, es}, speller.language));
}

static void spell_role(Speller speller, int64_t role, Text *out) {
    if (role < speller.cast->role_count)
        text_add(out, name_in(&speller.cast->role_names[role], speller.language));
}

static void spell_player(Speller speller, int64_t player, Text *out) {
    int seat = byte_of(player, 0), role = byte_of(player, 1) - 1;
    if (player == NOBODY) {
        add(speller, out, "nobody", "nadie", "nobody");
        return;
    }
    if (speller.plan->player_names)
        text_add(out, speller.plan->player_names[seat]);
    else
        text_format(out, "%s%d",
                    speller.language == LANGUAGE_CODE ? "p"
                    : speller.language == LANGUAGE_ES ? "Jugador "
                                                      : "Player ",
                    seat + 1);
    if (role >= 0 && speller.language != LANGUAGE_CODE)
        text_format(out, " (%s)", name_in(&speller.cast->role_names[role], speller.language));
}

static void spell_cause(Speller speller, int64_t cause, Text *out) {
    const Name *name = &speller.cast->cause_names[cause];
    if (cause < FATE_SURVIVED)
        add(speller, out, mafia_released_blows[cause].en, mafia_released_blows[cause].es, name->id);
    else if (speller.cast->lovers != NO_SIDE && cause == speller.cast->heartbreak)
        add(speller, out, "heartbreak", "la pena de amor", name->id);
    else if (speller.language == LANGUAGE_CODE)
        text_add(out, name->id);
    else
        phrase_fill(out, (Phrase){"an attack by the {killer}", "un ataque de {killer}"},
                    speller.language, &(Blank){"killer", name_in(name, speller.language)}, 1);
}

static void spell_number(Speller speller, int64_t seat, Text *out) {
    (void)speller;
    text_format(out, "%d", (int)seat + 1);
}

static void spell_set(Speller speller, uint64_t set, SpellItem spell_item, Text *out) {
    int left = bits_count(set);
    FOR_EACH_BIT (item, set) {
        spell_item(speller, item, out);
        if (--left == 1)
            add(speller, out, " and ", " y ", " ");
        else if (left)
            add(speller, out, ", ", ", ", " ");
    }
}

static void spell_seats(Speller speller, Seats seats, Text *out) {
    bool numbered =
        mafia_several(seats) && !speller.plan->player_names && speller.language != LANGUAGE_CODE;
    if (!seats) add(speller, out, "nobody", "nadie", "");
    if (numbered) add(speller, out, "Players ", "Jugadores ", "");
    spell_set(speller, seats, numbered ? spell_number : spell_player, out);
}

/* Adds a name whose words hold two blanks, and frees them. A code is followed by their values. */
static void fill(Speller speller, const Name *name, const char *first_blank, Text *first,
                 const char *second_blank, Text *second, Text *out) {
    Blank blanks[] = {{first_blank, text_string(first)}, {second_blank, text_string(second)}};
    if (speller.language == LANGUAGE_CODE)
        text_format(out, "%s%s%s%s%s", name->id, first->length ? " " : "", blanks[0].value,
                    second->length ? " " : "", blanks[1].value);
    else
        phrase_fill(out, (Phrase){name->en, name->es}, speller.language, blanks, 2);
    text_free(first);
    text_free(second);
}

static void spell_deed(Speller speller, int64_t deed, Text *out) {
    const MafiaAbility *ability = &speller.cast->abilities[byte_of(deed, 0)];
    int target = byte_of(deed, 1) - 1, second = byte_of(deed, 2) - 1;
    Text first_text = {0}, second_text = {0};
    if (ability->aim < AIM_SELF)
        spell_player(speller, target, &first_text);
    else
        add(speller, &first_text, ability->aim == AIM_WARD ? "the ward" : "themselves",
            ability->aim == AIM_WARD ? "su protegido" : "sí mismo", "");
    if (ability->does & EFFECTS_ON_TWO) spell_player(speller, second, &second_text);
    if (ability->does & EFFECT(HYPNOTISE) && second != NOBODY)
        text_add(&second_text, name_in(&mafia_notice_names[second], speller.language));
    fill(speller, &ability->name, "target", &first_text, "second", &second_text, out);
}

static void spell_finding(Speller speller, int64_t finding, Text *out) {
    int result = byte_of(finding, 0), value = byte_of(finding, 1);
    Text what = {0}, target = {0};
    if (result == RESULT_GROUP)
        spell_set(speller, cast_group(speller.cast, value), spell_role, &what);
    if (result == RESULT_ROLE) spell_role(speller, value, &what);
    if (result >= RESULT_VISITORS && result <= RESULT_SPIED)
        spell_seats(speller, (Seats)(finding >> 24), &what);
    if (result == RESULT_SPIED) spell_player(speller, byte_of(finding, 2) - 1, &target);
    fill(speller, &mafia_result_names[result], "target", &target, "what", &what, out);
}

static void spell_blow(Speller speller, int64_t blow, Text *out) {
    spell_cause(speller, byte_of(blow, 0), out);
    if (!(blow >> 8)) return;
    add(speller, out, " from ", " a manos de ", " ");
    spell_player(speller, (blow >> 8) - 1, out);
}

static void spell_reason(Speller speller, int64_t packed, Text *out) {
    const MafiaReason *reason = &speller.plan->policy->reasons[packed & 0xffff];
    int seat = byte_of(packed, 2) - 1;
    Text target = {0}, role = {0}, number = {0};
    spell_player(speller, seat, &target);
    spell_role(speller, byte_of(packed, 3), &role);
    text_format(&number, "%d", (int)(packed >> 32));
    Blank blanks[] = {{"target", text_string(&target)},
                      {"role", text_string(&role)},
                      {"number", text_string(&number)}};
    if (speller.language != LANGUAGE_CODE)
        phrase_fill(out, reason->text, speller.language, blanks, COUNT_OF(blanks));
    else
        text_format(out, "%s%s%s", reason->id, seat == NOBODY ? "" : " ",
                    seat == NOBODY ? "" : blanks[0].value);
    text_free(&target);
    text_free(&role);
    text_free(&number);
}

void mafia_spell(const Plan *plan, int type, int64_t value, Language language, Text *out) {
    Speller speller = {plan->data, &((const MafiaPlan *)plan->data)->setup.cast, language};
    switch (type) {
    case FIELD_PLAYER: spell_player(speller, value, out); break;
    case FIELD_SEATS: spell_seats(speller, (Seats)value, out); break;
    case FIELD_ROLE: spell_role(speller, value, out); break;
    case FIELD_SIDE: text_add(out, name_in(&speller.cast->side_names[value], language)); break;
    case FIELD_CAUSES: spell_set(speller, (uint64_t)value, spell_cause, out); break;
    case FIELD_NOTICE: text_add(out, name_in(&mafia_notice_names[value], language)); break;
    case FIELD_SPEECH: text_add(out, name_in(&speeches[value], language)); break;
    case FIELD_DEED: spell_deed(speller, value, out); break;
    case FIELD_FINDING: spell_finding(speller, value, out); break;
    case FIELD_BLOW: spell_blow(speller, value, out); break;
    default: spell_reason(speller, value, out); break;
    }
}
