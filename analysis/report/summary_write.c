#include "analysis/report/summary.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_value(Text *out, json_t *json, int depth);

static int add_dumped(const char *bytes, size_t length, void *out) {
    text_add_bytes(out, bytes, length);
    return 0;
}

void summary_write_real(Text *out, double number) {
    char digits[32];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number) break;
    }
    text_add(out, digits);
    if (!strpbrk(digits, ".e")) text_add(out, ".0");
}

static void write_string(Text *out, const char *string) {
    const char *at = string;
    while (*at >= ' ' && *at != '"' && *at != '\\') at++;
    if (*at) {
        json_t *json = json_string(string);
        json_dump_callback(json, add_dumped, out, JSON_ENCODE_ANY);
        json_decref(json);
        return;
    }
    text_add(out, "\"");
    text_add(out, string);
    text_add(out, "\"");
}

static bool is_container(const json_t *json) {
    return json_is_object(json) || json_is_array(json);
}

static bool holds_containers(json_t *json) {
    for (size_t i = 0; i < json_array_size(json); i++)
        if (is_container(json_array_get(json, i))) return true;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        if (is_container(json_object_iter_value(at))) return true;
    return false;
}

static void start_line(Text *out, int depth) {
    text_add(out, "\n");
    for (int i = 0; i < depth; i++) text_add(out, "  ");
}

static void write_container(Text *out, json_t *json, int depth) {
    bool tall = holds_containers(json), is_object = json_is_object(json);
    size_t count = is_object ? json_object_size(json) : json_array_size(json);
    void *at = json_object_iter(json);
    text_add(out, is_object ? "{" : "[");
    for (size_t i = 0; i < count; i++, at = json_object_iter_next(json, at)) {
        if (i > 0) text_add(out, tall ? "," : ", ");
        if (tall) start_line(out, depth + 1);
        if (is_object) {
            write_string(out, json_object_iter_key(at));
            text_add(out, ": ");
        }
        write_value(out, is_object ? json_object_iter_value(at) : json_array_get(json, i),
                    depth + 1);
    }
    if (tall) start_line(out, depth);
    text_add(out, is_object ? "}" : "]");
}

static void write_value(Text *out, json_t *json, int depth) {
    if (is_container(json))
        write_container(out, json, depth);
    else if (json_is_real(json))
        summary_write_real(out, json_real_value(json));
    else if (json_is_integer(json))
        text_format(out, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    else if (json_is_null(json))
        text_add(out, "null");
    else
        json_dump_callback(json, add_dumped, out, JSON_ENCODE_ANY);
}

void summary_write_json(Text *out, const json_t *json) {
    write_value(out, (json_t *)json, 0); /* Jansson's iterators take no const */
    text_add(out, "\n");
}

static void write_variants(Text *out, const Assessment *assessment) {
    for (int i = 0; i < assessment->results->experiment->variant_count; i++) {
        json_t *variant = summary_variant_json(assessment, i);
        text_add(out, i ? "," : "[");
        start_line(out, 2);
        write_value(out, variant, 2);
        json_decref(variant);
    }
    start_line(out, 1);
    text_add(out, "]");
}

void summary_write(Text *out, const Results *results) {
    Arena arena = {0};
    Assessment assessment = assessment_of(results, &arena);
    json_t *frame = summary_frame_json(&assessment);
    for (void *at = json_object_iter(frame); at; at = json_object_iter_next(frame, at)) {
        text_add(out, at == json_object_iter(frame) ? "{" : ",");
        start_line(out, 1);
        text_format(out, "\"%s\": ", json_object_iter_key(at));
        if (strcmp(json_object_iter_key(at), "variants") == 0)
            write_variants(out, &assessment);
        else
            write_value(out, json_object_iter_value(at), 1);
    }
    text_add(out, "\n}\n");
    json_decref(frame);
    arena_free(&arena);
}
