game: mafia
setup:
  pool: phase1, Trackers
  slots: {power: [Vigilante (1-shot), macho Doctors]}
  lists:
    - "Town:\n1. Cop # first\n2-3. VT\npower,1\nMafia (2):\nRoleblocker and 1-shot Ninja"
    - two Goons + Town (Investigative) x2; odd-night Tracker & Jailor (unique)
variants:
  block:
    setup:
      roles:
        • Médico
        • 3 Random Town
        • Godfather
sweep: {setup.define.goon.lives: [2]}
