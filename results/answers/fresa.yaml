# How results/README.md answers each experiment: Jinja templates, described in docs/building.md.
introduction: |
  “Clear” is the share of games in which the player clears the room. Lives lost and hits are per game.

classic: |
  % set causes = ["metrics.lost_to_body", "metrics.lost_to_pass", "metrics.lost_to_aimed_throw"]
  % set worst = [base[causes[0]], base[causes[1]], base[causes[2]]] | max(attribute="value")
  With three lives an ordinary player clears it in {{ base.clear }} of games, and in {{ base["metrics.no_hit"] }} without a hit. More lives are {{ worst.label | lower }} than in any other way.

  {{ table("clear", "metrics.no_hit", *causes, base="standard") }}

cooldown_ball_speed: |
  % set often, seldom = at(0, 8.5).clear, at(192, 8.5).clear
  % set fast, slow = at(48, 17).clear, at(48, 4).clear
  % set lead = (slow.value - fast.value) - (seldom.value - often.value)
  Over these ranges, {{ "speed" if lead > 0.05 else "throwing more often" if lead < -0.05 else "the two weigh about the same" }}. The clear rate goes from {{ slow }} to {{ fast }} between the slowest ball and the fastest, and from {{ seldom }} to {{ often }} between the longest cooldown and none.

  {{ grid("clear", "Cooldown ↓, speed →") }}

difficulty: |
  With one life, an ordinary player clears {{ at(1, "standard").clear }} of games against one Fresa and {{ at(16, "standard").clear }} against sixteen.

  {{ grid("clear", "Fresas") }}

drill: |
  They pass {{ base["metrics.passes_per_minute"] }} times a minute, and catch {{ base["metrics.share_caught"] }} of the passes.

  {{ table("metrics.passes_per_minute", "metrics.share_caught") }}

duel: |
  An ordinary player wins {{ base.clear }} of duels. A longer wind-up changes that by {{ variant("long wind-up").clear.change }}, and a slower ball by {{ variant("slow ball").clear.change }}. A hit is unfair if it comes before the player could react.

  {{ table("clear", "metrics.unfair_hits", "metrics.unavoidable_hits", base="standard") }}

levels: |
  % set ranked = []
  % for level in swept("setup.level")
  %   do ranked.append({"level": level, "played": at(level, "standard")})
  % endfor
  % set ranked = ranked | sort(attribute="played.clear.value", reverse=true)
  For an ordinary player `{{ ranked[0].level }}` is the easiest and `{{ ranked[-1].level }}` the hardest. The table gives the clear rate with one life, and what takes that player's life.

  | Level | novice | standard | expert | perfect | Bodies | Passes | Aimed throws |
  |---|--:|--:|--:|--:|--:|--:|--:|
  % for room in ranked
  | {{ room.level }} |{% for skill in swept("bots.default") %} {{ at(room.level, skill).clear }} |{% endfor %}
  {%- for cause in ["body", "pass", "aimed_throw"] %} {{ room.played["metrics.lost_to_" ~ cause] }} |{% endfor %}
  % endfor

passing: |
  Passes take {{ base["metrics.lost_to_pass"] }} lives a game. {{ verdicts() }} The HTML report draws the lanes, and marks those that cost lives.

  {{ table("clear", "metrics.passes_per_minute", "metrics.lost_to_pass", "metrics.unavoidable_hits") }}

tune_clear_rate: |
  | Settings | {{ heading("clear") }} | Verdict |
  |---|--:|---|
  % for finalist in summary.search.finalists
  | `{{ finalist.description }}` | {{ variants[loop.index0].clear }} | {{ variants[loop.index0].verdict }} |
  % endfor
