// The laser as a whole program in other languages. Few visitors want these, so they are fetched on demand.

import csharp from "./programs/LaserDemo.cs" with { type: "text" };
import gdscript from "./programs/laser.gd" with { type: "text" };
import javascript from "./programs/laser.html" with { type: "text" };

export const PROGRAMS = { javascript, csharp, gdscript };
