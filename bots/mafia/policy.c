/* Hands the game its hooks, each of which passes a seat to the code of its level. */
#include "bots/mafia/lottery.h"
#include "bots/mafia/mind.h"
#include "bots/mafia/random.h"

/* At `reads: 100%`, in READ_UNIT: the shift fitted to the records of people (docs/mafia-people.md).
 * A seat's own signal has a third of it, and so a tenth of all that is read. */
enum { FITTED_READ_SHIFT = 94, OWN_READ_PART = 3 };

const MafiaReason mafia_reasons[WHY_COUNT] = {
    [WHY_TABLES_PICK] = {"tables_pick",
                         {"is the table's pick, {number}% likely to be against Town",
                          "es la elección de la mesa: un {number} % de ir contra el Pueblo"}},
    [WHY_SKIP] =
        {"skip",
         {"is the top suspect at {number}%, and the table does better to wait a night",
          "es el más sospechoso con un {number} %, y a la mesa le conviene esperar una noche"}},
    [WHY_SPARES] =
        {"spared",
         {"is now {number}% likely to be against Town, and the table can do better",
          "tiene ahora un {number} % de ir contra el Pueblo, y la mesa tiene mejor opción"}},
    [WHY_OWN_SUSPECT] = {"own_suspect",
                         {"follows a hunch about {target}", "sigue una corazonada sobre {target}"}},
    [WHY_SAVES_PARTNER] = {"saves_partner",
                           {"leaves the pick, as that is enough to save {target}",
                            "se aparta de la mesa porque así puede salvar a {target}"}},
    [WHY_OUTVOTES] = {"outvotes",
                      {"votes for {target}, as the team can outvote the rest",
                       "vota a {target} porque su equipo tiene la mayoría"}},
    [WHY_AVOIDS_JESTER] = {"avoids_jester",
                           {"abstains, as {target} seems to want to be lynched",
                            "se abstiene porque {target} parece querer que lo linchen"}},
    [WHY_CLOWNS] = {"clowns",
                    {"votes for {target} to draw suspicion",
                     "vota a {target} para atraer sospechas"}},
    [WHY_HIT] = {"hit",
                 {"speaks up, finding {target} {number}% likely to be against Town",
                  "habla porque da a {target} un {number} % de ir contra el Pueblo"}},
    [WHY_CLEARS] = {"clears", {"speaks up to save {target}", "habla para salvar a {target}"}},
    [WHY_PRESSED] = {"pressed",
                     {"claims, being under suspicion", "declara porque está bajo sospecha"}},
    [WHY_ALL_CLAIM] = {"all_claim",
                       {"claims, as everyone now does", "declara, como ya hacen todos"}},
    [WHY_RIVAL] = {"rival",
                   {"claims, as another has taken the {role}'s place",
                    "declara porque otro ha ocupado el puesto de {role}"}},
    [WHY_RESULTS] = {"results",
                     {"claims, having results to share",
                      "declara porque tiene resultados que compartir"}},
    [WHY_LEADS] = {"leads", {"claims in order to lead", "declara para dirigir"}},
    [WHY_COVER] = {"cover", {"takes the {role} as a cover", "toma como tapadera el rol de {role}"}},
    [WHY_BLUFF] = {"bluff", {"fakes a hit on {target}", "finge un hallazgo contra {target}"}},
    [WHY_CONTESTS] = {"contests",
                      {"contests the claim of the {role}",
                       "disputa el rol de {role} a quien lo ha declarado"}},
    [WHY_IN_CHARACTER] = {"in_character",
                          {"speaks up, as a true {role} would",
                           "habla, como lo haría un {role} de verdad"}},
    [WHY_PROBES] = {"probes", {"is in doubt about {target}", "tiene dudas sobre {target}"}},
    [WHY_PROTECTS] = {"protects",
                      {"thinks {target} a likely victim",
                       "cree que {target} es una víctima probable"}},
    [WHY_HOLDS] = {"holds",
                   {"finds {target} {number}% likely to be against Town",
                    "da a {target} un {number} % de ir contra el Pueblo"}},
    [WHY_SHOOTS] = {"shoots",
                    {"finds {target} {number}% likely to be against Town, which is worth the risk",
                     "da a {target} un {number} % de ir contra el Pueblo, y merece el riesgo"}},
    [WHY_HOLDS_FIRE] =
        {"holds_fire",
         {"finds {target} {number}% likely to be against Town, which is not worth the risk",
          "da a {target} un {number} % de ir contra el Pueblo, y no merece el riesgo"}},
    [WHY_KILLS] = {"kills",
                   {"picks {target} as a threat within reach",
                    "elige a {target} como amenaza a su alcance"}},
    [WHY_EXPOSED] = {"exposed", {"expects trouble tonight", "espera problemas esta noche"}},
    [WHY_HAMPERS] = {"hampers",
                     {"thinks {target} useful to Town", "cree que {target} es útil al Pueblo"}},
};

static bool reasons(const MafiaView *view) {
    return view->bot->level >= LEVEL_NOVICE;
}

static void take_new_key(const MafiaView *view) {
    mind_of(view)->rng = rng_for(view->key, STREAM_SEAT, 0, view->seat);
}

static void learn(const MafiaView *view, const MafiaNews *news) {
    if (reasons(view)) mafia_learn(view, news);
}

static void hear(const MafiaView *view, int speaker, const MafiaClaim *claims, int count) {
    if (reasons(view)) mafia_hear(view, speaker, claims, count);
}

static int speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    if (reasons(view)) return mafia_speak(view, speech, claims);
    return view->bot->level == LEVEL_RANDOM ? mafia_random_speak(view, &mind_of(view)->rng, claims)
                                            : 0;
}

static int forge(const MafiaView *view, int victim, MafiaClaim *claims) {
    return reasons(view) ? mafia_forge(view, victim, claims) : speak(view, SPEECH_WILL, claims);
}

static int vote(const MafiaView *view, MafiaPhase phase) {
    if (reasons(view)) return mafia_vote(view, phase);
    return view->bot->level == LEVEL_RANDOM ? mafia_random_vote(view, &mind_of(view)->rng, phase)
                                            : mafia_lottery_vote(view, phase);
}

static MafiaAction act(const MafiaView *view, const MafiaChoices *choices) {
    if (reasons(view)) return mafia_act(view, choices);
    return view->bot->level == LEVEL_RANDOM ? mafia_random_act(view, &mind_of(view)->rng, choices)
                                            : mafia_lottery_act(view, choices);
}

static MafiaCrowd ask_everyone(MafiaPublic *all, MafiaPhase phase) {
    (void)phase;
    return (MafiaCrowd){all->table->alive, NOBODY};
}

const MafiaPolicy *mafia_bots_prepare(const MafiaSetup *setup, const BotChoice *by_role,
                                      const BotChoice *town, Arena *arena) {
    MafiaPolicy *policy = ARENA_NEW(arena, MafiaPolicy, 1);
    unsigned levels = 0;
    RoleSet trying = 0;
    FOR_EACH_BIT (role, setup->cast.reachable) {
        levels |= 1U << by_role[role].level;
        trying |= (RoleSet)(by_role[role].level >= LEVEL_NOVICE &&
                            !((const MafiaTemper *)by_role[role].parameters)->idle)
                  << role;
    }
    if (levels == 1U << LEVEL_LOTTERY) return &mafia_lottery_policy;
    Survey *survey = ARENA_NEW(arena, Survey, 1);
    mafia_survey(survey, setup, by_role, town, arena);
    survey->has_crowd = !(levels & (1U << LEVEL_LOTTERY | 1U << LEVEL_RANDOM));
    *policy = (MafiaPolicy){survey,
                            mafia_reasons,
                            trying,
                            .crowd = ask_everyone,
                            .wake = mafia_wake,
                            .take_new_key = take_new_key,
                            .speak = speak,
                            .forge = forge,
                            .vote = vote,
                            .act = act};
    if (levels < 1U << LEVEL_NOVICE) return policy;
    policy->read_shift = odds_share(FITTED_READ_SHIFT, survey->town->reads);
    policy->own_read_shift = policy->read_shift / OWN_READ_PART;
    policy->on_start = mafia_board_start;
    policy->on_death = mafia_board_death;
    policy->on_claims = mafia_board_claims;
    policy->on_revival = mafia_board_revival;
    policy->on_remembered = mafia_board_remembered;
    policy->on_day = mafia_board_day;
    policy->on_ballot = mafia_board_ballot;
    policy->on_verdict = mafia_board_verdict;
    policy->on_dusk = mafia_board_dusk;
    policy->crowd = mafia_crowd;
    policy->suspicions = mafia_board_suspicions;
    policy->tell = mafia_be_told;
    policy->learn = learn;
    policy->hear = hear;
    return policy;
}
