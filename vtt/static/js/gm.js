// What a GM's screen has besides.
import "./audience/controls.js";
import "./dashboard/fight.js";
import "./dashboard/broadcast-status.js";
import "./items/placing.js";
import "./maps/as-players.js";
import "./maps/uploads.js";
import "./more-controls.js";
