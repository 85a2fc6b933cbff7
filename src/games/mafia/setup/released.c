/* The names that the first release gave to roles, sides, causes of death and rule ids. Results
 * files and users' scripts rely on them, so they keep their spelling and their numbers. */
#include "games/mafia/setup/released.h"

#include <string.h>

#include "core/memory.h"

const Name mafia_released_roles[RELEASED_ROLES] = {
    {"sheriff", "Sheriff", "Sheriff", "alguacil|comisario|cop|detective"},
    {"investigator", "Investigator", "Investigador", "investigadora|invest"},
    {"lookout", "Lookout", "Vigía", "observador|centinela|lo|watcher"},
    {"spy", "Spy", "Espía"},
    {"psychic", "Psychic", "Psíquica", "psíquico|vidente"},
    {"doctor", "Doctor", "Doctor", "doctora|médico|médica|doc|medic"},
    {"bodyguard", "Bodyguard", "Guardaespaldas", "bg"},
    {"crusader", "Crusader", "Cruzado"},
    {"trapper", "Trapper", "Trampero"},
    {"vigilante", "Vigilante", "Vigilante", "justiciero|vig|vigi"},
    {"veteran", "Veteran", "Veterano", "vet"},
    {"vampire_hunter", "Vampire Hunter", "Cazavampiros", "cazador de vampiros|vh"},
    {"jailor", "Jailor", "Carcelero", "jailer"},
    {"escort", "Escort", "Escort", "acompañante|escolta|roleblocker|rb"},
    {"mayor", "Mayor", "Alcalde", "alcaldesa"},
    {"medium", "Medium", "Médium"},
    {"retributionist", "Retributionist", "Retribucionista", "resucitador|ret|retri"},
    {"transporter", "Transporter", "Transportador", "transportista|trans"},
    {"villager", "Villager", "Aldeano",
     "aldeana|ciudadano|pueblerino|vt|vanilla townie|vanilla town|vanilla|townie|citizen"},
    {"godfather", "Godfather", "Padrino", "gf"},
    {"mafioso", "Mafioso", "Mafioso"},
    {"ambusher", "Ambusher", "Emboscador"},
    {"disguiser", "Disguiser", "Disfrazador", "disfrazado"},
    {"forger", "Forger", "Falsificador"},
    {"framer", "Framer", "Incriminador"},
    {"hypnotist", "Hypnotist", "Hipnotizador", "hipnotista|hypno"},
    {"janitor", "Janitor", "Conserje", "limpiador|jani"},
    {"blackmailer", "Blackmailer", "Chantajista", "bm"},
    {"consigliere", "Consigliere", "Consigliere", "consejero|consig|role cop"},
    {"consort", "Consort", "Consorte", "mafia roleblocker|mafia rb"},
    {"goon", "Goon", "Matón", "esbirro|secuaz|vanilla mafia"},
    {"jester", "Jester", "Bufón"},
    {"executioner", "Executioner", "Verdugo", "ejecutor|exe"},
    {"witch", "Witch", "Bruja", "brujo"},
    {"serial_killer", "Serial Killer", "Asesino en Serie", "sk|asesino serial"},
    {"arsonist", "Arsonist", "Pirómano", "incendiario|arso"},
    {"werewolf", "Werewolf", "Hombre Lobo", "licántropo|ww|werewolves"},
    {"juggernaut", "Juggernaut", "Juggernaut", "coloso|jugg"},
    {"survivor", "Survivor", "Superviviente", "sobreviviente|surv"},
    {"amnesiac", "Amnesiac", "Amnésico", "amnésica|amne"},
    {"guardian_angel", "Guardian Angel", "Ángel Guardián", "ángel de la guarda|ga"},
    {"vampire", "Vampire", "Vampiro", "vamp"},
    {"medusa", "Medusa", "Medusa"},
};

const Name mafia_released_sides[RELEASED_SIDES] = {
    {"town", "Town", "Pueblo"},
    {"mafia", "Mafia", "Mafia"},
    {"vampires", "Vampires", "Vampiros"},
    {"medusa", "Medusa", "Medusa"},
    {"serial_killer", "Serial Killer", "Asesino en Serie", "sk"},
    {"arsonist", "Arsonist", "Pirómano", "incendiario"},
    {"werewolf", "Werewolf", "Hombre Lobo"},
    {"juggernaut", "Juggernaut", "Juggernaut"},
    {"neutral", "Neutral", "Neutral", "neutrals|neutrales"},
};

const Name mafia_released_fates[RELEASED_FATES] = {
    {"lynch", "Lynch", "Linchamiento"},
    {"mafia", "Mafia", "Mafia"},
    {"ambusher", "Ambusher", "Emboscador"},
    {"serial_killer", "Serial Killer", "Asesino en Serie"},
    {"arsonist", "Arsonist", "Pirómano"},
    {"werewolf", "Werewolf", "Hombre Lobo"},
    {"juggernaut", "Juggernaut", "Juggernaut"},
    {"vampire", "Vampire", "Vampiro"},
    {"medusa", "Medusa", "Medusa"},
    {"jailor", "Jailor", "Carcelero"},
    {"vigilante", "Vigilante", "Vigilante"},
    {"veteran", "Veteran", "Veterano"},
    {"vampire_hunter", "Vampire Hunter", "Cazavampiros"},
    {"bodyguard", "Bodyguard", "Guardaespaldas"},
    {"crusader", "Crusader", "Cruzado"},
    {"trap", "Trap", "Trampa"},
    {"haunt", "Haunt", "Tormento"},
    {"guarding", "Died guarding", "Murió escoltando"},
    {"guilt", "Guilt", "Culpa"},
    {"survived", "Survived", "Sobrevivió"},
};

const Phrase mafia_released_blows[FATE_SURVIVED] = {
    {"lynching", "linchamiento"},
    {"a Mafia hit", "un golpe de la Mafia"},
    {"an ambush", "una emboscada"},
    {"a Serial Killer's knife", "una puñalada de Asesino en Serie"},
    {"fire", "un incendio"},
    {"a Werewolf's claws", "un zarpazo de Hombre Lobo"},
    {"a Juggernaut's blow", "un golpe de Juggernaut"},
    {"a bite", "un mordisco"},
    {"Medusa's gaze", "la mirada de Medusa"},
    {"an execution", "una ejecución"},
    {"a Vigilante's shot", "un disparo de Vigilante"},
    {"a Veteran's shot", "un disparo de Veterano"},
    {"a stake", "una estaca"},
    {"a Bodyguard's counterattack", "un contraataque de Guardaespaldas"},
    {"a Crusader's sword", "una estocada de Cruzado"},
    {"a trap", "una trampa"},
    {"a haunting", "un tormento"},
    {"a wound taken on guard", "una herida al escoltar"},
    {"guilt", "la culpa"},
};

/* The dotted rule ids that belong to one role, and not to an effect. */
static const struct {
    const char *role, *moment;
    MafiaRuleId rule;
} special_rules[] = {
    {"lookout", "watch", M_LOOKOUT_SEES},
    {"spy", "bug", M_SPY_BUG},
    {"bodyguard", "vest", M_BODYGUARD_VEST},
    {"veteran", "alert", M_VETERAN_SHOOTS},
    {"vampire_hunter", "hunt", M_HUNTER_FINDS},
    {"vampire_hunter", "stake", M_HUNTER_BITTEN},
    {"vampire_hunter", ON_CHANGE, M_ROLE_1_VIGILANTE},
    {"jailor", "execute", M_JAILOR_EXECUTES},
    {"godfather", ON_DEFENCE, M_GODFATHER_IMMUNE},
    {"godfather", ON_CHECK, M_SHERIFF_GODFATHER},
    {"mafioso", ON_CHANGE, M_ROLE_1_GODFATHER},
    {"ambusher", "ambush", M_AMBUSHER_STRIKES},
    {"jester", "haunt", M_JESTER_HAUNTS},
    {"executioner", ON_CHANGE, M_ROLE_1_JESTER},
    {"serial_killer", "retaliate", M_KILLER_RETALIATES},
    {"serial_killer", ON_DEFENCE, M_KILLER_IMMUNE},
    {"arsonist", "ignite", M_ARSONIST_BURNS},
    {"arsonist", "splash", M_ARSONIST_BLOCKED},
    {"arsonist", ON_CHECK, M_SHERIFF_ARSONIST},
    {"werewolf", "maul", M_WEREWOLF_RAMPAGE},
    {"werewolf", "lurk", M_WEREWOLF_HOME},
    {"werewolf", "hide", M_WEREWOLF_IMMUNE},
    {"juggernaut", "crush", M_JUGGERNAUT_RAMPAGE},
    {"survivor", "vest", M_SURVIVOR_VEST},
    {"guardian_angel", ON_CHANGE, M_ROLE_1_SURVIVOR},
    {"medusa", "gaze", M_MEDUSA_GAZES},
};

int mafia_released_rule(const char *role, const char *moment) {
    for (int i = 0; i < COUNT_OF(special_rules); i++)
        if (*moment == *special_rules[i].moment && !strcmp(moment, special_rules[i].moment) &&
            !strcmp(role, special_rules[i].role))
            return special_rules[i].rule;
    return NO_RULE;
}

const char *mafia_released_hint(int role) {
    if (role >= RELEASED_ROLES || strcmp(mafia_released_roles[role].id, "werewolf") != 0) return "";
    return "; this werewolf is a lone killer, so write 'wolf' for a pack that kills together";
}
