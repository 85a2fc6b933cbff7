/* Files what is said under its speaker, and holds it against later claims and bodies. */
#include <string.h>

#include "bots/mafia/clue.h"

static void note_fact(Board *board, Seats seats, int weight) {
    row_note(&board->facts, seats, weight);
}

/* Saying a thing many times makes it no more than certain. */
static void note_word(Board *board, int speaker, Seats seats, int weight) {
    Row *word = &board->words[speaker];
    Row before = bits_has(board->witnesses, speaker) ? *word : row_all(0);
    *word = row_clamped(row_plus(before, seats & ~seat_bit(speaker), weight), ODDS_SURE);
    board->witnesses |= seat_bit(speaker);
}

static void note_accuser(Board *board, int speaker, int seat) {
    board->dossiers[seat].accusers |= seat_bit(speaker);
    board->accused |= seat_bit(seat);
    board->pressed |= seat_bit(seat);
}

static void note_clue(Board *board, int speaker, Clue clue) {
    clue.seats &= ~seat_bit(speaker);
    if (!clue.weight) return;
    note_word(board, speaker, clue.seats, clue.weight);
    if (clue.weight >= HIT)
        FOR_EACH_BIT (seat, clue.seats) note_accuser(board, speaker, seat);
    if (clue.weight > 0) board->pressed |= clue.seats;
}

static int weight_of_a_lie(const Board *board) {
    return board->lore->results_can_err ? NATS(24) : NATS(60);
}

/* A Sheriff's hit needs no second count when its target claims to be honest. */
static void test_against_claim(Board *board, int seat, Finding finding) {
    if (finding.sign >= SIGN_SUSPICIOUS) return;
    if (mafia_sign_fits(board->lore, finding.sign, board->roles[seat])) return;
    note_clue(board, finding.speaker, (Clue){seat_bit(seat), NATS(28)});
}

static void test_against_proof(Board *board, int role, Finding finding) {
    if (mafia_sign_fits(board->lore, finding.sign, role)) return;
    note_fact(board, seat_bit(finding.speaker), weight_of_a_lie(board));
}

void mafia_board_test_claim(Board *board, int seat) {
    const Dossier *dossier = &board->dossiers[seat];
    for (int i = 0; i < dossier->finding_count; i++)
        test_against_claim(board, seat, dossier->findings[i]);
}

void mafia_board_test_proof(Board *board, int seat, int role, bool lying) {
    const Dossier *dossier = &board->dossiers[seat];
    bool of_a_team = role_in(ROLES_MAFIA | ROLE_BIT(VAMPIRE) | bit(NO_ROLE), role);
    Row facts = row_plus(board->facts, dossier->accusers, lying ? NATS(-15) : NATS(10));
    if (lying && of_a_team) {
        facts = row_plus(facts, dossier->vouchers, NATS(5));
        facts = row_plus(facts, dossier->sparers, NATS(7));
        facts = row_plus(facts, dossier->pushers, NATS(-6));
    }
    board->facts = row_clamped(facts, ROW_LIMIT / 2);
    for (int i = 0; role != NO_ROLE && i < dossier->finding_count; i++)
        if (dossier->findings[i].sign >= SIGN_GROUP)
            test_against_proof(board, role, dossier->findings[i]);
}

static void note_finding(Board *board, int seat, Finding finding) {
    Dossier *dossier = &board->dossiers[seat];
    RoleSet roles = board->lore->signs[finding.sign] & board->live_roles;
    if (seat == finding.speaker) return;
    if (bits_has(board->placed, seat)) {
        if (board->roles[seat] != NO_ROLE && finding.sign >= SIGN_GROUP)
            test_against_proof(board, board->roles[seat], finding);
        return;
    }
    if (roles == ROLE_BIT(JESTER)) board->harmless |= seat_bit(seat);
    if (board->roles[seat] != NO_ROLE) test_against_claim(board, seat, finding);
    if (dossier->finding_count < MOST_FINDINGS)
        dossier->findings[dossier->finding_count++] = finding;
}

static void note_deed(Board *board, Deed deed, const MafiaClaim *report) {
    if (report->night != board->table->day - 1 || report->result == RESULT_FAILED) return;
    board->doers[deed] |= seat_bit(report->speaker);
    board->touched[report->speaker] = seat_bit(report->target);
}

static void bear_out(Board *board, Seats seats, int weight) {
    note_fact(board, seats & ~board->borne_out, weight);
    board->borne_out |= seats;
}

static void note_kill(Board *board, const MafiaClaim *report, MafiaCause cause) {
    const MafiaBody *body = &board->table->bodies[report->target];
    if (bits_has(board->table->alive, report->target)) return;
    if (body->day == report->night && bits_has(body->causes, cause))
        bear_out(board, seat_bit(report->speaker), NATS(-20));
}

/* What others, or the bodies, can confirm of an action. */
static void note_action(Board *board, const MafiaClaim *report) {
    switch (report->verb) {
    case ACT_JAIL: note_deed(board, DEED_JAIL, report); break;
    case ACT_BLOCK: note_deed(board, DEED_BLOCK, report); break;
    case ACT_TRANSPORT: note_deed(board, DEED_TRANSPORT, report); break;
    case ACT_HEAL:
        if (report->result == RESULT_PATIENT_ATTACKED) note_deed(board, DEED_RESCUE, report);
        break;
    case ACT_SHOOT: note_kill(board, report, CAUSE_VIGILANTE); break;
    case ACT_EXECUTE: note_kill(board, report, CAUSE_JAILOR); break;
    case ACT_HUNT: note_kill(board, report, CAUSE_VAMPIRE_HUNTER); break;
    case ACT_REVIVE:
        if (bits_has(board->table->alive & board->honest, report->target))
            bear_out(board, seat_bit(report->speaker), NATS(-30));
        break;
    case ACT_SEANCE:
        if (report->result == RESULT_ROLE && board->roles[report->target] == NO_ROLE &&
            !bits_has(board->table->alive, report->target))
            mafia_board_claim(board, report->target, report->value);
        break;
    default: break;
    }
}

/* A result about someone who says they were moved that night may be about another player. */
static bool is_misdirected(const Board *board, const MafiaClaim *report) {
    return report->target != NOBODY && report->night == board->table->day - 1 &&
           bits_has(board->felt[DEED_TRANSPORT], report->target);
}

static void note_riddle(Board *board, Riddle riddle) {
    if (board->riddle_count < MOST_RIDDLES) board->riddles[board->riddle_count++] = riddle;
}

/* Of two or three at a victim's door, one is the killer, and his capture clears the rest. */
static void hear_visitors(Board *board, const MafiaClaim *report) {
    Seats visitors = report->seats & ~board->honest & ~seat_bit(report->speaker);
    int count = bits_count(visitors);
    if (count >= 2 && count <= 3 && mafia_saw_the_killer(board, report)) {
        note_riddle(board, (Riddle){visitors, report->speaker, RIDDLE_SOME_OUTSIDER});
        board->pressed |= visitors;
    } else {
        note_clue(board, report->speaker, mafia_clue(board, report));
    }
    FOR_EACH_BIT (seat, visitors)
        note_finding(board, seat, (Finding){report->speaker, SIGN_VISITS});
}

static void hear_result(Board *board, const MafiaClaim *report) {
    int sign = mafia_sign(report);
    note_clue(board, report->speaker, mafia_clue(board, report));
    if (sign != NO_SIGN) note_finding(board, report->target, (Finding){report->speaker, sign});
}

static void hear_report(Board *board, const MafiaClaim *report) {
    if (report->target != NOBODY) note_action(board, report);
    if (report->result == RESULT_VISION)
        note_riddle(board, mafia_riddle(board, report));
    else if (!is_misdirected(board, report))
        (report->result == RESULT_VISITORS ? hear_visitors : hear_result)(board, report);
}

static void excuse_silence(Board *board, Seats speaker) {
    note_fact(board, speaker & board->stubborn, NATS(-10));
    board->stubborn &= ~speaker;
}

static void hear_notice(Board *board, const MafiaClaim *claim) {
    Seats speaker = seat_bit(claim->speaker);
    if (claim->value == NOTICE_BLACKMAILED) excuse_silence(board, speaker);
    if (claim->night != board->table->day - 1) return;
    switch (claim->value) {
    case NOTICE_JAILED: board->felt[DEED_JAIL] |= speaker; break;
    case NOTICE_BLOCKED: board->felt[DEED_BLOCK] |= speaker; break;
    case NOTICE_TRANSPORTED: board->felt[DEED_TRANSPORT] |= speaker; break;
    case NOTICE_HEALED:
    case NOTICE_GUARDED:
        board->felt[DEED_RESCUE] |= speaker;
        board->attacked |= speaker;
        break;
    default: break;
    }
}

static void hear_opinion(Board *board, const MafiaClaim *claim) {
    Seats target = seat_bit(claim->target);
    Dossier *dossier = &board->dossiers[claim->target];
    if (claim->kind != CLAIM_VOUCH) board->pressed |= target;
    if (claim->kind == CLAIM_ACCUSE && !bits_has(dossier->accusers, claim->speaker)) {
        note_word(board, claim->speaker, target, NATS(8));
        note_accuser(board, claim->speaker, claim->target);
    }
    if (claim->kind == CLAIM_VOUCH && !bits_has(dossier->vouchers, claim->speaker)) {
        note_word(board, claim->speaker, target, NATS(-7));
        dossier->vouchers |= seat_bit(claim->speaker);
    }
}

/* Nobody reads a liar's will, nor one that names another role than the body showed. */
static bool is_worthless_will(const Board *board, const MafiaClaim *first) {
    int shown = board->table->bodies[first->speaker].role;
    return bits_has(board->lying, first->speaker) ||
           (first->kind == CLAIM_ROLE && shown != NO_ROLE && shown != first->value);
}

/* While a Forger may be about, the will of the Mafia's victim is half believed if it gives no role.
 */
static void doubt_will(Board *board, const MafiaClaim *first) {
    int8_t writer = first->speaker;
    bool in_reach = role_in(board->live_roles, ROLE_FORGER) &&
                    bits_has(board->table->bodies[writer].causes, CAUSE_MAFIA);
    if (in_reach && first->kind != CLAIM_ROLE && bits_has(board->witnesses, writer))
        board->words[writer] = row_scaled(board->words[writer], ROW_WHOLE / 2);
}

static void hear_role(Board *board, MafiaSpeech speech, const MafiaClaim *claim) {
    bool vouched = speech == SPEECH_WILL && role_in(ROLES_TOWN, claim->value) &&
                   board->table->bodies[claim->speaker].side == SIDE_TOWN;
    if (vouched)
        mafia_board_prove(board, claim->speaker, claim->value);
    else
        mafia_board_claim(board, claim->speaker, claim->value);
}

/* Claims are made at once (M-DAY-3), so roles and notices are filed before any report is judged. */
void mafia_board_hear(Board *board, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    if (!count || (speech == SPEECH_WILL && is_worthless_will(board, claims))) return;
    board->stale = board->stirred = true;
    for (const MafiaClaim *claim = claims; claim < claims + count; claim++) {
        if (claim->kind == CLAIM_ROLE) hear_role(board, speech, claim);
        if (claim->kind == CLAIM_NOTICE) hear_notice(board, claim);
        if (claim->kind == CLAIM_REVEAL) mafia_board_prove(board, claim->speaker, ROLE_MAYOR);
    }
    for (const MafiaClaim *claim = claims; claim < claims + count; claim++) {
        if (claim->kind == CLAIM_REPORT) hear_report(board, claim);
        if (claim->kind >= CLAIM_ACCUSE && claim->kind <= CLAIM_ASK) hear_opinion(board, claim);
    }
    if (speech == SPEECH_WILL) doubt_will(board, claims);
}

/* A Consort blocks as well as an Escort does, so a confirmed block says least. */
static void confirm_deeds(Board *board) {
    static const int weights[DEED_KINDS] = {NATS(-20), NATS(-8), NATS(-15), NATS(-15)};
    for (int deed = 0; deed < DEED_KINDS; deed++) {
        FOR_EACH_BIT (seat, board->doers[deed]) {
            if (board->touched[seat] & board->felt[deed] & ~seat_bit(seat))
                bear_out(board, seat_bit(seat), weights[deed]);
        }
    }
    memset(board->doers, 0, sizeof board->doers);
    memset(board->felt, 0, sizeof board->felt);
}

void mafia_board_close_talk(Board *board) {
    confirm_deeds(board);
    Seats silent = board->table->alive & ~board->claimed & ~board->stubborn;
    if (!board_in_mass_claim(board)) silent &= board->summoned;
    if (!silent) return;
    note_fact(board, silent, NATS(10));
    board->stubborn |= silent;
    board->stale = true;
}
