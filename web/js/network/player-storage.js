export { currentOwner } from "../saved/records.js";
