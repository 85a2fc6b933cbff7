/* What explains a game of Mafia: who dies, and how soon. */
#include <string.h>

#include "games/mafia/rules/rules.h"
#include "games/mafia/show/show.h"

/* By whether it is a lynch, and whether the role's English name starts with a vowel. */
static const Phrase deaths[2][2] = {
    {{"a {who} is killed", "matan al rol {who}"}, {"an {who} is killed", "matan al rol {who}"}},
    {{"a {who} is lynched", "se lincha al rol {who}"},
     {"an {who} is lynched", "se lincha al rol {who}"}}};
static const Phrase quiet_night = {"a night passes with no death", "una noche pasa sin muertes"};

static const Name setup_keys[] = {
    {"roles", "Roles", "Roles"},
    {"lists", "Lists", "Listas"},
    {"pool", "Pool of random slots", "Repertorio para el azar"},
    {"slots", "Slots", "Puestos"},
    {"define", "Defined role", "Rol definido"},
};

static bool note_deaths(const Plan *plan, const void *record, Happenings *happenings) {
    const MafiaStep *step = record;
    if (step->kind == STEP_DEAL) return true;
    const MafiaTable *before = &step->before->table;
    bool is_vote = step->kind == STEP_BALLOT || step->kind == STEP_TRIAL;
    Seats dead = before->alive & ~step->after->table.alive;
    FOR_EACH_BIT (seat, dead) {
        bool is_lynch = is_vote && bits_has(step->after->table.bodies[seat].causes, CAUSE_LYNCH);
        const Name *role = &plan->layout.roles.items[mafia_role_at(step->before, (int)seat)];
        bool has_vowel = strchr("AEIOUaeiou", *name_in(role, LANGUAGE_EN));
        happenings_add(happenings, &deaths[is_lynch][has_vowel], role, NULL);
    }
    if (step->kind == STEP_NIGHT && !dead) happenings_add(happenings, &quiet_night, NULL, NULL);
    return before->day + (step->kind == STEP_NIGHT) <= 2;
}

const GameHints mafia_hints = {
    .note = note_deaths,
    .opening = {"before Night 2", "antes de la Noche 2"},
    .deals = true,
    .exit_column = "death_day",
    .setup_keys = TABLE_OF(setup_keys),
    .quick_games = 20000,
};
