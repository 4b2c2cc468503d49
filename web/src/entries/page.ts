import { revealWithFonts, settle } from "../page/arrival";
import { connectMenu, followReading } from "../page/contents";
import { connectCopyButtons } from "../page/copy";
import { loadModulesOnApproach } from "../page/modules";
import { connectOffline } from "../page/offline";
import { makeScrollersFocusable } from "../page/scrollers";

loadModulesOnApproach();
connectMenu();
connectCopyButtons();
void revealWithFonts().then(async () => {
  followReading();
  connectOffline();
  await settle();
  makeScrollersFocusable();
});
