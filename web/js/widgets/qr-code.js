// Only a room's lobby imports this, and only when it is shown, so it is not in the first download.

import { renderSVG } from "uqr";

/** A QR code needs a margin of 4 modules. @param {string} text @returns {string} a picture's address */
export const qrPicture = (text) => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
