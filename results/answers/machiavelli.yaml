# How results/README.md answers each experiment: Jinja templates, described in docs/building.md.
introduction: |
  A power's figure is the share of all games that it wins alone.

diplomacy: |
  {{ "Yes" if base.verdict == "inside" else "No" if base.verdict == "outside" else "Perhaps" }}: {{ base["metrics.outright"] }} end in a solo, and {{ variant("no pacts")["metrics.outright"] }} with no pacts.

  {{ table(base="with pacts") }}

fair_start: |
  % set doubts = variants | map(attribute="verdict") | reject("eq", "inside") | list
  {{ verdicts("standard") if doubts else "Yes, among `standard` bots and among experts." }}

  {{ table(base="standard") }}

four_italies: &italies |
  % set powers = summary.target_bands | list
  % for power in powers
  %   set judged = variants | map(attribute=power) | map(attribute="verdict") | unique | list
  %   if judged | length == 1 and judged[0] != "undecided"
  {{ base[power].label }} is {{ judged[0] }} its target on all four.
  %   endif
  % endfor
  {{ verdicts("the rulebook's map and rules") }}

  {{ table(*powers, base="the rulebook's map and rules") }}

four_italies_expert: *italies

italy1454_5: |
  % set six = experiment("italy1454_6").base
  From six powers to five, {% for power in ["venice", "milan", "naples", "papacy"] %}{{ base[power].label }} goes from {{ six[power] }} to {{ base[power] }}, {% endfor %}and Florence from {{ six.florence }} to {{ base.florence }}. As `expert` it wins {{ variant("expert Florence").florence }}.

  {{ table() }}

italy1454_6: |
  % set winner = base.ranked()[0]
  % set best = variants | max(attribute="florence.value")
  {{ winner.label }} wins most, at {{ winner }}. Florence wins {{ base.florence }}, and at best {{ best.florence }} ({{ best.name }}). {{ verdicts() }}

  {{ table() }}

ladder_novice: &ladder |
  % set levels = ["hold", "random", "novice", "standard", "expert"]
  % set names = variants | map(attribute="name") | list
  Each power's wins at each level, with its final cities in brackets:

  | | {{ levels | join(" | ") }} |
  |---|--:|--:|--:|--:|--:|
  % for power in ["florence", "venice", "milan", "naples", "papacy", "france"]
  | {{ power | title }} |{% for level in levels %}
  {%- set rung = variant(power ~ " " ~ level) if power ~ " " ~ level in names else base %} {{ rung[power] }} ({{ "%.1f" | format(rung["metrics.cities_" ~ power].value) }}) |
  {%- endfor %}
  % endfor

ladder_standard: *ladder

provinces: |
  {{ worths | selectattr("resolved") | list | length }} of the {{ worths | length }} clearly move an outcome. These move one most, by being on the map:

  | What | Outcome | Worth |
  |---|---|--:|
  % for place in worths[:8]
  | {{ place.subject }} | {{ base[place.outcome].label }} | {{ place.worth }} |
  % endfor

server_credit: |
  If Florence alone finds it, its wins go from {{ base.florence }} to {{ variant("only Florence overspends").florence }}. If everybody does, a game has {{ variant("everybody overspends")["metrics.bribes"] }} bribes in place of {{ base["metrics.bribes"] }}.

  {{ table(base="nobody overspends") }}

symmetric: |
  {{ verdicts("standard") }} The spread is the gap between the best and the worst win rate.

  {{ table("spread", base="standard") }}

temperament: |
  % set tempers = variants[1:] | sort(attribute="naples.value", reverse=true)
  Naples wins {{ base.naples }} as it is, and from {{ tempers[-1].naples }} to {{ tempers[0].naples }} with one trait changed:

  | Trait | Naples | Change |
  |---|--:|--:|
  % for temper in tempers
  | {{ temper.name }} | {{ temper.naples }} | {{ temper.naples.change }} |
  % endfor

tune_equal_powers: |
  % set finalists = summary.search.finalists
  The best start found is `{{ finalists[0].description }}`.

  | Bots |{% for key in summary.target_bands %} {{ heading(key) }} |{% endfor %} Verdict |
  |---|{{ "--:|" * summary.target_bands | length }}---|
  % for start in variants
  | {{ finalists[loop.index0].skill }} |{% for key in summary.target_bands %} {{ start[key] }} |{% endfor %} {{ start.verdict }} |
  % endfor

tutorial_3: &tutorial |
  % set weakest = base[base.ranked("roles")[-1].label | lower]
  % set strongest = base.ranked()[0]
  The weakest is {{ weakest.label }}, which wins {{ weakest }}, where {{ strongest.label }} wins {{ strongest }}. {{ verdicts("all standard") }}

  {{ table(base="all standard") }}

tutorial_4: *tutorial

hungary: |
  Only if France stays out of the race. That takes Venice's wins from {{ base.venice }} to {{ variant("France stays out").venice }}, and France's from {{ base.france }} to {{ variant("France stays out").france }}. If Venice races too, it wins {{ variant("Venice races too").venice }}.

  {{ table(base="as the bots play") }}

train_replies: &replies |
  After a search of {{ "{:,}".format(summary.search.games) }} games in all:

  | Power | Wins as `expert` | With its best reply | Gain in points |
  |---|--:|--:|--:|
  % for reply in summary.search.replies
  %   set wins = variants[loop.index][reply.outcome]
  | {{ wins.label }} | {{ base[reply.outcome] }} | {{ wins }} | {{ wins.change.as_a_gain }} |
  % endfor

train_replies gains: *replies

diplomacy people: |
  % set people = {"austria": 2411, "england": 2660, "france": 3221, "germany": 3210, "italy": 2225, "russia": 3723, "turkey": 4170}
  % set theirs = people.values() | sum
  % set squares = []
  % set ours = base["metrics.outright"].value
  | Power | Bots | People |
  |---|--:|--:|
  % for power, solos in people.items()
  %   do squares.append((base[power].value / ours - solos / theirs) ** 2)
  | {{ power | title }} | {{ "{:.0%}".format(base[power].value / ours) }} | {{ "{:.0%}".format(solos / theirs) }} |
  % endfor
  {{ "" }}
  Of the bots' games {{ base["metrics.outright"] }} end in a solo. The shares are {{ "%.1f" | format(100 * (squares | sum / 7) ** 0.5) }} points from people's, root mean square.
