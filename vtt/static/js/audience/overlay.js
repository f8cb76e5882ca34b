// One part of the broadcast, on a transparent page.
import { connect } from "../connection.js";
import { $ } from "../dom.js";
import { show } from "./show.js";

if ($("#interrupt-card")) await import("./interrupt-card.js");
if ($("#dice-roll")) await import("./dice-roll.js");

connect(show, { path: "live/?overlay" });
