// Only jStat's file of special functions is bundled: the whole library is seven times its size.
// That file fills in a global, so the order of these two lines matters.
export { jStat } from "./jstat-namespace";
import "jstat/src/special.js";
