#include "analysis/report/markup.h"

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
