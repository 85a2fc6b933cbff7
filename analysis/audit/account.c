#include "analysis/audit/account.h"

#include <inttypes.h>

#include "analysis/replay/inspector.h"
#include "analysis/replay/rule_ids.h"
#include "analysis/replay/say.h"
#include "analysis/report/figure.h"
#include "input/write.h"

const char *account_replay(const Account *account, GameId game, Arena *arena) {
    Text command = {0};
    text_add(&command, account->replay);
    experiment_add_variant_flag(&command, account->audit->experiment, game.variant);
    text_format(&command, " --game %" PRIu64, game.number);
    return text_keep(&command, arena);
}

static const char *unreachable_reason(const Game *game, const char *id, Language language) {
    Rules unreachable = game->audit->unreachable;
    int index = rule_ids_index(unreachable, id);
    return index < 0 ? NULL : phrase_in(unreachable.items[index].text, language);
}

typedef struct Writer {
    const Account *account;
    const Audit *audit;
    const Game *game;
    Document *document;
    Wording words;
    Arena *arena;
    uint64_t games; /* of all variants together */
} Writer;

#define ACCOUNT_SAY(writer, en, es, ...)                                                           \
    SAY_PHRASE(((Phrase){en, es}), (writer)->words.language, (writer)->arena, __VA_ARGS__)

static const char *plain(const Writer *w, const char *en, const char *es) {
    return phrase_in((Phrase){en, es}, w->words.language);
}

static const char *count_of(const Writer *w, uint64_t count) {
    return wording_count(w->words, count);
}

/* Variants share their deals and chaos games their set-ups, so only the independent trials count
 * toward the digits shown. */
static const char *share_of(const Writer *w, uint64_t games) {
    double trials = (double)audit_trials(w->audit), share = (double)games / (double)w->games;
    return figure_value(w->words,
                        (Figure){estimate_rate(share * trials, trials, USUAL_ALPHA), UNIT_PERCENT});
}

/* A rule over all variants. */
typedef struct Coverage {
    uint64_t games;
    GameId example; /* from the first variant that has one */
} Coverage;

static Coverage coverage_of(const Audit *audit, int rule) {
    Coverage coverage = {0};
    for (int variant = 0; variant < audit->results.experiment->variant_count; variant++) {
        const Totals *totals = audit->results.totals[variant];
        int own = rule_ids_index(totals->layout->rules,
                                 audit->results.totals[0]->layout->rules.items[rule].id);
        if (own < 0) continue;
        if (!coverage.games) coverage.example = (GameId){totals->first_game[own], variant};
        coverage.games += totals->fired[own];
    }
    return coverage;
}

static int count_rules(const Writer *w, RuleKind kind, bool fired) {
    Rules rules = w->audit->results.totals[0]->layout->rules;
    int count = 0;
    for (int i = 0; i < rules.count; i++)
        count += rules.items[i].kind == kind && (coverage_of(w->audit, i).games > 0) == fired;
    return count;
}

static void add_fired(const Writer *w, RuleKind kind) {
    Table *table = document_table(w->document, NULL);
    table_column(table, "Id", COLUMN_CODE);
    table_column(table, plain(w, "Share", "Proporción"), COLUMN_FIGURE);
    table_column(table, plain(w, "Example", "Ejemplo"), COLUMN_FIGURE);
    table_column(table, plain(w, "Text", "Texto"), COLUMN_TEXT);
    Rules rules = w->audit->results.totals[0]->layout->rules;
    for (int i = 0; i < rules.count; i++) {
        Coverage coverage = coverage_of(w->audit, i);
        if (rules.items[i].kind != kind || !coverage.games) continue;
        GameId example = coverage.example;
        table_add_text(table, rules.items[i].id);
        table_add_text(table, share_of(w, coverage.games));
        const char *variant =
            experiment_variant_number(w->audit->experiment, example.variant, w->arena);
        table_add(table,
                  (Cell){arena_format(w->arena, "%" PRIu64, example.number),
                         example.variant ? arena_format(w->arena, "--variant %s", variant) : NULL});
        table_add_text(table, phrase_in(rules.items[i].text, w->words.language));
    }
}

static Table *two_columns(const Writer *w, const char *second) {
    Table *table = document_table(w->document, NULL);
    table_column(table, "Id", COLUMN_CODE);
    table_column(table, second, COLUMN_TEXT);
    return table;
}

static void add_unfired(const Writer *w, RuleKind kind) {
    Table *table = two_columns(w, plain(w, "Text", "Texto"));
    Rules rules = w->audit->results.totals[0]->layout->rules;
    for (const Rule *rule = rules.items; rule < rules.items + rules.count; rule++) {
        if (rule->kind != kind || coverage_of(w->audit, (int)(rule - rules.items)).games) continue;
        const char *reason = unreachable_reason(w->game, rule->id, w->words.language);
        table_add_text(table, rule->id);
        table_add_text(table, phrase_in(rule->text, w->words.language));
        if (!reason) continue;
        table_add_text(table, "");
        table_add_text(
            table, ACCOUNT_SAY(w, "Unreachable: {why}", "Inalcanzable: {why}", {"why", reason}));
    }
}

/* The rule of three: what n trials never show has a rate under 3/n, at 95%. */
static void add_bound(const Writer *w) {
    uint64_t trials = audit_trials(w->audit);
    const char *bound = figure_unseen_bound(w->words, trials);
    const char *text =
        w->audit->chaos
            ? ACCOUNT_SAY(
                  w, "Each comes up in under {bound} of such games (3 in {n} set-ups, at 95%).",
                  "Cada una ocurre en menos del {bound} de estas partidas (3 entre {n} "
                  "configuraciones, al 95%).",
                  {"bound", bound}, {"n", count_of(w, trials)})
            : ACCOUNT_SAY(
                  w,
                  "With these bots and options, each comes up in under {bound} of games (3 in "
                  "{n}, at 95%). --chaos reaches more.",
                  "Con estos bots y opciones, cada una ocurre en menos del {bound} de las "
                  "partidas (3 entre {n}, al 95%). --chaos llega a más.",
                  {"bound", bound}, {"n", count_of(w, trials)});
    document_add(w->document, BLOCK_NOTE, text);
}

static void add_coverage(const Writer *w, RuleKind kind, const char *seen, const char *unseen) {
    int fired = count_rules(w, kind, true), unfired = count_rules(w, kind, false);
    if (fired) {
        document_heading(w->document, arena_format(w->arena, "%s (%d)", seen, fired), NULL);
        add_fired(w, kind);
    }
    if (unfired) {
        document_heading(w->document, arena_format(w->arena, "%s (%d)", unseen, unfired), NULL);
        add_bound(w);
        add_unfired(w, kind);
    }
}

static void add_examples_note(const Writer *w) {
    document_heading(w->document, plain(w, "To see an example", "Para ver un ejemplo"), NULL);
    document_add(w->document, BLOCK_CODE,
                 arena_format(w->arena, "%s --game N", w->account->replay));
}

static void add_export(const Writer *w, const Export *export) {
    document_heading(w->document, plain(w, "Export", "Exportación"), NULL);
    document_paragraph(w->document,
                       ACCOUNT_SAY(w, "Cases written to {folder}: {written} of {count}.",
                                   "Casos escritos en {folder}: {written} de {count}.",
                                   {"folder", export->folder},
                                   {"written", count_of(w, (uint64_t) export->written)},
                                   {"count", count_of(w, (uint64_t) export->count)}));
    Table *table = two_columns(w, plain(w, "Not exported, because", "Sin exportar, porque"));
    for (const Exported *item = export->items; item && item < export->items + export->count;
         item++) {
        if (item->path) continue;
        table_add_text(table, item->id);
        table_add_text(table, export_reason(item, w->words.language, w->arena));
    }
}

static void add_violation(const Writer *w, const Finding *finding) {
    const char *id = finding->violation.invariant;
    const char *text = ACCOUNT_SAY(
        w, "{id} broke in {games}: {text} In step {step} of the first: {detail}",
        "{id} se rompió en {games}: {text} En el paso {step} de la primera: "
        "{detail}",
        {"id", id}, {"games", wording_games(w->words, finding->games)},
        {"text", inspector_invariant_text(w->game, id, w->words.language)},
        {"step", count_of(w, (uint64_t)finding->step)}, {"detail", finding->violation.detail});
    document_add(w->document, BLOCK_FINDING, text)->tone = TONE_BAD;
    document_add(w->document, BLOCK_CODE, account_replay(w->account, finding->game, w->arena));
}

/* Last, where a terminal leaves it in view. */
static void add_verdict(const Writer *w) {
    document_heading(w->document, plain(w, "Invariants", "Invariantes"), NULL);
    for (int i = 0; i < w->audit->finding_count; i++) add_violation(w, &w->audit->findings[i]);
    if (w->audit->finding_count) return;
    const char *text =
        ACCOUNT_SAY(w, "No violations: all {count} invariants held after every step of {games}.",
                    "Sin infracciones: los {count} invariantes se cumplieron tras cada "
                    "paso de {games}.",
                    {"count", count_of(w, (uint64_t)w->game->audit->invariants.count)},
                    {"games", wording_games(w->words, w->games)});
    document_add(w->document, BLOCK_FINDING, text)->tone = TONE_GOOD;
}

static void add_values(Text *out, const char *whose, const Tree *result, const Tree *keys) {
    for (int i = 0; i < keys->count; i++) {
        text_format(out, "# %s %s: ", whose, keys->entries[i].key);
        tree_write_inline(out, tree_get(result, keys->entries[i].key));
        text_add(out, "\n");
    }
}

static void add_disagreement(const Writer *w, const Disagreement *kind) {
    enum { MOST_RULES_NAMED = 5 };
    Text rules = {0}, shown = {0};
    for (int i = 0; i < kind->rules->count && i < MOST_RULES_NAMED; i++)
        text_format(&rules, "%s%s", i ? ", " : "", kind->rules->entries[i].value->text);
    if (!rules.length) text_add(&rules, plain(w, "none fires", "no se aplica ninguna"));
    document_add(w->document, BLOCK_FINDING,
                 ACCOUNT_SAY(w, "In {games}. Rules at stake, the likeliest first: {rules}.",
                             "En {games}. Reglas en juego, de más a menos probable: {rules}.",
                             {"games", wording_games(w->words, kind->games)},
                             {"rules", text_keep(&rules, w->arena)}))
        ->tone = TONE_BAD;
    tree_write_yaml(&shown, kind->whole);
    add_values(&shown, "balanza,", kind->ours, kind->keys);
    add_values(&shown, plain(w, "the engine,", "el motor,"), kind->theirs, kind->keys);
    shown.length--;
    document_add(w->document, BLOCK_CODE, text_keep(&shown, w->arena));
}

static void add_trial(const Writer *w, const EngineTrial *trial) {
    document_heading(w->document, plain(w, "The other engine", "El otro motor"), NULL);
    document_paragraph(w->document,
                       ACCOUNT_SAY(w,
                                   "Positions sent: {sent}. Compared: {compared}. Passed over, as "
                                   "the difference hangs on chance: {chance}.",
                                   "Posiciones enviadas: {sent}. Comparadas: {compared}. "
                                   "Descartadas porque la diferencia depende del azar: {chance}.",
                                   {"sent", count_of(w, trial->positions)},
                                   {"compared", count_of(w, trial->compared)},
                                   {"chance", count_of(w, trial->by_chance)}));
    for (int i = 0; i < trial->kind_count; i++) add_disagreement(w, &trial->kinds[i]);
    if (!trial->kind_count)
        document_add(w->document, BLOCK_FINDING,
                     plain(w, "No disagreements.", "Sin discrepancias."))
            ->tone = TONE_GOOD;
}

static const char *subtitle(const Writer *w) {
    const Experiment *experiment = w->audit->results.experiment;
    const char *games = wording_games(w->words, w->audit->results.totals[0]->games);
    const char *seed = arena_format(w->arena, "%" PRIu64, experiment->seed);
    if (w->audit->chaos)
        return ACCOUNT_SAY(
            w,
            "{games} over {n} random set-ups, seed {seed}. Shares are of these draws, and "
            "say nothing of balance.",
            "{games} en {n} configuraciones al azar, semilla {seed}. Las proporciones son "
            "de este sorteo y no dicen nada del equilibrio.",
            {"games", games}, {"n", count_of(w, audit_trials(w->audit))}, {"seed", seed});
    if (experiment->variant_count == 1)
        return ACCOUNT_SAY(w, "{games}, seed {seed}.", "{games}, semilla {seed}.", {"games", games},
                           {"seed", seed});
    return ACCOUNT_SAY(
        w, "{games} in each of {n} variants, seed {seed}. Shares are of all together.",
        "{games} en cada una de {n} variantes, semilla {seed}. Las proporciones son del "
        "conjunto.",
        {"games", games}, {"n", count_of(w, (uint64_t)experiment->variant_count)}, {"seed", seed});
}

Document *account_document(const Account *account, Language language, Arena *arena) {
    const Experiment *experiment = account->audit->results.experiment;
    Document *document = document_new(language, arena);
    const Writer *w =
        &(Writer){account,
                  account->audit,
                  experiment->game,
                  document,
                  document->words,
                  arena,
                  account->audit->results.totals[0]->games * (uint64_t)experiment->variant_count};
    const char *name = name_in(&w->game->schema->name, language);
    document->title = ACCOUNT_SAY(w, "Audit: {name}", "Auditoría: {name}",
                                  {"name", experiment->title ? experiment->title : name});
    document->subtitle = subtitle(w);
    if (w->audit->results.stopped == STOPPED_UNFINISHED)
        document_paragraph(document,
                           plain(w, "Interrupted: these are the games that were finished.",
                                 "Interrumpida: estas son las partidas terminadas."));
    add_coverage(w, RULE_OF_PLAY, plain(w, "Rules that fired", "Reglas aplicadas"),
                 plain(w, "Rules that never fired", "Reglas nunca aplicadas"));
    add_coverage(w, RULE_SMELL, plain(w, "Design smells", "Síntomas de diseño"),
                 plain(w, "Design smells never seen", "Síntomas de diseño nunca vistos"));
    add_examples_note(w);
    if (account->export) add_export(w, account->export);
    add_verdict(w);
    if (account->trial) add_trial(w, account->trial);
    return document;
}
