"""Small Mafia experiments, run through the `balanza` fixture."""

import json


def run_text(balanza, text):
    return balanza("run", balanza.write("x.yaml", text), "--json", "--no-report", "--force", "-j1",
                   "-o", "x.h5", code=None)


def run(balanza, games=10, **experiment):
    whole = {"game": "mafia", "games": games, "log": "totals", **experiment}
    return run_text(balanza, json.dumps(whole, indent=1))


def variants(balanza, **experiment):
    done = run(balanza, **experiment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["variants"]
