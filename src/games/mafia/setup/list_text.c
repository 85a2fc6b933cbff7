/* Cuts the text of a pasted role list into its entries, and takes off all that is only layout:
 * numbering, bullets, headings, comments and a spreadsheet's quotes. pasted.c reads each entry. */
#include "games/mafia/setup/book.h"

#include <stdlib.h>
#include <string.h>

#include "input/names.h"

enum { FEWEST_NUMBERED = 3 };

static const char digits[] = "0123456789", blanks[] = " \t\"";

/* The length of the one of `marks` that the text starts with, or 0. */
static size_t mark_at(const char *text, const char *const *marks, int count) {
    for (int i = 0; i < count; i++)
        if (!strncmp(text, marks[i], strlen(marks[i]))) return strlen(marks[i]);
    return 0;
}

static char *trimmed(const char *text, size_t length, Arena *arena) {
    for (; length && strchr(blanks, *text); length--) text++;
    while (length && strchr(blanks, text[length - 1])) length--;
    return arena_copy_text(arena, text, length);
}

static bool is_number(const char *text) {
    return *text && !text[strspn(text, digits)];
}

/* Takes off "3.", "3)", "#3" or a bullet. The seats "5-14." become a count. */
static const char *without_bullet(const char *text, Arena *arena) {
    static const char *const bullets[] = {"- ", "* ", "+ ", "•", "·", "–", "—"};
    size_t bullet = mark_at(text, bullets, COUNT_OF(bullets));
    if (bullet) return text + bullet;
    const char *first = text + (*text == '#'), *end = first + strspn(first, digits);
    if (end == first) return text;
    if ((*end == '.' && !strspn(end + 1, digits)) || *end == ')') return end + 1;
    size_t last = *end == '-' ? strspn(end + 1, digits) : 0;
    if (!last || !end[1 + last] || !strchr(".):", end[1 + last])) return first == text ? text : end;
    long seats = strtol(end + 1, NULL, 10) - strtol(first, NULL, 10);
    return seats > 0 && seats < INT16_MAX
               ? arena_format(arena, "%ldx %s", seats + 1, end + 2 + last)
               : text;
}

/* A # starts a comment, unless it numbers the line. */
static const char *without_comment(const char *line, size_t length, Arena *arena) {
    char *text = trimmed(line, length, arena);
    for (char *hash = text; (hash = strchr(hash, '#')); hash++)
        if (!strspn(hash + 1, digits)) return trimmed(text, (size_t)(hash - text), arena);
    return text;
}

/* "Town:", or the first row of a sheet. */
static bool is_heading(const char *line, Arena *arena) {
    static const Name titles[] = {{"role", .aliases = "roles|rol|slot|slots|role list|count"}};
    const char *first = trimmed(line, strcspn(line, ",;\t"), arena);
    return line[strlen(line) - 1] == ':' || names_match((Names)TABLE_OF(titles), first) == 0;
}

/* A count in a cell of its own joins the name before it, or else the one after. */
static void add_entries(Tree *list, const char *line, Place place, Arena *arena) {
    static const char *const marks[] = {",", ";", " + ", " / ", " & ", " and ", " y "};
    Tree *last = NULL;
    while (*line) {
        size_t length = 0, mark = 0;
        while (line[length] && !(mark = mark_at(line + length, marks, COUNT_OF(marks)))) length++;
        const char *cell = without_bullet(trimmed(line, length, arena), arena);
        cell = trimmed(cell, strlen(cell), arena);
        line += length + mark;
        if (!*cell) continue;
        if (last && is_number(last->text) != is_number(cell)) {
            last->text = arena_format(arena, "%s %s", last->text, cell);
            last = NULL;
            continue;
        }
        last = tree_append(arena, list, tree_text(arena, cell));
        last->place = place;
    }
}

/* Lines that start 1, 2, 3 are numbered if a colon or a dash follows. If none does they may as well
 * be counts, and are read so. */
static void settle_numbering(Tree *list, Errors *errors) {
    bool is_marked = true;
    if (list->count < FEWEST_NUMBERED) return;
    for (int i = 0; i < list->count; i++) {
        char *rest;
        if (strtol(list->entries[i].value->text, &rest, 10) != i + 1) return;
        rest += strspn(rest, blanks);
        is_marked &= *rest == ':' || *rest == '-';
    }
    if (!is_marked)
        errors_warn(errors, list->place,
                    "the numbers 1, 2, 3 in this list are read as counts; if they only number the "
                    "seats, write 1. 2. 3.");
    for (int i = 0; is_marked && i < list->count; i++) {
        const char **text = &list->entries[i].value->text;
        *text += strcspn(*text, ":-") + 1;
    }
}

/* Under the heading "Mafia:", a Roleblocker is the Mafia's. */
static void add_side(const MafiaBook *book, Tree *list, int first, int side) {
    for (int i = first; side >= 0 && i < list->count; i++) {
        Tree *entry = list->entries[i].value;
        entry->text = arena_format(book->arena, "%s (%s)", entry->text, book->side_names[side].en);
    }
}

Tree *mafia_split_list(const MafiaBook *book, const char *text, Place place, bool is_file) {
    Tree *list = tree_list(book->arena);
    int lines = 0, side = -1;
    list->place = place;
    for (const char *at = text; *at; place.line += is_file) {
        size_t length = strcspn(at, "\n");
        const char *line = without_comment(at, length, book->arena);
        int first = list->count;
        at += length + (at[length] != 0);
        if (!*line) continue;
        if (is_heading(line, book->arena)) {
            side = names_match((Names){book->side_names, SIDE_MAFIA + 1},
                               trimmed(line, strcspn(line, ":("), book->arena));
        } else {
            add_entries(list, line, place, book->arena);
            add_side(book, list, first, side);
            lines++;
        }
    }
    if (lines == list->count) settle_numbering(list, book->errors);
    return list;
}
