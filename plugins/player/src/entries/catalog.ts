import "../catalog/catalog.css";
import { ReplayCatalog } from "../catalog/catalog";

// Instant navigation runs this script again on each page that has a catalogue.
if (!customElements.get("replay-catalog")) customElements.define("replay-catalog", ReplayCatalog);
