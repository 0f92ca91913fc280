export { Game } from "./engine/game.js";
