# How results/README.md answers each experiment: Jinja templates, described in docs/building.md.
introduction: |
  [The bots beside people](../docs/mafia-people.md) says how far these rates hold at a real table.

abilities: |
  % set uses = []
  % for idle in variants[1:]
  %   set key = "roles." ~ idle.name.split()[1]
  %   if idle[key].change
  %     do uses.append({"used": base[key], "idle": idle[key], "worth": -idle[key].change})
  %   endif
  % endfor
  % set ranked = uses | sort(attribute="worth.value", reverse=true)
  The {{ ranked[0].used.label }} gains most by its ability.
  {{ ranked | selectattr("worth.is_clear") | list | length }} of the {{ ranked | length }} abilities clearly change their own role's wins:

  | Role | Wins | If idle | Worth |
  |---|--:|--:|--:|
  % for use in ranked if use.worth.is_clear
  | {{ use.used.label }} | {{ use.used }} | {{ use.idle }} | {{ use.worth }} |
  % endfor

  Lost in the noise: {{ ranked | rejectattr("worth.is_clear") | join(", ", "used.label") or "none" }}.

all_roles: |
  % set roles = base.ranked("roles")
  {{ "Yes: every role meets its target." if base.verdict == "inside" else verdicts() }}
  The {{ roles[0].label }} wins most, at {{ roles[0] }}. These win least:

  | Role | Wins |
  |---|--:|
  % for role in roles[-5:]
  | {{ role.label }} | {{ role }} |
  % endfor

classic15: |
  % set change = variant("salem").town.change
  Under Salem's rules, Town's rate {{ "changes" if change.is_clear else "does not clearly change" }}: {{ change }}. {{ verdicts("the web game") }}

  {{ table(base="the web game") }}

classic7: |
  {{ verdicts("seven players") }} Another seat changes Town's rate by {{ variants[1].town.change.as_a_gain }}.

  {{ table(base="seven players") }}

kept_out: |
  Among `expert` bots:

  {{ table("town", "mafia", "metrics.length", "metrics.lynch_accuracy", "metrics.lynch_chance", base="ranked practice") }}

modes: |
  {{ verdicts("classic 15") }}

  {{ table("town", "mafia", "draw", base="classic 15") }}

mvp12: |
  {{ "Yes." if base.verdict == "inside" else "No." if base.verdict == "outside" else "" }} {{ verdicts() }}

  {{ table(base="mvp12") }}

new_roles: |
  % set ranked = worths | sort(attribute="worth.value", reverse=true)
  % set town = ranked | selectattr("outcome", "eq", "town") | rejectattr("subject", "in", ["sheriff", "doctor"]) | list
  In a Villager's seat, a {{ town[0].subject | replace("_", " ") | title }} helps Town most, and a {{ town[-1].subject | replace("_", " ") | title }} costs it most. The Sheriff and the Doctor are yardsticks.

  | Role | Changes the wins of | By |
  |---|---|--:|
  % for role in ranked
  | {{ role.subject | replace("_", " ") | title }} | {{ base[role.outcome].label }} | {{ role.worth }} |
  % endfor
  | Two Masons | Town | {{ variant("two Masons").town.change }} |
  | A Coven in place of the Mafia | Town | {{ variant("a Coven").town.change }} |

nine_players: |
  Town's wins, with every seat at one level:

  | Bots | With a Sheriff | With a Doctor and a Consort too |
  |---|--:|--:|
  % for level in ["random", "lottery", "novice", "standard", "expert"]
  | {{ level }} | {{ (base if level == "standard" else variant(level)).town }} | {{ variant("doctor, " ~ level).town }} |
  % endfor

people: |
  Town's wins, to set beside [people's](../docs/mafia-people.md):

  {{ table("town", base="Matrix6") }}

people records: |
  | Record | Games | People | Bots | With `reads: 0%` |
  |---|--:|--:|--:|--:|
  | Matrix6 | 449 | 45.0% ± 4.6 | **{{ base.town }}** | {{ variant("no reads").town }} |
  % for record, name in [("Sports Mafia | 27,170 | 41.4% ± 0.6", "sports"), ("Two-shot Vigilante | 74 | 48.6% ± 11", "vigilante"), ("Final three | 33 | 54.5% ± 17", "final three")]
  | {{ record }} | {{ variant(name).town }} | {{ variant(name ~ ", no reads").town }} |
  % endfor
  | Mini Normals, 10 against 3 | 206 | 40.3% ± 6.7 | **{{ variant("mini normal").town }}** | |
  | First-timers, beside `novice` | 25 | 32% ± 18 | | {{ variant("first timers").town }} |

plain: |
  Town's wins, with no reads. Lots alone give {{ at("plurality", "lottery", "lottery").town }}: more than that was given away by the Mafia, and less by Town.
  Hunches move a `standard` Town's pick off the shared lot, and a `lottery` Mafia that keeps to the lot is caught. `expert` has no hunches.
  % for mode in swept("rules.vote_mode")
  {{ "" }}
  {{ grid("town", mode | title ~ ": Town ↓, Mafia →", mode) }}
  % endfor

safe_visits: |
  The Mafia wins {{ base.mafia }} with a Goon as its third member. With a helper in that seat:

  | Helper | Mafia wins | If idle | Against a Goon |
  |---|--:|--:|--:|
  % for helper in variants[1:] if not helper.name.startswith("idle")
  | {{ helper.name | title }} | {{ helper.mafia }} | {{ variant("idle " ~ helper.name).mafia }} | {{ helper.mafia.change }} |
  % endfor

skill_ladder: |
  From `novice` to `expert`, Town goes from {{ variant("town novice").town }} to {{ variant("town expert").town }}, and the Mafia from {{ variant("mafia novice").mafia }} to {{ variant("mafia expert").mafia }}.

  | Its wins as | `random` | `novice` | `standard` | `expert` |
  |---|--:|--:|--:|--:|
  % for side in ["town", "mafia"]
  | {{ side | title }} | {{ variant(side ~ " random")[side] }} | {{ variant(side ~ " novice")[side] }} | {{ base[side] }} | {{ variant(side ~ " expert")[side] }} |
  % endfor

split_8_4_3: |
  {{ "It is fair." if base.verdict == "inside" else "It is not fair." if base.verdict == "outside" else "" }} {{ verdicts("8/4/3") }}

  {{ table("town", "mafia", base="8/4/3") }}

train_classic15: &replies |
  | Side | Wins as `expert` | With its best reply | Gain |
  |---|--:|--:|--:|
  | Town | {{ base.town }} | {{ variants[1].town }} | {{ variants[1].town.change.as_a_gain }} |
  | Mafia | {{ base.mafia }} | {{ variants[2].mafia }} | {{ variants[2].mafia.change.as_a_gain }} |

train_mvp12: *replies
train_ranked_practice: *replies
train_rapid: *replies

train_classic15 and others: |
  | List | Town wins | Town's gain | Mafia wins | Mafia's gain |
  |---|--:|--:|--:|--:|
  % for list, note in [("classic15", ""), ("mvp12", ""), ("ranked_practice", ", kept out"), ("rapid", ", kept out")]
  %   set run = experiment("train_" ~ list)
  | [`{{ list }}`](../results/mafia/train_{{ list }}.md){{ note }} | {{ run.base.town }} | {{ run.variants[1].town.change.as_a_gain }} | {{ run.base.mafia }} | {{ run.variants[2].mafia.change.as_a_gain }} |
  % endfor

tune_sizes: |
  | Players | The best list found | {{ heading("town") }} | {{ heading("mafia") }} | Verdict |
  |--:|---|--:|--:|---|
  % for best in summary.search.finalists
  %   if best.file is defined
  %     set list = variants[loop.index0]
  | [{{ best.players }}](mafia/tune_sizes.best.{{ best.players }}.yaml) | {{ best.description | replace("_", " ") }} | {{ list.town }} | {{ list.mafia }} | {{ list.verdict }} |
  %   endif
  % endfor

werewolf: |
  {{ verdicts("8 players") }}

  {{ table("town", "mafia", base="8 players") }}
