#include "analysis/report/markup.h"

#include <string.h>
#include <utf8proc.h>

const char markup_theme[] = {
#include "analysis/report/data/theme.css.inc"
};

static const char *replacement_for(utf8proc_int32_t character) {
    switch (character) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    case '\'': return "&#39;";
    case -1: return "\xef\xbf\xbd";
    default: return character < ' ' || (character >= 0x7f && character < 0xa0) ? " " : NULL;
    }
}

static void add_escaped(Text *out, const char *text, bool keep_lines) {
    while (*text) {
        utf8proc_int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        const char *replacement = replacement_for(length > 0 ? character : -1);
        if (replacement && !(keep_lines && *text == '\n'))
            text_add(out, replacement);
        else
            text_add_bytes(out, text, (size_t)length);
        text += length > 0 ? length : 1;
    }
}

void markup_add(Text *out, const char *text) {
    add_escaped(out, text, false);
}

void markup_lines(Text *out, const char *text) {
    text_add(out, "<pre>");
    add_escaped(out, text, true);
    text_add(out, "</pre>");
}

void markup_element(Text *out, const char *tag, const char *attributes, const char *text) {
    text_format(out, "<%s%s%s>", tag, *attributes ? " " : "", attributes);
    markup_add(out, text);
    text_format(out, "</%s>", tag);
}

/* Generous for 12-pixel type in the widest common sans-serif; other scripts get a full em. */
static double byte_width(unsigned char byte) {
    if ((byte & 0xc0) == 0x80) return 0;
    if (byte >= 0xe0 || strchr("MWmw%@", byte)) return 12.5;
    if (strchr("fijlrt .,:;I'-", byte)) return 5;
    return byte >= 'A' && byte <= 'Z' ? 9.5 : 7.8;
}

double svg_text_width(const char *text) {
    double width = 0;
    for (; *text; text++) width += byte_width((unsigned char)*text);
    return width;
}
