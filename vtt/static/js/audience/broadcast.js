// The broadcast view: live with a way to wind back, or the replay of one night.
import "../upgrade.js";
import "../board/board.js";
import "./auto-camera.js";
import "./handout.js";
import "./interrupt-card.js";
import "./log.js";
import "../dice-roll.js";
import { dial, listen, resync } from "../connection.js";
import { $, getElement } from "../dom.js";
import { silence } from "../sound/listening.js";
import { on } from "../store.js";
import { play, playback, seek, unload } from "./playback.js";
import { clock, openPlayback } from "./playback-controls.js";
import { show } from "./show.js";

const WIND_BACK_SECONDS = 30;
const CURTAINS = {
  start: ["Starting soon", "The broadcast runs behind the table. This page carries on by itself."],
  break: ["Back soon", "The table is taking a break. This page carries on by itself."],
};
const badge = getElement("#on-air");

on("curtain", (curtain) => {
  getElement("#curtain").hidden = !curtain;
  silence(Boolean(curtain) || playback.loaded);
  if (!curtain) return;
  [getElement("#curtain h2").textContent, getElement("#curtain p").textContent] = CURTAINS[curtain];
});

// Where the cards do not all fit, those in view follow the turn.
on("frame", ({ data }) => {
  for (const due of data.turn ? [".member.acting", "#panels .current"] : [])
    $(due)?.scrollIntoView({ block: "nearest", inline: "nearest" });
});

function watchLive() {
  function goLive() {
    const hadFocus = getElement("#playback-controls").contains(document.activeElement);
    unload();
    getElement("#playback-controls").hidden = true;
    getElement("#wind-back").hidden = false;
    if (hadFocus) getElement("#wind-back").focus();
    resync();
  }

  dial();
  listen((/** @type {BroadcastFrame} */ frame) => {
    if (frame.curtain && playback.loaded) goLive();
    if (playback.loaded) {
      // The GM may have hidden something that is on the screen, or has been fetched ahead.
      if (frame.type === "snapshot") seek(playback.clock);
      return;
    }
    if (frame.type === "snapshot") {
      badge.textContent = frame.delay ? `${clock(frame.delay)} behind` : "Live";
      badge.classList.toggle("live", !frame.curtain);
    }
    show(frame);
  });

  getElement("#wind-back").addEventListener("click", async () => {
    await openPlayback();
    getElement("#wind-back").hidden = true;
    badge.textContent = "Earlier";
    badge.classList.remove("live");
    seek(playback.ends - WIND_BACK_SECONDS);
    // Paused: at a quiet table, playing would be back at live before anyone could scrub.
    play(false);
    getElement("#play").focus();
  });
  getElement("#go-live").addEventListener("click", goLive);
  on("playback-ended", goLive);
}

async function watchReplay() {
  function openMoment() {
    const linked = Number.parseFloat(new URLSearchParams(location.hash.slice(1)).get("t") ?? "");
    seek(playback.starts + (linked || 0));
    play(!linked);
  }

  await openPlayback();
  openMoment();
  addEventListener("hashchange", openMoment);
  on("upgrading", () => history.replaceState(null, "", `#t=${playback.clock - playback.starts}`));
  // A replay's socket sends only empty snapshots, each when its link shows something else.
  dial();
  listen(() => seek(playback.clock));
}

if (document.body.dataset.mode === "live") watchLive();
else watchReplay();
