export { default as words } from "../../../src/bayesbook/strings/explorers.json";
