/* Claims: their form, and who may make them (M-DAY-3, M-DAY-4). */
#include "games/mafia/rules/rules.h"

static bool is_below(int number, int limit) {
    return (unsigned)number < (unsigned)limit;
}

static bool is_well_formed_report(const MafiaTable *table, int known, const MafiaClaim *claim) {
    int seats = table->setup->seat_count;
    const MafiaCast *cast = &table->setup->cast;
    if (claim->ability >= cast->ability_count) return false;
    int seconds = cast->abilities[claim->ability].does & EFFECT(HYPNOTISE) ? NOTICE_COUNT : seats;
    return claim->result < RESULT_COUNT &&
           (claim->result == RESULT_GROUP || claim->value < cast->role_count) &&
           is_below(claim->target + 1, seats + 1) && is_below(claim->second + 1, seconds + 1) &&
           !(claim->seats & ~table->everyone) && is_below(claim->night - 1, known + 1);
}

static bool is_well_formed(const MafiaTable *table, MafiaSpeech speech, int known,
                           const MafiaClaim *claim) {
    if (claim->kind == CLAIM_REPORT) return is_well_formed_report(table, known, claim);
    if (claim->kind == CLAIM_ROLE) return claim->value < table->setup->cast.role_count;
    if (claim->kind == CLAIM_NOTICE)
        return claim->value < NOTICE_COUNT && claim->night > 0 && claim->night <= known;
    if (claim->kind == CLAIM_REVEAL) return speech <= SPEECH_DEFENCE;
    return claim->kind < CLAIM_KINDS && is_below(claim->target, table->setup->seat_count);
}

int mafia_vet_claims(const MafiaTable *table, int speaker, MafiaSpeech speech, int known,
                     MafiaClaim *claims, int count) {
    int kept = 0;
    for (int i = 0; i < count && i < MAFIA_SPEECH; i++) {
        MafiaClaim *claim = &claims[i];
        /* A report may name the action of the night after `known`, but no result (M-DEATH-2). */
        if (claim->kind == CLAIM_REPORT && claim->night > known) {
            claim->result = RESULT_NONE;
            claim->value = 0;
            claim->seats = 0;
        }
        if (!is_well_formed(table, speech, known, claim)) continue;
        if (kept != i) claims[kept] = *claim;
        claims[kept++].speaker = (int8_t)speaker;
    }
    return kept;
}

static void tell_report(const MafiaGame *game, int rule, int64_t who, MafiaSpeech speech,
                        const MafiaClaim *claim) {
    Sink *sink = game->sink;
    bool is_hearsay = mafia_is_hearsay(game->cast, claim);
    int64_t deed = mafia_pack_deed(claim->ability, claim->target, claim->second);
    int64_t finding = mafia_pack_finding(claim->result, claim->value, claim->target, claim->seats);
    bool is_sight = claim->result == RESULT_SPIED || claim->result == RESULT_VISION;
    if (is_hearsay && is_sight)
        SINK_EMIT(sink, EVENT_QUOTES_SIGHT, rule, who, speech, claim->night, claim->second,
                  finding);
    else if (is_hearsay)
        SINK_EMIT(sink, EVENT_QUOTES, rule, who, speech, claim->night, claim->second, deed,
                  finding);
    else if (is_sight)
        SINK_EMIT(sink, EVENT_REPORTS_SIGHT, rule, who, speech, claim->night, finding);
    else
        SINK_EMIT(sink, claim->result ? EVENT_REPORTS_RESULT : EVENT_REPORTS, rule, who, speech,
                  claim->night, deed, finding);
}

static void tell_claim(const MafiaGame *game, MafiaSpeech speech, const MafiaClaim *claim) {
    Sink *sink = game->sink;
    int64_t who = mafia_who(game, claim->speaker);
    int rule = speech == SPEECH_WILL ? M_DEATH_2 : NO_RULE;
    switch (claim->kind) {
    case CLAIM_ROLE: SINK_EMIT(sink, EVENT_CLAIMS_ROLE, rule, who, speech, claim->value); break;
    case CLAIM_REPORT: tell_report(game, rule, who, speech, claim); break;
    case CLAIM_NOTICE:
        SINK_EMIT(sink, EVENT_CLAIMS_NOTICE, rule, who, speech, claim->night, claim->value);
        break;
    case CLAIM_ACCUSE: SINK_EMIT(sink, EVENT_ACCUSES, rule, who, speech, claim->target); break;
    case CLAIM_VOUCH: SINK_EMIT(sink, EVENT_VOUCHES, rule, who, speech, claim->target); break;
    case CLAIM_ASK: SINK_EMIT(sink, EVENT_ASKS, rule, who, speech, claim->target); break;
    default:
        SINK_EMIT(sink, EVENT_REVEALS, mafia_role(&game->state, claim->speaker)->rule, who);
        break;
    }
}

void mafia_tell_claims(const MafiaGame *game, MafiaSpeech speech, const MafiaClaim *claims,
                       int count) {
    for (int i = 0; i < count; i++) tell_claim(game, speech, &claims[i]);
}

static bool reveal(MafiaGame *game, int seat) {
    MafiaState *state = &game->state;
    const MafiaAbility *ability =
        role_ability(game->cast, mafia_role_at(state, seat), EFFECT(REVEAL));
    if (!ability || bits_has(state->table.revealed, seat) || !mafia_is_ready(state, seat, ability))
        return false;
    mafia_show_role(state, seat);
    mafia_fire_use(game, ability);
    mafia_fire_if(game, M_MAYOR_BLACKMAILED, bits_has(state->blackmailed, seat));
    if (!bits_has(state->weighted, seat)) mafia_mattered(game, seat_bit(seat));
    return true;
}

/* No rule reads `claimed`: it is kept for a replay's table of players. */
static MAFIA_FOR_ONLOOKERS void show_claims(MafiaGame *game, MafiaSpeech speech,
                                            const MafiaClaim *claims, int count) {
    for (const MafiaClaim *claim = claims; claim < claims + count; claim++) {
        uint8_t *claimed = &game->state.hidden[claim->speaker].claimed;
        if (claim->kind == CLAIM_ROLE) *claimed = claim->value;
        if (claim->kind == CLAIM_REVEAL)
            *claimed = (uint8_t)mafia_role_at(&game->state, claim->speaker);
    }
    mafia_tell_claims(game, speech, claims, count);
}

int mafia_publish(MafiaGame *game, MafiaSpeech speech, MafiaClaim *claims, int count) {
    MafiaState *state = &game->state;
    Seats speakers = 0, revealers = 0, heard = 0;
    int kept = 0;
    mafia_begin_step(game);
    for (int i = 0; i < count; i++) {
        int8_t seat = claims[i].speaker;
        if (claims[i].kind == CLAIM_REVEAL) {
            revealers |= seat_bit(seat);
            if (!reveal(game, seat)) continue;
        } else {
            speakers |= seat_bit(seat);
            if (bits_has(state->blackmailed, seat)) continue;
        }
        heard |= seat_bit(seat);
        if (kept != i) claims[kept] = claims[i];
        kept++;
    }
    mafia_fire_if(game, M_DAY_3, kept > 0);
    if (speakers & state->blackmailed)
        TELL(game, EVENT_SILENCED, M_BLACKMAILER_SILENCES, speakers & state->blackmailed);
    if (game->sink) show_claims(game, speech, claims, kept);
    MAFIA_END_STEP(game, .kind = STEP_TALK, .speakers = speakers, .revealers = revealers,
                   .heard = heard);
    return kept;
}
