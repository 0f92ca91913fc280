import { quest } from "../helpers.js";

export const ITEMS = "1 -1 0 Brass Lamp\n-1 -1 0 Gem\n2 -1 0 Iron Key";
export const house = (yaml, services = {}) => quest({ map: "1 2 3", items: ITEMS, yaml }, {}, services);
export const pack = (game) => game.turn.heroes[0].inventory;
