import { mount } from "../explorers/dom/shell";

document.querySelectorAll<HTMLElement>("[data-explorer]").forEach(mount);
