"""A target on a slot or alignment judges the wins of its sides together."""

import pytest

KILLERS = """
game: mafia
bots: lottery
games: 2000
setup: {roles: {villager: 6, goon: 1, serial_killer: 1, werewolf: 1}}
targets: {Neutral Asesino: [1%, 99%], random_mafia: {min: 99%}}
variants: {day: {rules: {day1_vote: yes}}}
"""


def test_a_group_adds_up_its_sides(balanza):
    summary = balanza.json("run", balanza.write("a.yaml", KILLERS))
    for variant in summary["variants"]:
        assert variant["targets"] == {"neutral_killing": "inside", "random_mafia": "outside"}
        rates = [variant["outcomes"][side]["rate"] for side in ("serial_killer", "werewolf")]
        low, high = variant["target_intervals"]["neutral_killing"]
        assert min(rates) > 0 and (low + high) / 2 == pytest.approx(sum(rates), abs=0.002)
    assert balanza.json("report", "results/a.h5")["variants"] == summary["variants"]
    assert "Neutral Killing" in balanza("report", "results/a.h5").stdout


@pytest.mark.parametrize("key,hint", [
    ("neutral_kiling", "neutral_killing"), ("sheriff", "roles.sheriff"),
    ("neutral_benign", "unknown target"),
])
def test_what_is_no_group_is_refused(balanza, key, hint):
    balanza.write("a.yaml", f"{{game: mafia, targets: {{{key}: [8%, 16%]}}}}")
    assert hint in balanza("run", "a.yaml", code=2).stderr
