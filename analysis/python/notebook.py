"""How many Villagers make a fair table? Each `# %%` starts a cell in Jupyter or VS Code.

Run as a script, it saves its chart to the file that it is given.
"""

# %% Try one list
import sys

import matplotlib.pyplot as plt
import pandas as pd

import balanza

GAMES = 2000
table = {"game": "mafia", "setup": {"roles": {"villager": 5, "sheriff": 1, "goon": 2}}}
print(balanza.run(table, games=GAMES)["variants"][0]["outcomes"]["town"])

# %% Sweep the number of Villagers. Every size plays the same seeds.
summary = balanza.run({**table, "sweep": {"setup.roles.villager": range(4, 13)}}, games=GAMES)
town = pd.DataFrame({variant["point"]["setup.roles.villager"]: variant["outcomes"]["town"]
                     for variant in summary["variants"][1:]}).T
print(town)

# %% Chart Town's chance, with its 95% interval
figure, axes = plt.subplots()
axes.fill_between(town.index, town.low, town.high, alpha=0.3)
axes.plot(town.index, town.rate)
axes.axhline(0.5, color="grey", linestyle=":")
axes.set(xlabel="Villagers, beside a Sheriff and two Goons", ylabel="Town wins")
if sys.argv[-1].endswith(".png"):
    figure.savefig(sys.argv[-1])

# %% Or let the search choose
search = {"vary": {"setup.roles.villager": {"min": 4, "max": 12}}, "budget": "20k", "top": 1}
best = balanza.tune({**table, "targets": {"town": ["45%", "55%"]}, "tune": search}, games=GAMES)
print(best["variants"][0]["setup"]["roles"], best["variants"][0]["targets"])
