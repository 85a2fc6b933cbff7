#include "games/mafia/setup/names.h"

const Name mafia_role_names[ROLE_COUNT] = {
    [ROLE_SHERIFF] = {"sheriff", "Sheriff", "Sheriff", "alguacil|comisario"},
    [ROLE_INVESTIGATOR] = {"investigator", "Investigator", "Investigador", "investigadora"},
    [ROLE_LOOKOUT] = {"lookout", "Lookout", "Vigía", "observador|centinela"},
    [ROLE_SPY] = {"spy", "Spy", "Espía"},
    [ROLE_PSYCHIC] = {"psychic", "Psychic", "Psíquica", "psíquico|vidente"},
    [ROLE_DOCTOR] = {"doctor", "Doctor", "Doctor", "doctora|médico|médica"},
    [ROLE_BODYGUARD] = {"bodyguard", "Bodyguard", "Guardaespaldas", "bg"},
    [ROLE_CRUSADER] = {"crusader", "Crusader", "Cruzado"},
    [ROLE_TRAPPER] = {"trapper", "Trapper", "Trampero"},
    [ROLE_VIGILANTE] = {"vigilante", "Vigilante", "Vigilante", "justiciero"},
    [ROLE_VETERAN] = {"veteran", "Veteran", "Veterano"},
    [ROLE_VAMPIRE_HUNTER] = {"vampire_hunter", "Vampire Hunter", "Cazavampiros",
                             "cazador de vampiros"},
    [ROLE_JAILOR] = {"jailor", "Jailor", "Carcelero", "jailer"},
    [ROLE_ESCORT] = {"escort", "Escort", "Escort", "acompañante|escolta"},
    [ROLE_MAYOR] = {"mayor", "Mayor", "Alcalde", "alcaldesa"},
    [ROLE_MEDIUM] = {"medium", "Medium", "Médium"},
    [ROLE_RETRIBUTIONIST] = {"retributionist", "Retributionist", "Retribucionista", "resucitador"},
    [ROLE_TRANSPORTER] = {"transporter", "Transporter", "Transportador", "transportista"},
    [ROLE_VILLAGER] = {"villager", "Villager", "Aldeano", "aldeana|ciudadano|pueblerino"},
    [ROLE_GODFATHER] = {"godfather", "Godfather", "Padrino", "gf"},
    [ROLE_MAFIOSO] = {"mafioso", "Mafioso", "Mafioso"},
    [ROLE_AMBUSHER] = {"ambusher", "Ambusher", "Emboscador"},
    [ROLE_DISGUISER] = {"disguiser", "Disguiser", "Disfrazador", "disfrazado"},
    [ROLE_FORGER] = {"forger", "Forger", "Falsificador"},
    [ROLE_FRAMER] = {"framer", "Framer", "Incriminador"},
    [ROLE_HYPNOTIST] = {"hypnotist", "Hypnotist", "Hipnotizador", "hipnotista"},
    [ROLE_JANITOR] = {"janitor", "Janitor", "Conserje", "limpiador"},
    [ROLE_BLACKMAILER] = {"blackmailer", "Blackmailer", "Chantajista"},
    [ROLE_CONSIGLIERE] = {"consigliere", "Consigliere", "Consigliere", "consejero"},
    [ROLE_CONSORT] = {"consort", "Consort", "Consorte"},
    [ROLE_GOON] = {"goon", "Goon", "Matón", "esbirro|secuaz"},
    [ROLE_JESTER] = {"jester", "Jester", "Bufón"},
    [ROLE_EXECUTIONER] = {"executioner", "Executioner", "Verdugo", "ejecutor"},
    [ROLE_WITCH] = {"witch", "Witch", "Bruja", "brujo"},
    [ROLE_SERIAL_KILLER] = {"serial_killer", "Serial Killer", "Asesino en Serie",
                            "sk|asesino serial"},
    [ROLE_ARSONIST] = {"arsonist", "Arsonist", "Pirómano", "incendiario"},
    [ROLE_WEREWOLF] = {"werewolf", "Werewolf", "Hombre Lobo", "licántropo"},
    [ROLE_JUGGERNAUT] = {"juggernaut", "Juggernaut", "Juggernaut", "coloso"},
    [ROLE_SURVIVOR] = {"survivor", "Survivor", "Superviviente", "sobreviviente"},
    [ROLE_AMNESIAC] = {"amnesiac", "Amnesiac", "Amnésico", "amnésica"},
    [ROLE_GUARDIAN_ANGEL] = {"guardian_angel", "Guardian Angel", "Ángel Guardián",
                             "ángel de la guarda|ga"},
    [ROLE_VAMPIRE] = {"vampire", "Vampire", "Vampiro"},
    [ROLE_MEDUSA] = {"medusa", "Medusa", "Medusa"},
};

#define SIDE_NAMES                                                                                 \
    [SIDE_TOWN] = {"town", "Town", "Pueblo"}, [SIDE_MAFIA] = {"mafia", "Mafia", "Mafia"},          \
    [SIDE_VAMPIRES] = {"vampires", "Vampires", "Vampiros"},                                        \
    [SIDE_MEDUSA] = {"medusa", "Medusa", "Medusa"},                                                \
    [SIDE_SERIAL_KILLER] = {"serial_killer", "Serial Killer", "Asesino en Serie", "sk"},           \
    [SIDE_ARSONIST] = {"arsonist", "Arsonist", "Pirómano", "incendiario"},                         \
    [SIDE_WEREWOLF] = {"werewolf", "Werewolf", "Hombre Lobo"},                                     \
    [SIDE_JUGGERNAUT] = {"juggernaut", "Juggernaut", "Juggernaut"}

const Name mafia_side_names[SIDE_COUNT] = {
    SIDE_NAMES,
    [SIDE_NONE] = {"neutral", "Neutral", "Neutral", "neutrals|neutrales"},
};

const Name mafia_outcome_names[OUTCOME_COUNT] = {
    SIDE_NAMES,
    [OUTCOME_DRAW] = {"draw", "Draw", "Empate", "tablas"},
};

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

const Name mafia_fate_names[FATE_COUNT] = {
    [CAUSE_LYNCH] = {"lynch", "Lynch", "Linchamiento"},
    [CAUSE_MAFIA] = {"mafia", "Mafia", "Mafia"},
    [CAUSE_AMBUSHER] = {"ambusher", "Ambusher", "Emboscador"},
    [CAUSE_SERIAL_KILLER] = {"serial_killer", "Serial Killer", "Asesino en Serie"},
    [CAUSE_ARSONIST] = {"arsonist", "Arsonist", "Pirómano"},
    [CAUSE_WEREWOLF] = {"werewolf", "Werewolf", "Hombre Lobo"},
    [CAUSE_JUGGERNAUT] = {"juggernaut", "Juggernaut", "Juggernaut"},
    [CAUSE_VAMPIRE] = {"vampire", "Vampire", "Vampiro"},
    [CAUSE_MEDUSA] = {"medusa", "Medusa", "Medusa"},
    [CAUSE_JAILOR] = {"jailor", "Jailor", "Carcelero"},
    [CAUSE_VIGILANTE] = {"vigilante", "Vigilante", "Vigilante"},
    [CAUSE_VETERAN] = {"veteran", "Veteran", "Veterano"},
    [CAUSE_VAMPIRE_HUNTER] = {"vampire_hunter", "Vampire Hunter", "Cazavampiros"},
    [CAUSE_BODYGUARD] = {"bodyguard", "Bodyguard", "Guardaespaldas"},
    [CAUSE_CRUSADER] = {"crusader", "Crusader", "Cruzado"},
    [CAUSE_TRAP] = {"trap", "Trap", "Trampa"},
    [CAUSE_HAUNT] = {"haunt", "Haunt", "Tormento"},
    [CAUSE_GUARDING] = {"guarding", "Died guarding", "Murió escoltando"},
    [CAUSE_GUILT] = {"guilt", "Guilt", "Culpa"},
    [FATE_SURVIVED] = {"survived", "Survived", "Sobrevivió"},
};
