import { loadModulesOnApproach } from "../page/modules";

loadModulesOnApproach();
