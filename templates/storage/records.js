// Sheets and fights on this device. Each has its latest state, and the steps that led to it.

import { get, getAll, write } from "./database.js";
import { PREFIX } from "./preferences.js";

/** @import { Stored, Step } from "../sheet/types.js" */
/** @import { Write } from "./database.js" */

const MOST_STEPS = 200;
const channel = new BroadcastChannel(`${PREFIX}records`);

/** Hear of changes made in other tabs. @param {(id: string) => void} listener */
export function watchOtherTabs(listener) {
  channel.addEventListener("message", ({ data }) => listener(data));
}

/** @param {string} id @returns {Promise<Stored | undefined>} */
export async function read(id) {
  const found = await get(["record", id]);
  return found === undefined ? undefined : whole(id, found);
}

/** @returns {Promise<Stored[]>} the latest changed first */
export async function list() {
  const all = [...(await getAll("record"))].map(([id, found]) => whole(id, found));
  return all.sort((a, b) => b.updated - a.updated);
}

/** However damaged, a record must still be listed, so that it can be exported or deleted.
 * @param {string} id @param {any} found @returns {Stored} */
function whole(id, found) {
  const known = found?.state === undefined ? { state: found, revision: found?.revision } : found;
  return { updated: 0, step: 0, first: 0, last: 0, ...known, id };
}

/** @param {Step} step @param {string} [id] @returns {Promise<Stored>} */
export async function create(step, id = newId()) {
  const { state, cards } = step;
  const record = { id, state, cards, updated: Date.now(), revision: 1, step: 0, first: 0, last: 0 };
  await write([
    [["record", id], record],
    [["step", id, 0], step],
  ]);
  channel.postMessage(id);
  // Without this, Safari clears a site's storage after a week away.
  navigator.storage?.persist?.().catch(() => {});
  return record;
}

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Work out a change from the latest stored record, and store it.
 *
 * The lock makes tabs take turns. Plain http has no locks, so the write also checks that the
 * record is still the one that was read, and the work is done again if it is not.
 * @param {string} id
 * @param {(record: Stored) => Promise<{changes: Partial<Stored>, writes?: Write[]} | null>} work
 * @returns {Promise<Stored | undefined>} */
function change(id, work) {
  const attempt = async () => {
    for (;;) {
      const record = await read(id);
      const planned = record && (await work(record));
      if (!record || !planned) return record;
      const revision = (Number(record.revision) || 0) + 1;
      const next = { ...record, updated: Date.now(), ...planned.changes, revision };
      const guard = ["record", id];
      /** @type {Write[]} */
      const writes = [[guard, next], ...(planned.writes ?? [])];
      if (await write(writes, { guard, revision: record.revision })) {
        channel.postMessage(id);
        return next;
      }
    }
  };
  // With storage blocked, a browser refuses locks too.
  const locked = navigator.locks?.request(PREFIX + id, attempt);
  return (
    locked?.catch((e) => (e.name === "SecurityError" ? attempt() : Promise.reject(e))) ?? attempt()
  );
}

/** Add a step, if the work gives one.
 * @param {string} id @param {(record: Stored) => Promise<Step | null>} work
 * @param {string} [run] steps of one run, such as the letters of a name, are undone together */
export function advance(id, work, run) {
  return change(id, async (record) => {
    const made = await work(record);
    if (!made) return null;
    const step = record.step + (run && run === record.run ? 0 : 1);
    const first = Math.max(record.first, step - MOST_STEPS);
    const dropped = [...numbers(record.first, first - 1), ...numbers(step + 1, record.last)];
    /** @type {Write[]} */
    const writes = dropped.map((number) => [["step", id, number], undefined]);
    writes.push([["step", id, step], made]);
    const { state, cards } = made;
    return { changes: { state, cards, step, first, last: step, run }, writes };
  });
}

/** Undo with -1, redo with 1. @param {string} id @param {number} by */
export function travel(id, by) {
  return change(id, async (record) => {
    const step = record.step + by;
    /** @type {Step | undefined} */
    const found = step <= record.last ? await get(["step", id, step]) : undefined;
    return found ? { changes: { state: found.state, cards: found.cards, step, run: "" } } : null;
  });
}

/** The latest steps up to the present one, newest first.
 * @param {Stored} record @param {number} most @returns {Promise<Step[]>} */
export async function steps({ id, first, step }, most) {
  const wanted = numbers(Math.max(first, step - most + 1), step).reverse();
  return (await Promise.all(wanted.map((number) => get(["step", id, number])))).filter(Boolean);
}

/** Into the bin, or out of it. @param {string} id @param {boolean} deleted */
export function setDeleted(id, deleted) {
  return change(id, async () => ({ changes: { deleted } }));
}

/** For good. @param {Stored} record */
export async function destroy({ id, first, last }) {
  const keys = [["record", id], ...numbers(first, last).map((number) => ["step", id, number])];
  await write(keys.map((key) => [key, undefined]));
  channel.postMessage(id);
}

/** @param {number} low @param {number} high */
function numbers(low, high) {
  const length = Math.max(0, Math.min(high - low, MOST_STEPS) + 1) || 0;
  return Array.from({ length }, (_, index) => low + index);
}
