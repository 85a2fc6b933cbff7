/* Chooses the role that a liar poses as. */
#include "bots/mafia/cover.h"

#define ROLES_THAT_ACCUSE (ROLE_BIT(SHERIFF) | ROLE_BIT(INVESTIGATOR))

static RoleSet narrowed(RoleSet roles, RoleSet preferred) {
    return roles & preferred ? roles & preferred : roles;
}

/* The roles that all public findings about this seat allow. */
static RoleSet allowed_by_findings(const MafiaView *view) {
    const Board *board = board_of(view);
    const Dossier *dossier = &board->dossiers[view->seat];
    RoleSet roles = ROLES_ALL;
    for (int i = 0; i < dossier->finding_count; i++)
        if (dossier->findings[i].sign < SIGN_SUSPICIOUS)
            roles &= board->lore->signs[dossier->findings[i].sign];
    return roles;
}

/* The places left in a class, once the claims made and the team's unspoken covers are counted. */
static int vacancies(const MafiaView *view, int name) {
    const Board *board = board_of(view);
    const SlotClass *class = &board->lore->classes[name];
    RoleSet unspoken = notes_of(view)->covers & class->residents & ~board->claimed_roles;
    return board->room[name] - bits_count(board->claimants[name]) -
           bits_count(unspoken & ~board->placed_roles);
}

static RoleSet roles_with_room(const MafiaView *view) {
    const Board *board = board_of(view);
    RoleSet roles = 0;
    FOR_EACH_BIT (name, board->lore->class_names)
        roles |= vacancies(view, name) > 0 ? board->lore->classes[name].residents : 0;
    return roles & ~(board->lore->unique & board->claimed_roles);
}

/* The roles of hidden bodies, which the Janitor saw and nobody will contest. */
static RoleSet roles_of_cleaned(const MafiaView *view) {
    const Notes *notes = notes_of(view);
    RoleSet roles = 0;
    FOR_EACH_BIT (seat, notes->unmasked & ~view->table->alive & ~board_of(view)->claimed)
        roles |= bit(notes->roles[seat]);
    return roles & ~notes->covers;
}

static RoleSet own_group(const MafiaView *view) {
    return board_of(view)->lore->signs[SIGN_GROUP + mafia_roles[view->self->role].group];
}

/* Each step narrows the choice unless it would leave nothing, so the first matter most. */
static RoleSet careful_covers(const MafiaView *view, RoleSet roles, int scapegoat) {
    const Board *board = board_of(view);
    roles = narrowed(roles, board->live_roles);
    roles = narrowed(roles, allowed_by_findings(view));
    roles = narrowed(roles, ~ROLE_BIT(MAYOR));
    if (scapegoat != NOBODY)
        roles = narrowed(narrowed(roles, ROLES_THAT_ACCUSE), ROLE_BIT(SHERIFF));
    roles = narrowed(roles, roles_of_cleaned(view));
    roles = narrowed(roles, ~ROLES_PROVABLE);
    roles = narrowed(roles, roles_with_room(view));
    roles = narrowed(roles, ~notes_of(view)->covers);

    return narrowed(roles, own_group(view));
}

/* A Jester wants a contest that he will lose. */
static RoleSet reckless_covers(const MafiaView *view, RoleSet roles) {
    const Board *board = board_of(view);
    roles = narrowed(roles, board->live_roles);
    return narrowed(roles, ~roles_with_room(view));
}

static Why why_cover(const MafiaView *view, int cover) {
    if (is_novice(view)) return WHY_COVER_BLIND;
    if (!board_has_room(board_of(view), cover)) return WHY_COVER_CONTESTS;
    return role_in(own_group(view), cover) ? WHY_COVER_FITS : WHY_COVER_ROOM;
}

int mafia_cover(const MafiaView *view, int scapegoat) {
    Mind *mind = mind_of(view);
    if (mind->cover != NO_ROLE) return mind->cover;
    RoleSet roles = narrowed(ROLES_HONEST, view->table->setup->dealable);
    if (is_novice(view))
        roles = narrowed(roles, scapegoat == NOBODY ? roles : ROLE_BIT(SHERIFF));
    else if (view->self->role == ROLE_JESTER && scapegoat == NOBODY)
        roles = reckless_covers(view, roles);
    else
        roles = careful_covers(view, roles, scapegoat);
    mind->cover = rng_pick(dice_of(view), roles);
    notes_of(view)->covers |= bit(mind->cover);
    if (sink_wants_events(view->sink))
        mafia_explain(view, why_cover(view, mind->cover), NOBODY, mind->cover, 0);
    return mind->cover;
}
