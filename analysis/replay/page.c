#include "analysis/replay/page.h"

#include "analysis/replay/telling.h"
#include "analysis/report/board.h"
#include "analysis/report/markup.h"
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
    text_format(out,
                "</div>\n<input id=\"position\" type=\"range\" min=\"0\" value=\"0\" "
                "aria-label=\"%s\">\n<output id=\"count\"></output>\n"
                "<select id=\"speed\" aria-label=\"%s\"><option value=\"0.25\">¼×<option "
                "value=\"1\" selected>1×<option value=\"4\">4×</select>\n"
                "<label><input id=\"reasons\" type=\"checkbox\" checked> %s</label>\n</nav>\n",
                words(page, "Step", "Paso"), words(page, "Speed", "Velocidad"),
                words(page, "Reasons", "Motivos"));
}

static void write_board(const Page *page) {
    const Picture *picture = &page->layout->picture;
    if (!picture->width) return;
    board_open(page->out, picture,
               words(page, "The board at this step", "El tablero en este paso"));
    /* Tiles are invisible until filled, and there are many. */
    if (picture->spot_count && picture->spots[0].kind == SPOT_TILE &&
        !page->replay->film->fills_spots)
        board_strokes(page->out, picture, page->language);
    else
        board_draw(page->out, picture, page->language);
    text_add(page->out, "<g id=\"marks\"></g></svg>\n");
}

/* The script colours it, and hides the teams that this game does not have. */
static void write_legend(const Page *page) {
    Names teams = page->layout->teams;
    text_add(page->out, "<ul id=\"legend\">");
    for (int i = 0; i < teams.count; i++)
        markup_element(page->out, "li", "", name_in(&teams.items[i], page->language));
    text_add(page->out, "</ul>\n");
}

static void write_table(const Page *page) {
    if (!page->view->table_column_count) return;
    text_add(page->out, "<div class=\"scroll\"><table><thead><tr>");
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

static void write_story(const Page *page) {
    static const char *const classes[] = {
        [EVENT_PLAIN] = "", [EVENT_HEADING] = "heading", [EVENT_REASON] = "reason"};
    const Story *story = &page->replay->story;
    Text *out = page->out;
    text_format(out, "<ol id=\"story\" tabindex=\"0\" aria-label=\"%s\">\n",
                words(page, "The story so far", "Lo ocurrido hasta ahora"));
    for (int i = 0; i < story->count; i++) {
        open_line(page, story->events[i].step, classes[story_kind(story, i)->style]);
        markup_add(out, story_sentence(story, i, &page->replay->variant->plan, page->language,
                                       page->arena));
        if (story_rule(story, i)) {
            text_add(out, " ");
            markup_element(out, "code", "", story_rule(story, i));
        }
        text_add(out, "\n");
    }
    open_line(page, story->steps, "heading");
    markup_add(out, page->telling.result);
    text_add(out, "\n</ol>\n");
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
    Rules rules = page->replay->game->schema->rules;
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
                "\"columns\":%d,\"start\":%d,\n\"rules\":",
                page->view->steps_per_second, page->view->table_column_count,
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
                       telling_of(replay, language, &arena),
                       language,
                       &arena};
    write_head(&page);
    text_add(out, "<body>\n");
    write_header(&page);
    write_controls(&page);
    text_add(out, "<main>\n<section id=\"stage\">\n<h2 id=\"caption\"></h2>\n");
    write_board(&page);
    write_legend(&page);
    text_add(out, "</section>\n");
    write_table(&page);
    write_story(&page);
    text_add(out, "</main>\n");
    write_film(&page);
    text_format(out, "<script>\n%s</script>\n</body>\n</html>\n", script);
    arena_free(&arena);
}
