#include "games/mafia/setup/vocabulary.h"

const Name mafia_effect_names[EFFECT_COUNT] = {
    {"attack", "Attacks (Vigilante)", "Ataca (Vigilante)", "kill"},
    {"heal", "Heals (Doctor)", "Cura (Doctor)"},
    {"guard", "Guards (Bodyguard)", "Escolta (Guardaespaldas)"},
    {"vest", "Wears a vest", "Se pone un chaleco"},
    {"block", "Blocks an ability", "Bloquea una habilidad", "roleblock"},
    {"trap", "Sets a trap", "Pone una trampa"},
    {"check", "Checks (Sheriff)", "Interroga (Sheriff)"},
    {"group", "Learns a group of roles", "Averigua un grupo de roles"},
    {"unmask", "Learns the role", "Averigua el rol"},
    {"watch", "Sees who visits", "Ve quién visita"},
    {"track", "Sees where they go", "Ve adónde va"},
    {"compare", "Compares two checks", "Compara dos interrogatorios"},
    {"team_kill", "Carries the team's kill", "Mata por su equipo"},
    {"mark", "Marks for a later attack", "Marca para atacar después"},
    {"convert", "Converts to its side", "Convierte a su bando"},
    {"link", "Makes two lovers", "Une a dos amantes"},
    {"reveal", "Reveals its own role", "Revela su propio rol"},
    {"frame", "Makes seem suspicious", "Hace parecer sospechoso"},
    {"clean", "Hides a body's role", "Oculta el rol de un cadáver"},
    {"forge", "Forges a will", "Falsifica un testamento"},
    {"disguise", "Puts on a disguise", "Se disfraza"},
    {"blackmail", "Silences for a day", "Silencia por un día"},
    {"hypnotise", "Sends a false message", "Envía un aviso falso", "hypnotize"},
    {"jail", "Jails for the night", "Encarcela por la noche"},
    {"swap", "Swaps two players", "Intercambia a dos jugadores"},
    {"control", "Chooses another's target", "Elige el objetivo de otro"},
    {"seance", "Speaks with the dead", "Habla con los muertos"},
    {"revive", "Revives the dead", "Resucita a un muerto"},
    {"remember", "Takes a dead player's role", "Toma el rol de un muerto"},
    {"crusade", "Protects, and strikes a visitor", "Protege y ataca a un visitante"},
    {"shield", "Protects without healing", "Protege sin curar"},
    {"alert", "Goes on alert", "Se pone en alerta"},
    {"stone", "Turns to stone", "Petrifica"},
    {"spy", "Spies on the Mafia", "Espía a la Mafia"},
    {"vision", "Has visions", "Tiene visiones"},
    {"borrow", "Uses a body's ability", "Usa la habilidad de un cadáver"},
};

static const Name aims[] = {
    {"other", "Another player", "Otro jugador"},
    {"any", "Any player", "Cualquier jugador"},
    {"outsider", "One outside its team", "Alguien ajeno a su equipo"},
    {"dead", "A dead player", "Un muerto"},
    {"voter", "One who lynched it", "Uno que lo linchó"},
    {"self", "Itself", "Él mismo"},
    {"none", "Nobody", "Nadie"},
    {"ward", "Its goal's target", "El objetivo de su meta"},
};

static const Name hits[] = {
    {"target", "The target", "El objetivo"},
    {"visitors", "The target's visitors", "Sus visitantes"},
    {"both", "Target and visitors", "Objetivo y visitantes"},
    {"one_visitor", "One of the visitors", "Uno de los visitantes"},
    {"marked", "All who are marked", "Todos los marcados"},
};

static const Name whens[] = {
    {"chosen", "At night, by choice", "De noche, si quiere"},
    {"visited", "When visited", "Al ser visitado"},
    {"attacked", "When attacked", "Al ser atacado"},
    {"lynched", "When lynched", "Al ser linchado"},
    {"dies", "When it dies", "Al morir"},
    {"day", "By day", "De día"},
    {"always", "Every night", "Cada noche"},
    {"visited_at_home", "When visited at home", "Al ser visitado en casa"},
    {"jailed", "When jailed", "Al ser encarcelado"},
    {"night_after_lynch", "The night after its lynch", "La noche tras su linchamiento"},
};

static const Name nights[] = {{"all", "Every night", "Todas las noches"},
                              {"odd", "Odd nights", "Noches impares"},
                              {"even", "Even nights", "Noches pares"}};

static const Name goals[] = {
    {"lynched", "It is lynched", "Lo linchan"},
    {"alive", "It survives", "Sobrevive"},
    {"target_lynched", "Its target is lynched", "Linchan a su objetivo"},
    {"target_alive", "Its target survives", "Su objetivo sobrevive"},
    {"town_loses", "The Town loses", "El Pueblo pierde"},
};

static const Name looks[] = {{"not_suspicious", "Not suspicious", "No sospechoso", "innocent"},
                             {"suspicious", "Suspicious", "Sospechoso"},
                             {"never_suspicious", "Never suspicious", "Nunca sospechoso"}};

const Names mafia_aims = TABLE_OF(aims), mafia_hits = TABLE_OF(hits), mafia_whens = TABLE_OF(whens),
            mafia_nights = TABLE_OF(nights), mafia_goals = TABLE_OF(goals),
            mafia_looks = TABLE_OF(looks);

const WordList mafia_word_lists[] = {
    {"does", TABLE_OF(mafia_effect_names)},
    {"target", TABLE_OF(aims)},
    {"hits", TABLE_OF(hits)},
    {"when", TABLE_OF(whens)},
    {"nights", TABLE_OF(nights)},
    {"wins", TABLE_OF(goals)},
    {"seems", TABLE_OF(looks)},
    {NULL},
};
