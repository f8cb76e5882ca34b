// One part of the broadcast, on a transparent page.
import { connect } from "../connection.js";
import { $ } from "../dom.js";
import { show } from "./show.js";

if ($("#spotlight")) await import("./spotlight.js");
if ($("#throw")) await import("./throw.js");

connect(show, "live/?overlay");
