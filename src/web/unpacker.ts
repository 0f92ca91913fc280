// The only script that stands in the file as text. The policy allows the one that it unpacks by its hash.
import { PACKED } from "../tools/export/packing.js";
import { startWith } from "./start-up.js";
import { element } from "./ui/dom.js";

void startWith(PACKED.engine, (source) => document.body.append(element("script", "", source)));
