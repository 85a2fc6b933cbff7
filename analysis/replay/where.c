#include "analysis/replay/where.h"

#include <string.h>

#include "analysis/replay/cells.h"
#include "input/names.h"
#include "input/scalar.h"

/* Longer signs come before those that they start with. */
static const struct {
    const char *sign;
    WhereTest test;
} signs[] = {{"!=", WHERE_UNEQUAL}, {"<=", WHERE_AT_MOST}, {">=", WHERE_AT_LEAST},
             {"==", WHERE_EQUAL},   {"=", WHERE_EQUAL},    {"<", WHERE_LESS},
             {">", WHERE_MORE}};

static char *trimmed(const char *text, size_t length, Arena *arena) {
    while (length && strchr(" \t", *text)) text++, length--;
    while (length && strchr(" \t", text[length - 1])) length--;
    bool is_quoted = length >= 2 && strchr("'\"", *text) && text[length - 1] == *text;
    return is_quoted ? arena_copy_text(arena, text + 1, length - 2)
                     : arena_copy_text(arena, text, length);
}

/* Game columns, then seat columns. Each also goes by its path in a results file. */
static Names column_names(const Layout *layout, Arena *arena) {
    int count = layout->column_count + layout->seat_column_count;
    Name *names = ARENA_NEW(arena, Name, count);
    for (int i = 0; i < count; i++) {
        bool of_seats = i >= layout->column_count;
        const char *group = of_seats ? "seats" : "games";
        const char *name =
            cells_column(layout, of_seats ? i - layout->column_count : i, of_seats)->name;
        names[i] = (Name){.id = name,
                          .aliases = arena_format(arena, "%s.%s|%s/%s", group, name, group, name)};
    }
    return (Names){names, count};
}

static bool read_column(const char *name, Place place, const Layout *layout, Condition *condition,
                        Arena *arena, Errors *errors) {
    int index = names_find(column_names(layout, arena), name, "column", place, errors);
    if (index < 0) return false;
    condition->of_seats = index >= layout->column_count;
    if (condition->of_seats) index -= layout->column_count;
    condition->column = cells_column(layout, index, condition->of_seats);
    condition->first_cell = cells_start(layout, index, condition->of_seats);
    return true;
}

/* A column of two states takes yes and no as well as 1 and 0, whether or not it names them. */
static bool read_two_states(const Tree *value, Condition *condition) {
    const Column *column = condition->column;
    Names values = column->values;
    bool is_flag = values.count
                       ? names_match(values, "yes") == 1 || names_match(values, "true") == 1
                       : column->max == 1;
    if (!is_flag) return false;
    Errors ignored = {0};
    bool flag = strcmp(value->text, "1") == 0;
    bool read = flag || strcmp(value->text, "0") == 0 || scalar_flag(value, "", &flag, &ignored);
    errors_free(&ignored);
    condition->value = flag;
    return read;
}

static bool read_value(const Tree *value, Condition *condition, Errors *errors) {
    const Column *column = condition->column;
    bool is_name = names_match(column->values, value->text) >= 0;
    condition->null =
        !is_name && (name_same(value->text, "null") || name_same(value->text, "none"));
    if (!is_name && !condition->null && read_two_states(value, condition)) return true;
    if (!condition->null && !column->values.count)
        return scalar_real(value, column->name, &condition->value, errors);
    if (condition->test != WHERE_EQUAL && condition->test != WHERE_UNEQUAL) {
        errors_at(errors, value->place, "%s has no order here; compare it with = or !=",
                  condition->null ? value->text : column->name);
        return false;
    }
    if (condition->null) return true;
    condition->value = names_read(column->values, value, column->name, errors);
    return condition->value >= 0;
}

bool where_parse(const char *text, Place place, const Layout *layout, Condition *condition,
                 Arena *arena, Errors *errors) {
    const char *at = text + strcspn(text, "!<>=");
    int sign = 0;
    while (sign < COUNT_OF(signs) && strncmp(at, signs[sign].sign, strlen(signs[sign].sign)) != 0)
        sign++;
    const char *rest = sign < COUNT_OF(signs) ? at + strlen(signs[sign].sign) : "";
    const char *name = trimmed(text, (size_t)(at - text), arena);
    Tree *value = tree_plain(arena, trimmed(rest, strlen(rest), arena));
    if (!*name || !*value->text || strpbrk(rest, "<>=")) {
        errors_at(errors, place,
                  "`%s` is not one condition; write a column, one of = != < > <= >= and a value, "
                  "as in 'outcome=draw', and repeat --where for more",
                  text);
        return false;
    }
    value->place = place;
    *condition = (Condition){.test = signs[sign].test};
    return read_column(name, place, layout, condition, arena, errors) &&
           read_value(value, condition, errors);
}

/* Whoever writes `=-1` or `<0` has the stored cell in mind. */
static bool means_stored_number(const Condition *condition) {
    return !condition->null &&
           (condition->value < 0 || (condition->value == 0 && condition->test == WHERE_LESS));
}

/* What was never measured is neither more nor less than any measurement. */
static bool cell_meets(const Condition *condition, int32_t cell) {
    bool absent = cell_is_absent(condition->column, cell) && !means_stored_number(condition);
    if (absent || condition->null)
        return condition->test == (absent == condition->null ? WHERE_EQUAL : WHERE_UNEQUAL);
    switch (condition->test) {
    case WHERE_EQUAL: return cell == condition->value;
    case WHERE_UNEQUAL: return cell != condition->value;
    case WHERE_LESS: return cell < condition->value;
    case WHERE_AT_MOST: return cell <= condition->value;
    case WHERE_MORE: return cell > condition->value;
    default: return cell >= condition->value;
    }
}

bool where_holds(const Condition *conditions, int count, int seat_count, const int32_t *cells) {
    uint64_t seats = bits_below(seat_count);
    for (const Condition *c = conditions; c < conditions + count; c++) {
        if (c->of_seats) {
            FOR_EACH_BIT (seat, seats)
                if (!cell_meets(c, cells[c->first_cell + seat])) seats &= ~bit((int)seat);
            if (!seats) return false;
        } else if (!cell_meets(c, cells[c->first_cell])) {
            return false;
        }
    }
    return true;
}
