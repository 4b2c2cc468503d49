declare module "jstat/src/special.js";
