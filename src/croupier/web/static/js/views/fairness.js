import { nothing } from "../../vendor/lit-html.js";
export const fairness = () => nothing, verify = () => {}, proofDialog = () => nothing;
