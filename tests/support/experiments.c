#include "tests/support/harness.h"

#include "input/parse.h"

__attribute__((format(printf, 1, 0))) static Tree *parse(const char *format, va_list arguments,
                                                         Errors *errors) {
    Text yaml = {0};
    text_format_list(&yaml, format, arguments);
    Tree *tree = parse_text(text_string(&yaml), "test.yaml", test_arena(), errors);
    text_free(&yaml);
    return tree;
}

static void require_no_errors(Errors *errors) {
    if (errors->count) fail_msg("%s", text_string(&errors->messages));
    errors_free(errors);
}

Tree *test_tree(const char *format, ...) {
    Errors errors = {0};
    va_list arguments;
    va_start(arguments, format);
    Tree *tree = parse(format, arguments, &errors);
    va_end(arguments);
    require_no_errors(&errors);
    return tree;
}

const Experiment *test_experiment(const char *format, ...) {
    Errors errors = {0};
    va_list arguments;
    va_start(arguments, format);
    Tree *tree = parse(format, arguments, &errors);
    va_end(arguments);
    const Experiment *experiment = tree ? experiment_read(tree, test_arena(), &errors) : NULL;
    require_no_errors(&errors);
    return experiment;
}

const char *test_refusal(const char *format, ...) {
    Errors errors = {0};
    va_list arguments;
    va_start(arguments, format);
    Tree *tree = parse(format, arguments, &errors);
    va_end(arguments);
    if (tree) experiment_read(tree, test_arena(), &errors);
    assert_int_not_equal(errors.count, 0);
    const char *messages = arena_format(test_arena(), "%s", text_string(&errors.messages));
    errors_free(&errors);
    return messages;
}

Totals **test_play(const Experiment *experiment) {
    Totals **totals = ARENA_NEW(test_arena(), Totals *, experiment->variant_count);
    for (int i = 0; i < experiment->variant_count; i++)
        totals[i] = totals_new(&experiment->variants[i].plan.layout);
    Batch batch = experiment_batch(experiment, 1);
    assert_true(run_in_memory(&batch, totals));
    return totals;
}

double test_outcome_rate(const Totals *totals, const char *outcome) {
    int index = names_index(totals->layout->outcomes, outcome);
    assert_true(index >= 0);
    return (double)totals->outcomes[index] / (double)totals->games;
}
