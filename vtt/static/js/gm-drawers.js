// What a GM's drawers need besides.
import "./asking.js";
import "./library/packs.js";
import "./maps/scenes.js";
import "./maps/sending.js";
import "./maps/things.js";
import "./sound/tracks.js";
