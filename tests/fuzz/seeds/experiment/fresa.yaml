game: fresa
setup: {level: corridor, fresas: 3, lives: 1}
rules: {throw_chance: 4%, cooldown: 32, time_limit: 300}
study: skill
targets: {clear: [0.6, 0.8]}
