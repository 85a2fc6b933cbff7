#include "input/scalar.h"

#include <math.h>
#include <string.h>

#include "input/names.h"
#include "input/number.h"

/* How a number that is kept as an integer is written. */
typedef struct Form {
    const char *noun;
    int decimals;
    const char *unit;
} Form;

static const Form whole_form = {"a whole number", 0, ""};
static const Form hundredths_form = {"a number", 2, ""};
static const Form percent_form = {"a percentage such as 4%", 2, "%"};

static bool is_scalar(const Tree *node) {
    return node && node->kind == TREE_SCALAR;
}

static bool refuse_ambiguous(const Tree *node, const char *what, const Number *number,
                             Errors *errors) {
    errors_at(
        errors, node->place,
        "%s is ambiguous: the %s in '%s' may mark thousands or decimals; write %.15g or %.15g",
        what, strchr(node->text, ',') ? "comma" : "point", node->text, number_real(number, 3),
        number_real(number, 0));
    return false;
}

static bool read_number(const Tree *node, const char *what, const char *noun, Number *number,
                        Errors *errors) {
    if (!is_scalar(node) || !number_parse(node->text, number))
        return tree_refuse(node, what, noun, errors);
    return !number->likely_grouped || refuse_ambiguous(node, what, number, errors);
}

static bool refuse_range(const Tree *node, const char *what, Form form, int64_t min, int64_t max,
                         Errors *errors) {
    Arena scratch = {0};
    errors_at(errors, node->place, "%s is out of range: it must be from %s to %s, not %s", what,
              number_format(min, form.decimals, form.unit, &scratch),
              number_format(max, form.decimals, form.unit, &scratch), node->text);
    arena_free(&scratch);
    return false;
}

static bool read_scaled(const Tree *node, const char *what, Form form, int64_t min, int64_t max,
                        int64_t *out, Errors *errors) {
    Number number;
    int64_t value = 0;
    if (!read_number(node, what, form.noun, &number, errors)) return false;
    if (*form.unit && !number.percent) {
        errors_at(errors, node->place, "%s is measured in percent, so '%s' needs its %% sign", what,
                  node->text);
        return false;
    }
    if (number.percent && !*form.unit) return tree_refuse(node, what, form.noun, errors);
    if (number.maybe_grouped) return refuse_ambiguous(node, what, &number, errors);
    Scaling scaling = number_scale(&number, form.decimals, &value);
    if (scaling == SCALED_FRACTION)
        return tree_refuse(node, what, form.decimals ? "given to two decimals at most" : form.noun,
                           errors);
    if (scaling == SCALED_HUGE || value < min || value > max)
        return refuse_range(node, what, form, min, max, errors);
    *out = value;
    return true;
}

static bool read_int(const Tree *node, const char *what, Form form, int min, int max, int *out,
                     Errors *errors) {
    int64_t value = 0;
    if (!read_scaled(node, what, form, min, max, &value, errors)) return false;
    *out = (int)value;
    return true;
}

bool scalar_whole(const Tree *node, const char *what, int64_t min, int64_t max, int64_t *out,
                  Errors *errors) {
    return read_scaled(node, what, whole_form, min, max, out, errors);
}

bool scalar_int(const Tree *node, const char *what, int min, int max, int *out, Errors *errors) {
    return read_int(node, what, whole_form, min, max, out, errors);
}

bool scalar_hundredths(const Tree *node, const char *what, int min, int max, int *out,
                       Errors *errors) {
    return read_int(node, what, hundredths_form, min, max, out, errors);
}

bool scalar_percent(const Tree *node, const char *what, int min, int max, int *out,
                    Errors *errors) {
    return read_int(node, what, percent_form, min, max, out, errors);
}

bool scalar_rate(const Tree *node, const char *what, double *out, Errors *errors) {
    Number number;
    if (!is_scalar(node) || !number_parse(node->text, &number))
        return tree_refuse(node, what, "a rate such as 45% or 0.45", errors);
    double rate = number_real(&number, number.percent ? -2 : 0);
    if (!number.percent && rate > 1 && rate <= 100) {
        errors_at(errors, node->place,
                  "%s is a rate, so a bare %s is refused; write %.15g%% or %.15g", what, node->text,
                  rate, number_real(&number, -2));
        return false;
    }
    if (rate < 0 || rate > 1) return tree_refuse(node, what, "a rate from 0% to 100%", errors);
    *out = rate;
    return true;
}

bool scalar_real(const Tree *node, const char *what, double *out, Errors *errors) {
    Number number;
    if (!read_number(node, what, "a number", &number, errors)) return false;
    if (number.percent) return tree_refuse(node, what, "a plain number, as it is no rate", errors);
    double value = number_real(&number, 0);
    if (!isfinite(value)) return tree_refuse(node, what, "a number of ordinary size", errors);
    *out = value;
    return true;
}

int scalar_flag_meaning(const char *text) {
    static const Name meanings[] = {{"false", "no", "falso", "off|n|0"},
                                    {"true", "yes", "sí", "on|y|1|verdadero"}};
    return names_match((Names)TABLE_OF(meanings), text);
}

bool scalar_flag(const Tree *node, const char *what, bool *out, Errors *errors) {
    int meaning = is_scalar(node) ? scalar_flag_meaning(node->text) : -1;
    if (meaning < 0) return tree_refuse(node, what, "yes or no (true or false)", errors);
    *out = meaning;
    return true;
}

bool scalar_text(const Tree *node, const char *what, const char **out, Errors *errors) {
    if (!is_scalar(node)) return tree_refuse(node, what, "a name or text", errors);
    *out = node->text;
    return true;
}
