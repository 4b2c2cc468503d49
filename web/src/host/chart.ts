export { drawChart } from "../chart/draw";
