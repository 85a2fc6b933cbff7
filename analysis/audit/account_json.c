#include "analysis/audit/account.h"

#include "analysis/replay/inspector.h"
#include "analysis/report/summary.h"

/* A game's detail may have been cut inside a character, and a path may be any bytes. */
static json_t *any_text(const char *text, Arena *arena) {
    json_t *json = json_string(text);
    if (json) return json;
    char *ascii = arena_format(arena, "%s", text);
    for (char *at = ascii; *at; at++)
        if (*at & 0x80) *at = '?';
    return json_string(ascii);
}

static json_t *violations_json(const Account *account, Arena *arena) {
    const Audit *audit = account->audit;
    json_t *list = json_array();
    for (const Finding *f = audit->findings; f && f < audit->findings + audit->finding_count; f++) {
        const char *id = f->violation.invariant;
        json_array_append_new(
            list,
            json_pack("{ss ss so sI ss sI si so}", "invariant", id, "text",
                      inspector_invariant_text(audit->experiment->game, id, LANGUAGE_EN), "detail",
                      any_text(f->violation.detail, arena), "games", (json_int_t)f->games,
                      "variant", audit->experiment->variants[f->game.variant].name, "game",
                      (json_int_t)f->game.number, "step", f->step, "replay",
                      any_text(account_replay(account, f->game, arena), arena)));
    }
    return list;
}

static json_t *unreachable_json(const Game *game) {
    json_t *reasons = json_object();
    Rules rules = game->audit->unreachable;
    for (int i = 0; i < rules.count; i++)
        json_object_set_new(reasons, rules.items[i].id, json_string(rules.items[i].text.en));
    return reasons;
}

static json_t *export_json(const Export *export, Arena *arena) {
    json_t *written = json_object(), *left_out = json_object();
    for (const Exported *item = export->items; item && item < export->items + export->count;
         item++) {
        const char *text = item->path ? item->path : export_reason(item, LANGUAGE_EN, arena);
        json_object_set_new(item->path ? written : left_out, item->id, any_text(text, arena));
    }
    return json_pack("{so so}", "written", written, "left_out", left_out);
}

/* Games that share a set-up are not independent, so these rates have no interval. */
static json_t *chaos_outcomes_json(const Audit *audit) {
    json_t *outcomes = json_object();
    double games = (double)audit->results.totals[0]->games;
    for (int i = 0; i < audit->outcome_count; i++) {
        const OutcomeCount *outcome = &audit->outcomes[i];
        json_object_set_new(outcomes, outcome->id,
                            json_pack("{sI sf sn sn}", "count", (json_int_t)outcome->games, "rate",
                                      (double)outcome->games / games, "low", "high"));
    }
    return outcomes;
}

void account_write_json(Text *out, const Account *account) {
    const Audit *audit = account->audit;
    Arena arena = {0};
    json_t *json = summary_json(&audit->results);
    if (audit->chaos)
        json_object_set_new(json_array_get(json_object_get(json, "variants"), 0), "outcomes",
                            chaos_outcomes_json(audit));
    json_object_set_new(json, "steps", json_integer((json_int_t)audit->steps));
    json_object_set_new(json, "chaos",
                        audit->chaos ? json_pack("{sI}", "setups", (json_int_t)audit_trials(audit))
                                     : json_null());
    json_object_set_new(json, "unreachable", unreachable_json(audit->experiment->game));
    json_object_set_new(json, "export",
                        account->export ? export_json(account->export, &arena) : json_null());
    json_object_set_new(json, "violations", violations_json(account, &arena));
    summary_write_json(out, json);
    json_decref(json);
    arena_free(&arena);
}
