/* Turns what is said at the table into evidence: claims of roles, reports, notices, and silence. */
#include "bots/mafia/board.h"

/* Roles */

/* A liar takes a cover about as often as a seat like its own would hold it, so that the claim tells
 * little. */
int mafia_cover_appeals(const Board *board, const MafiaTemper *temper, int seat, int32_t *appeals) {
    enum { MOST_APPEAL = 400 };
    const Survey *survey = board->survey;
    const int tastes[COVER_KINDS] = {seat == board->pick ? temper->cover_picked
                                     : board->all_claim  ? temper->cover_plain
                                                         : temper->cover_early,
                                     temper->cover_informer,
                                     temper->cover_protector,
                                     temper->cover_killer,
                                     temper->cover_provable,
                                     temper->cover_neutral};
    Columns left = mafia_roles_left(board) & ~survey->liars;
    int total = 0, honest = mafia_chance(board, seat, left);
    int least = odds_share(honest, temper->contest) / (bits_count(left) + 1) + 1;

    memset(appeals, 0, sizeof *appeals * (size_t)survey->width);
    for (int kind = 0; kind < COVER_KINDS; kind++) {
        int64_t taste = odds_exp(tastes[kind] - MOST_APPEAL);
        FOR_EACH_BIT (column, survey->covers[kind] & left)
            total += appeals[column] =
                (int32_t)((board->beliefs[column].at[seat] + least) * taste / 256 + 1);
    }
    return total;
}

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
    return !speech->is_unasked || speech->has_a_hit ? weight
           : role & board->called ? weight + odds_ratio((uint64_t)town->forward + PERCENT, CERTAIN)
                                  : weight + town->volunteer;
}

/* One speaker's honesty rules out another's role. Nobody chose the clash, so it is no likelier a
 * lie for that. */
static void add_clash(Board *board, int speaker, int other, Columns roles, int slip) {
    Clue clue = {board->survey->all & ~roles,
                 (int8_t)speaker,
                 (int8_t)other,
                 CLUE_ALONE,
                 0,
                 1,
                 .slip = slip,
                 .lie_inside = SURE,
                 .lie_outside = SURE};
    mafia_add_clues(board, &clue, 1, false);
}

static void note_rivals(Board *board, int seat, Columns role) {
    const Survey *survey = board->survey;
    Columns clashes = role ? survey->clashes[bits_first(role)] : 0;
    FOR_EACH_BIT (other, clashes ? board->claimed & ~board->settled & ~seat_bit(seat) : 0)
        if (mafia_column(survey, board->claims[other]) & clashes)
            add_clash(board, seat, (int)other, clashes & ~survey->liars,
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
    mafia_add_lean(board, seat, weight_as_a_lie(speech, honest) - RULED_OUT);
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
    board->called = 0;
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

/* Deeds */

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

/* If the actor's deed and the target's notice agree, the target vouches for the actor's role. Even
 * a liar tells only the notices that it got. But anyone can fit a deed to a notice already told. */
static void match_notice(Board *board, const NightNotes *notes, int actor, unsigned notices) {
    const Survey *survey = board->survey;
    Effects does = survey->cast->abilities[notes->abilities[actor]].does;
    int weight = bits_has(notes->old_news, notes->targets[actor]) ? survey->town->hindsight
                                                                  : survey->town->confirmed;
    FOR_EACH_BIT (notice, notes->targets[actor] == actor ? 0 : notices)
        if (does & causes_of[notice] && bits_has(notes->told[notice], notes->targets[actor]))
            mafia_add_evidence(board, actor, mafia_columns_doing(survey, causes_of[notice]),
                               weight);
}

static void hear_notice(Board *board, const MafiaClaim *claim) {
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

static void compare_deeds(Board *board, const NightNotes *notes, int actor) {
    const Survey *survey = board->survey;
    int moved = survey->possible & EFFECT(SWAP) ? odds_exp(survey->town->clash) : 0;
    Seats witnesses = notes->watched | notes->tracked, own = seat_bit(actor);
    FOR_EACH_BIT (other, notes->acted & ~own & (witnesses & own ? UINT32_MAX : witnesses))
        if (is_at_odds(board, notes, actor, (int)other) ||
            is_at_odds(board, notes, (int)other, actor))
            add_clash(board, actor, (int)other, survey->all & ~survey->liars,
                      odds_clamp(board->slip + moved, 1, SURE));
}

static void note_deed(Board *board, const MafiaClaim *report) {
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
    notes->abilities[actor] = report->ability;
    notes->targets[actor] = report->target;
    notes->sights[actor] = report->seats;
    match_notice(board, notes, actor, (1U << NOTICE_COUNT) - 1);
    compare_deeds(board, notes, actor);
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
            add_clash(board, (int)actor, target, ~mafia_columns_immune(survey, EFFECT(BLOCK)),
                      odds_exp(-survey->town->denied));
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
    if (!is_hearsay && !is_unsure) note_deed(board, report);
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

/* A check's own clue holds the chance of a bluff. */
static void hear_hit(Board *board, const MafiaClaim *hit) {
    const MafiaTemper *town = board->survey->town;
    mafia_add_evidence(board, hit->speaker, board->survey->schemers, town->scheming);
    if (hit->result == RESULT_SUSPICIOUS) return;
    mafia_add_lean(board, hit->speaker,
                   town->false_sight +
                       (mafia_is_decisive(board) ? town->last_false_hit - town->false_hit : 0));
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
        if (claim->kind == CLAIM_ROLE) hear_role(&speech, claim->value);
        if (claim->kind == CLAIM_REPORT) hear_report(&speech, claim);
        if (claim->kind == CLAIM_NOTICE) hear_notice(board, claim);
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
    for (const MafiaClaim *first = claims, *next = claims; first < end; first = next) {
        while (next < end && next->speaker == first->speaker) next++;
        hear_speech(board, speech, first, next);
        speakers |= seat_bit(first->speaker);
    }
    if (speech == SPEECH_WILL) return;
    if (!(board->survey->possible & EFFECT(BLACKMAIL))) speakers = all->table->alive;
    for (NightNotes *notes = board->notes; notes < board->notes + NIGHTS_KEPT; notes++) {
        if (!notes->night) continue;
        for (int notice = 0; notice < NOTICE_COUNT; notice++)
            notes->old_news |= notes->told[notice];
        if (board->survey->possible & EFFECT(BLOCK)) note_denials(board, notes, speakers);
    }
}
