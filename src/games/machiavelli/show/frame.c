/* A turn as a frame: the board as the turn left it, under arrows for the orders that led there. */
#include <stdio.h>

#include "games/machiavelli/setup/names.h"
#include "games/machiavelli/show/show.h"

enum { UNIT_SIZE = 22, GARRISON_SIZE = 15, GARRISON_OFFSET = 17, SIGN_SIZE = 15, ARROW_GAP = 11 };

const KeyEntry mach_key[MACH_KEY_ENTRIES] = {
    {{MARK_DISC, .team = NO_TEAM}, {"Army", "Ejército"}},
    {{MARK_TRIANGLE, .team = NO_TEAM}, {"Fleet", "Flota"}},
    {{MARK_BOX, .team = NO_TEAM}, {"Garrison", "Guarnición"}},
    {{MARK_ARROW, .team = NO_TEAM}, {"Advance", "Avance"}},
    {{MARK_DASHED_ARROW, .team = NO_TEAM}, {"Support or convoy", "Apoyo o convoy"}},
    {{MARK_ARROW, .team = NO_TEAM, .faint = true}, {"Failed", "Sin éxito"}},
    {{MARK_DIAMOND, .team = NO_TEAM},
     {"Siege, famine (!) or plague (†)", "Asedio, hambruna (!) o peste (†)"}},
};

typedef struct Painter {
    const Plan *plan;
    const Campaign *campaign;
    const Turn *turn;
    Canvas *canvas;
    Text title;
} Painter;

static int team_of(const Painter *painter, int power) {
    return power == NO_POWER ? NO_TEAM : painter->campaign->seat_of[power];
}

static const Spot *spot_of(const Painter *painter, int province) {
    return &painter->campaign->atlas->picture.spots[province];
}

/* Fills {power}, {what}, {province} and its fleet's {coast}. The text lasts until the next call. */
static const char *title_of(Painter *painter, Phrase phrase, int power, const Name *what,
                            int province) {
    const Map *map = painter->turn->map;
    Language language = painter->canvas->language;
    const Board *board = &painter->turn->board;
    int coast = provinces_has(board->fleets, province) ? board_coast(board, province) : NO_COAST;
    const Blank blanks[] = {
        {"power", name_in(power == NO_POWER ? &mach_neutral : &map->powers.items[power], language)},
        {"what", what ? name_in(what, language) : ""},
        {"province", name_in(&map->provinces.items[province], language)},
        {"coast", coast ? name_in(&map->coasts[province].items[coast - 1], language) : ""},
    };
    text_clear(&painter->title);
    phrase_fill(&painter->title, phrase, language, blanks, COUNT_OF(blanks));
    return text_string(&painter->title);
}

static void paint(const Painter *painter, Mark mark) {
    painter->canvas->mark(painter->canvas, &mark);
}

static void draw_caption(Painter *painter) {
    int number = painter->turn->board.turn;
    Language language = painter->canvas->language;
    Text *text = &painter->title;
    if (number == 0) {
        text_add(text, phrase_in((Phrase){"The opening position", "Posición inicial"}, language));
    } else {
        text_format(text, "%s %d: ", phrase_in((Phrase){"After turn", "Tras el turno"}, language),
                    number);
        mach_spell(painter->plan, FIELD_SEASON, mach_season(painter->turn->options, number),
                   language, text);
        text_format(text, "%s%d", phrase_in((Phrase){" ", " de "}, language),
                    mach_year(painter->turn->options, number));
    }
    painter->canvas->caption(painter->canvas, text_string(text));
}

static void draw_owners(Painter *painter) {
    const Board *board = &painter->turn->board;
    FOR_EACH_PROVINCE (province, painter->turn->map->ground & ~board->owned_by[NO_POWER]) {
        int owner = board->owner[province];
        paint(painter, (Mark){MARK_FILL, province, .team = team_of(painter, owner),
                              .title = title_of(painter, (Phrase){"{province}: {power}"}, owner,
                                                NULL, province)});
    }
}

/* Stops short of the destination, so that a unit there does not hide the head. */
static void draw_arrow(const Painter *painter, int from, int to, Mark mark) {
    const Spot *start = spot_of(painter, from), *end = spot_of(painter, to);
    int across = end->x - start->x, down = end->y - start->y, length = 1;
    while (length * length < across * across + down * down) length++;
    int drawn = length > 2 * ARROW_GAP ? length - ARROW_GAP : length;
    mark.x = start->x;
    mark.y = start->y;
    mark.width = across * drawn / length;
    mark.height = down * drawn / length;
    paint(painter, mark);
}

static void draw_order(Painter *painter, int unit) {
    const Turn *turn = painter->turn;
    const Movement *movement = &turn->movement;
    Order order = turn->orders.field[unit];
    int power = turn->commanders[unit], to = order.target;
    if (order.kind == SUPPORT && provinces_has(movement->advancing, to))
        to = turn->orders.field[to].target;
    bool worked =
        order.kind == CONVOY
            ? provinces_has(movement->convoyed, to) && !provinces_has(movement->dropped, unit)
            : provinces_has(movement->moved | movement->supporting, unit);
    Phrase phrase = worked ? (Phrase){"{power}: {what}, {province}"}
                           : (Phrase){"{power}: {what}, {province} (failed)",
                                      "{power}: {what}, {province} (sin éxito)"};
    if (to == unit) return;
    draw_arrow(
        painter, unit, to,
        (Mark){order.kind == ADVANCE ? MARK_ARROW : MARK_DASHED_ARROW,
               .team = team_of(painter, power), .faint = !worked,
               .title = title_of(painter, phrase, power, &mach_order_kinds[order.kind], to)});
}

static void draw_unit(Painter *painter, int post) {
    static const MarkShape shapes[UNIT_TYPES] = {MARK_DISC, MARK_TRIANGLE, MARK_BOX};
    static const Phrase titles[] = {
        {"{what} of {power} in {province}", "{what} de {power} en {province}"},
        {"{what} of {power} in {province} ({coast})", "{what} de {power} en {province} ({coast})"}};
    static const Phrase letters[UNIT_TYPES] = {{"A", "E"}, {"F"}, {"G"}};
    const Board *board = &painter->turn->board;
    UnitType type = board_unit_type(board, post);
    int power = board_unit_power(board, post), province = post_province(post);
    int size = type == GARRISON ? GARRISON_SIZE : UNIT_SIZE;
    bool has_coast = type == FLEET && board_coast(board, province);
    const Spot *spot = spot_of(painter, province);
    paint(painter, (Mark){shapes[type], spot->x + (type == GARRISON ? GARRISON_OFFSET : 0), spot->y,
                          size, size, team_of(painter, power),
                          .label = phrase_in(letters[type], painter->canvas->language),
                          .title = title_of(painter, titles[has_coast], power,
                                            &mach_unit_types[type], province)});
}

static void draw_sign(Painter *painter, int province, const char *label, Phrase phrase) {
    const Spot *spot = spot_of(painter, province);
    paint(painter,
          (Mark){MARK_DIAMOND, spot->x - GARRISON_OFFSET, spot->y, SIGN_SIZE, SIGN_SIZE, NO_TEAM,
                 .label = label, .title = title_of(painter, phrase, NO_POWER, NULL, province)});
}

static void draw_signs(Painter *painter) {
    const Turn *turn = painter->turn;
    FOR_EACH_PROVINCE (city, turn->board.besieged) {
        char count[4];
        snprintf(count, sizeof count, "%d", turn->board.siege[city]);
        draw_sign(painter, city, count,
                  (Phrase){"Turns of siege in {province}", "Turnos de asedio en {province}"});
    }
    FOR_EACH_PROVINCE (province, turn->board.famine)
        draw_sign(painter, province, "!",
                  (Phrase){"Famine in {province}", "Hambruna en {province}"});
    if (turn->board.turn > 0 && turn->moves.plague != NO_PROVINCE)
        draw_sign(painter, turn->moves.plague, "†",
                  (Phrase){"Plague in {province}", "Peste en {province}"});
}

const Phrase mach_table_headings[MACH_TABLE_COLUMNS] = {
    {"Power", "Potencia"},   {"Cities", "Ciudades"}, {"Ducats", "Ducados"},
    {"Armies", "Ejércitos"}, {"Fleets", "Flotas"},   {"Garrisons", "Guarniciones"},
    {"Status", "Estado"},
};

static Phrase status_of(const Turn *turn, int power) {
    if (bits_has(turn->winners, power)) return (Phrase){"wins", "gana"};
    if (!bits_has(turn->board.alive, power)) return (Phrase){"eliminated", "fuera del juego"};
    if (turn->has_orders && bits_has(turn->slain, power))
        return (Phrase){"ruler killed", "gobernante asesinado"};
    if (turn->board.strikes[power] >= STRIKES_TO_INACTIVE)
        return (Phrase){"inactive", "sin actividad"};
    return (Phrase){""};
}

static void draw_row(const Painter *painter, int power) {
    const Turn *turn = painter->turn;
    const Board *board = &turn->board;
    Language language = painter->canvas->language;
    const int figures[] = {
        provinces_count(board->owned_by[power] & turn->map->cities),
        board->ducats[power],
        provinces_count(board->field_of[power] & ~board->fleets),
        provinces_count(board->field_of[power] & board->fleets),
        provinces_count(board_garrisons_of(board, power)),
    };
    char digits[COUNT_OF(figures)][12];
    const char *cells[COUNT_OF(mach_table_headings)] = {
        name_in(&turn->map->powers.items[power], language)};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        snprintf(digits[i], sizeof digits[i], "%d", figures[i]);
        cells[i + 1] = digits[i];
    }
    cells[COUNT_OF(mach_table_headings) - 1] = phrase_in(status_of(turn, power), language);
    painter->canvas->table_row(painter->canvas, team_of(painter, power),
                               !bits_has(board->alive, power), cells);
}

void mach_draw_frame(const Plan *plan, const void *step, Canvas *canvas) {
    const Turn *turn = step;
    const Provinces *ordered = turn->ordered.of;
    Painter painter = {plan, plan->data, turn, canvas};
    draw_caption(&painter);
    draw_owners(&painter);
    if (turn->has_orders)
        FOR_EACH_PROVINCE (unit, ordered[ADVANCE] | ordered[SUPPORT] | ordered[CONVOY])
            draw_order(&painter, unit);
    FOR_EACH_PROVINCE (unit, turn->board.field) draw_unit(&painter, unit);
    FOR_EACH_PROVINCE (city, turn->board.garrisons) draw_unit(&painter, GARRISON_POST + city);
    draw_signs(&painter);
    FOR_EACH_BIT (power, painter.campaign->start.alive) draw_row(&painter, power);
    text_free(&painter.title);
}
