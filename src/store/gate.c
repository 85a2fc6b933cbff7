#include "store/gate.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/seal.h"
#include "input/parse.h"
#include "store/file.h"
#include "store/files.h"
#include "store/store.h"

#define DOCUMENT_ENDINGS "html|htm|md|markdown|txt|csv|json"
#define INPUT_ENDINGS "yaml|yml|jsonl|ndjson|map|tmx|tmj"

enum { LINES_LOOKED_AT = 200, FEWEST_GRID_ROWS = 8 };

/* What the start of a text file shows of its kind. Files in use are often broken or half written,
 * so this goes by their looks and does not parse them. */
typedef struct Looks {
    int lines; /* but for blanks and comments */
    bool is_binary, is_report, opens_as_data, opens_with_key, has_input_key;
    size_t row_length;
    int rows_alike;
} Looks;

/* In any case, as keys are matched. */
static bool starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool starts_with_key(const char *text) {
    const char *end = text + strcspn(text, " :");
    return end[strspn(end, " ")] == ':';
}

/* A title may look like anything, but the line under it names the seed. JSON names its format. */
static bool heads_a_report(const char *line) {
    bool names_seed = strstr(line, " seed ") || strstr(line, " semilla ");
    bool is_prose = isupper((unsigned char)*line) && !starts_with_key(line) && !strchr(line, '{');
    return (names_seed && is_prose) || strstr(line, "\"format\": \"balanza-");
}

static void look_at_line(Looks *looks, const char *line) {
    const char *start = line + strspn(line, " \t-"), *key = start + strspn(start, "\"'");
    if (!*start || *start == '#' || *start == '%') return;
    if (looks->lines++ == 0) {
        looks->opens_as_data =
            strchr("{[", *start) || starts_with(start, "<?xml") || starts_with(start, "<map");
        looks->opens_with_key = starts_with_key(start);
    }
    looks->is_report |= looks->lines <= 2 && heads_a_report(line);
    looks->has_input_key |=
        starts_with_key(start) &&
        (starts_with(key, "game") || starts_with(key, "provinces") || starts_with(key, "side"));
    size_t length = strcspn(line, " ,;");
    bool is_row = !line[length + strspn(line + length, " ")] && length >= FEWEST_GRID_ROWS;
    if (looks->rows_alike < FEWEST_GRID_ROWS)
        looks->rows_alike = !is_row ? 0 : length == looks->row_length ? looks->rows_alike + 1 : 1;
    looks->row_length = length;
}

static Looks look_at(const char *path) {
    Looks looks = {0};
    Errors unread = {0};
    Lines lines;
    looks.is_binary = !lines_open(&lines, path, NOWHERE, &unread);
    errors_free(&unread);
    if (looks.is_binary) return looks;
    while (!looks.is_binary && lines.number < LINES_LOOKED_AT && lines_next(&lines)) {
        looks.is_binary = lines.fault && lines.fault != LINE_TOO_LONG;
        look_at_line(&looks, text_string(&lines.line));
    }
    lines_close(&lines);
    return looks;
}

static const char *named_obstacle(const char *path) {
    Looks looks = look_at(path);
    if (looks.is_binary) return "is no text file that can be read";
    if (looks.is_report) return NULL;
    if (looks.rows_alike == FEWEST_GRID_ROWS) return "looks like a level";
    bool is_input = input_has_ending(path, INPUT_ENDINGS) || looks.opens_as_data ||
                    (looks.opens_with_key && looks.has_input_key);
    return is_input ? "looks like an experiment, a case or a map" : NULL;
}

static Seal seal_of(const char *path) {
    Text bytes = {0};
    Seal seal = files_read(path, &bytes) ? text_seal_of(&bytes) : SEAL_NONE;
    text_free(&bytes);
    return seal;
}

static const char *beside_obstacle(const char *path) {
    Seal seal = seal_of(path);
    if (seal == SEAL_BROKEN) return "has been edited since balanza wrote it";
    return seal == SEAL_NONE ? "was not written by this balanza" : NULL;
}

bool store_has_results(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) return false;
    Arena arena = {0};
    Parts parts = parts_of(files_behind_link(path, &arena), &arena);
    bool exist = file_is_hdf5(path) || access(parts.folder, F_OK) == 0;
    arena_free(&arena);
    return exist;
}

/* What stands in the way that --force removes; or null. */
static const char *obstacle(Gate gate) {
    struct stat status;
    if (gate.kind == GATE_RESULTS) return NULL;
    if (store_has_results(gate.path)) return "holds results";
    if (stat(gate.path, &status) != 0 || !S_ISREG(status.st_mode)) return NULL;
    if (!(status.st_mode & 0222)) return "is read-only";
    if (status.st_size == 0) return NULL;
    if (gate.kind == GATE_NEW) return "already exists";
    return gate.kind == GATE_NAMED ? named_obstacle(gate.path) : beside_obstacle(gate.path);
}

static bool is_among(const struct stat *file, const Tree *paths) {
    struct stat other;
    for (int i = 0; paths && i < paths->count; i++)
        if (stat(paths->entries[i].value->text, &other) == 0 && other.st_dev == file->st_dev &&
            other.st_ino == file->st_ino)
            return true;
    return false;
}

/* What not even --force removes; or null. */
static const char *wrong_name(Gate gate) {
    const char *path = gate.path;
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool is_folder = !*path || path[strlen(path) - 1] == '/' || (exists && S_ISDIR(status.st_mode));
    if (exists && S_ISREG(status.st_mode) && is_among(&status, gate.inputs))
        return store_has_results(path)
                   ? "is the results file itself, which is not written over; give -o another name"
                   : "is its own input, which is not written over; give -o another name";
    if (strstr(path, ".h5.parts/") || strstr(path, ".search.parts/"))
        return "lies in the folder of an unfinished run; choose another name";
    if (gate.kind != GATE_RESULTS) {
        if (input_has_ending(path, "h5|hdf5"))
            return "is the name of a results file, which is not written over; choose another "
                   "ending";
        return is_folder ? "is a folder; name a file" : NULL;
    }
    if (is_folder || strcmp(path, "-") == 0 || (exists && !S_ISREG(status.st_mode)))
        return "is not a file; name the output as FILE.h5";
    if (input_has_ending(path, DOCUMENT_ENDINGS "|" INPUT_ENDINGS "|" FOREIGN_ENDINGS))
        return "would hold HDF5 results under a misleading name; name the output as FILE.h5. Its "
               "page is written beside it, and `balanza report` gives the other formats";
    return NULL;
}

bool gate_allows(Gate gate, Errors *errors) {
    const char *wrong = wrong_name(gate), *cause = wrong || gate.force ? NULL : obstacle(gate);
    if (wrong) errors_at(errors, (Place){gate.path}, "%s", wrong);
    if (cause)
        errors_at(errors, (Place){gate.path},
                  "%s, so it is left alone; %s, or replace it with --force", cause,
                  gate.kind == GATE_BESIDE ? "move it" : "choose another name");
    return !wrong && !cause;
}

static bool already_holds(const char *path, const Text *text) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        (size_t)status.st_size != text->length)
        return false;
    Text bytes = {0};
    bool same = files_read(path, &bytes) && strcmp(text_string(&bytes), text_string(text)) == 0;
    text_free(&bytes);
    return same;
}

bool gate_write(Gate gate, const Text *text, Errors *errors) {
    if (gate.kind != GATE_NEW && already_holds(gate.path, text)) return true;
    return gate_allows(gate, errors) &&
           files_write(gate.path, text_string(text), text->length, errors);
}

bool gate_make_folder(const char *path, Errors *errors) {
    return files_make_folder(path, errors);
}

/* Release 1.0.0 put no seal on its pages. */
static bool is_unsealed_page(const char *path) {
    Text bytes = {0};
    bool is = files_read(path, &bytes) &&
              strstr(text_string(&bytes), "--format experiment -o again.yaml");
    text_free(&bytes);
    return is;
}

void gate_remove_stale(Gate gate, Errors *errors) {
    struct stat status;
    if (stat(gate.path, &status) != 0 || !S_ISREG(status.st_mode)) return;
    Seal seal = seal_of(gate.path);
    if (seal == SEAL_NONE && !is_unsealed_page(gate.path)) return;
    if ((obstacle(gate) && !gate.force) || unlink(gate.path) != 0)
        errors_warn(errors, (Place){gate.path},
                    "is a report of earlier results; it may have been edited, so it stays");
}
