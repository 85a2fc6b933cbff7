/* Where a call's document goes, and in which format: by its options, or by the file's ending. */
#include <string.h>

#include "api/call.h"
#include "input/names.h"
#include "input/parse.h"
#include "store/gate.h"

static const Name formats[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {"text", .aliases = "txt"},
    [FORMAT_MARKDOWN] = {"markdown", .aliases = "md"},
    [FORMAT_HTML] = {"html", .aliases = "htm"},
    [FORMAT_JSON] = {"json"},
    [FORMAT_CSV] = {"csv"},
    [FORMAT_CSV_ES] = {"csv-es"},
    [FORMAT_EXPERIMENT] = {"experiment", .aliases = "yaml|yml"},
};

/* The file "output", unless that stands for the output itself. */
static Gate output_gate(const Call *call) {
    const char *path = call_option_text(call, "output");
    return (Gate){path && strcmp(path, "-") != 0 ? path : NULL, GATE_NAMED,
                  call_option(call, "force"), call_option_list(call, "file")};
}

static int format_by_ending(const Call *call, uint64_t offered) {
    const char *path = output_gate(call).path, *dot = path ? strrchr(path, '.') : NULL;
    int format = dot ? names_match((Names)TABLE_OF(formats), dot + 1) : -1;
    if (format >= 0 && bits_has(offered, format)) return format;
    bool misleads = format > FORMAT_MARKDOWN || (path && input_has_ending(path, FOREIGN_ENDINGS));
    if (misleads && gate_allows(output_gate(call), call->errors))
        errors_at(call->errors, (Place){path},
                  "a %s cannot be written as %s; choose another ending, or give --format",
                  call->name, dot + 1);
    return FORMAT_TEXT;
}

static int format_by_name(const Call *call, const Tree *asked, uint64_t offered) {
    Name names[FORMAT_COUNT];
    int count = 0;
    FOR_EACH_BIT (format, offered) names[count++] = formats[format];
    int index = names_read((Names){names, count}, asked, "format", call->errors);
    int format = index < 0 ? FORMAT_JSON : bits_select(offered, index);
    if (format != FORMAT_JSON && call_option(call, "json"))
        errors_at(call->errors, NOWHERE,
                  "--json and --format %s ask for different formats; give one of the two",
                  formats[format].id);
    return format;
}

Format call_format(const Call *call, uint64_t offered) {
    const Tree *asked = call_option(call, "format");
    if (asked) return (Format)format_by_name(call, asked, offered);
    return call_option(call, "json") ? FORMAT_JSON : (Format)format_by_ending(call, offered);
}

bool call_deliver(const Call *call, const Text *document) {
    Gate gate = output_gate(call);
    if (gate.path) return gate_write(gate, document, call->errors);
    call_print_text(call, document);
    return true;
}
