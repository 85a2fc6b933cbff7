#include "input/yaml_events.h"

#include <string.h>

#include "input/json.h"

/* Moves to the document's next line. */
static bool next_line(Events *events) {
    Lines *lines = events->lines;
    if (events->finished || !lines_next(lines)) return false;
    const char *line = text_string(&lines->line);
    if (events->has_content && lines_start_document(lines)) {
        lines_hold(lines);
        events->finished = true;
        return false;
    }
    size_t indent = strspn(line, " \t");
    bool has_content = line[indent] && line[indent] != '#';
    if (has_content && memchr(line, '\t', indent))
        text_add_bytes(&events->tabbed_lines, (const char *)&lines->number, sizeof(int));
    events->has_content |= has_content && line[0] != '%';
    if (!events->first_line) events->first_line = lines->number;
    events->finished = events->single_line;
    return true;
}

static bool is_too_large(const Events *events) {
    const Lines *lines = events->lines;
    return lines->is_file && lines->bytes_read - events->item_start > MAX_INPUT_BYTES;
}

/* Text copied from a web page has no-break spaces, which YAML does not take for spaces. They become
 * plain ones in the indent and after the line's first colon, unless a quote has opened. */
static void add_with_plain_spaces(Text *out, const char *line) {
    static const char no_break[] = "\u00a0";
    const size_t width = sizeof no_break - 1;
    while (*line == ' ' || *line == '-' || strncmp(line, no_break, width) == 0) {
        bool is_plain = *line == ' ' || *line == '-';
        text_add_bytes(out, is_plain ? line : " ", 1);
        line += is_plain ? 1 : width;
    }
    size_t key_length = strcspn(line, ":\"'");
    if (line[key_length] == ':' && strncmp(line + key_length + 1, no_break, width) == 0) {
        text_add_bytes(out, line, key_length);
        text_add(out, ": ");
        line += key_length + 1 + width;
    }
    text_add(out, line);
}

/* Marks of other languages, which are worth naming if parsing then fails. */
static void note_foreign_line(Events *events, const char *start) {
    if (strncmp(start, "```", 3) == 0)
        events->foreign_cause = "this line is a Markdown fence; remove it";
    else if (strncmp(start, "//", 2) == 0 || strncmp(start, "/*", 2) == 0)
        events->foreign_cause = "a comment starts with #, not with // or /*";
    else
        return;
    events->foreign_line = events->lines->number;
}

/* libyaml also ends a line at U+0085, U+2028 and U+2029, and its marks count those. */
static size_t break_width(const char *at) {
    if (strncmp(at, "\xC2\x85", 2) == 0) return 2;
    return strncmp(at, "\u2028", 3) == 0 || strncmp(at, "\u2029", 3) == 0 ? 3 : 0;
}

static void add_with_plain_breaks(Text *out, const char *line) {
    const char *from = line;
    for (; *line; line++) {
        size_t width = *line & 0x80 ? break_width(line) : 0;
        if (!width) continue;
        text_add_bytes(out, from, (size_t)(line - from));
        text_add(out, "\n");
        from = line + width;
    }
    text_add(out, from);
}

static bool load_line(Events *events) {
    Lines *lines = events->lines;
    text_clear(&events->pending);
    events->handed = 0;
    if (!next_line(events)) return true;
    if (!lines_check(lines, events->errors)) return false;
    if (is_too_large(events)) {
        lines_report_size((Place){lines->name, lines->number, 1}, events->errors);
        return false;
    }
    add_with_plain_spaces(&events->pending, text_string(&lines->line));
    text_add(&events->pending, "\n");
    char *line = events->pending.bytes;
    /* libyaml refuses a tab even before a comment, or on a line with nothing else. */
    size_t indent = strspn(line, " \t");
    if (line[indent] == '\n' || line[indent] == '#' || events->single_line)
        memset(line, ' ', indent);
    if (!events->foreign_line) note_foreign_line(events, line + indent);
    json_decode_strings(line);
    add_with_plain_breaks(&events->recent, line);
    return true;
}

static int hand_over(void *context, unsigned char *buffer, size_t size, size_t *length) {
    Events *events = context;
    if (events->handed == events->pending.length && !load_line(events)) {
        events->failed = true;
        return 0;
    }
    size_t left = events->pending.length - events->handed;
    *length = left < size ? left : size;
    memcpy(buffer, text_string(&events->pending) + events->handed, *length);
    events->handed += *length;
    return 1;
}

static void release_parser(void *block) {
    Events *events = block;
    yaml_event_delete(&events->event);
    yaml_parser_delete(&events->parser);
}

Events *events_open(Lines *lines, bool single_line, Errors *errors) {
    Events *events = memory_guarded(sizeof *events, release_parser);
    *events = (Events){.errors = errors,
                       .file = lines->name,
                       .lines = lines,
                       .single_line = single_line,
                       .item_start = lines->bytes_read};
    if (!yaml_parser_initialize(&events->parser)) memory_exhausted();
    yaml_parser_set_encoding(&events->parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input(&events->parser, hand_over, events);
    return events;
}

void events_close(Events *events) {
    text_free(&events->pending);
    text_free(&events->recent);
    text_free(&events->tabbed_lines);
    memory_free(events);
}

static Place place_of(const Events *events, yaml_mark_t mark) {
    int line = (events->first_line ? events->first_line : 1) + (int)mark.line;
    if (events->lines->number && line > events->lines->number)
        return (Place){events->file, events->lines->number, 1};
    return (Place){events->file, line, (int)mark.column + 1};
}

Place events_place(const Events *events) {
    return place_of(events, events->event.start_mark);
}

static int tabbed_line(const Events *events, size_t index) {
    int line;
    memcpy(&line, events->tabbed_lines.bytes + index * sizeof line, sizeof line);
    return line;
}

/* If a tab indents the line that failed, reports it and every later one. */
static bool report_tabs(Events *events, int failed_line) {
    size_t first = 0, count = events->tabbed_lines.length / sizeof(int);
    while (first < count && tabbed_line(events, first) != failed_line) first++;
    if (first == count || events->parser.flow_level) return false;
    while (!is_too_large(events) && next_line(events)) continue;
    for (; first < events->tabbed_lines.length / sizeof(int); first++)
        errors_at(events->errors, (Place){events->file, tabbed_line(events, first), 1},
                  "this line is indented with a tab; YAML needs spaces");
    return true;
}

static const char *advice_for(const char *problem) {
    static const struct {
        const char *problem, *advice;
    } known[] = {
        {"mapping values are not allowed", "; check the indentation, and the space after each "
                                           "colon above, and put text that holds ': ' in quotes"},
        {"could not find expected ':'", "; a key needs a colon and then a space"},
        {"did not find expected key", "; check the indentation"},
        {"did not find expected '-'", "; check the indentation"},
        {"did not find expected ','", "; a comma is missing or a bracket is not closed"},
        {"unexpected end of stream", "; a quote is not closed"},
        {"cannot start any token", "; put text that starts with %, @ or ` in quotes"},
        {"expected alphabetic or numeric",
         "; * and & start YAML's aliases, so a bullet is written -"},
        {"unknown escape character", "; between double quotes a backslash is written \\\\"},
    };
    for (int i = 0; i < COUNT_OF(known); i++)
        if (strstr(problem, known[i].problem)) return known[i].advice;
    return "";
}

/* YAML reads a foreign line as the start of some text, which may run on for lines before it fails.
 */
static bool is_due_to_foreign_line(const Events *events, int failed_line) {
    int last_event_line = place_of(events, (yaml_mark_t){.line = events->recent_line}).line;
    return events->foreign_line &&
           (failed_line - events->foreign_line <= 1 || last_event_line == events->foreign_line);
}

static void report_failure(Events *events) {
    const yaml_parser_t *parser = &events->parser;
    if (parser->error == YAML_MEMORY_ERROR) memory_exhausted();
    const char *problem = parser->problem ? parser->problem : "it cannot be parsed";
    Place place = parser->error == YAML_READER_ERROR
                      ? (Place){events->file, events->lines->number, 1}
                      : place_of(events, parser->problem_mark);
    if (report_tabs(events, place.line)) return;
    if (is_due_to_foreign_line(events, place.line))
        errors_at(events->errors, (Place){events->file, events->foreign_line, 1}, "%s",
                  events->foreign_cause);
    else if (parser->context)
        errors_at(events->errors, place, "bad YAML or JSON: %s %s from line %d%s", problem,
                  parser->context, place_of(events, parser->context_mark).line,
                  advice_for(problem));
    else
        errors_at(events->errors, place, "bad YAML or JSON: %s%s", problem, advice_for(problem));
}

const char *events_source(const Events *events, size_t line, size_t column) {
    const char *at = text_string(&events->recent);
    for (const char *end; line > events->recent_line && (end = strchr(at, '\n')); line--)
        at = end + 1;
    for (; *at && column; column--)
        for (at++; (*at & 0xC0) == 0x80;) at++;
    return at;
}

static void forget_earlier_lines(Events *events) {
    Text *recent = &events->recent;
    size_t line = events->event.start_mark.line;
    if (line <= events->recent_line || !recent->length) return;
    const char *kept = events_source(events, line, 0);
    recent->length -= (size_t)(kept - recent->bytes);
    memmove(recent->bytes, kept, recent->length + 1);
    events->recent_line = line;
}

bool events_next(Events *events) {
    forget_earlier_lines(events);
    yaml_event_delete(&events->event);
    if (events->failed) return false;
    if (yaml_parser_parse(&events->parser, &events->event)) return true;
    if (!events->failed) report_failure(events);
    events->failed = true;
    return false;
}

const char *events_text(Events *events, Arena *arena) {
    size_t length = events->event.data.scalar.length;
    char *text = arena_copy_text(arena, (const char *)events->event.data.scalar.value, length);
    if (strlen(text) != length)
        errors_at(events->errors, events_place(events), "text may not hold a zero character");
    return text;
}

void events_skip_document(Events *events) {
    while (next_line(events)) text_clear(&events->tabbed_lines);
}
