/* A step as a frame of the replay page: a row for each player, and the deaths for the summary. */
#include <string.h>

#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"
#include "games/mafia/show/show.h"

enum { CELL_PLAYER, CELL_ROLE, CELL_CLAIM, CELL_STATE, CELL_MOVE };

const Phrase mafia_table_headings[MAFIA_TABLE_COLUMNS] = {
    [CELL_PLAYER] = {"Player", "Jugador"},       [CELL_ROLE] = {"Role", "Rol"},
    [CELL_CLAIM] = {"Claims", "Dice ser"},       [CELL_STATE] = {"State", "Estado"},
    [CELL_MOVE] = {"This step", "En este paso"},
};

static void add_word(Text *out, Phrase word, Language language) {
    text_format(out, "%s%s", out->length ? ", " : "", phrase_in(word, language));
}

static void describe_state(const MafiaState *state, int seat, Language language, Text *out) {
    const MafiaBody *body = &state->table.bodies[seat];
    Seats marked = 0;
    if (!bits_has(state->table.alive, seat)) {
        const char *when =
            phrase_in(body->by_day ? (Phrase){"Day", "Día"} : (Phrase){"Night", "Noche"}, language);
        text_format(
            out, "%s %d: %s", when, body->day,
            name_in(&mafia_cast_of(state)->cause_names[bits_first(body->causes)], language));
        if (body->side == NO_SIDE) add_word(out, (Phrase){"hidden", "oculto"}, language);
        return;
    }
    FOR_EACH_BIT (marker, state->having[TRAIT_MARKS]) marked |= state->hidden[marker].marked;
    add_word(out, (Phrase){"alive", "vivo"}, language);
    if (bits_has(state->table.revealed, seat))
        add_word(out, (Phrase){"revealed", "revelado"}, language);
    if (bits_has(state->blackmailed, seat))
        add_word(out, (Phrase){"blackmailed", "chantajeado"}, language);
    if (bits_has(marked, seat)) add_word(out, (Phrase){"marked", "marcado"}, language);
    if (bits_has(state->linked, seat)) add_word(out, (Phrase){"a lover", "amante"}, language);
}

static void describe_vote(const Plan *plan, const MafiaStep *step, int seat, Language language,
                          Text *out) {
    const MafiaTable *table = &step->before->table;
    if (step->kind == STEP_TRIAL) {
        if (seat == table->accused) add_word(out, (Phrase){"on trial", "a juicio"}, language);
        if (bits_has(table->guilty, seat))
            add_word(out, (Phrase){"votes guilty", "vota culpable"}, language);
        if (bits_has(table->innocent, seat))
            add_word(out, (Phrase){"votes innocent", "vota inocente"}, language);
        return;
    }
    FOR_EACH_BIT (named, table->named) {
        if (!bits_has(table->voters[named], seat)) continue;
        add_word(out, (Phrase){"votes for ", "vota a "}, language);
        mafia_spell(plan, FIELD_PLAYER, named, language, out);
    }
}

static void describe_move(const Plan *plan, const MafiaStep *step, int seat, Language language,
                          Text *out) {
    if (step->kind == STEP_BALLOT || step->kind == STEP_TRIAL)
        describe_vote(plan, step, seat, language, out);
    if (step->kind == STEP_TALK && bits_has(step->heard, seat))
        add_word(out, (Phrase){"speaks", "habla"}, language);
    FOR_EACH_BIT (hand, step->moves ? step->moves->acting & seats_hands(seat_bit(seat)) : 0) {
        MafiaAction action = step->moves->actions[hand];
        add_word(out, (Phrase){""}, language);
        int64_t deed = mafia_pack_deed(action.ability, action.target, action.second);
        mafia_spell(plan, FIELD_DEED, deed, language, out);
    }
}

static void note_death(const char *const *cells, int side, Canvas *canvas) {
    Text line = {0};
    text_format(&line, "† %s (%s)%s", cells[CELL_PLAYER], cells[CELL_ROLE],
                cells[CELL_STATE] + strcspn(cells[CELL_STATE], ":"));
    canvas->moment(canvas, side, text_string(&line));
    text_free(&line);
}

/* Gives the seat's side. */
static int draw_row(const Plan *plan, const MafiaStep *step, int seat, Canvas *canvas) {
    const MafiaState *state = step->after;
    Language language = canvas->language;
    Text texts[MAFIA_TABLE_COLUMNS] = {0};
    const char *cells[MAFIA_TABLE_COLUMNS];
    int role = mafia_role_at(state, seat);
    mafia_spell(plan, FIELD_PLAYER, seat, language, &texts[CELL_PLAYER]);
    mafia_spell(plan, FIELD_ROLE, role, language, &texts[CELL_ROLE]);
    mafia_spell(plan, FIELD_ROLE, state->hidden[seat].claimed, language, &texts[CELL_CLAIM]);
    describe_state(state, seat, language, &texts[CELL_STATE]);
    describe_move(plan, step, seat, language, &texts[CELL_MOVE]);
    for (int i = 0; i < MAFIA_TABLE_COLUMNS; i++) cells[i] = text_string(&texts[i]);
    int side = mafia_role(state, seat)->side;
    canvas->table_row(canvas, side, !bits_has(state->table.alive, seat), cells);
    if (step->kind != STEP_DEAL && bits_has(step->before->table.alive & ~state->table.alive, seat))
        note_death(cells, side, canvas);
    for (int i = 0; i < MAFIA_TABLE_COLUMNS; i++) text_free(&texts[i]);
    return side;
}

void mafia_draw_frame(const Plan *plan, const void *record, Canvas *canvas) {
    static const Phrase captions[] = {
        [STEP_DEAL] = {"The deal", "El reparto"},
        [STEP_TALK] = {"Day {day}: talk", "Día {day}: charla"},
        [STEP_BALLOT] = {"Day {day}: ballot", "Día {day}: votación"},
        [STEP_TRIAL] = {"Day {day}: trial", "Día {day}: juicio"},
        [STEP_DAY_ATTACKS] = {"Day {day}: attacks", "Día {day}: ataques"},
        [STEP_NIGHT] = {"Night {day} and dawn", "Noche {day} y amanecer"},
    };
    const MafiaStep *step = record;
    Text day = {0}, caption = {0};
    text_format(&day, "%d", step->before->table.day);
    phrase_fill(&caption, captions[step->kind], canvas->language,
                &(Blank){"day", text_string(&day)}, 1);
    canvas->caption(canvas, text_string(&caption));
    text_free(&day);
    text_free(&caption);
    int sides[MAFIA_SEATS] = {0};
    FOR_EACH_BIT (seat, step->after->table.everyone)
        sides[seat] = draw_row(plan, step, seat, canvas);
    mafia_draw_round_table(plan, step, sides, canvas);
}
