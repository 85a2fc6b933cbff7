"""Role lists as people paste them."""

import json

import pytest

from games.mafia.small_runs import run, run_text, variants

CLEAN = {"sheriff": 1, "town_investigative": 2, "doctor": 1, "villager": 3, "goon": 2, "consort": 1}


def digest(balanza, **setup):
    return variants(balanza, setup=setup)[0]["digest"]


@pytest.mark.parametrize("pasted", [
    "Sheriff, 2x Town Investigative, Doctor, 3 villagers, 2 Mafia Goons, Mafia Roleblocker",
    "Cop + 2 TI + Doc, three Villagers, two Goons and Roleblocker (Mafia)",
    "1. Cop\n2. Town (Investigative) x2\n3) Town Doctor\n4. 3 VT\n5. Goon ×2\n6. Consort\n",
    "1. Cop\n2-3. TI\n4. Doctor (unique)\n5-7: VT\n8-9. Goon\n10. Consort  # new\n",
    "1: Cop\n2: TI x2\n3: Doctor\n4: 3 VT\n5 - 2 Goons\n6 - Consort",
    "- Cop\n* TI\n• TI\n- Doc\n- Vanilla Townie: 3\n- goon: 2\n- Consort",
    "Town:\nCop\n2 Investigative\nTown Doctor\nVT x3\n\nMafia (3):\n2 Goons\nRoleblocker",
    'Role,Count\nCop,1\n"Town Investigative",2\nDoctor,1\n3;VT\nGoon\t2\nConsort,1',
    ["sheriff", "2 TI", {"doctor": 1}, "Villagers (3)", "2x goon", "consort"],
    "list.txt",
])
def test_a_pasted_list_is_the_obvious_one(balanza, pasted):
    text = "# mine\r\nCop\r\n2 TI\r\nDoctor\r\n\r\n3 Villagers\r\n2 Goons\r\nConsort\r\n"
    balanza.write("list.txt", "\ufeff" + text)
    assert digest(balanza, roles=pasted) == digest(balanza, roles=CLEAN)


@pytest.mark.parametrize("block", [
    "\n    Cop\n    Town Investigative 2\n    Médico\n    3 VT\n    2 Goons\n    Consort # last",
    "\n    1. Cop\n    2-3. TI\n    4. Doctor\n\n    5-7. VT\n    8-9. Goon\n    10. Consort",
    "• Cop\n    • 2 TI\n    • Doctor\n    • 3 VT\n    • 2 Goons\n    • Consort",
    "Cop, 2 Town\n    Investigative, Doctor, 3\n    VT, 2 Goons, Consort",
])
def test_a_block_of_lines_needs_no_yaml_mark(balanza, block):
    done = run_text(balanza, f"game: mafia\ntitle: ñ\nsetup:\n  roles: {block}\ngames: 10")
    assert json.loads(done.stdout)["variants"][0]["digest"] == digest(balanza, roles=CLEAN)


def test_slots_pools_and_bans_are_pasted_too(balanza):
    roles = "Town:\nPower\nInvestigative\n3 VT\nMafia:\nGoon"
    pasted = variants(balanza, games=100, setup={
        "roles": roles, "pool": "phase1, Trackers", "ban": "Investigator, Cop",
        "slots": {"power": ["Vigilante (1-shot)", "Doctors"]}})[0]["roles"]
    assert set(pasted) == {"1_shot_vigilante", "doctor", "tracker", "villager", "goon"}


@pytest.mark.parametrize("roles, message", [
    (["sherif", "goon"], "did you mean 'sheriff'?\n"),
    (["baker", "goon"], "'baker'\n"),
    (["master", "goon"], "'master'\n"),
    ("5 Villagers, 2 Mafia", "'goon' for a plain member, or 'random_mafia' for any of its roles\n"),
    ("5 Villagers, Mafia Tracker", "define a role {like: tracker, side: mafia}\n"),
    ("Cop,1\nVT,5\nGoon,2.0", "'2.0'\n"),
    ("1 Cop\n2 Goon\n3 VT", "write 1. 2. 3.\n"),
])
def test_a_doubtful_entry_gets_only_the_hint_that_fits(balanza, roles, message):
    assert run(balanza, setup={"roles": roles}).stderr.endswith(message)
