/* The replay page: one HTML file that holds a game's frames, its story and its summary, and the
 * script that steps through them. All text is written here; the script only shows and hides it. */
#include "analysis/replay/page.h"

#include "analysis/replay/telling.h"
#include "analysis/report/board.h"
#include "analysis/report/curve.h"
#include "analysis/report/document.h"
#include "analysis/report/markup.h"
#include "analysis/report/svg.h"
#include "input/write.h"

static const char style[] = {
#include "analysis/replay/data/replay.css.inc"
};

static const char script[] = {
#include "analysis/replay/data/replay.js.inc"
};

typedef struct Page {
    Text *out;
    const Replay *replay;
    const GameView *view;
    const Layout *layout;
    const Film *film;
    Telling telling;
    Language language;
    Arena *arena;
} Page;

typedef struct Button {
    const char *id;
    const char *icon; /* an SVG path in a 12 by 12 box */
    Phrase label;
    bool in_real_time_only;
} Button;

static const Button buttons[] = {
    {"first", "M1 1h2v10H1zM11 1v10L4 6z", {"Start (Home)", "Inicio (Inicio)"}},
    {"earlier", "M6 1v10L0 6zM12 1v10L6 6z", {"Previous event (↑)", "Suceso anterior (↑)"}, true},
    {"back", "M8 1l1.4 1.4L5.8 6l3.6 3.6L8 11 3 6z", {"Back (←)", "Atrás (←)"}},
    {"play", "M2 1l9 5-9 5z", {"Play or pause (Space)", "Reproducir o pausar (Espacio)"}},
    {"next", "M4 1L2.6 2.4 6.2 6 2.6 9.6 4 11l5-5z", {"Next (→)", "Siguiente (→)"}},
    {"later", "M0 1v10l6-5zM6 1v10l6-5z", {"Next event (↓)", "Suceso siguiente (↓)"}, true},
    {"last", "M9 1h2v10H9zM1 1v10l7-5z", {"End (End)", "Final (Fin)"}},
};

static const char *words(const Page *page, const char *en, const char *es) {
    return phrase_in((Phrase){en, es}, page->language);
}

static void write_head(const Page *page) {
    Text *out = page->out;
    text_format(out,
                "<!doctype html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n",
                words(page, "en", "es"));
    markup_element(out, "title", "", page->telling.heading);
    text_format(out, "\n<style>\n%s%s</style>\n</head>\n", markup_theme, style);
}

static void write_header(const Page *page) {
    Text *out = page->out;
    const Telling *telling = &page->telling;
    text_add(out, "<header>\n");
    markup_element(out, "h1", "", telling->heading);
    if (page->replay->title) markup_element(out, "p", "id=\"title\"", page->replay->title);
    markup_element(out, "p", telling->row_is_doubtful ? "class=\"alarm\"" : "", telling->row);
    if (telling->violation) markup_element(out, "p", "class=\"alarm\"", telling->violation);
    if (telling->drawn) markup_element(out, "p", "id=\"drawn\"", telling->drawn);
    text_add(out, "\n</header>\n");
}

static void write_controls(const Page *page) {
    Text *out = page->out;
    text_add(out, "<nav>\n<div class=\"buttons\">\n");
    for (const Button *b = buttons; b < buttons + COUNT_OF(buttons); b++) {
        if (b->in_real_time_only && !page->view->steps_per_second) continue;
        const char *label = phrase_in(b->label, page->language);
        text_format(out,
                    "<button id=\"%s\" title=\"%s\" aria-label=\"%s\"><svg viewBox=\"0 0 12 12\" "
                    "aria-hidden=\"true\"><path d=\"%s\"/></svg></button>\n",
                    b->id, label, label, b->icon);
    }
    text_format(
        out,
        "<select id=\"speed\" aria-label=\"%s\"><option value=\"0.25\">¼×<option "
        "value=\"1\" selected>1×<option value=\"4\">4×</select></div>\n"
        "<div id=\"slider\"><div id=\"ticks\" aria-hidden=\"true\"></div><input id=\"position\" "
        "type=\"range\" min=\"0\" value=\"0\" aria-label=\"%s\"></div>\n"
        "<output id=\"count\" aria-live=\"off\"></output>\n</nav>\n",
        words(page, "Speed", "Velocidad"), words(page, "Step", "Paso"));
}

/* The script sizes a name for the screen, and shortens or hides one that has no room. */
static void write_spot_name(const Page *page, const Spot *spot) {
    static const char *const kinds[] = {
        [SPOT_LAND] = "land", [SPOT_CITY] = "city", [SPOT_WATER] = "water"};
    markup_element(page->out, "text",
                   arena_format(page->arena, "class=\"label %s\" x=\"%d\" y=\"%d\"",
                                kinds[spot->kind], spot->x, spot->y),
                   name_in(&spot->name, page->language));
}

/* Spot i carries data-spot="i". Tiles are invisible until filled, and there are many. */
static void write_board(const Page *page) {
    enum { CITY_RING = 17 };
    const Picture *picture = &page->film->picture;
    Text *out = page->out;
    bool is_map = picture->spot_count && picture->spots[0].kind != SPOT_TILE;
    text_add(out, "<div id=\"view\">");
    board_open(out, picture, words(page, "The board at this step", "El tablero en este paso"));
    for (int i = 0; (is_map || page->film->fills_spots) && i < picture->spot_count; i++)
        board_spot(out, picture, i, arena_format(page->arena, "data-spot=\"%d\"", i),
                   is_map ? name_in(&picture->spots[i].name, page->language) : "");
    board_strokes(out, picture, page->language);
    for (const Spot *spot = picture->spots; is_map && spot < picture->spots + picture->spot_count;
         spot++)
        if (spot->kind == SPOT_CITY)
            text_format(out, "<circle class=\"ring\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>", spot->x,
                        spot->y, CITY_RING);
    text_add(out, "<g id=\"names\">");
    for (int i = 0; is_map && i < picture->spot_count; i++)
        write_spot_name(page, &picture->spots[i]);
    text_add(out, "</g><g id=\"marks\"></g></svg>");
    if (picture->spot_count)
        text_format(
            out,
            "<button id=\"zoom\" aria-pressed=\"false\" title=\"%s\" aria-label=\"%s\">+</button>",
            words(page, "Look closer", "Acercar"), words(page, "Look closer", "Acercar"));
    text_add(out, "</div>\n");
}

static bool has_cities(const Picture *picture) {
    for (int i = 0; i < picture->spot_count; i++)
        if (picture->spots[i].kind == SPOT_CITY) return true;
    return false;
}

/* The script colours the teams and hides those that this game lacks, and draws the key's marks. */
static void write_key(const Page *page) {
    Names teams = page->layout->teams;
    Text *out = page->out;
    text_add(out, "<div id=\"key\"><ul id=\"legend\" class=\"legend\">");
    for (int i = 0; i < teams.count; i++)
        markup_element(out, "li", "", name_in(&teams.items[i], page->language));
    text_add(out, "</ul>\n<ul class=\"legend\">");
    if (has_cities(&page->film->picture))
        text_format(
            out,
            "<li><svg width=\"18\" height=\"18\" aria-hidden=\"true\"><circle class=\"ring\" "
            "cx=\"9\" cy=\"9\" r=\"7\"/></svg>%s</li>",
            words(page, "City", "Ciudad"));
    for (const KeyEntry *entry = page->view->key;
         entry && entry < page->view->key + page->view->key_count; entry++)
        markup_element(
            out, "li",
            arena_format(page->arena,
                         "data-shape=\"%d\" data-team=\"%d\" data-faint=\"%d\" data-label=\"%s\"",
                         entry->mark.shape, entry->mark.team, entry->mark.faint,
                         entry->mark.label ? entry->mark.label : ""),
            phrase_in(entry->meaning, page->language));
    text_add(out, "</ul>\n");
    board_fixture_key(out, &page->film->picture, page->language);
    text_add(out, "</div>\n");
}

static void write_summary(const Page *page) {
    Text *out = page->out;
    text_format(out, "<details id=\"summary\" open><summary>%s</summary><ol>\n",
                words(page, "Summary", "Resumen"));
    for (int i = 0; i < page->film->moment_count; i++) {
        const Moment *moment = &page->film->moments[i];
        text_format(out, "<li data-step=\"%d\" data-team=\"%d\" class=\"%s\"><a href=\"#%d\">",
                    moment->step, moment->team, moment->smell == NO_RULE ? "" : "smell",
                    moment->step);
        markup_add(out, moment->text);
        text_add(out, "</a> ");
        markup_element(out, "small", "", moment->caption);
        text_add(out, "\n");
    }
    text_format(out, "<li><a href=\"#%d\">", page->film->frame_count - 1);
    markup_add(out, page->telling.result);
    text_add(out, "</a></ol></details>\n");
}

/* The script lays a cursor over the chart, whose axis runs from data-first to data-last. */
static void write_odds(const Page *page) {
    const Odds *odds = page->replay->odds;
    if (!odds) return;
    Text *out = page->out;
    Wording wording = {page->language, page->arena};
    const Chart *chart = curve_chart(odds, wording);
    Scale axis = svg_across_columns(chart);
    text_format(out, "<section id=\"odds\" data-first=\"%.9g\" data-last=\"%.9g\"", axis.min,
                axis.max);
    svg_add_label(out, chart);
    chart_write_html(out, chart, wording);
    text_add(out, "<div><ol>\n");
    for (int i = 0; i < odds->turn_count; i++) {
        const char *link =
            arena_format(page->arena, "href=\"#%d\"", odds->points[odds->turns[i].point].step);
        text_add(out, "<li>");
        markup_element(out, "a", link, curve_turn_words(odds, i, wording));
    }
    text_add(out, "</ol>\n");
    markup_element(out, "p", "", curve_note(odds, wording));
    text_add(out, "</div></section>\n");
}

static void write_table(const Page *page) {
    enum { LONGEST_SHORT_TABLE = 8 };
    if (!page->view->table_column_count) return;
    text_format(page->out, "<div id=\"table\" tabindex=\"0\" class=\"%s\"><table><thead><tr>",
                page->layout->seat_count > LONGEST_SHORT_TABLE ? "long" : "short");
    for (int i = 0; i < page->view->table_column_count; i++)
        markup_element(page->out, "th", "scope=\"col\"",
                       phrase_in(page->view->table_headings[i], page->language));
    text_add(page->out, "</tr></thead><tbody id=\"rows\"></tbody></table></div>\n");
}

/* Events told after the last step belong to its frame. */
static void open_line(const Page *page, int step, const char *class) {
    int last = page->replay->film->frame_count - 1;
    text_format(page->out, "<li data-step=\"%d\" class=\"%s\">", step < last ? step : last, class);
}

static void write_event(const Page *page, int index) {
    static const char *const classes[] = {
        [EVENT_PLAIN] = "", [EVENT_HEADING] = "heading", [EVENT_REASON] = "reason"};
    const Story *story = &page->replay->story;
    open_line(page, story->events[index].step, classes[story_kind(story, index)->style]);
    markup_add(page->out,
               story_sentence(story, index, &page->film->plan, page->language, page->arena));
    if (story_rule(story, index, &page->replay->variant->plan))
        markup_element(page->out, "code", "",
                       story_rule(story, index, &page->replay->variant->plan));
    text_add(page->out, "\n");
}

static void write_smell(const Page *page, const Moment *moment) {
    open_line(page, moment->step, "smell");
    text_add(page->out, words(page, "Design smell: ", "Síntoma de diseño: "));
    markup_add(page->out, moment->text);
    markup_element(page->out, "code", "",
                   page->replay->game->schema->rules.items[moment->smell].id);
    text_add(page->out, "\n");
}

/* Writes the step's events from `first` on, either the bots' reasons or all else. Gives their end.
 */
static int write_events(const Page *page, int first, int step, bool reasons) {
    const Story *story = &page->replay->story;
    bool is_last = step == page->film->frame_count - 1;
    for (; first < story->count && (story->events[first].step <= step || is_last); first++)
        if ((story_kind(story, first)->style == EVENT_REASON) == reasons) write_event(page, first);
    return first;
}

/* Each step tells what happened, then its design smells, and then why the bots acted. */
static void write_story(const Page *page) {
    const Film *film = page->film;
    text_format(page->out,
                "<section id=\"told\"><div><h2>%s</h2><label><input id=\"reasons\" "
                "type=\"checkbox\" checked> %s</label></div>\n"
                "<ol id=\"story\" tabindex=\"0\" aria-label=\"%s\">\n",
                words(page, "Story", "Relato"),
                words(page, "The bots' reasons", "Motivos de los bots"),
                words(page, "The story so far", "Lo ocurrido hasta ahora"));
    for (int step = 0, event = 0, moment = 0; step < film->frame_count; step++) {
        write_events(page, event, step, false);
        for (; moment < film->moment_count && film->moments[moment].step == step; moment++)
            if (film->moments[moment].smell != NO_RULE) write_smell(page, &film->moments[moment]);
        event = write_events(page, event, step, true);
    }
    open_line(page, film->frame_count, "heading");
    markup_add(page->out, page->telling.result);
    text_add(page->out, "\n</ol></section>\n");
}

/* The script names the winners, from the table's rows, and shows all this at the last step. */
static void write_result(const Page *page) {
    const int32_t *won = page->replay->record.cells + layout_seat_cells(page->layout, SEAT_WON);
    Text seats = {0};
    int count = 0;
    for (int seat = 0; seat < page->layout->seat_count; seat++)
        if (won[seat]) text_format(&seats, "%s%d", count++ ? "," : "", seat);
    text_add(page->out, "<p id=\"result\" hidden>");
    markup_add(page->out, page->telling.result);
    if (count)
        text_format(page->out, " %s <span id=\"winners\" data-seats=\"%s\"></span>.",
                    count > 1 ? words(page, "Winners:", "Ganan:") : words(page, "Winner:", "Gana:"),
                    text_string(&seats));
    text_add(page->out, "</p>\n");
    text_free(&seats);
}

/* With no < in it, a user's text cannot close the script element. */
static void add_script_safe(Text *out, const Tree *tree) {
    Text json = {0};
    tree_write_json(&json, tree);
    for (const char *at = text_string(&json); *at; at++) {
        if (*at == '<')
            text_add(out, "\\u003c");
        else
            text_add_bytes(out, at, 1);
    }
    text_free(&json);
}

static Tree *rule_texts(const Page *page) {
    Rules rules = page->replay->variant->plan.layout.rules;
    Tree *texts = tree_map(page->arena);
    for (int i = 0; i < rules.count; i++)
        if (rule_has_fired(&page->replay->record.fired, i))
            tree_put(page->arena, texts, rules.items[i].id,
                     tree_text(page->arena, phrase_in(rules.items[i].text, page->language)));
    return texts;
}

static void write_film(const Page *page) {
    const Replay *replay = page->replay;
    text_format(page->out,
                "<script id=\"film\" type=\"application/json\">{\"stepsPerSecond\":%d,"
                "\"isTable\":%s,\"columns\":%d,\"start\":%d,\n\"rules\":",
                page->view->steps_per_second, page->film->picture.spot_count ? "false" : "true",
                page->view->table_column_count,
                replay->inspector.broken ? replay->inspector.steps : 0);
    add_script_safe(page->out, rule_texts(page));
    text_add(page->out, ",\n\"strings\":");
    add_script_safe(page->out, replay->film->strings);
    text_format(page->out, ",\n\"frames\":[%s]}</script>\n", text_string(&replay->film->frames));
}

void page_write(Text *out, const Replay *replay, Language language) {
    Arena arena = {0};
    const Page page = {out,
                       replay,
                       replay->game->view,
                       &replay->variant->plan.layout,
                       replay->film,
                       telling_of(replay, language, &arena),
                       language,
                       &arena};
    write_head(&page);
    text_add(out, "<body>\n");
    write_header(&page);
    write_controls(&page);
    text_add(out, "<main>\n<section id=\"stage\">\n<h2 id=\"caption\"></h2>\n");
    write_result(&page);
    write_board(&page);
    write_key(&page);
    text_add(out, "</section>\n<div id=\"side\">\n");
    write_story(&page);
    write_summary(&page);
    text_add(out, "</div>\n");
    write_table(&page);
    text_add(out, "</main>\n");
    write_odds(&page);
    write_film(&page);
    text_format(out, "<script>\n%s</script>\n</body>\n</html>\n", script);
    arena_free(&arena);
}
