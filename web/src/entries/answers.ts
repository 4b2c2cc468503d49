import { connectAttempt } from "../answers/attempt";
import { connectChoice } from "../answers/choice";
import { parts } from "../answers/dom";
import { connectPractice } from "../answers/practice";
import { storageKey } from "../page/site";
import { connectPanel } from "../progress/panel";
import { ProgressStore } from "../progress/store";

const store = new ProgressStore(() => localStorage, storageKey("progress"));
addEventListener("storage", () => store.refresh());
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", () => store.refresh());

parts(document, "[data-attempt]").forEach((root) => connectAttempt(root, store));
parts(document, "[data-choice]").forEach((root) => connectChoice(root, store));
parts(document, "[data-practice]").forEach((root) => connectPractice(root, store));
parts(document, ".progress").forEach((root) => connectPanel(root, store));
