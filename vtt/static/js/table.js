// The table's screen. Each module listens to the store and looks after one part of the page.
import "./attention.js";
import "./board/input.js";
import "./chat.js";
import "./clocks.js";
import "./dock.js";
import "./drawer.js";
import "./favourites.js";
import "./log.js";
import "./people.js";
import "./reorder.js";
import "./stage.js";
import "./twin.js";
import "./views.js";
import { connect } from "./connection.js";

connect();
