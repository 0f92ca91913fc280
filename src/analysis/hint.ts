import type { Oracle } from "../play/services.js";

export const oracle: Oracle = () => ({ nudge: "The solver is not built yet.", line: null });
