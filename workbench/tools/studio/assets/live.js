import { update } from "/assets/watch/patch.js";
import { follow } from "/assets/watch/watch.js";

// The games are played only while this page asks about them.
follow(update, () => !document.hidden);
