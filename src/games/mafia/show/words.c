/* The words for each field of an event. */
#include "games/mafia/setup/plan.h"
#include "games/mafia/show/show.h"

static const Name deeds[ACT_COUNT] = {
    [ACT_PASS] = {"pass", "stay at home", "no salir de casa"},
    [ACT_CHECK] = {"check", "check {target}", "interrogar a {target}"},
    [ACT_INVESTIGATE] = {"investigate", "investigate {target}", "investigar a {target}"},
    [ACT_WATCH] = {"watch", "watch {target}", "vigilar a {target}"},
    [ACT_BUG] = {"bug", "bug {target}", "poner un micrófono a {target}"},
    [ACT_HEAL] = {"heal", "heal {target}", "curar a {target}"},
    [ACT_GUARD] = {"guard", "guard {target}", "escoltar a {target}"},
    [ACT_CRUSADE] = {"crusade", "stand watch over {target}", "montar guardia junto a {target}"},
    [ACT_TRAP] = {"trap", "set a trap around {target}", "poner una trampa junto a {target}"},
    [ACT_SHOOT] = {"shoot", "shoot {target}", "disparar a {target}"},
    [ACT_HUNT] = {"hunt", "test {target} for a Vampire", "comprobar si {target} es Vampiro"},
    [ACT_JAIL] = {"jail", "jail {target}", "encarcelar a {target}"},
    [ACT_EXECUTE] = {"execute", "jail and execute {target}", "encarcelar y ejecutar a {target}"},
    [ACT_BLOCK] = {"block", "block {target}", "bloquear a {target}"},
    [ACT_SEANCE] = {"seance", "call up {target}", "invocar a {target}"},
    [ACT_REVIVE] = {"revive", "revive {target}", "revivir a {target}"},
    [ACT_TRANSPORT] = {"transport", "swap {target} and {second}",
                       "intercambiar a {target} y {second}"},
    [ACT_KILL] = {"kill", "kill {target}", "matar a {target}"},
    [ACT_AMBUSH] = {"ambush", "ambush the visitors of {target}",
                    "emboscar a quien visite a {target}"},
    [ACT_DISGUISE] = {"disguise", "dress as {target}", "tomar el disfraz de {target}"},
    [ACT_FORGE] = {"forge", "forge the will of {target}", "falsificar el testamento de {target}"},
    [ACT_FRAME] = {"frame", "frame {target}", "incriminar a {target}"},
    [ACT_HYPNOTISE] = {"hypnotise", "make {target} believe they were {second}",
                       "hacer creer a {target} que fue {second}"},
    [ACT_CLEAN] = {"clean", "clean {target}", "limpiar a {target}"},
    [ACT_BLACKMAIL] = {"blackmail", "blackmail {target}", "chantajear a {target}"},
    [ACT_UNMASK] = {"unmask", "unmask {target}", "desenmascarar a {target}"},
    [ACT_HAUNT] = {"haunt", "haunt {target}", "atormentar a {target}"},
    [ACT_CONTROL] = {"control", "send {target} to {second}", "enviar a {target} hacia {second}"},
    [ACT_STAB] = {"stab", "stab {target}", "apuñalar a {target}"},
    [ACT_DOUSE] = {"douse", "douse {target}", "rociar a {target}"},
    [ACT_MAUL] = {"maul", "maul {target}", "despedazar a {target}"},
    [ACT_CRUSH] = {"crush", "crush {target}", "aplastar a {target}"},
    [ACT_REMEMBER] = {"remember", "remember the role of {target}", "recordar el rol de {target}"},
    [ACT_BITE] = {"bite", "bite {target}", "morder a {target}"},
    [ACT_PETRIFY] = {"petrify", "petrify {target}", "petrificar a {target}"},
    [ACT_HEAL_SELF] = {"heal_self", "use a self-heal", "usar una autocura"},
    [ACT_VEST] = {"vest", "wear a vest", "llevar chaleco"},
    [ACT_ALERT] = {"alert", "go on alert", "estar en alerta"},
    [ACT_IGNITE] = {"ignite", "light the fire", "prender fuego"},
    [ACT_GAZE] = {"gaze", "gaze at all visitors", "mirar a todo visitante"},
    [ACT_PROTECT] = {"protect", "protect the ward", "amparar al protegido"},
    [ACT_VISION] = {"vision", "await a vision", "esperar una visión"},
};

static const Name findings[RESULT_COUNT] = {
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
    [SPEECH_JAIL] = {"jail", "tells the Jailor", "dice al Carcelero"},
    [SPEECH_SEANCE] = {"seance", "tells the Medium", "dice a la Médium"},
};

static const Phrase blows[CAUSE_COUNT] = {
    [CAUSE_LYNCH] = {"lynching", "linchamiento"},
    [CAUSE_MAFIA] = {"a Mafia hit", "un golpe de la Mafia"},
    [CAUSE_AMBUSHER] = {"an ambush", "una emboscada"},
    [CAUSE_SERIAL_KILLER] = {"a Serial Killer's knife", "una puñalada de Asesino en Serie"},
    [CAUSE_ARSONIST] = {"fire", "un incendio"},
    [CAUSE_WEREWOLF] = {"a Werewolf's claws", "un zarpazo de Hombre Lobo"},
    [CAUSE_JUGGERNAUT] = {"a Juggernaut's blow", "un golpe de Juggernaut"},
    [CAUSE_VAMPIRE] = {"a bite", "un mordisco"},
    [CAUSE_MEDUSA] = {"Medusa's gaze", "la mirada de Medusa"},
    [CAUSE_JAILOR] = {"an execution", "una ejecución"},
    [CAUSE_VIGILANTE] = {"a Vigilante's shot", "un disparo de Vigilante"},
    [CAUSE_VETERAN] = {"a Veteran's shot", "un disparo de Veterano"},
    [CAUSE_VAMPIRE_HUNTER] = {"a stake", "una estaca"},
    [CAUSE_BODYGUARD] = {"a Bodyguard's counterattack", "un contraataque de Guardaespaldas"},
    [CAUSE_CRUSADER] = {"a Crusader's sword", "una estocada de Cruzado"},
    [CAUSE_TRAP] = {"a trap", "una trampa"},
    [CAUSE_HAUNT] = {"a haunting", "un tormento"},
    [CAUSE_GUARDING] = {"a wound taken on guard", "una herida al escoltar"},
    [CAUSE_GUILT] = {"guilt", "la culpa"},
};

typedef struct Speller {
    const MafiaPlan *plan;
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
    if (role < ROLE_COUNT) text_add(out, name_in(&mafia_role_names[role], speller.language));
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
        text_format(out, " (%s)", name_in(&mafia_role_names[role], speller.language));
}

static void spell_cause(Speller speller, int64_t cause, Text *out) {
    add(speller, out, blows[cause].en, blows[cause].es, mafia_fate_names[cause].id);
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
    int verb = byte_of(deed, 0), target = byte_of(deed, 1) - 1, second = byte_of(deed, 2) - 1;
    Text first_text = {0}, second_text = {0};
    if (verb != ACT_PASS && verb < ACT_HEAL_SELF) spell_player(speller, target, &first_text);
    if (verb == ACT_TRANSPORT || verb == ACT_CONTROL) spell_player(speller, second, &second_text);
    if (verb == ACT_HYPNOTISE && second != NOBODY)
        text_add(&second_text, name_in(&mafia_notice_names[second], speller.language));
    fill(speller, &deeds[verb], "target", &first_text, "second", &second_text, out);
}

static void spell_finding(Speller speller, int64_t finding, Text *out) {
    int result = byte_of(finding, 0), value = byte_of(finding, 1);
    Text what = {0}, target = {0};
    if (result == RESULT_GROUP) spell_set(speller, mafia_group_roles(value), spell_role, &what);
    if (result == RESULT_ROLE) spell_role(speller, value, &what);
    if (result == RESULT_VISITORS || result == RESULT_VISION || result == RESULT_SPIED)
        spell_seats(speller, (Seats)(finding >> 24), &what);
    if (result == RESULT_SPIED) spell_player(speller, byte_of(finding, 2) - 1, &target);
    fill(speller, &findings[result], "target", &target, "what", &what, out);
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
    Speller speller = {plan->data, language};
    switch (type) {
    case FIELD_PLAYER: spell_player(speller, value, out); break;
    case FIELD_SEATS: spell_seats(speller, (Seats)value, out); break;
    case FIELD_ROLE: spell_role(speller, value, out); break;
    case FIELD_SIDE: text_add(out, name_in(&mafia_side_names[value], language)); break;
    case FIELD_CAUSES: spell_set(speller, (uint64_t)value, spell_cause, out); break;
    case FIELD_NOTICE: text_add(out, name_in(&mafia_notice_names[value], language)); break;
    case FIELD_SPEECH: text_add(out, name_in(&speeches[value], language)); break;
    case FIELD_DEED: spell_deed(speller, value, out); break;
    case FIELD_FINDING: spell_finding(speller, value, out); break;
    case FIELD_BLOW: spell_blow(speller, value, out); break;
    default: spell_reason(speller, value, out); break;
    }
}
