/* Claims: their form, and who may make them (M-DAY-3, M-DAY-4). */
#include "games/mafia/game.h"

static bool is_seat(const MafiaTable *table, int seat) {
    return (unsigned)seat < (unsigned)table->setup->seat_count;
}

static bool is_report(const MafiaTable *table, const MafiaClaim *claim) {
    bool second_fits = claim->verb == ACT_HYPNOTISE ? (unsigned)claim->second < NOTICE_COUNT
                                                    : is_seat(table, claim->second);
    if (claim->verb >= ACT_COUNT || claim->result >= RESULT_COUNT) return false;
    if (claim->target != NOBODY && !is_seat(table, claim->target)) return false;
    if (claim->second != NOBODY && !second_fits) return false;
    if (claim->result == RESULT_GROUP && claim->value >= MAFIA_GROUPS) return false;
    if (claim->result == RESULT_ROLE && claim->value >= ROLE_COUNT) return false;
    return !(claim->seats & ~table->everyone);
}

/* A report may name the action of the night after `known`, but not its result (M-DEATH-2). */
static bool is_well_formed(const MafiaTable *table, MafiaSpeech speech, int known,
                           MafiaClaim *claim) {
    switch (claim->kind) {
    case CLAIM_ROLE: return claim->value < ROLE_COUNT;
    case CLAIM_REPORT:
        if (claim->night > known) {
            claim->result = RESULT_NONE;
            claim->value = 0;
            claim->seats = 0;
        }
        return claim->night >= 1 && claim->night <= known + 1 && is_report(table, claim);
    case CLAIM_NOTICE:
        return claim->night >= 1 && claim->night <= known && claim->value < NOTICE_COUNT;
    case CLAIM_ACCUSE:
    case CLAIM_VOUCH:
    case CLAIM_ASK: return is_seat(table, claim->target);
    default:
        return claim->kind == CLAIM_REVEAL && (speech == SPEECH_TALK || speech == SPEECH_DEFENCE);
    }
}

int mafia_vet_claims(const MafiaTable *table, int speaker, MafiaSpeech speech, int known,
                     MafiaClaim *claims, int count) {
    int kept = 0;
    for (int i = 0; i < count && i < MAFIA_SPEECH; i++) {
        if (!is_well_formed(table, speech, known, &claims[i])) continue;
        if (kept != i) claims[kept] = claims[i];
        claims[kept++].speaker = (int8_t)speaker;
    }
    return kept;
}

/* Where the verb takes no second player, `second` is the dead player whom a Medium quotes. */
static bool is_hearsay(const MafiaClaim *claim) {
    const uint64_t with_second =
        bit(ACT_TRANSPORT) | bit(ACT_CONTROL) | bit(ACT_HYPNOTISE) | bit(ACT_KILL) | bit(ACT_BITE);
    return claim->second != NOBODY && !bits_has(with_second, claim->verb);
}

static void tell_report(Sink *sink, int rule, int64_t who, MafiaSpeech speech,
                        const MafiaClaim *claim) {
    int64_t deed = mafia_pack_deed(claim->verb, claim->target, claim->second);
    int64_t finding = mafia_pack_finding(claim->result, claim->value, claim->target, claim->seats);
    if (is_hearsay(claim))
        SINK_EMIT(sink, EVENT_QUOTES, rule, who, speech, claim->night, claim->second, deed,
                  finding);
    else if (claim->result == RESULT_SPIED || claim->result == RESULT_VISION)
        SINK_EMIT(sink, EVENT_REPORTS_SIGHT, rule, who, speech, claim->night, finding);
    else
        SINK_EMIT(sink, claim->result ? EVENT_REPORTS_RESULT : EVENT_REPORTS, rule, who, speech,
                  claim->night, deed, finding);
}

static void tell_claim(Sink *sink, int64_t who, MafiaSpeech speech, const MafiaClaim *claim) {
    int rule = speech == SPEECH_WILL ? M_DEATH_2 : NO_RULE;
    switch (claim->kind) {
    case CLAIM_ROLE: SINK_EMIT(sink, EVENT_CLAIMS_ROLE, rule, who, speech, claim->value); break;
    case CLAIM_REPORT: tell_report(sink, rule, who, speech, claim); break;
    case CLAIM_NOTICE:
        SINK_EMIT(sink, EVENT_CLAIMS_NOTICE, rule, who, speech, claim->night, claim->value);
        break;
    case CLAIM_ACCUSE: SINK_EMIT(sink, EVENT_ACCUSES, rule, who, speech, claim->target); break;
    case CLAIM_VOUCH: SINK_EMIT(sink, EVENT_VOUCHES, rule, who, speech, claim->target); break;
    case CLAIM_ASK: SINK_EMIT(sink, EVENT_ASKS, rule, who, speech, claim->target); break;
    default: SINK_EMIT(sink, EVENT_REVEALS, M_MAYOR, who); break;
    }
}

void mafia_tell_claims(const MafiaGame *game, MafiaSpeech speech, const MafiaClaim *claims,
                       int count) {
    for (int i = 0; i < count; i++)
        tell_claim(game->sink, mafia_who(game, claims[i].speaker), speech, &claims[i]);
}

static bool reveal_mayor(MafiaGame *game, int seat) {
    MafiaState *state = &game->state;
    if (!bits_has(state->holders[ROLE_MAYOR] & ~state->table.revealed, seat)) return false;
    state->table.revealed |= seat_bit(seat);
    state->hidden[seat].claimed = ROLE_MAYOR;
    mafia_fire(game, M_MAYOR);
    mafia_fire_if(game, M_MAYOR_BLACKMAILED, bits_has(state->blackmailed, seat));
    return true;
}

int mafia_publish(MafiaGame *game, MafiaSpeech speech, MafiaClaim *claims, int count) {
    MafiaState *state = &game->state;
    Seats speakers = 0, revealers = 0, heard = 0;
    int kept = 0;
    mafia_begin_step(game);
    for (int i = 0; i < count; i++) {
        MafiaClaim claim = claims[i];
        bool reveals = claim.kind == CLAIM_REVEAL;
        revealers |= (Seats)reveals << claim.speaker;
        speakers |= (Seats)!reveals << claim.speaker;
        bool is_heard = reveals ? reveal_mayor(game, claim.speaker)
                                : !bits_has(state->blackmailed, claim.speaker);
        if (!is_heard) continue;
        if (claim.kind == CLAIM_ROLE) state->hidden[claim.speaker].claimed = claim.value;
        heard |= seat_bit(claim.speaker);
        claims[kept++] = claim;
    }
    mafia_fire_if(game, M_DAY_3, kept > 0);
    if (speakers & state->blackmailed)
        MAFIA_TELL(game, EVENT_SILENCED, M_BLACKMAILER_SILENCES, speakers & state->blackmailed);
    if (sink_wants_events(game->sink)) mafia_tell_claims(game, speech, claims, kept);
    MAFIA_END_STEP(game, .kind = STEP_TALK, .speakers = speakers, .revealers = revealers,
                   .heard = heard);
    return kept;
}
