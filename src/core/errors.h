/* Collects every mistake in an input, so that all are reported at once. */
#pragma once

#include <stdbool.h>

#include "core/text.h"

/* Where something was written. Lines and columns count from 1; 0 or null means unknown. */
typedef struct Place {
    const char *file;
    int line, column;
} Place;

#define NOWHERE ((Place){0})

/* A zeroed Errors is empty and ready. */
typedef struct Errors {
    Text messages; /* a line each, `file:line:column: cause`; repeats and floods are dropped */
    Text warnings; /* likewise; they stop nothing */
    int count;     /* rises with every error, shown or not */
    bool system;   /* the machine failed, not the input */
} Errors;

void errors_at(Errors *errors, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void errors_warn(Errors *errors, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void errors_system(Errors *errors, const char *format, ...) __attribute__((format(printf, 2, 3)));
void errors_free(Errors *errors);
