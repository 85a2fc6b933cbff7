"""A step or a position that cannot be is an error that names the cause."""

import pytest

PAIR = "fresas: {a: {at: [40, 420]}, b: {at: [360, 420]}}, player: {at: [20, 500]}"


@pytest.mark.parametrize("steps, message", [
    ("{throw: {by: b, to: a}}", "b does not hold the ball"),
    ("{throw: {by: a, to: a}}", "cannot throw to itself"),
    ("{throw: {by: a, to: player}}", "ready partner"),
    ("{freeze: b}, {throw: {by: a, to: player}}", "only the last Fresa"),
    ("{freeze: b}, {throw: {by: a, to: b}}", "b is frozen, and so not ready to receive"),
    ("{stun: a}, {throw: {by: a, to: b}}", "a is stunned, and so not ready to throw"),
    ("{freeze: a}, {stun: a}", "cannot stun a, who is frozen"),
    ("{kill: a}, {kill: a}", "cannot kill a, who is dead"),
    ("{remove_ball: true}, {remove_ball: true}", "no ball to remove"),
    ("{spawn: {a: {at: [200, 180]}}}", "called a already"),
    ("{spawn: {c: {at: [200, 420]}}}", "c is not on a platform or the floor"),
    ("{kill: [a, b]}, {ticks: 9}, {ticks: 1}", "after the end"),
    ("{freeze: a, ticks: 3}", "a step does one thing"),
    ("{input: {jump: true}}", "go with `ticks`"),
    ("{kill: a}, {ticks: 1, chance: {ball_to: a}}", "chance cannot pick a"),
    ("{freeze: z}", "z"),
])
def test_an_impossible_step(balanza, steps, message):
    file = balanza.write("c.yaml", "{game: fresa, %s, steps: [%s]}" % (PAIR, steps))
    assert message in balanza("resolve", file, code=2).stdout


@pytest.mark.parametrize("position, message", [
    ("fresas: {a: {at: [40, 419]}}", "not on a platform"),
    ("fresas: {a: {at: [141, 420]}}", "not on a platform"),
    ("fresas: {a: {at: [401, 500]}}", "outside the arena"),
    ("fresas: {a: {at: 40}}", "[x, y]"),
    ("fresas: {a: {}}", "`at` is missing"),
    ("fresas: {a: {at: [40, 420], timer: 3}}", "`timer` is only for"),
    ("fresas: {a: {at: [40, 420], ball: true, state: dead}}", "the dead hold nothing"),
    ("fresas: {a: {at: [40, 420]}, b: {at: [50, 420], state: windup, target: a}}",
     "only the holder"),
    ("fresas: {a: {at: [40, 420], ball: true}}, ball: {at: [9, 9], velocity: [1, 1]}", "one ball"),
    ("ball: {at: [9, 9], velocity: [9, 0]}", "faster than rules.ball_speed"),
    ("level: bunker, fresas: {a: {at: [215, 320]}}", "inside a block"),
    ("level: bunker, player: {at: [240, 300], fall: 0}", "inside a block"),
    ("level: bunker, shots: [{at: [240, 300]}]", "inside a block"),
    ("level: bunker, rules: {blocks_bounce: yes}, ball: {at: [240, 300], velocity: [1, 1]}",
     "inside a block"),
    ("level: bunker, fresas: {a: {at: [481, 320]}}", "480 by 340 px"),
    ("player: {at: [200, 420]}", "the player is not on a platform"),
    ("fresas: {%s}" % ", ".join(f"f{i}: {{at: [40, 420]}}" for i in range(17)), "limit is 16"),
])
def test_an_impossible_position(balanza, position, message):
    file = balanza.write("c.yaml", "{game: fresa, %s, steps: []}" % position)
    assert message in balanza("resolve", file, code=2).stdout
