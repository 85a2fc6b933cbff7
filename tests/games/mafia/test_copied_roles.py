"""A built-in role, written again from `describe` under another name, is the same role."""

import json
import random

import pytest

from games.mafia.small_runs import variants

REST = ["villager", "villager", "villager", "doctor", "escort", "lookout", "bodyguard", "veteran",
        "transporter", "vigilante", "goon", "framer", "serial_killer"]
COMPARED = ["dead", "alive", "notices", "charges", "refused", "winners"]


def definitions_of(balanza):
    return balanza.json("describe", "mafia")["definitions"]


def random_action(rng, definition, players):
    name = rng.choice(list(definition.get("abilities", {})) or ["pass"])
    ability = definition.get("abilities", {}).get(name, {})
    if not ability or "option" in ability or ability.get("when", "chosen") != "chosen":
        return None
    if ability.get("target") in ("self", "none", "ward"):
        return {name: True}
    on_two = ability["does"] in ("swap", "control", "link", "borrow")
    return {name: rng.sample(players, 2) if on_two else rng.choice(players)}


def random_case(rng, definitions, role):
    players = {"x": role, "town": "villager", "mafia": "goon"}
    players.update((f"p{seat}", other) for seat, other in enumerate(rng.sample(REST, 6)))
    busiest = ["x", "body", *rng.sample(sorted(players), 2)]
    night = {player: random_action(rng, definitions[held], busiest)
             for player, held in players.items()}
    return {"game": "mafia", "seed": rng.randrange(1000), "first_night": rng.randint(1, 4),
            "rules": {"preset": rng.choice(["document", "salem", "forum"])},
            "players": {**players, "body": {"role": "sheriff", "alive": False}},
            "steps": [{"night": {player: act for player, act in night.items() if act}}]}


def test_a_copy_resolves_random_nights_alike(balanza):
    definitions, rng, cases = definitions_of(balanza), random.Random(1), []
    for role, definition in definitions.items():
        # A second lone killer of the same name would be its ally, and the copy's rival.
        for case in (random_case(rng, definitions, role) for _ in range(12)):
            if definition.get("side") == "alone" and list(case["players"].values()).count(role) > 1:
                continue
            copy = {**case, "define": {"copy": definition}}
            cases += [case, {**copy, "players": {**case["players"], "x": "copy"}}]
    done = balanza("resolve", "-", input="".join(json.dumps(case) + "\n" for case in cases))
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(results) == len(cases) > 1600
    for case, own, copy in zip(cases[::2], results[::2], results[1::2]):
        assert [own[key] for key in COMPARED] == [copy[key] for key in COMPARED], case


@pytest.mark.plain_build
def test_the_bots_play_a_copy_to_the_same_rates(balanza):
    """A copy stands elsewhere in the deal, so its games differ, and only the rates can agree."""
    definitions = definitions_of(balanza)
    games, rest = 1000, {"villager": 4, "doctor": 1, "goon": 2}
    lists = {}
    for name, definition in definitions.items():
        # All of a kind are copied, since one of them under a name of its own could claim that name.
        others = {role: count for role, count in rest.items() if role != name}
        count = rest.get(name, 0) + 1
        lists[name] = {"setup": {"roles": {**others, name: count}}}
        lists[f"{name} copy"] = {
            "setup": {"roles": {**others, "copy": count}, "define": {"copy": definition}}
        }
    played = {v["name"]: v for v in variants(balanza, games=games, variants=lists)}
    for name in definitions:
        own, copy = played[name], played[f"{name} copy"]
        gaps = [
            own["outcomes"]["town"]["rate"] - copy["outcomes"]["town"]["rate"],
            own["roles"][name]["rate"] - copy["roles"]["copy"]["rate"],
        ]
        assert max(map(abs, gaps)) < 4 * (0.5 / games) ** 0.5, name
