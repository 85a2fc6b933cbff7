{game: mafia, log: totals, setup: {roles: classic15}, variants: {plain: {setup: {roles: mvp12}}}}
