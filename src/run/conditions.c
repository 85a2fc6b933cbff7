#include "run/conditions.h"

#include <string.h>

#include "input/names.h"
#include "input/scalar.h"

/* The index of a role or outcome that only another variant has. No cell holds it. */
enum { ELSEWHERE = 1 << 20 };

static const Column count_column = {"count", .max = MAX_SEATS};

/* Longer signs come before those that they start with. */
static const struct {
    const char *sign;
    WhereTest test;
} signs[] = {{"!=", WHERE_UNEQUAL}, {"<=", WHERE_AT_MOST}, {">=", WHERE_AT_LEAST},
             {"==", WHERE_EQUAL},   {"=", WHERE_EQUAL},    {"<", WHERE_LESS},
             {">", WHERE_MORE}};

int cells_column_index(const Layout *layout, const char *name, bool of_seats) {
    int count = of_seats ? layout->seat_column_count : layout->column_count;
    for (int i = 0; i < count; i++)
        if (strcmp(cells_column(layout, i, of_seats)->name, name) == 0) return i;
    return -1;
}

Tree *cell_tree(const Column *column, int32_t cell, Arena *arena) {
    if (cell_is_absent(column, cell)) return tree_null(arena);
    if (cell >= 0 && cell < column->values.count)
        return tree_text(arena, column->values.items[cell].id);
    return tree_whole(arena, cell);
}

/* ---- Reading ---- */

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

static Quantity column_quantity(const Layout *layout, int index, bool of_seats) {
    const Column *column = cells_column(layout, index, of_seats);
    return (Quantity){of_seats ? QUANTITY_SEAT : QUANTITY_GAME, column->name, column,
                      cells_start(layout, index, of_seats), ANY_ROLE};
}

/* -1 after an error. */
static int find_name(const Conditions *conditions, Names names, const char *text, const char *what,
                     Place place, Errors *errors) {
    if (names_match(names, text) < 0 && names_match(conditions->elsewhere, text) >= 0)
        return ELSEWHERE;
    return names_find(names, text, what, place, errors);
}

/* `count.sheriff` or `sheriff.death_day`. A role may itself be called Count. */
static bool read_role_quantity(const Conditions *conditions, const char *name, Place place,
                               Quantity *quantity, Arena *arena, Errors *errors) {
    const Layout *layout = conditions->layout;
    const char *dot = strrchr(name, '.'), *after = trimmed(dot + 1, strlen(dot + 1), arena);
    const char *before = trimmed(name, (size_t)(dot - name), arena);
    Names all = column_names(layout, arena);
    Names of_seats = {all.items + layout->column_count, layout->seat_column_count};
    bool counts = name_same(before, "count") &&
                  (names_match(layout->roles, before) < 0 || names_match(of_seats, after) < 0);
    const char *typed = counts ? after : before;
    int role = find_name(conditions, layout->roles, typed, "role", place, errors);
    int column = counts || role < 0 ? 0 : names_find(of_seats, after, "seat column", place, errors);
    if (role < 0 || column < 0) return false;
    const char *id = role == ELSEWHERE ? typed : layout->roles.items[role].id;
    *quantity = column_quantity(layout, column, true);
    quantity->name = arena_format(arena, "%s.%s", id, quantity->name);
    quantity->role = role;
    if (counts)
        *quantity = (Quantity){QUANTITY_COUNT, arena_format(arena, "count.%s", id), &count_column,
                               .role = role};
    return true;
}

static bool read_quantity(const Conditions *conditions, const char *name, Place place,
                          Quantity *quantity, Arena *arena, Errors *errors) {
    const Layout *layout = conditions->layout;
    Names columns = column_names(layout, arena);
    bool is_path = strncmp(name, "games.", 6) == 0 || strncmp(name, "seats.", 6) == 0;
    if (strchr(name, '.') && !is_path && layout->seat_count && names_match(columns, name) < 0)
        return read_role_quantity(conditions, name, place, quantity, arena, errors);
    int index = names_find(columns, name, "column", place, errors);
    bool of_seats = index >= layout->column_count;
    if (index >= 0)
        *quantity = column_quantity(layout, index - of_seats * layout->column_count, of_seats);
    return index >= 0;
}

/* A column of two states takes yes and no as well as 1 and 0, whether or not it names them. */
static bool read_two_states(const Tree *value, Condition *condition) {
    const Column *column = condition->quantity.column;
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

static bool read_value(const Conditions *conditions, const Tree *value, Condition *condition,
                       Errors *errors) {
    const Column *column = condition->quantity.column;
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
    condition->value =
        find_name(conditions, column->values, value->text, column->name, value->place, errors);
    return condition->value >= 0;
}

static bool read_condition(const Conditions *conditions, const Tree *where, Condition *condition,
                           Arena *arena, Errors *errors) {
    const char *text = where->text;
    Place place = where->place;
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
    return read_quantity(conditions, name, place, &condition->quantity, arena, errors) &&
           read_value(conditions, value, condition, errors);
}

static bool read_by(Conditions *conditions, const Tree *by, Arena *arena, Errors *errors) {
    Quantity *quantity = ARENA_NEW(arena, Quantity, 1);
    const char *name = trimmed(by->text, strlen(by->text), arena);
    if (!read_quantity(conditions, name, by->place, quantity, arena, errors)) return false;
    conditions->by = quantity;
    const Layout *layout = conditions->layout;
    if (quantity->kind != QUANTITY_SEAT || quantity->role != ANY_ROLE || layout->seat_count == 1)
        return true;
    int example = layout->possible_roles ? bits_first(layout->possible_roles) : 0;
    errors_at(errors, by->place, "%s has a value for each seat; say whose, as in %s.%s",
              quantity->name, layout->roles.items[example].id, quantity->name);
    return false;
}

bool conditions_read(Conditions *conditions, const Tree *wheres, const Tree *by, Arena *arena,
                     Errors *errors) {
    conditions->count = wheres ? wheres->count : 0;
    conditions->items = ARENA_NEW(arena, Condition, conditions->count);
    bool read = true;
    for (int i = 0; i < conditions->count; i++)
        read &= read_condition(conditions, wheres->entries[i].value, &conditions->items[i], arena,
                               errors);
    return (!by || read_by(conditions, by, arena, errors)) && read;
}

/* ---- Asking ---- */

/* Whoever writes `=-1` or `<0` has the stored cell in mind. */
static bool means_stored_number(const Condition *condition) {
    return !condition->null &&
           (condition->value < 0 || (condition->value == 0 && condition->test == WHERE_LESS));
}

/* What was never measured is neither more nor less than any measurement. */
static bool cell_meets(const Condition *condition, int32_t cell) {
    bool absent =
        cell_is_absent(condition->quantity.column, cell) && !means_stored_number(condition);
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

static uint64_t seats_dealt(const Layout *layout, int role, const int32_t *cells) {
    if (role == ANY_ROLE) return bits_below(layout->seat_count);
    const int32_t *roles = cells + layout_seat_cells(layout, SEAT_ROLE);
    uint64_t seats = 0;
    for (int seat = 0; seat < layout->seat_count; seat++)
        seats |= (uint64_t)(roles[seat] == role) << seat;
    return seats;
}

/* Those dealt the role that meet every condition on it. */
static uint64_t seats_meeting(const Conditions *conditions, int role, const int32_t *cells) {
    uint64_t seats = seats_dealt(conditions->layout, role, cells);
    for (const Condition *c = conditions->items; c < conditions->items + conditions->count; c++) {
        if (c->quantity.kind != QUANTITY_SEAT || c->quantity.role != role) continue;
        FOR_EACH_BIT (seat, seats)
            if (!cell_meets(c, cells[c->quantity.first_cell + seat])) seats &= ~bit((int)seat);
    }
    return seats;
}

/* Of a quantity that has one value a game. */
static int32_t value_of(const Layout *layout, const Quantity *quantity, const int32_t *cells) {
    return quantity->kind == QUANTITY_COUNT ? bits_count(seats_dealt(layout, quantity->role, cells))
                                            : cells[quantity->first_cell];
}

bool conditions_hold(const Conditions *conditions, const int32_t *cells) {
    for (const Condition *c = conditions->items; c < conditions->items + conditions->count; c++)
        if (c->quantity.kind == QUANTITY_SEAT
                ? !seats_meeting(conditions, c->quantity.role, cells)
                : !cell_meets(c, value_of(conditions->layout, &c->quantity, cells)))
            return false;
    return true;
}

bool conditions_group(const Conditions *conditions, const int32_t *cells, int32_t *value) {
    const Quantity *by = conditions->by;
    if (by->kind == QUANTITY_SEAT) {
        uint64_t seats = seats_meeting(conditions, by->role, cells);
        *value = seats ? cells[by->first_cell + bits_first(seats)] : ABSENT;
        if (!seats) return false;
    } else {
        *value = value_of(conditions->layout, by, cells);
    }
    return !cell_is_absent(by->column, *value);
}
