/* Turns what is said at the table into evidence: claims of roles, reports, and silence. */
#include "bots/mafia/board.h"

/* One speaker's turn, or will. */
typedef struct Speech {
    Board *board;
    int seat;
    bool is_unasked, is_a_will;
    bool has_a_hit;
} Speech;

/* The weight of a liar's claiming this role at this moment. A false hit chooses its own cover. */
static int weight_as_a_lie(const Speech *speech, Columns role) {
    const Board *board = speech->board;
    const MafiaTemper *town = board->survey->town;
    int32_t appeals[MAFIA_ROLES];
    if (!role) return 0;
    int total = mafia_cover_appeals(board, town, speech->seat, appeals);
    if (speech->has_a_hit) {
        total = 0;
        FOR_EACH_BIT (column, board->survey->accusers | role) total += appeals[column];
    }
    int weight =
        odds_clamp(odds_log(odds_part(appeals[bits_first(role)], total)), town->wild_claim, 0);
    if (speech->is_unasked && !speech->has_a_hit)
        weight += role & board->called ? odds_ratio((uint64_t)town->forward + PERCENT, CERTAIN)
                                       : town->volunteer;
    if (speech->has_a_hit || !(role & board->contested)) return weight;
    return odds_log(odds_exp(weight) + mafia_expected_counters(board, speech->seat));
}

/* How much likelier a lie of this weight is from a liar who really does what it claims. */
static int weight_of_a_trade(const MafiaTemper *town, int lie) {
    int appeal = odds_share(SURE, town->own_trade) + 1;
    return odds_ratio((uint64_t)appeal, (uint64_t)odds_mix(odds_exp(lie), appeal, SURE));
}

/* How much likelier a lie of this weight is from one who wants to be caught in it. */
static int weight_of_blatancy(const Board *board, Columns role, int lie) {
    int rate = odds_share(SURE, board->survey->town->blatancy), usual = odds_exp(lie) + 1;
    int blatant = role & board->blatant ? SURE / bits_count(board->blatant) : 0;
    return odds_ratio((uint64_t)odds_mix(rate, blatant, usual) + 1, (uint64_t)usual + 1);
}

static void note_rivals(Board *board, int seat, Columns role) {
    const Survey *survey = board->survey;
    Columns clashes = role ? survey->clashes[bits_first(role)] : 0;
    FOR_EACH_BIT (other, clashes ? board->claimed & ~board->settled & ~seat_bit(seat) : 0)
        if (mafia_column(survey, board->claims[other]) & clashes)
            mafia_add_clash(board, seat, (int)other, clashes & ~survey->liars,
                            odds_exp(survey->town->mistake));
}

static void hear_another_role(Board *board, int seat, int role) {
    const Survey *survey = board->survey;
    bool has_changed = board->claims[seat] != role &&
                       !(survey->origins[role] & mafia_column(survey, board->claims[seat]));
    if (has_changed && !(survey->possible & EFFECT(REMEMBER)))
        mafia_add_lean(board, seat, survey->town->changed_claim);
    board->claims[seat] = (uint8_t)role;
}

static void hear_role(const Speech *speech, int role) {
    Board *board = speech->board;
    const Survey *survey = board->survey;
    int seat = speech->seat;
    Columns honest = mafia_column(survey, role) & ~survey->liars,
            former = survey->origins[role] & ~survey->liars & ~honest;
    if (bits_has(board->claimed, seat)) {
        hear_another_role(board, seat, role);
        return;
    }
    board->claimed |= seat_bit(seat);
    board->claims[seat] = (uint8_t)role;
    if (bits_has(board->settled, seat)) return;
    /* Every other honest role is ruled out, by raising these. */
    int lie = weight_as_a_lie(speech, honest);
    mafia_add_lean(board, seat, lie - RULED_OUT);
    mafia_add_evidence(board, seat, survey->colleagues[role], weight_of_a_trade(survey->town, lie));
    if (board->blatant && !speech->has_a_hit)
        mafia_add_evidence(board, seat, survey->jesters, weight_of_blatancy(board, honest, lie));
    mafia_add_evidence(board, seat, honest | former, -RULED_OUT);
    mafia_add_evidence(board, seat, former, survey->town->changed_role);
    note_rivals(board, seat, honest);
}

/* Those who would have spoken up and did not are seldom what was called for, nor liars who would
 * have passed for it. */
void mafia_close_round(Board *board) {
    const MafiaTemper *town = board->survey->town;
    Seats silent = board->table->alive & ~board->claimed & ~board->settled;
    Columns called = board->called;
    board->answered |= called;
    board->called = board->contested = 0;
    if (!called || !silent) return;
    board->is_stale = true;
    FOR_EACH_PART (part, board) {
        Lanes among = lanes_among(silent, part);
        Lanes share = lanes_times(mafia_chances(board, called, part), lanes_of(100));
        board->lean.parts[part] -= row_share(share, town->forward) & among;
        FOR_EACH_BIT (column, called)
            board->evidence[column].parts[part] -= lanes_of(town->unanswered) & among;
    }
}

static void hear_report(const Speech *speech, const MafiaClaim *report) {
    Board *board = speech->board;
    const Survey *survey = board->survey;
    Clue clues[REPORT_CLUES];
    bool is_hearsay = mafia_is_hearsay(survey->cast, report);
    bool is_its_own = bits_has(board->claimed, speech->seat) &&
                      survey->cast->abilities[report->ability].role == board->claims[speech->seat];
    if (!is_hearsay && !is_its_own) {
        mafia_add_lean(board, speech->seat, survey->town->changed_claim);
        return;
    }
    mafia_add_clues(board, clues, mafia_read_report(board, report, clues), speech->is_a_will);
    /* A will's last deed may have been stopped. */
    bool is_unsure = speech->is_a_will && report->result == RESULT_NONE &&
                     survey->possible & (EFFECT(BLOCK) | EFFECT(JAIL)) &&
                     !(survey->cast->abilities[report->ability].does & EFFECT(ATTACK)) &&
                     report->night >= board->table->day - 1;
    if (!is_hearsay && !is_unsure) mafia_note_deed(board, report);
}

/* A bare word for or against a player counts only from a role that is told of others at the deal.
 */
static void hear_word(Board *board, const MafiaClaim *claim) {
    const Survey *survey = board->survey;
    if (!bits_has(board->claimed, claim->speaker) || claim->target == claim->speaker) return;
    const MafiaRole *role = &survey->cast->roles[board->claims[claim->speaker]];
    Columns known = mafia_columns(survey, role->knows_roles | role->knows_sides);
    if (survey->setup->options.head_start && role->does & EFFECT(CHECK)) known |= survey->townsfolk;
    known &= claim->kind == CLAIM_VOUCH ? survey->townsfolk : ~survey->townsfolk;
    mafia_add_clues(board,
                    &(Clue){known, claim->speaker, claim->target, CLUE_ALONE, 0, 1,
                            .slip = odds_exp(survey->town->mistake)},
                    known != 0, false);
}

static void hear_reveal(Board *board, int seat) {
    int role = board->table->revealed_roles[seat];
    mafia_settle(board, seat, role, mafia_column(board->survey, role));
    board->claimed |= seat_bit(seat);
    board->claims[seat] = (uint8_t)role;
}

/* Whether a report is of the kind that a liar fakes, and catches a living player. */
static bool is_a_hit(const Board *board, const MafiaClaim *claim) {
    Seats alive = board->table->alive, target = claim->target < 0 ? 0 : seat_bit(claim->target);
    if (claim->kind != CLAIM_REPORT || claim->night != board->table->day - 1) return false;
    if (claim->result == RESULT_SUSPICIOUS) return target & alive;
    if (claim->result == RESULT_ROLE)
        return target & alive && mafia_column(board->survey, claim->value) & board->survey->hostile;
    if (claim->result != RESULT_VISITORS && claim->result != RESULT_VISITED) return false;
    int victim = mafia_team_victim(board, claim->night);
    return victim != NOBODY &&
           (claim->result == RESULT_VISITORS ? claim->target == victim && claim->seats & alive
                                             : bits_has(claim->seats, victim) && target & alive);
}

static int weight_of_a_scheme(const MafiaTemper *town, int rate) {
    int chance = odds_clamp(odds_share(2 * rate, town->lying) + PERCENT, 0, CERTAIN);
    return odds_ratio((uint64_t)chance, CERTAIN) + town->scheming;
}

/* A check's own clue holds the chance of a bluff. */
static void hear_hit(Board *board, const MafiaClaim *hit) {
    const MafiaTemper *town = board->survey->town;
    const Survey *survey = board->survey;
    int bluff = odds_log(mafia_expected_bluffs(board, hit->speaker));
    mafia_add_evidence(board, hit->speaker, survey->schemers & ~survey->jesters,
                       weight_of_a_scheme(town, town->scheme) - bluff);
    mafia_add_evidence(board, hit->speaker, survey->jesters,
                       weight_of_a_scheme(town, town->jesting) - bluff);
    if (hit->result != RESULT_SUSPICIOUS)
        mafia_add_lean(board, hit->speaker, bluff + town->false_sight);
}

static void hear_speech(Board *board, MafiaSpeech occasion, const MafiaClaim *claims,
                        const MafiaClaim *end) {
    int8_t seat = claims->speaker;
    Speech speech = {board, seat,
                     occasion == SPEECH_TALK && !board->all_claim &&
                         !bits_has(board->pressed, seat),
                     occasion == SPEECH_WILL};
    for (const MafiaClaim *claim = claims; claim < end && !speech.has_a_hit; claim++)
        if ((speech.has_a_hit = is_a_hit(board, claim))) hear_hit(board, claim);
    for (const MafiaClaim *claim = claims; claim < end; claim++) {
        if ((claim->kind == CLAIM_REPORT || claim->kind == CLAIM_NOTICE) &&
            claim->night == board->table->day - 1)
            board->accounted |= seat_bit(seat);
        if (claim->kind == CLAIM_ROLE) hear_role(&speech, claim->value);
        if (claim->kind == CLAIM_REPORT) hear_report(&speech, claim);
        if (claim->kind == CLAIM_VOUCH || claim->kind == CLAIM_ACCUSE) hear_word(board, claim);
        if (claim->kind == CLAIM_REVEAL) hear_reveal(board, seat);
    }
}

/* A will that names a role other than the body's was forged, or is a liar's. */
static bool is_worthless(const Board *board, const MafiaClaim *claims) {
    int8_t seat = claims->speaker;
    return bits_has(board->settled, seat) &&
           (claims->kind != CLAIM_ROLE || claims->value != board->known[seat]);
}

void mafia_board_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    Board *board = all->shared;
    const MafiaClaim *end = claims + count;
    Seats speakers = 0;
    if (speech == SPEECH_WILL && is_worthless(board, claims)) return;
    /* Notices come first, as they bear on how the round's reports are read. */
    for (const MafiaClaim *claim = claims; claim < end; claim++)
        if (claim->kind == CLAIM_NOTICE) mafia_note_notice(board, claim);
    for (const MafiaClaim *first = claims, *next = claims; first < end; first = next) {
        while (next < end && next->speaker == first->speaker) next++;
        hear_speech(board, speech, first, next);
        speakers |= seat_bit(first->speaker);
    }
    if (speech != SPEECH_WILL) mafia_close_deeds(board, speakers);
}
