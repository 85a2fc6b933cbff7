/* The `.map` files of DPjudge and of the Python `diplomacy` package, rewritten in our own format.
 *
 * Each line is a directive, a place's names, a place's borders, a power or a unit, and a later line
 * may undo an earlier one. So the lines are first gathered into tables, and the map is written from
 * what is left. Every word keeps its line, so that read_map.c reports mistakes where they were
 * made.
 *
 * After ABUTS, case has a meaning: ROM is a border for any unit, rom for armies alone, and Rom for
 * fleets alone. */
#include <ctype.h>

#include "games/machiavelli/setup/atlas.h"
#include "input/parse.h"

enum { DEEPEST_USE = 8, MOST_FILES = 32, MOST_ENTRIES = 2000, MOST_WORDS = 400, TURN_LIMIT = 40 };

typedef enum { LAND, COAST, WATER, PORT, SHUT, NO_KIND = -1 } Kind;
static const Name kinds[] = {{"LAND"}, {"COAST"}, {"WATER"}, {"PORT"}, {"SHUT"}};

/* They change play, in ways that the rules here cannot follow. */
static const Name unsupported[] = {{"AMEND"},
                                   {"DROP"},
                                   {"DUMMY", .aliases = "DUMMIES"},
                                   {"HOME", .aliases = "HOMES"},
                                   {"INHABITS"},
                                   {"OWNS"},
                                   {"CENTERS"},
                                   {"FLOW"},
                                   {"NEWHOMES"},
                                   {"RESERVES"},
                                   {"MILITIA"},
                                   {"LEAGUE"},
                                   {"CONTROL", .aliases = "CONTROLS"},
                                   {"ROTATE"},
                                   {"IN", .aliases = "YEAR"},
                                   {"DIRECTIVE", .aliases = "DIRECTIVES"},
                                   {"ALTERNATIVE"}};

typedef struct Reader {
    Arena *arena;
    Errors *errors;
    /* Maps by abbreviation, in capitals. The first two hold the words of the place's line. */
    Tree *places, *spellings;
    Tree *units;   /* by province: a list of the power, the type and the place */
    Tree *homes;   /* by power: a list */
    Tree *unowned; /* a list */
    Tree *victory, *year;
    const char *power; /* whose lines these are, or null */
    int files;
} Reader;

static const char *word(const Tree *line, int index) {
    return index < line->count ? line->entries[index].value->text : "";
}

static bool is(const Tree *line, int index, const char *keyword) {
    return name_same(word(line, index), keyword);
}

static Tree *text_at(Reader *reader, const char *text, Place place) {
    Tree *node = tree_text(reader->arena, text);
    node->place = place;
    return node;
}

static Tree *put(Reader *reader, Tree *map, const char *key, Tree *value) {
    tree_put(reader->arena, map, key, value);
    map->entries[tree_find(map, key)].key_place = value->place;
    return value;
}

static Tree *placed(Tree *node, Place place) {
    node->place = place;
    return node;
}

static char *recased(Reader *reader, const char *text, int (*change)(int)) {
    char *copy = arena_copy_text(reader->arena, text, strlen(text));
    for (char *at = copy; *at; at++) *at = (char)(*at & 0x80 ? *at : change(*at));
    return copy;
}

/* SPA, for spa/nc. */
static const char *province_of(Reader *reader, const char *place) {
    char *province = recased(reader, place, toupper);
    province[strcspn(province, "/")] = '\0';
    return province;
}

static Tree *split_words(Reader *reader, const char *at, Place place) {
    static const char *const spaces = " \t\r,";
    Tree *line = placed(tree_list(reader->arena), place);
    for (at += strspn(at, spaces); *at && line->count < MOST_WORDS; at += strspn(at, spaces)) {
        size_t length = strcspn(at, spaces);
        tree_append(reader->arena, line,
                    text_at(reader, arena_copy_text(reader->arena, at, length), place));
        at += length;
    }
    if (*at) errors_at(reader->errors, place, "a line can have at most %d words", MOST_WORDS);
    return line;
}

static void refuse(Reader *reader, const Tree *line, const char *what) {
    errors_at(reader->errors, line->place, "%s changes play, and is not supported", what);
}

/* Gathering the lines. */

static void read_file(Reader *reader, const Tree *path, int depth);

static void read_use(Reader *reader, const Tree *line, int depth) {
    for (int i = 1; i < line->count; i++) {
        const char *name = word(line, i);
        if (!strchr(name, '.')) name = arena_format(reader->arena, "%s.map", name);
        if (depth == DEEPEST_USE || ++reader->files > MOST_FILES)
            errors_at(reader->errors, line->place,
                      "%s is one file too many: does a map use itself?", name);
        else
            read_file(reader, text_at(reader, name, line->place), depth + 1);
    }
}

static void read_begin(Reader *reader, const Tree *line) {
    if (line->count == 4 && is(line, 1, "SPRING") && is(line, 3, "MOVEMENT"))
        reader->year = placed(tree_plain(reader->arena, word(line, 2)), line->place);
    else
        refuse(reader, line, "BEGIN with anything but SPRING, a year and MOVEMENT");
}

static void read_victory(Reader *reader, const Tree *line) {
    if (line->count == 2)
        reader->victory = placed(tree_plain(reader->arena, word(line, 1)), line->place);
    else
        refuse(reader, line, "VICTORY with anything but one number");
}

/* Bots send no letters, so a rule about press changes nothing. */
static void read_rules(Reader *reader, const Tree *line) {
    for (int i = 1; i < line->count; i++)
        if (!strstr(recased(reader, word(line, i), toupper), "PRESS"))
            refuse(reader, line, arena_format(reader->arena, "RULE %s", word(line, i)));
}

static void remove_units(Reader *reader, const char *power) {
    for (int i = reader->units->count - 1; i >= 0; i--)
        if (is(reader->units->entries[i].value, 0, power)) tree_remove(reader->units, i);
}

static bool lists(const Tree *line, int first, const char *text) {
    while (first < line->count && !is(line, first, text)) first++;
    return first < line->count;
}

/* UNPLAYED, alone or with powers, ALL, or ALL EXCEPT and powers. */
static void read_unplayed(Reader *reader, const Tree *line) {
    bool is_all = is(line, 1, "ALL");
    for (int i = is_all ? 3 : 1; i < line->count; i++)
        if (!tree_get(reader->homes, word(line, i)))
            errors_at(reader->errors, line->place, "UNPLAYED names %s, which is no power",
                      word(line, i));
    for (int i = reader->homes->count - 1; i >= 0; i--) {
        const char *power = reader->homes->entries[i].key;
        bool goes = line->count == 1 ? reader->power && name_same(power, reader->power)
                                     : lists(line, 1, power) != is_all;
        if (!goes) continue;
        remove_units(reader, power);
        tree_remove(reader->homes, i);
    }
    reader->power = NULL;
}

static void read_unit(Reader *reader, const Tree *line) {
    if (!reader->power || line->count != 2) {
        errors_at(reader->errors, line->place,
                  "a unit is A or F and a place, on a line after its power's");
        return;
    }
    Tree *unit = placed(tree_list(reader->arena), line->place);
    tree_append(reader->arena, unit, text_at(reader, reader->power, line->place));
    for (int i = 0; i < 2; i++) tree_append(reader->arena, unit, line->entries[i].value);
    put(reader, reader->units, province_of(reader, word(line, 1)), unit);
}

static void read_place(Reader *reader, Tree *line) {
    if (line->count < 2 || (line->count > 2 && !is(line, 2, "ABUTS")))
        errors_at(reader->errors, line->place, "write %s, a place, ABUTS and its neighbours",
                  word(line, 0));
    else
        put(reader, reader->places, recased(reader, word(line, 1), toupper), line);
}

/* `Full name = abbreviation alias...`, kept as a line with the full name last. */
static void read_spellings(Reader *reader, char *text, Place place) {
    char *sign = strchr(text, '='), *end = sign;
    Tree *line = split_words(reader, sign + 1, place);
    while (end > text && isspace((unsigned char)end[-1])) end--;
    *end = '\0';
    if (strstr(text, "->")) refuse(reader, line, "renaming a place with ->");
    if (!line->count || !*text) {
        errors_at(reader->errors, place, "write a place's name, = and its abbreviation");
        return;
    }
    tree_append(reader->arena, line, text_at(reader, text, place));
    put(reader, reader->spellings, recased(reader, word(line, 0), toupper), line);
}

static void add_centres(Reader *reader, const Tree *line, Tree *centres) {
    for (int i = 1; i < line->count; i++) {
        const char *centre = word(line, i);
        if (*centre == '(' || centre[strlen(centre) - 1] == ')')
            continue; /* the power's adjective */
        if (strchr("+*&-", *centre))
            refuse(reader, line, arena_format(reader->arena, "'%s' in a list of centres", centre));
        else
            tree_append(reader->arena, centres,
                        text_at(reader, province_of(reader, centre), line->place));
    }
}

static void read_power_line(Reader *reader, const Tree *line) {
    reader->power = recased(reader, word(line, 0), tolower);
    Tree *homes = tree_get(reader->homes, reader->power);
    if (!homes)
        homes = put(reader, reader->homes, reader->power,
                    placed(tree_list(reader->arena), line->place));
    add_centres(reader, line, homes);
}

static void read_line(Reader *reader, char *text, Place place, int depth) {
    /* Text copied from a web page may have no-break spaces. */
    for (char *space = text; (space = strstr(space, "\u00a0"));)
        memset(space, ' ', strlen("\u00a0"));
    text += strspn(text, " \t\r");
    if (!*text || *text == '#') return;
    Tree *line = split_words(reader, text, place);
    if (!line->count || is(line, 0, "TEXTONLY") || is(line, 0, "FLAGS")) return;
    if (strchr(text, '='))
        read_spellings(reader, text, place);
    else if (names_match((Names)TABLE_OF(unsupported), word(line, 0)) >= 0)
        refuse(reader, line, recased(reader, word(line, 0), toupper));
    else if (names_match((Names)TABLE_OF(kinds), word(line, 0)) >= 0)
        read_place(reader, line);
    else if (is(line, 0, "A") || is(line, 0, "F"))
        read_unit(reader, line);
    else if (is(line, 0, "MAP") || is(line, 0, "USE") || is(line, 0, "USES"))
        read_use(reader, line, depth);
    else if (is(line, 0, "BEGIN"))
        read_begin(reader, line);
    else if (is(line, 0, "VICTORY"))
        read_victory(reader, line);
    else if (is(line, 0, "RULE") || is(line, 0, "RULES"))
        read_rules(reader, line);
    else if (is(line, 0, "UNPLAYED"))
        read_unplayed(reader, line);
    else if (is(line, 0, "UNITS") && reader->power)
        remove_units(reader, reader->power);
    else if (is(line, 0, "UNOWNED") || is(line, 0, "NEUTRAL"))
        reader->power = NULL, add_centres(reader, line, reader->unowned);
    else
        read_power_line(reader, line);
}

static void read_file(Reader *reader, const Tree *path, int depth) {
    Place place = {input_path(path, reader->arena), 0, 1};
    const char *at = input_read_text(place.file, path->place, reader->arena, reader->errors);
    while (at && *at) {
        size_t length = strcspn(at, "\n");
        place.line++;
        if (reader->places->count + reader->spellings->count + reader->units->count +
                reader->homes->count >
            MOST_ENTRIES) {
            errors_at(
                reader->errors, place,
                "a map can have at most %d provinces and %d powers, and this one has far more",
                MAX_PROVINCES, MAX_POWERS);
            return;
        }
        read_line(reader, arena_copy_text(reader->arena, at, length), place, depth);
        at += length + (at[length] != '\0');
    }
}

/* Writing the map. */

static Kind kind_of(const Reader *reader, const char *place) {
    const Tree *line = tree_get(reader->places, place);
    return line ? names_match((Names)TABLE_OF(kinds), word(line, 0)) : NO_KIND;
}

/* A port with coasts has a line in small letters, as no fleet stands in the province as a whole. */
static bool holds_fleets(const Reader *reader, const char *place) {
    Kind kind = kind_of(reader, place);
    return (kind == COAST || kind == WATER || kind == PORT) &&
           !islower((unsigned char)*word(tree_get(reader->places, place), 1));
}

static void add_once(Reader *reader, Tree *list, const char *text, Place place) {
    if (!lists(list, 0, text)) tree_append(reader->arena, list, text_at(reader, text, place));
}

static Tree *write_borders(Reader *reader, const Tree *line) {
    Tree *borders = placed(tree_list(reader->arena), line->place);
    for (int i = 3; i < line->count; i++) {
        const char *written = word(line, i), *next = province_of(reader, written);
        bool bars_armies = isupper((unsigned char)written[0]) &&
                           strcmp(written, recased(reader, written, toupper)) != 0;
        bool is_shore = is(line, 0, "WATER") || kind_of(reader, next) == WATER;
        if (kind_of(reader, next) != SHUT && (!bars_armies || is_shore))
            add_once(reader, borders, next, line->place);
    }
    return borders;
}

static Tree *write_fleet_borders(Reader *reader, const Tree *line) {
    Tree *borders = placed(tree_list(reader->arena), line->place);
    for (int i = 3; i < line->count; i++) {
        const char *next = recased(reader, word(line, i), toupper);
        bool is_unknown_coast = strchr(next, '/') && kind_of(reader, next) == NO_KIND;
        if (!islower((unsigned char)*word(line, i)) &&
            (holds_fleets(reader, next) || is_unknown_coast))
            add_once(reader, borders, next, line->place);
    }
    return borders;
}

static Tree *write_coasts(Reader *reader, const char *id, Place place) {
    Tree *coasts = placed(tree_map(reader->arena), place);
    for (int i = 0; i < reader->places->count; i++) {
        const TreeEntry *entry = &reader->places->entries[i];
        if (strncmp(entry->key, id, strlen(id)) == 0 && entry->key[strlen(id)] == '/')
            put(reader, coasts, entry->key + strlen(id) + 1,
                write_fleet_borders(reader, entry->value));
    }
    return coasts;
}

/* An alias that ends in `?` is one that the file itself calls unclear. */
static void write_spellings(Reader *reader, const char *id, Tree *province) {
    const Tree *line = tree_get(reader->spellings, id);
    if (!line) return;
    put(reader, province, "name", line->entries[line->count - 1].value);
    Tree *aliases = placed(tree_list(reader->arena), line->place);
    for (int i = 1; i < line->count - 1; i++) {
        char *alias = recased(reader, word(line, i), tolower);
        for (char *plus = alias; (plus = strchr(plus, '+'));) *plus = ' ';
        if (!strchr(alias, '?')) add_once(reader, aliases, alias, line->place);
    }
    if (aliases->count) put(reader, province, "aliases", aliases);
}

static bool is_centre(const Reader *reader, const char *id) {
    bool is_listed = lists(reader->unowned, 0, id);
    for (int i = 0; i < reader->homes->count; i++)
        is_listed |= lists(reader->homes->entries[i].value, 0, id);
    return is_listed;
}

static Tree *write_province(Reader *reader, const char *id, const Tree *line) {
    Place place = line->place;
    Tree *province = placed(tree_map(reader->arena), place),
         *coasts = write_coasts(reader, id, place);
    bool is_wet = holds_fleets(reader, id) || coasts->count;
    write_spellings(reader, id, province);
    put(reader, province, "kind",
        text_at(reader,
                is(line, 0, "WATER") ? "sea"
                : is_wet             ? "port"
                                     : "land",
                place));
    if (is_centre(reader, id)) {
        const Tree *name = tree_get(province, "name");
        put(reader, province, "city", text_at(reader, name ? name->text : id, place));
        put(reader, province, "income", placed(tree_whole(reader->arena, 1), place));
    }
    put(reader, province, "borders", write_borders(reader, line));
    if (coasts->count)
        put(reader, province, "coasts", coasts);
    else if (is_wet)
        put(reader, province, "fleet_borders", write_fleet_borders(reader, line));
    if (is(line, 0, "PORT"))
        put(reader, province, "convoys", placed(tree_flag(reader->arena, true), place));
    return province;
}

/* Gives the number of centres. */
static int write_provinces(Reader *reader, Tree *provinces) {
    int centres = 0;
    for (int i = 0; i < reader->places->count; i++) {
        const TreeEntry *entry = &reader->places->entries[i];
        const char *id = province_of(reader, entry->key);
        if (kind_of(reader, id) == NO_KIND)
            errors_at(reader->errors, entry->value->place,
                      "%s is a coast of %s, which has no line of its own", entry->key, id);
        if (strchr(entry->key, '/') || is(entry->value, 0, "SHUT")) continue;
        centres += tree_get(put(reader, provinces, id, write_province(reader, id, entry->value)),
                            "city") != NULL;
    }
    return centres;
}

/* A directive that is not known reads as a power, and is found out by what it lists. */
static void check_centres(Reader *reader, const char *owner, const Tree *centres) {
    for (int i = 0; i < centres->count; i++)
        if (kind_of(reader, word(centres, i)) == NO_KIND)
            errors_at(reader->errors, centres->entries[i].value->place,
                      "%s lists %s, which is no place on the map; if it is a directive, it is not "
                      "supported",
                      recased(reader, owner, toupper), word(centres, i));
}

static Tree *write_units(Reader *reader, const char *power) {
    Tree *units = tree_list(reader->arena);
    for (int i = 0; i < reader->units->count; i++) {
        const Tree *unit = reader->units->entries[i].value;
        const char *text = arena_format(reader->arena, "%s %s", word(unit, 1), word(unit, 2));
        if (is(unit, 0, power))
            tree_append(reader->arena, units, text_at(reader, text, unit->place));
    }
    return units;
}

static void write_powers(Reader *reader, Tree *powers, Tree *units) {
    for (int i = 0; i < reader->homes->count; i++) {
        const TreeEntry *entry = &reader->homes->entries[i];
        Place place = entry->value->place;
        char *name = recased(reader, entry->key, tolower);
        name[0] = recased(reader, name, toupper)[0];
        put(reader, put(reader, powers, entry->key, placed(tree_map(reader->arena), place)), "name",
            text_at(reader, name, place));
        check_centres(reader, entry->key, entry->value);
        if (!put(reader, units, entry->key, placed(write_units(reader, entry->key), place))
                 ->count &&
            !entry->value->count)
            errors_at(
                reader->errors, place,
                "%s is no power with centres or units; if it is a directive, it is not supported",
                recased(reader, name, toupper));
    }
    check_centres(reader, "UNOWNED", reader->unowned);
}

static Tree *add_table(Reader *reader, Tree *map, const char *key) {
    return put(reader, map, key, placed(tree_map(reader->arena), map->place));
}

Tree *mach_read_dpjudge(const Tree *path, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    Reader reader = {arena,           errors,          tree_map(arena), tree_map(arena),
                     tree_map(arena), tree_map(arena), tree_list(arena)};
    read_file(&reader, path, 0);
    if (errors->count > errors_before) return NULL;
    Tree *map = placed(tree_map(arena), (Place){input_path(path, arena), 1, 1});
    Tree *powers = add_table(&reader, map, "powers");
    int centres = write_provinces(&reader, add_table(&reader, map, "provinces"));
    Tree *scenario = add_table(&reader, add_table(&reader, map, "scenarios"), "start");
    put(&reader, scenario, "year", reader.year ? reader.year : tree_whole(arena, 1901));
    put(&reader, scenario, "victory_cities",
        reader.victory ? reader.victory : tree_whole(arena, centres / 2 + 1));
    put(&reader, scenario, "turn_limit", tree_whole(arena, TURN_LIMIT));
    put(&reader, scenario, "homes", reader.homes);
    write_powers(&reader, powers, add_table(&reader, scenario, "units"));
    return errors->count == errors_before ? map : NULL;
}
