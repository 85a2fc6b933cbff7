/* A definition in words: the deed that a replay tells of, and one line on the whole role. */
#include "games/mafia/setup/cast.h"

#include "core/rng.h"

static const Phrase deeds[EFFECT_COUNT] = {
    [DOES_ATTACK] = {"attack {target}", "atacar a {target}"},
    [DOES_HEAL] = {"heal {target}", "curar a {target}"},
    [DOES_GUARD] = {"guard {target}", "escoltar a {target}"},
    [DOES_VEST] = {"wear a vest", "llevar chaleco"},
    [DOES_BLOCK] = {"block {target}", "bloquear a {target}"},
    [DOES_TRAP] = {"set a trap around {target}", "poner una trampa junto a {target}"},
    [DOES_CHECK] = {"check {target}", "interrogar a {target}"},
    [DOES_GROUP] = {"investigate {target}", "investigar a {target}"},
    [DOES_UNMASK] = {"unmask {target}", "desenmascarar a {target}"},
    [DOES_WATCH] = {"watch {target}", "vigilar a {target}"},
    [DOES_TRACK] = {"follow {target}", "seguir a {target}"},
    [DOES_COMPARE] = {"compare {target} with the last one", "comparar a {target} con el anterior"},
    [DOES_TEAM_KILL] = {"kill {target}", "matar a {target}"},
    [DOES_MARK] = {"mark {target}", "marcar a {target}"},
    [DOES_CONVERT] = {"convert {target}", "convertir a {target}"},
    [DOES_LINK] = {"link {target} and {second}", "unir a {target} y {second}"},
    [DOES_REVEAL] = {"have the role confirmed", "hacer que se confirme su rol"},
    [DOES_FRAME] = {"frame {target}", "incriminar a {target}"},
    [DOES_CLEAN] = {"clean {target}", "limpiar a {target}"},
    [DOES_FORGE] = {"forge the will of {target}", "falsificar el testamento de {target}"},
    [DOES_DISGUISE] = {"dress as {target}", "tomar el disfraz de {target}"},
    [DOES_BLACKMAIL] = {"blackmail {target}", "chantajear a {target}"},
    [DOES_HYPNOTISE] = {"make {target} believe they were {second}",
                        "hacer creer a {target} que fue {second}"},
    [DOES_JAIL] = {"jail {target}", "encarcelar a {target}"},
    [DOES_SWAP] = {"swap {target} and {second}", "intercambiar a {target} y {second}"},
    [DOES_CONTROL] = {"send {target} to {second}", "enviar a {target} hacia {second}"},
    [DOES_SEANCE] = {"call up {target}", "invocar a {target}"},
    [DOES_REVIVE] = {"revive {target}", "revivir a {target}"},
    [DOES_REMEMBER] = {"remember the role of {target}", "recordar el rol de {target}"},
    [DOES_CRUSADE] = {"stand watch over {target}", "montar guardia junto a {target}"},
    [DOES_SHIELD] = {"shield {target}", "amparar a {target}"},
    [DOES_ALERT] = {"go on alert", "estar en alerta"},
    [DOES_STONE] = {"turn the victims to stone", "petrificar a las víctimas"},
    [DOES_SPY] = {"listen to the Mafia", "escuchar a la Mafia"},
    [DOES_VISION] = {"await a vision", "esperar una visión"},
    [DOES_BORROW] = {"use the body of {target} on {second}",
                     "usar el cadáver de {target} contra {second}"},
};

static const Phrase crowds[] = {
    [HITS_VISITORS] = {"the visitors of {target}", "quien visite a {target}"},
    [HITS_BOTH] = {"{target} and the visitors", "{target} y sus visitantes"},
    [HITS_ONE_VISITOR] = {"a visitor of {target}", "un visitante de {target}"},
    [HITS_MARKED] = {"all who are marked", "todos los marcados"},
};

static const char *deed_in(const MafiaAbility *ability, Effects does, Language language,
                           Arena *arena) {
    Text text = {0};
    FOR_EACH_BIT (effect, does) {
        bool is_wide = ability->hits != HITS_TARGET && bits_has(EFFECTS_ON_A_CROWD, (int)effect);
        Blank blanks[] = {
            {"target", is_wide ? phrase_in(crowds[ability->hits], language) : "{target}"},
            {"second", "{second}"}};
        if (text.length) text_add(&text, phrase_in((Phrase){" and ", " y "}, language));
        phrase_fill(&text, deeds[effect], language, blanks, COUNT_OF(blanks));
    }
    return text_keep(&text, arena);
}

Phrase mafia_deed_words(const MafiaAbility *ability, Arena *arena) {
    Effects does = ability->does & ~(ability->does & EFFECT(TEAM_KILL) ? EFFECT(ATTACK) : 0);
    if (does == EFFECT(VEST) && ability->aim < AIM_SELF)
        return (Phrase){"give {target} a vest", "dar un chaleco a {target}"};
    if (bits_count(does) == 1 && ability->hits == HITS_TARGET) return deeds[bits_first(does)];
    return (Phrase){deed_in(ability, does, LANGUAGE_EN, arena),
                    deed_in(ability, does, LANGUAGE_ES, arena)};
}

typedef struct Line {
    Text text;
    Language language;
} Line;

static void say(Line *line, const char *en, const char *es) {
    text_add(&line->text, phrase_in((Phrase){en, es}, line->language));
}

/* The phrase holds {n}. */
static void say_number(Line *line, const char *en, const char *es, int number) {
    Text digits = {0};
    text_format(&digits, "%d", number);
    phrase_fill(&line->text, (Phrase){en, es}, line->language, &(Blank){"n", text_string(&digits)},
                1);
    text_free(&digits);
}

static void say_limits(Line *line, const MafiaAbility *ability) {
    if (ability->does & EFFECT(ATTACK) && ability->level > 1)
        say_number(line, ", at level {n}", ", con nivel {n}", ability->level);
    if (ability->uses == 1)
        say(line, ", once", ", una vez");
    else if (ability->uses != UNLIMITED)
        say_number(line, ", {n} times", ", {n} veces", ability->uses);
    FOR_EACH_BIT (night, ability->nights)
        say_number(line, ", on Night {n}", ", en la Noche {n}", (int)night);
    if (ability->period > 1)
        say_number(line, ", every {n} nights", ", cada {n} noches", ability->period);
    if (ability->period > 1 || ability->first_night > 1)
        say_number(line, " from Night {n}", " desde la Noche {n}", ability->first_night);
    if (!ability->repeats)
        say(line, ", never the same one twice running", ", nunca al mismo dos veces seguidas");
    if (!ability->visits && !ability->fixed) say(line, ", unseen", ", sin ser visto");
    if (ability->pierces)
        say(line, ", past any block, heal or guard", ", pese a bloqueos, curas y escoltas");
    if (ability->delay)
        say_number(line, ", with a delay of {n}", ", con un retraso de {n}", ability->delay);
    if (ability->chance != CERTAIN)
        say_number(line, ", with a {n}% chance", ", con un {n} % de éxito",
                   ability->chance / PERCENT);
    if (ability->needs == NEEDS_LAST)
        say(line, ", as the last of its side", ", si es el último de su bando");
    if (ability->needs == NEEDS_ALL_MARKED)
        say(line, ", once all are marked", ", cuando todos están marcados");
}

static void say_ability(Line *line, const MafiaAbility *ability) {
    static const Phrase moments[] = {
        [WHEN_CHOSEN] = {" May ", " Puede "},
        [WHEN_VISITED] = {" When visited, will ", " Si lo visitan, va a "},
        [WHEN_ATTACKED] = {" When attacked, will ", " Si lo atacan, va a "},
        [WHEN_LYNCHED] = {" When lynched, may ", " Al ser linchado, puede "},
        [WHEN_DIES] = {" On dying, may ", " Al morir, puede "},
        [WHEN_DAY] = {" By day, may ", " De día, puede "},
        [WHEN_ALWAYS] = {" Each night, will ", " Cada noche va a "},
        [WHEN_VISITED_AT_HOME] = {" When visited at home, will ", " Si lo visitan en casa, va a "},
        [WHEN_JAILED] = {" When jailed, will ", " Si lo encarcelan, va a "},
        [WHEN_NIGHT_AFTER_LYNCH] = {" The night after being lynched, may ",
                                    " La noche tras su linchamiento, puede "},
    };
    bool replies = ability->when == WHEN_VISITED || ability->when == WHEN_ATTACKED ||
                   ability->when == WHEN_VISITED_AT_HOME || ability->when == WHEN_JAILED;
    Phrase target = replies                    ? (Phrase){"whoever did it", "quien lo hizo"}
                    : ability->aim == AIM_DEAD ? (Phrase){"a dead player", "un muerto"}
                    : ability->aim == AIM_SELF ? (Phrase){"itself", "sí mismo"}
                                               : (Phrase){"a player", "un jugador"};
    Phrase second = ability->does & EFFECT(HYPNOTISE) ? (Phrase){"visited", "visitado"}
                                                      : (Phrase){"another", "otro"};
    Blank blanks[] = {{"target", phrase_in(target, line->language)},
                      {"second", phrase_in(second, line->language)}};
    say(line, moments[ability->when].en, moments[ability->when].es);
    phrase_fill(&line->text, (Phrase){ability->name.en, ability->name.es}, line->language, blanks,
                COUNT_OF(blanks));
    say_limits(line, ability);
    text_add(&line->text, ".");
}

static void say_nature(Line *line, const MafiaCast *cast, const MafiaRole *role) {
    static const Phrase goals[] = {
        [GOAL_NONE] = {"", ""},
        [GOAL_LYNCHED] = {" Wins if lynched.", " Gana si lo linchan."},
        [GOAL_ALIVE] = {" Wins if alive at the end.", " Gana si llega vivo al final."},
        [GOAL_TARGET_LYNCHED] = {" Wins if its target is lynched.",
                                 " Gana si linchan a su objetivo."},
        [GOAL_TARGET_ALIVE] = {" Wins if its target lives.", " Gana si su objetivo sobrevive."},
        [GOAL_TOWN_LOSES] = {" Wins if alive when Town loses.",
                             " Gana si vive cuando pierde el Pueblo."},
        [GOAL_KILLS] = {" Wins with {n} kills.", " Gana con {n} muertes."},
    };
    bool is_hostile_team = cast->sides[role->side].by_numbers;
    if (role->defence) say_number(line, " Defence {n}.", " Defensa {n}.", role->defence);
    if (role->lives > 1) say_number(line, " Has {n} lives.", " Tiene {n} vidas.", role->lives);
    if (role->vote != 1)
        say_number(line, " Its vote weighs {n}.", " Su voto pesa {n}.", role->vote);
    if (role->seems == SEEMS_SUSPICIOUS && !is_hostile_team)
        say(line, " Seems suspicious.", " Parece sospechoso.");
    if (role->seems != SEEMS_SUSPICIOUS && is_hostile_team)
        say(line, " Does not seem suspicious.", " No parece sospechoso.");
    FOR_EACH_BIT (effect, role->immune)
        text_format(&line->text, " %s '%s'.",
                    phrase_in((Phrase){"Immune to", "Inmune a"}, line->language),
                    mafia_effect_names[effect].id);
    if (role_has(role, TRAIT_STRANGER))
        say(line, " Is kept apart from its team.", " Está apartado de su equipo.");
    else if (role->knows_roles | role->knows_sides)
        say(line, " Is told of other players at the deal.",
            " Conoce a otros jugadores desde el reparto.");
    if (role->change.when != CHANGE_NEVER && role->change.role != NO_ROLE)
        text_format(&line->text, " %s %s.",
                    phrase_in((Phrase){"May become the", "Puede pasar a ser"}, line->language),
                    name_in(&cast->role_names[role->change.role], line->language));
    say_number(line, goals[role->goal].en, goals[role->goal].es, role->kills_to_win);
    if (role->ends_game != NO_SIDE)
        say(line, " Nobody else wins then.", " Entonces no gana nadie más.");
}

static const char *summary_in(const MafiaCast *cast, int role, Language language, Arena *arena) {
    Line line = {.language = language};
    text_format(&line.text, "%s (%s).", name_in(&cast->role_names[role], language),
                name_in(&cast->side_names[cast->roles[role].side], language));
    FOR_EACH_ABILITY (ability, cast, role)
        if (!ability->implied) say_ability(&line, ability);
    say_nature(&line, cast, &cast->roles[role]);
    return text_keep(&line.text, arena);
}

Phrase mafia_summarise(const MafiaCast *cast, int role, Arena *arena) {
    return (Phrase){summary_in(cast, role, LANGUAGE_EN, arena),
                    summary_in(cast, role, LANGUAGE_ES, arena)};
}
