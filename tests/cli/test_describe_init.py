import re

import pytest
import yaml

GAMES = ["mafia", "machiavelli", "fresa"]


def test_describe_lists_the_games(balanza):
    assert sorted(game["name"] for game in balanza.json("describe")["games"]) == sorted(GAMES)
    assert "did you mean 'mafia'" in balanza("describe", "mafai", code=2).stderr


@pytest.mark.parametrize("game", GAMES)
def test_the_text_names_all_that_the_json_does(balanza, game):
    described = balanza.json("describe", game)
    english = balanza("describe", game).stdout
    spanish = balanza("describe", game.upper(), "--lang", "es").stdout
    assert english != spanish
    sections = [described[key] for key in ("options", "bots", "metrics", "rules")]
    for section in sections + list(described["setup"].values()):
        assert section
        for item in section:
            assert f"  {item['name']}" in english and f"  {item['name']}" in spanish


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_runs_and_its_commented_settings_are_the_defaults(balanza, game):
    balanza("init", game, "starter.yaml")
    starter = (balanza.folder / "starter.yaml").read_text()
    assert starter == balanza("init", game).stdout
    described = balanza.json("describe", game)
    names = "|".join(item["name"] for item in described["options"] + described["bot_parameters"])
    explicit = re.sub(rf"(?m)^( {{2,4}})# (({names}): )", r"\1\2", starter)
    assert len(yaml.safe_load(explicit)["rules"]) == len(described["options"]) + 1
    digests = [
        balanza.json("run", name, "-n", 20, "--no-report")["variants"][0]["digest"]
        for name in ("starter.yaml", balanza.write("explicit.yaml", explicit))
    ]
    assert digests[0] == digests[1]
    compared = balanza.write("compared.yaml", re.sub(r"(?m)^# (\w+: )", r"\1", starter))
    assert len(balanza.json("run", compared, "-n", 1, "--no-report")["variants"]) > 4


def test_init_replaces_a_file_only_when_forced(balanza):
    balanza.write("mine.yaml", "my work")
    assert "--force" in balanza("init", "mafia", "mine.yaml", code=2).stderr
    assert (balanza.folder / "mine.yaml").read_text() == "my work"
    balanza("init", "mafia", "mine.yaml", "--force")
    assert "game: mafia" in (balanza.folder / "mine.yaml").read_text()
