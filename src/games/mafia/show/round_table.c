/* The players round a table, with arrows for the votes or the night's visits.
 *
 * The table is a tall oval, with half of the seats down each side at even heights. That leaves room
 * beside each seat for its name, for any number of seats, and suits a phone. */
#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"
#include "games/mafia/show/show.h"

enum {
    HALF_ACROSS = 128,
    HALF_DOWN = 300,
    MIDDLE_X = MAFIA_STAGE_WIDTH / 2,
    MIDDLE_Y = MAFIA_STAGE_HEIGHT / 2
};

static const char *const names[MAFIA_SEATS] = {
    "Alex",   "Bruno", "Cris", "Dani", "Eli",  "Fran", "Gabi", "Hugo",  "Isma", "Joan", "Kim",
    "Leo",    "Max",   "Nico", "Omar", "Pau",  "Quim", "Rafa", "Sam",   "Toni", "Uri",  "Val",
    "Walter", "Xavi",  "Yago", "Zeno", "Andy", "Beto", "Ciro", "Dario", "Elio", "Felix"};

const KeyEntry mafia_key[MAFIA_KEY_ENTRIES] = {
    {{MARK_ARROW, .team = NO_TEAM}, {"A vote", "Un voto"}},
    {{MARK_ARROW, .team = NO_TEAM, .faint = true}, {"A vote to spare", "Un voto de inocente"}},
    {{MARK_DASHED_ARROW, .team = NO_TEAM}, {"A night's target", "Un objetivo nocturno"}},
    {{MARK_BURST, .team = NO_TEAM}, {"Has just died", "Acaba de morir"}},
};

Plan mafia_with_names(const Plan *plan, Arena *arena) {
    MafiaPlan *own = ARENA_NEW(arena, MafiaPlan, 1);
    Plan named = *plan;
    *own = *(const MafiaPlan *)plan->data;
    if (!own->player_names) own->player_names = names;
    named.data = own;
    return named;
}

typedef struct Painter {
    const Plan *plan;
    const MafiaStep *step;
    const int *sides;
    Canvas *canvas;
    int count;         /* of seats */
    int spacing, size; /* from one seat down to the next, and across a seat */
} Painter;

typedef struct Point {
    int x, y;
} Point;

static int square_root(int square) {
    int root = 0;
    while ((root + 1) * (root + 1) <= square) root++;
    return root;
}

/* Clockwise from the top. */
static Point place_of(const Painter *painter, int seat) {
    int on_right = (painter->count + 1) / 2, way = seat < on_right ? 1 : -1;
    int on_side = way > 0 ? on_right : painter->count - on_right,
        rank = way > 0 ? seat : seat - on_right;
    int down = HALF_DOWN * (2 * rank + 1 - on_side) / on_side;
    int across = HALF_ACROSS * square_root(HALF_DOWN * HALF_DOWN - down * down) / HALF_DOWN;
    return (Point){MIDDLE_X + way * across, MIDDLE_Y + way * down};
}

static void paint(const Painter *painter, Mark mark) {
    painter->canvas->mark(painter->canvas, &mark);
}

/* From the edge of one seat to the edge of the other. */
static void draw_arrow(const Painter *painter, int from, int to, MarkShape shape, bool faint) {
    if (to == NOBODY || to == from) return;
    Point start = place_of(painter, from), end = place_of(painter, to);
    int across = end.x - start.x, down = end.y - start.y,
        length = square_root(across * across + down * down);
    int gap = painter->size / 2 + 1, drawn = length - 2 * gap;
    paint(painter,
          (Mark){shape, start.x + across * gap / length, start.y + down * gap / length,
                 across * drawn / length, down * drawn / length, painter->sides[from], faint});
}

static void draw_moves(const Painter *painter) {
    const MafiaStep *step = painter->step;
    const MafiaTable *table = &step->before->table;
    if (step->kind == STEP_BALLOT)
        FOR_EACH_BIT (named, table->named)
            FOR_EACH_BIT (voter, table->voters[named])
                draw_arrow(painter, voter, named, MARK_ARROW, false);
    if (step->kind == STEP_TRIAL)
        FOR_EACH_BIT (voter, table->guilty | table->innocent)
            draw_arrow(painter, voter, table->accused, MARK_ARROW,
                       bits_has(table->innocent, voter));
    if (step->kind == STEP_NIGHT)
        FOR_EACH_BIT (hand, step->moves->acting)
            draw_arrow(painter, hand_seat(hand), step->moves->actions[hand].target,
                       MARK_DASHED_ARROW, false);
}

static void spell_role(const Painter *painter, int role, Text *out) {
    mafia_spell(painter->plan, FIELD_ROLE, role, painter->canvas->language, out);
}

/* Its name, its role and, if it lies and there is room, its claim. */
static void draw_words(const Painter *painter, int seat, Point at, bool is_dead) {
    enum { LARGEST_LINE = 22 };
    const MafiaState *state = painter->step->after;
    int role = mafia_role_at(state, seat), claimed = state->hidden[seat].claimed;
    int line = painter->spacing / 2 < LARGEST_LINE ? painter->spacing / 2 : LARGEST_LINE;
    Text lines[3] = {0};
    mafia_spell(painter->plan, FIELD_PLAYER, seat, painter->canvas->language, &lines[0]);
    spell_role(painter, role, &lines[1]);
    spell_role(painter, claimed, &lines[2]);
    int count = claimed != role && lines[2].length && 3 * line <= painter->spacing ? 3 : 2;
    text_clear(&lines[2]);
    text_add(&lines[2], phrase_in((Phrase){"as ", "como "}, painter->canvas->language));
    spell_role(painter, claimed, &lines[2]);
    int x = at.x + (at.x > MIDDLE_X ? 1 : -1) * (painter->size / 2 + 8);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (i < count)
            paint(painter,
                  (Mark){MARK_TEXT, x, at.y + line * (2 * i + 1 - count) / 2,
                         at.x > MIDDLE_X ? MAFIA_STAGE_WIDTH - x : -x, i ? line * 5 / 6 : line,
                         i == 1 ? painter->sides[seat] : NO_TEAM, is_dead, text_string(&lines[i])});
        text_free(&lines[i]);
    }
}

static void draw_seat(const Painter *painter, int seat) {
    Point at = place_of(painter, seat);
    bool is_dead = !bits_has(painter->step->after->table.alive, seat);
    bool has_just_died = is_dead && painter->step->kind != STEP_DEAL &&
                         bits_has(painter->step->before->table.alive, seat);
    Text number = {0};
    text_format(&number, "%d", seat + 1);
    if (has_just_died)
        paint(painter, (Mark){MARK_BURST, at.x, at.y, 8 * painter->size / 5, 8 * painter->size / 5,
                              NO_TEAM});
    paint(painter, (Mark){MARK_DISC, at.x, at.y, painter->size, painter->size, painter->sides[seat],
                          is_dead && !has_just_died, is_dead ? "†" : text_string(&number)});
    text_free(&number);
    draw_words(painter, seat, at, is_dead && !has_just_died);
}

/* On the table, how many of each side are alive. */
static void draw_score(const Painter *painter) {
    enum { LINE = 26 };
    int alive[MAX_OUTCOMES] = {0};
    uint64_t present = 0;
    for (int seat = 0; seat < painter->count; seat++) {
        present |= bit(painter->sides[seat]);
        alive[painter->sides[seat]] += bits_has(painter->step->after->table.alive, seat);
    }
    int y = MIDDLE_Y - LINE * (bits_count(present) - 1) / 2;
    FOR_EACH_BIT (side, present) {
        Text line = {0};
        text_format(&line, "%s %d",
                    name_in(&painter->plan->layout.teams.items[side], painter->canvas->language),
                    alive[side]);
        paint(painter, (Mark){MARK_TEXT, MIDDLE_X, y, 0, LINE * 3 / 4, side, !alive[side],
                              text_string(&line)});
        text_free(&line);
        y += LINE;
    }
}

void mafia_draw_round_table(const Plan *plan, const MafiaStep *step, const int *sides,
                            Canvas *canvas) {
    enum { LARGEST_SEAT = 40 };
    int count = bits_count(step->after->table.everyone),
        spacing = 2 * HALF_DOWN / ((count + 1) / 2);
    Painter painter = {plan,
                       step,
                       sides,
                       canvas,
                       count,
                       spacing,
                       spacing * 3 / 4 < LARGEST_SEAT ? spacing * 3 / 4 : LARGEST_SEAT};
    paint(&painter,
          (Mark){MARK_DISC, MIDDLE_X, MIDDLE_Y, 2 * HALF_ACROSS, 2 * HALF_DOWN, NO_TEAM, true});
    draw_moves(&painter);
    for (int seat = 0; seat < count; seat++) draw_seat(&painter, seat);
    draw_score(&painter);
}
