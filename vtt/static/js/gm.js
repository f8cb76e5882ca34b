// What a GM's screen has besides.
import "./asking.js";
import "./audience/controls.js";
import "./dashboard/fight.js";
import "./dashboard/broadcast-status.js";
import "./items/placing.js";
import "./maps/as-players.js";
import "./maps/building.js";
import "./maps/lights.js";
import "./maps/scenes.js";
import "./maps/sending.js";
import "./maps/things.js";
import "./maps/terrain.js";
import "./more-controls.js";
import "./sound/tracks.js";
