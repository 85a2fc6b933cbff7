"""Fresa from the command line: sweeps and replays."""
import json


def test_speeds_far_above_the_defaults_keep_every_invariant(balanza):
    file = balanza.write("e.yaml", """
game: fresa
sweep:
  rules.walk: [6, 16]
  rules.jump: [20, 40]
  rules.player_speed: [4.3, 20]
  rules.fall_max: [12, 40]
""")
    summary = json.loads(balanza("audit", file, "-n", 20, "--json").stdout)
    assert summary["violations"] == []
    assert len(summary["variants"]) == 17


def test_keeping_a_fresa_in_range_is_not_told_as_changes_of_mind(balanza):
    # With no shot on target, the script follows one Fresa up and down the floor.
    rows = ["." * 20] * 24 + ["P.......F..........."]
    file = balanza.write("e.json", json.dumps({
        "game": "fresa", "setup": {"level": rows},
        "bots": {"default": {"level": "perfect", "aim_error": 200, "dodge": "0%"}},
        "rules": {"throw_chance": "0%", "shield": 9999, "reload": 9999, "time_limit": 600}}))
    told = balanza("replay", file, "--game", 0).stdout
    assert told.count("[F-BOT-1.shoot]") == 1
