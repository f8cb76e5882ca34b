// The table's screen. Each module listens to the store and looks after one part of the page.
import "./attention.js";
import "./board/input.js";
import "./chat.js";
import "./clocks.js";
import "./dashboard/keys.js";
import "./dock.js";
import "./drawer.js";
import "./favourites.js";
import "./focus.js";
import "./hints.js";
import "./jobs.js";
import "./library/library.js";
import "./log.js";
import "./maps/measuring.js";
import "./maps/selection-bar.js";
import "./maps/uploads.js";
import "./people.js";
import "./reorder.js";
import "./saving.js";
import "./scene-bar.js";
import "./banners.js";
import "./token-list.js";
import "./undo.js";
import "./views.js";
import { join } from "./scene.js";

join();
