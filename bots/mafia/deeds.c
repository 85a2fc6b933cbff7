/* Holds what players say that they did at night against each other's notices and sightings. */
#include "bots/mafia/board.h"

static NightNotes *notes_for(Board *board, int night) {
    NightNotes *notes = &board->notes[night % NIGHTS_KEPT];
    if (notes->night > night) return NULL;
    if (notes->night < night) memset(notes, 0, offsetof(NightNotes, abilities));
    notes->night = night;
    return notes;
}

static const Effects causes_of[NOTICE_COUNT] = {[NOTICE_JAILED] = EFFECT(JAIL),
                                                [NOTICE_BLOCKED] = EFFECT(BLOCK),
                                                [NOTICE_TRANSPORTED] = EFFECT(SWAP),
                                                [NOTICE_HEALED] = EFFECT(HEAL) | EFFECT(SHIELD),
                                                [NOTICE_GUARDED] =
                                                    EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(TRAP)};

/* A healer is told when its patient is attacked, unless it dies that night. */
static bool has_missed_the_attack(const Board *board, const NightNotes *notes, int actor) {
    return board->survey->cast->abilities[notes->abilities[actor]].does & EFFECT(HEAL) &&
           !bits_has(notes->rescuers, actor) && !died_on(board->table, actor, notes->night);
}

/* If the actor's deed and the target's notice agree, the target vouches for the actor's role. Even
 * a liar tells only the notices that it got. But anyone can fit a deed to a notice already told, or
 * guess a likely ward. */
static void match_notice(Board *board, const NightNotes *notes, int actor, unsigned notices) {
    const Survey *survey = board->survey;
    const Dusk *dusk = board_dusk(board, notes->night);
    Effects does = survey->cast->abilities[notes->abilities[actor]].does;
    int8_t target = notes->targets[actor];
    int weight =
        bits_has(notes->old_news, target) ? survey->town->hindsight : survey->town->confirmed;
    FOR_EACH_BIT (notice, target == actor ? 0 : notices) {
        if (!(does & causes_of[notice]) || !bits_has(notes->told[notice], target)) continue;
        if (notice == NOTICE_HEALED && has_missed_the_attack(board, notes, actor)) {
            mafia_add_lean(board, actor,
                           odds_clamp(-odds_log(board->slip), 0, survey->town->denied));
            continue;
        }
        int most = dusk && causes_of[notice] & EFFECTS_THAT_PROTECT
                       ? -odds_log(dusk->wards.at[target])
                       : weight;
        mafia_add_evidence(board, actor, mafia_columns_doing(survey, causes_of[notice]),
                           odds_clamp(weight, 0, most));
    }
}

void mafia_note_notice(Board *board, const MafiaClaim *claim) {
    NightNotes *notes = notes_for(board, claim->night);
    if (!notes || bits_has(notes->told[claim->value], claim->speaker)) return;
    notes->told[claim->value] |= seat_bit(claim->speaker);
    FOR_EACH_BIT (actor, notes->acted)
        if (notes->targets[actor] == claim->speaker)
            match_notice(board, notes, (int)actor, 1U << claim->value);
}

/* Whether a witness missed the visit that the actor tells of, or saw it at another door. */
static bool is_at_odds(const Board *board, const NightNotes *notes, int actor, int witness) {
    const MafiaAbility *deed = &board->survey->cast->abilities[notes->abilities[actor]];
    int8_t host = notes->targets[actor];
    if (!deed->visits || host == actor) return false;
    if (bits_has(notes->watched, witness))
        return notes->targets[witness] == host
                   ? !bits_has(notes->sights[witness], actor)
                   : bits_has(notes->sights[witness], actor) && !(deed->does & EFFECTS_ON_TWO);
    return bits_has(notes->tracked, witness) && notes->targets[witness] == actor &&
           !bits_has(notes->sights[witness], host);
}

/* A sighting that the visitor bears out speaks for the witness, though a liar may have guessed or
 * heard of the visit. */
static void credit_witness(Board *board, const NightNotes *notes, int actor, int witness) {
    int8_t host = notes->targets[actor], door = notes->targets[witness];
    Seats sights = notes->sights[witness];
    Effects proved = bits_has(notes->watched, witness) && door == host && bits_has(sights, actor)
                         ? EFFECT(WATCH)
                     : bits_has(notes->tracked, witness) && door == actor && bits_has(sights, host)
                         ? EFFECT(TRACK)
                         : 0;
    if (proved)
        mafia_add_evidence(board, witness, mafia_columns_doing(board->survey, proved),
                           board->survey->town->hindsight);
}

static void compare_deeds(Board *board, const NightNotes *notes, int actor) {
    const Survey *survey = board->survey;
    int moved = survey->possible & EFFECT(SWAP) ? odds_exp(survey->town->clash) : 0;
    Seats witnesses = notes->watched | notes->tracked, own = seat_bit(actor);
    FOR_EACH_BIT (other, notes->acted & ~own & (witnesses & own ? UINT32_MAX : witnesses)) {
        credit_witness(board, notes, actor, (int)other);
        credit_witness(board, notes, (int)other, actor);
        if (is_at_odds(board, notes, actor, (int)other) ||
            is_at_odds(board, notes, (int)other, actor))
            mafia_add_clash(board, actor, (int)other, survey->all & ~survey->liars,
                            odds_clamp(board->slip + moved, 1, SURE));
    }
}

bool mafia_is_sabotage(const Board *board, const MafiaAbility *ability, int night, int target) {
    enum { TIMES_THE_USUAL_CARE = 3 };
    const Dusk *dusk = board_dusk(board, night);
    return dusk && ability->does == EFFECT(BLOCK) &&
           dusk->wards.at[target] * dusk->living > TIMES_THE_USUAL_CARE * SURE;
}

void mafia_note_deed(Board *board, const MafiaClaim *report) {
    const Survey *survey = board->survey;
    const MafiaAbility *ability = &survey->cast->abilities[report->ability];
    NightNotes *notes = notes_for(board, report->night);
    int8_t actor = report->speaker;
    if (!notes || report->target == NOBODY || ability->when != WHEN_CHOSEN ||
        report->result == RESULT_FAILED || bits_has(notes->acted, actor))
        return;
    notes->acted |= seat_bit(actor);
    notes->watched |= (Seats)(report->result == RESULT_VISITORS) << actor;
    notes->tracked |= (Seats)(report->result == RESULT_VISITED) << actor;
    notes->rescuers |= (Seats)(report->result == RESULT_PATIENT_ATTACKED) << actor;
    notes->abilities[actor] = report->ability;
    notes->targets[actor] = report->target;
    notes->sights[actor] = report->seats;
    match_notice(board, notes, actor, (1U << NOTICE_COUNT) - 1);
    compare_deeds(board, notes, actor);
    if (mafia_is_sabotage(board, ability, report->night, report->target))
        mafia_add_lean(board, actor, survey->town->sabotage);
    if (ability->does & EFFECT(ATTACK) && died_on(board->table, report->target, report->night) &&
        bits_has(board->table->bodies[report->target].causes, ability->cause))
        mafia_add_evidence(board, actor, survey->sources[ability->cause], survey->town->confirmed);
}

/* Whoever has claimed tells each notice that it gets. So a block of a player who has just spoken
 * and told of none is in doubt. */
static void note_denials(Board *board, NightNotes *notes, Seats speakers) {
    const Survey *survey = board->survey;
    FOR_EACH_BIT (actor, notes->acted & ~notes->denied & ~board->settled) {
        int8_t target = notes->targets[actor];
        if (!(survey->cast->abilities[notes->abilities[actor]].does & EFFECT(BLOCK)) ||
            !bits_has(speakers & board->claimed, target))
            continue;
        notes->denied |= seat_bit((int)actor);
        if (!bits_has(notes->told[NOTICE_BLOCKED] | notes->told[NOTICE_JAILED], target) &&
            !(survey->cast->roles[board->claims[target]].immune & EFFECT(BLOCK)))
            mafia_add_clash(board, (int)actor, target, ~mafia_columns_immune(survey, EFFECT(BLOCK)),
                            odds_exp(-survey->town->denied));
    }
}

void mafia_close_deeds(Board *board, Seats speakers) {
    if (!(board->survey->possible & EFFECT(BLACKMAIL))) speakers = board->table->alive;
    for (NightNotes *notes = board->notes; notes < board->notes + NIGHTS_KEPT; notes++) {
        if (!notes->night) continue;
        for (int notice = 0; notice < NOTICE_COUNT; notice++)
            notes->old_news |= notes->told[notice];
        if (board->survey->possible & EFFECT(BLOCK)) note_denials(board, notes, speakers);
    }
}

/* The roles whose holders must have had something to do last night. */
static Columns roles_at_work(const Board *board) {
    const Survey *survey = board->survey;
    const MafiaTable *table = board->table;
    Seats bodies = board->has_seen_a_revival || !survey->revivers
                       ? 0
                       : board->settled & ~mafia_alive_on(table, table->day - 1);
    FOR_EACH_BIT (seat, bodies)
        if (mafia_column(survey, board->known[seat]) & survey->townsfolk)
            return survey->workers | survey->revivers;
    return survey->workers;
}

/* A jailing, a swap or a revival cannot be invented, so a liar with such a cover has nothing to
 * tell. */
void mafia_note_idle_claims(Board *board) {
    const Survey *survey = board->survey;
    const MafiaTable *table = board->table;
    Seats idle = board->claimed & table->alive & ~board->settled & ~board->accounted;
    if (table->day == 1 || !idle || !table->setup->options.talk_rounds) return;
    Columns at_work = roles_at_work(board);
    int silenced = odds_share(odds_clamp(mafia_headcount(board, survey->silencers), 0, SURE),
                              survey->town->silenced);
    board->accounted |= idle;
    FOR_EACH_BIT (seat, idle & mafia_alive_on(table, table->day - 1))
        if (mafia_column(survey, board->claims[seat]) & at_work)
            mafia_add_lean(board, (int)seat,
                           -odds_log(odds_exp(-survey->town->idle_claim) + silenced));
}
