// Puts a game server behind `balanza check --engine` and `balanza audit --engine`:
//
//     balanza audit list.yaml --engine 'node node_adapter.mjs'
//
// It reads one case a line, and writes one result a line. Only the keys that it returns are
// compared, so an adapter can start with one. Replace resolveNight() with a call to your own server.
import {createInterface} from "node:readline";

/** @typedef {{name: string, role: string, alive: boolean, last_healed?: string, charges?: number}} Player */

const ROLES = ["villager", "doctor", "goon"];

/**
 * The stand-in server, for one Goon among Villagers and Doctors: his victim dies unless healed.
 * @param {Player[]} players
 * @param {Record<string, string>} targets by the name of who acts
 * @returns {string[]} those who die
 */
function resolveNight(players, targets) {
  const mayAct = (/** @type {Player} */ player, /** @type {string} */ target) =>
    player.alive && target !== player.last_healed &&
    (target !== player.name || (player.role === "doctor" && player.charges !== 0));
  const targetsOf = (/** @type {string} */ role) => players
    .filter((player) => player.role === role && mayAct(player, targets[player.name]))
    .map((player) => targets[player.name]);
  return targetsOf("goon").filter((victim) => !targetsOf("doctor").includes(victim));
}

/**
 * Translates a case for the server, and its answer back. An empty result passes a case over.
 * @param {any} position
 * @returns {object}
 */
function resolve(position) {
  /** @type {Player[]} */
  const players = Object.entries(position.players).map(([name, player]) =>
    ({name, alive: true, ...(typeof player === "string" ? {role: player} : player)}));
  const [step, ...later] = position.steps;
  const known = players.every((player) => ROLES.includes(player.role));
  if (!known || later.length || !step.night) return {};
  const dying = resolveNight(players, step.night);
  const living = players.filter((player) => player.alive && !dying.includes(player.name));
  return {alive: living.map((player) => player.name)};
}

for await (const line of createInterface({input: process.stdin})) {
  console.log(JSON.stringify(resolve(JSON.parse(line))));
}
