/* The role that a liar passes for. */
#include "bots/mafia/mind.h"

const MafiaAbility *mafia_accusing_ability(const MafiaView *view, int role, int night) {
    Effects effects = mafia_team_victim(board_of(view), night) == NOBODY
                          ? EFFECT(CHECK) | EFFECT(UNMASK)
                          : EFFECTS_THAT_ACCUSE;
    const MafiaAbility *ability = role_ability(cast_of(view), role, effects);
    return ability && ability->when == WHEN_CHOSEN && ability->uses &&
                   !(ability->does & ~EFFECTS_THAT_ACCUSE) && ability_is_due(ability, night)
               ? ability
               : NULL;
}

/* Returns the change. */
static int scale_appeal(int32_t *appeal, int share) {
    enum { MOST = 1 << 24 }; /* so that all together fit an int */
    int64_t scaled = (int64_t)*appeal * share / CERTAIN;
    int change = (int)(scaled < MOST ? scaled : MOST) - *appeal;
    *appeal += change;
    return change;
}

/* The roles that a cleaner has found on bodies, and that the table still looks for. */
static Columns roles_inherited(const MafiaView *view) {
    const Board *board = board_of(view);
    const Secrets *secrets = secrets_of(view);
    Columns roles = 0;
    FOR_EACH_BIT (seat, secrets->narrowed & ~view->table->alive & ~board->settled & ~board->claimed)
        if (bits_count(secrets->may_be[seat]) == 1) roles |= secrets->may_be[seat];
    return roles;
}

/* The table's idea of a liar's taste, and what only the liar knows: a cover of its own group
 * survives an Investigator, one of its own trade is borne out, a hidden body's has no rival, and a
 * partner's takes up a slot. */
static int own_appeals(const MafiaView *view, int32_t *appeals) {
    const Board *board = board_of(view);
    const Survey *survey = survey_of(view);
    const MafiaTemper *temper = temper_of(view);
    int total = mafia_cover_appeals(board, temper, view->seat, appeals);
    FOR_EACH_BIT (column, survey->groupmates[view->self->role])
        total += scale_appeal(&appeals[column], temper->own_group);
    FOR_EACH_BIT (column, survey->colleagues[view->self->role])
        total += scale_appeal(&appeals[column], temper->own_trade);
    FOR_EACH_BIT (column, roles_inherited(view))
        total += scale_appeal(&appeals[column], temper->inheriting);
    Columns common = survey->covers[COVER_PLAIN] & ~survey->actors & ~survey->armoured;
    FOR_EACH_BIT (cover, secrets_of(view)->covers & ~common) {
        Columns rivals = mafia_rivals_of(board, survey->roles[cover]);
        FOR_EACH_BIT (column, (survey->slotmates[cover] | rivals) & ~common)
            total +=
                scale_appeal(&appeals[column], bits_has(rivals, (int)column) ? 0 : temper->sharing);
    }
    return total;
}

int mafia_choose_cover(const MafiaView *view, bool must_accuse) {
    const Survey *survey = survey_of(view);
    Mind *mind = mind_of(view);
    int32_t appeals[MAFIA_ROLES];
    Columns blatant =
        role_of(view)->goal == GOAL_LYNCHED && !must_accuse ? board_of(view)->blatant : 0;
    if (blatant && rng_chance(&mind->rng, temper_of(view)->blatancy))
        return survey->roles[rng_pick(&mind->rng, blatant)];
    own_appeals(view, appeals);
    FOR_EACH_BIT (column, must_accuse ? survey->all : 0)
        if (!bits_has(survey->accusers, (int)column) ||
            mafia_headcount(board_of(view), bit((int)column)) <
                odds_share(SURE, temper_of(view)->plausible) ||
            !mafia_accusing_ability(view, survey->roles[column], view->table->day - 1))
            appeals[column] = 0;
    int column = rng_weighted(&mind->rng, appeals, survey->width);
    if (column >= 0) return survey->roles[column];
    Columns honest = survey->all & ~survey->liars, left = honest & mafia_roles_left(board_of(view));
    return must_accuse || !honest ? NO_ROLE
                                  : survey->roles[rng_pick(&mind->rng, left ? left : honest)];
}

/* It comes forward as often as it would have drawn such a cover, times `cover.forward`. */
bool mafia_answer_the_call(const MafiaView *view) {
    const Survey *survey = survey_of(view);
    Columns called = board_of(view)->called;
    Mind *mind = mind_of(view);
    int32_t appeals[MAFIA_ROLES];
    if (!called) return false;
    if (mind->story != NO_ROLE) return mafia_column(survey, mind->story) & called;
    int total = own_appeals(view, appeals);
    int lot = total ? rng_below(&mind->rng, total) : INT32_MAX;
    FOR_EACH_BIT (column, called)
        if ((lot -= odds_share(appeals[column], temper_of(view)->forward)) < 0) {
            mind->story = survey->roles[column];
            return true;
        }
    return false;
}
