/* A tick as a frame of the replay page. A hit puts the player back at its start at once, so that
 * tick shows it where it was hit instead, and a fainter mark stays there for a second. */
#include <stdio.h>

#include "games/fresa/show/show.h"

const Phrase fresa_table_headings[FRESA_TABLE_COLUMNS] = {
    {"Who", "Quién"}, {"State", "Estado"}, {"Has", "Tiene"}};

const KeyEntry fresa_key[FRESA_KEY_ENTRIES] = {
    {{MARK_DIAMOND, .team = FRESA_TEAM_ICE}, {"A shot", "Un disparo"}},
    {{MARK_DASHED_ARROW, .team = FRESA_TEAM_BALL}, {"A wind-up", "Prepara un lanzamiento"}},
    {{MARK_BOX, .team = FRESA_TEAM_PLAYER, .faint = true}, {"Shielded", "Con escudo"}},
    {{MARK_BOX, .team = FRESA_TEAM_FRESAS, .faint = true}, {"Stunned", "Aturdida"}},
    {{MARK_BURST, .team = NO_TEAM}, {"A hit", "Un golpe"}},
};

/* Centred on x, y. All four measures are in hundredths of a pixel. */
static Mark mark_at(MarkShape shape, int x, int y, int half_width, int half_height, int team) {
    return (Mark){
        shape, x / FRESA_PX, y / FRESA_PX, 2 * half_width / FRESA_PX, 2 * half_height / FRESA_PX,
        team};
}

static void draw_ball(Canvas *canvas, int x, int y) {
    Mark ball = mark_at(MARK_DISC, x, y, FRESA_HALF_BALL, FRESA_HALF_BALL, FRESA_TEAM_BALL);
    canvas->mark(canvas, &ball);
}

/* A nose shows the way that a body faces. */
static void draw_body(Canvas *canvas, int x, int y, int facing, int team, bool faint,
                      const char *label) {
    enum { HALF_NOSE = 2 * FRESA_PX };
    Mark body = mark_at(MARK_BOX, x, y, FRESA_HALF_WIDTH, FRESA_HALF_HEIGHT, team);
    Mark nose = mark_at(MARK_BOX, x + facing * (FRESA_HALF_WIDTH + HALF_NOSE), y - 3 * HALF_NOSE,
                        HALF_NOSE, HALF_NOSE, team);
    body.faint = nose.faint = faint;
    body.label = label;
    canvas->mark(canvas, &body);
    canvas->mark(canvas, &nose);
}

static int team_of(FresaMode mode) {
    return mode == FRESA_FROZEN || mode == FRESA_SLIDING ? FRESA_TEAM_ICE : FRESA_TEAM_FRESAS;
}

static void draw_aim(const FresaStep *step, int fresa, Canvas *canvas) {
    const FresaState *state = step->after;
    int target = state->target[fresa], x = fresa_x(state, fresa), y = step->posts->y[fresa];
    int to_x = target == FRESA_PLAYER ? state->player.x : fresa_x(state, target);
    int to_y =
        target == FRESA_PLAYER ? state->player.y - FRESA_HALF_HEIGHT : step->posts->y[target];
    canvas->mark(canvas,
                 &(Mark){MARK_DASHED_ARROW, x / FRESA_PX, y / FRESA_PX, (to_x - x) / FRESA_PX,
                         (to_y - y) / FRESA_PX, FRESA_TEAM_BALL, .faint = true});
}

/* The ball shows in its hand exactly while held (F-MOVE-4). */
static void draw_fresa(const FresaStep *step, int fresa, Canvas *canvas) {
    const FresaState *state = step->after;
    FresaMode mode = state->mode[fresa];
    int x = fresa_x(state, fresa), y = step->posts->y[fresa], facing = fresa_facing(state, fresa);
    if (mode == FRESA_WINDUP) draw_aim(step, fresa, canvas);
    draw_body(canvas, x, y, facing, team_of(mode), mode == FRESA_STUNNED, fresa_id(fresa) + 1);
    if (state->ball.holder == fresa)
        draw_ball(canvas, x + facing * (FRESA_HALF_WIDTH + FRESA_HALF_BALL / 2),
                  y + FRESA_HALF_BALL / 2);
}

static void list_fresa(const Plan *plan, const FresaState *state, int fresa, Canvas *canvas) {
    FresaMode mode = state->mode[fresa];
    Text name = {0};
    fresa_spell(plan, FRESA_FIELD_WHO, fresa, canvas->language, &name);
    const char *cells[] = {
        text_string(&name),
        name_in(&fresa_mode_names[mode], canvas->language),
        state->ball.holder == fresa ? phrase_in((Phrase){"the ball", "la pelota"}, canvas->language)
                                    : "",
    };
    canvas->table_row(canvas, team_of(mode), mode == FRESA_DEAD, cells);
    text_free(&name);
}

static void note_moment(Canvas *canvas, int team, Phrase phrase, const char *what) {
    Text line = {0};
    phrase_fill(&line, phrase, canvas->language, &(Blank){"what", what}, 1);
    canvas->moment(canvas, team, text_string(&line));
    text_free(&line);
}

static void note_deaths(const Plan *plan, const FresaStep *step, Canvas *canvas) {
    FOR_EACH_BIT (fresa, step->before.living & ~step->after->living) {
        Text name = {0};
        fresa_spell(plan, FRESA_FIELD_WHO, fresa, canvas->language, &name);
        note_moment(canvas, FRESA_TEAM_FRESAS, (Phrase){"{what} dies", "{what} muere"},
                    text_string(&name));
        text_free(&name);
    }
}

/* True if the hit is this tick's. */
static bool draw_hit(const FresaState *state, Canvas *canvas) {
    enum { HALF_BURST = 24 * FRESA_PX };
    const FresaHit *hit = &state->hit;
    if (!hit->tick || state->tick >= hit->tick + FRESA_TICKS_PER_SECOND) return false;
    Mark burst =
        mark_at(MARK_BURST, hit->x, hit->y - FRESA_HALF_HEIGHT, HALF_BURST, HALF_BURST, NO_TEAM);
    burst.faint = state->tick > hit->tick;
    canvas->mark(canvas, &burst);
    if (burst.faint) return false;
    draw_body(canvas, hit->x, hit->y - FRESA_HALF_HEIGHT, hit->facing, FRESA_TEAM_PLAYER, false,
              NULL);
    note_moment(canvas, FRESA_TEAM_PLAYER,
                (Phrase){"A life is lost to {what}", "Una vida perdida por {what}"},
                name_in(&fresa_cause_names[hit->cause], canvas->language));
    return true;
}

static void draw_player(const FresaState *state, Canvas *canvas) {
    const FresaPlayer *player = &state->player;
    bool shielded = state->tick < player->shield_ends, is_hit = draw_hit(state, canvas);
    if (!is_hit)
        draw_body(canvas, player->x, player->y - FRESA_HALF_HEIGHT, player->facing,
                  FRESA_TEAM_PLAYER, shielded, NULL);
    Phrase doing = is_hit                             ? (Phrase){"hit", "golpeado"}
                   : shielded                         ? (Phrase){"shielded", "con escudo"}
                   : player->platform == FRESA_IN_AIR ? (Phrase){"in the air", "en el aire"}
                                                      : (Phrase){"standing", "en pie"};
    Phrase unit = player->lives == 1 ? (Phrase){"life", "vida"} : (Phrase){"lives", "vidas"};
    char lives[32];
    snprintf(lives, sizeof lives, "%d %s", player->lives, phrase_in(unit, canvas->language));
    const char *cells[] = {phrase_in((Phrase){"Player", "Jugador"}, canvas->language),
                           phrase_in(doing, canvas->language), lives};
    canvas->table_row(canvas, FRESA_TEAM_PLAYER, !player->lives, cells);
}

void fresa_draw_frame(const Plan *plan, const void *any_step, Canvas *canvas) {
    const FresaStep *step = any_step;
    const FresaState *state = step->after;
    int seconds = state->tick / FRESA_TICKS_PER_SECOND;
    char caption[48];
    snprintf(caption, sizeof caption, "Tick %d (%d:%02d)", state->tick, seconds / 60, seconds % 60);
    canvas->caption(canvas, caption);
    if (((const FresaPlan *)plan->data)->has_player) draw_player(state, canvas);
    for (int fresa = 0; fresa < step->posts->count; fresa++) list_fresa(plan, state, fresa, canvas);
    note_deaths(plan, step, canvas);
    FOR_EACH_BIT (fresa, state->living) draw_fresa(step, fresa, canvas);
    for (int i = 0; i < state->shot_count; i++) {
        Mark shot = mark_at(MARK_DIAMOND, state->shots[i].x, state->shots[i].y, FRESA_HALF_SHOT,
                            FRESA_HALF_SHOT, FRESA_TEAM_ICE);
        canvas->mark(canvas, &shot);
    }
    if (state->ball.flies) draw_ball(canvas, state->ball.x, state->ball.y);
}
