/** The replay's entry point: a slider over a game's moments. */

import { onTabPressed } from "./boards.js";
import { whenPrepared } from "./connection.js";
import { inputById, onPress, say } from "./dom.js";
import { facts } from "./facts.js";
import { wireFrame } from "./frame.js";
import { Latest } from "./latest.js";
import { addToLog, windLog } from "./log.js";
import { Playback } from "./playback.js";
import { Pointer } from "./pointer.js";
import { Seat } from "./seat.js";
import { showCard } from "./status.js";
import { Table } from "./table.js";

/** @import { Moment, Point } from "./types.js" */

const REACH_PIXELS = 16;

const table = new Table();
const seat = new Seat();
const playback = new Playback(table, seat);
const scenes = new Latest();
const slider = inputById("slider");

/** @type {Moment[]} */
let moments = [];
/** @type {symbol | undefined} Stands for the present run of playing, so that an earlier one knows to stop. */
let playing;

/** @param {number} number */
function mark(number) {
  slider.valueAsNumber = number;
  say("moment", `${slider.value} of ${moments.length}`);
  return slider.valueAsNumber;
}

/** @param {number} wanted @param {string | null} [board] With none, the board that the moment happened on. */
function jumpTo(wanted, board) {
  const number = mark(wanted);
  setPlaying(undefined);
  return scenes.ask(
    () => seat.sceneAfter(number, board ?? moments[number - 1]?.board ?? table.board),
    (scene) => {
      playback.showScene(scene);
      playback.describe(moments[number - 1]);
      windLog(moments.slice(0, number));
    },
  );
}

async function playOrPause() {
  if (playing) return jumpTo(slider.valueAsNumber);
  if (slider.valueAsNumber === moments.length) await jumpTo(0);
  const run = Symbol();
  setPlaying(run);
  for (const moment of moments.slice(slider.valueAsNumber)) {
    mark(moment.number);
    addToLog([moment]);
    await playback.enact(moment, () => playing === run);
    if (playing !== run) return;
  }
  setPlaying(undefined);
}

/** @param {symbol | undefined} run */
function setPlaying(run) {
  playing = run;
  say("play", run ? "Pause" : "Play");
}

/** @param {Point} [pixel] */
function inspect(pixel) {
  showCard(pixel && table.pieceAt(table.camera.toTable(pixel), REACH_PIXELS));
}

const back = () => jumpTo(slider.valueAsNumber - 1);
const forward = () => jumpTo(slider.valueAsNumber + 1);
const headings = () => moments.filter(({ tone }) => tone === "heading").map(({ number }) => number);
const farBack = () => jumpTo(Math.max(0, ...headings().filter((number) => number < slider.valueAsNumber)));
const farForward = () => jumpTo(headings().find((number) => number > slider.valueAsNumber) ?? moments.length);
/** @type {Record<string, () => unknown>} */
const keys = { ArrowLeft: back, ArrowRight: forward, PageUp: farBack, PageDown: farForward, p: playOrPause };

new Pointer(table.camera, { hover: inspect, tap: ({ pixel }) => inspect(pixel) });
wireFrame(table.camera, (event) => (event.ctrlKey || event.metaKey ? undefined : keys[event.key]));
onTabPressed((board) => jumpTo(slider.valueAsNumber, board));
onPress("back", back);
onPress("forward", forward);
onPress("far-back", farBack);
onPress("far-forward", farForward);
onPress("play", playOrPause);
slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));

whenPrepared().then(async () => {
  ({ moments } = await seat.take(facts.seat, true));
  slider.max = String(moments.length);
  await jumpTo(0);
  document.body.dataset.state = "ready";
});
