import * as v from "valibot";

export const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(whole, v.minValue(0));
export const figure = v.pipe(v.number(), v.finite(), v.minValue(0));
export const names = v.array(v.string());
