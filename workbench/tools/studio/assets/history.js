import { followAnswers } from "/assets/ask/progress.js";

followAnswers("history");
