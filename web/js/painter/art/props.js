/**
 * What stands by the road in each theme, with the names and the order of `codes.Prop`.
 *
 * Each is at most 100 units high on y = 0, and faces a road to its right. It is layers of plain colour, so that
 * close by it can be filled as paths, which is sharper and quicker than stretching a picture.
 */

/**
 * @typedef {object} Prop
 * @property {number} reach to each side
 * @property {{colour: string, width: number, path: Path2D}[]} layers filled, or stroked if they have a width
 */

/** A layer is written as a colour, a line's width if it is stroked, and SVG path data.
 * @param {number} reach @param {string[]} layers @returns {Prop} */
const prop = (reach, ...layers) => ({
  reach,
  layers: layers.map((layer) => {
    const start = layer.indexOf("M");
    const [colour, width] = layer.slice(0, start).split(" ");
    return { colour, width: Number(width), path: new Path2D(layer.slice(start)) };
  }),
});

/** @param {number} count @param {(i: number) => string} path */
const times = (count, path) => Array.from({ length: count }, (_, i) => path(i)).join("");

/** @param {number} x @param {number} y @param {number} across */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0`;

/** @param {number} count @param {number} y of the hub @param {number} radius @param {typeof oval} path at each end */
const around = (count, y, radius, path) =>
  times(count, (i) => {
    const turn = (i * 2 * Math.PI) / count;
    return path(Math.sin(turn) * radius, y + Math.cos(turn) * radius, 3);
  });

const MOUTH = "M-43 0V-30L-30-47H30L43-30V0"; // the section in `tunnel.js`, at a fifth of its size

const harbour = {
  EDGE: prop(22, "#1b1850 M-13 0V-52H-20V-66H20V-52H13V0Z", `#ffd98a ${oval(0, -80, 13)}`),
  POST: prop(
    40,
    "#4a3a96 M-2 0L-1-78Q0-90 12-91L31-92V-90L12-89Q2-88 1-78L2 0Z",
    `#ffd98a30 ${oval(23, -87, 13, 7)}`,
    "#fff0c8 M15-89.5H31L29-86.5H17Z",
    "#35e6ff M-.7-14V-40H.7V-14Z",
  ),
  SMALL: prop(
    34,
    "#f0569b40 M-30 0H30L20-5H-20Z",
    "#b8306c M-24-14H-14L-5-66H5L14-14H24L18-3H-18Z",
    "#e6dcff M-11-28H11L9-42H-9Z",
    `#ffe9a8 ${oval(0, -74, 7)}`,
  ),
  TALL: prop(
    36,
    "#8f86d8 M-2-16V-96Q-12-50-30-16Z",
    "#d9ccf5 M1-14V-86Q22-54 28-18Z",
    "#f0569b M1-44L22-42L24-34L1-35Z",
    "#1b1850 M-34-11H35L26 0H-28ZM-1.4-10V-100H.4V-10Z",
    "#ffd98a M-16-8h4v2h-4Zm9 0h4v2h-4Zm9 0h4v2h-4Z",
  ),
  LARGE: prop(
    80,
    "#171345 M-78-24H80L62 0H-72ZM-58-78h8v14h-8Z",
    "#b8306c M-30-25v-14h32v14ZM4-40v-14h32v14ZM38-25v-14h28v14Z",
    "#1f8fb5 M4-25v-14h32v14ZM-30-40v-14h32v14ZM-12-55v-14h32v14Z",
    "#a99fe0 M-68-24V-58H-72V-66H-34V-58H-38V-24Z",
    `#ffd98a M-69-64h32v3h-32Z${times(7, (i) => `M${i * 18 - 60}-16h4v3h-4Z`)}`,
  ),
  LANDMARK: prop(
    78,
    "#171345 M-46 0V-5H26V0Z",
    "#d8467e 2.6 M-30-4V-62M8-4V-62M-30-26H8L-30-56M-22-62L-8-96L8-62",
    "#d8467e M-56-58V-64H76V-60Z",
    "#a99fe0 .6 M-52-64L-8-96L40-64M-8-96L70-63M44-58V-42M54-58V-42",
    "#1f8fb5 M38-42h22v9h-22ZM-46-64v-9h18v9Z",
    `#ffe9a8 ${oval(-8, -97, 1.6)}${times(5, (i) => oval(i * 26 - 36, -57, 1.1))}`,
  ),
  MONUMENT: prop(
    48,
    `#7a68d0 .7 ${around(12, -54, 40, (x, y) => `M0-54L${x} ${y}`)}`,
    "#2a2070 M-22 0L-2-56H2L22 0H16L0-46L-16 0ZM-36 0V-5H36V0Z",
    `#35e6ff 1.2 ${oval(0, -54, 40)}`,
    `#ff7ac0 1 ${oval(0, -54, 27)}`,
    `#ffd98a ${around(12, -52, 42, oval)}${oval(0, -54, 3)}`,
  ),
  SPAN: prop(
    80,
    "#b8306c M-78 0L-75-100H-68V-96H68V-100H75L78 0H69V-76H-69V0Z",
    `#4d1650 ${times(6, (i) => `M${i * 22 - 64}-80l9-12l9 12Z`)}`,
    "#ffd98a M-69-76H69v1.4H-69Z",
  ),
  PORTAL: prop(
    130,
    `#241c62 ${MOUTH}H130V-44H104V-78H72V-62H46V-96H8V-70H-30V-88H-66V-58H-98V-72H-130V0Z`,
    `#ffd98a ${times(24, (i) => `M${[-122, -110, -58, -44, 16, 32, 80, 92][i % 8]} ${-54 - (i % 3) * 5 - (i % 8 > 1 ? 6 : 0)}h5v2h-5Z`)}`,
    `#35e6ff 2 ${MOUTH}`,
  ),
};

/** @param {number} first @param {number} count */
const fronds = (first, count) =>
  times(count, (i) => {
    const turn = 2.75 + (first + i * 2) * 0.5;
    const [x, y] = [Math.cos(turn) * 34, Math.sin(turn) * 21];
    return `M7-74q${x * 0.55} ${y - 13} ${x} ${y + 9}q${-x * 0.4} ${-y * 0.2 - 11} ${-x} ${-y - 6}Z`;
  });

const dunes = {
  EDGE: prop(62, "#a5552f M-60 0L-44-44L-8-62L34-46L58 0Z", "#d98a4e M-44-44L-8-62L34-46L6-30L-22 0H-60Z"),
  POST: prop(
    44,
    "#6e4226 M-3 0Q-3-42 5.5-74H8.5Q2-40 3 0Z",
    `#17603a ${fronds(0, 5)}`,
    `#2f9444 ${fronds(1, 4)}`,
  ),
  SMALL: prop(
    70,
    "#a5552f M-68 0L-50-30L-20-38L-4-16L20-24L46 0Z",
    "#5c8a34 M30 0L8-56L32-20L36-72L42-20L66-52L48 0Z",
  ),
  TALL: prop(
    24,
    "#1d6640 M-5 0V-26Q-21-26-21-40V-56a4 4 0 0 1 8 0V-41Q-13-34-5-34V-75a5 5 0 0 1 10 0V-46Q13-46 13-53V-64a4 4 0 0 1 8 0V-52Q21-38 5-38V0Z",
    "#58a850 M-4 0V-76H-1V0ZM-20-40V-57H-18V-40ZM14-52V-65H16V-52Z",
  ),
  LARGE: prop(
    52,
    "#8f4429 M-50 0L-26-28L-22-70L-28-78L-20-92H14L24-80L16-68L22-30L50 0Z",
    "#d47a42 M-50 0L-26-28L-22-70L-28-78L-20-92H-2L2-78L-4-66L0-28L-12 0Z",
    "#6e2f2260 M-22-70L16-68L17-62L-23-65ZM-25-40L20-42L21-36L-26-35Z",
  ),
  LANDMARK: prop(
    96,
    "#f2c474 M-96 0L0-84L40 0Z",
    "#a8663a M40 0L0-84L96 0Z",
    `#7a452a50 ${times(6, (i) => `M${-82 + i * 13.7} ${-12 - i * 12}h${164 - i * 27.4}v.8h${i * 27.4 - 164}Z`)}`,
    "#fff0b8 M-11-74.4L0-84L11-74.4L5-73Z",
  ),
  MONUMENT: prop(
    90,
    "#8f4429 M-90 0L-58-30L-54-84L-44-90H8L14-82L18-40H28L30-78H40L44-34L90 0Z",
    "#cf7440 M-90 0L-58-30L-54-84L-44-90H-24L-28-60L-20-32L-34 0ZM28-40L30-78H34L35-34L24-20Z",
    "#6e2f2260 M-58-30L44-34L50-29L-63-25ZM-55-70H15v3H-55Z",
  ),
  SPAN: prop(
    104,
    "#9c4c2c M-104 0L-92-56L-66-90L-10-100L56-94L90-62L104 0H72L70-50L44-76L-6-82L-50-74L-70-48L-72 0Z",
    "#d47a42 M-104 0L-92-56L-66-90L-10-100L56-94L-8-92L-58-82L-82-50L-86 0Z",
  ),
  PORTAL: prop(
    130,
    `#d9a05c ${MOUTH}H130L116-92H52L50-70H-50L-52-92H-116L-130 0Z`,
    "#9c5c34 M-119-92v-6h70v6ZM49-92v-6h70v6ZM-50-70v-4H50v4ZM-94-14v-56h8v56ZM86-14v-56h8v56Z",
    `#1f8f9c ${oval(0, -59, 6)}M-8-62H-40L-30-56H-8ZM8-62H40L30-56H8Z`,
    `#9c5c34 3 ${MOUTH}`,
  ),
};

const glacier = {
  EDGE: prop(8, "#e8502e M-3 0V-76H3V0Z", "#1c2c48 M-3-42v-18H3v18Z"),
  POST: prop(30, "#1c2c48 M-1 0V-80H1V0Z", "#e8502e M1-80L28-71L1-60Z"),
  SMALL: prop(
    36,
    "#8fdcf0 M-12 0L-30-36L-29-54L-16-42L-2 0ZM6 0L18-52L30-64L32-46L18 0ZM-11 0L-13-72L-2-98L11-74L10 0Z",
    "#3a8cc4 M-1 0L1-70L-2-98L11-74L10 0ZM-7 0L-29-54L-16-42L-2 0ZM13 0L30-64L32-46L18 0Z",
  ),
  TALL: prop(
    22,
    "#2a6670 M-2 0V-9H-21L-10-28H-16L-7-47H-12L-4-64H-7L0-86L7-64H4L12-47H7L16-28H10L21-9H2V0Z",
    "#c4d9ee M0-86L7-64L2-69L-2-66L-4-72ZM4-63L12-47L4-52L0-50L-3-58Z",
  ),
  LARGE: prop(
    70,
    "#a8cdea M-70 0L-50-34L-22-40L-10-62L26-54L38-24L70 0Z",
    "#c4d9ee M-70 0L-50-34L-22-40L-10-62L26-54L2-44L-10-22L-40-18Z",
  ),
  LANDMARK: prop(
    92,
    "#4a6ea4 M-92 0L-50-48L-38-44L-6-100L14-82L22-56L40-62L92 0Z",
    "#dcebf8 M-6-100L-38-44L-50-48L-74-20L-48-32L-36-22L-22-42L-12-30L-8-62L2-74ZM40-62L24-52L32-36L42-46L58-40Z",
    "#9dbde4 M-6-100L14-82L22-56L10-62L4-44L-8-62L2-74ZM-92 0L-40-12L10-6L50-14L92 0Z",
  ),
  MONUMENT: prop(
    84,
    "#3a8cc4 M-84 0L-76-46L-52-54L-46-82L-8-76L0-50L26-66L58-58L66-28L84 0Z",
    "#8fdcf0 M-84 0L-76-46L-60-51L-62 0ZM-50 0L-46-82L-26-79L-32 0ZM4 0L0-50L26-66L30-30L22 0Z",
    "#dcebf8 M-47-76L-46-84L-8-78L-5-66L-16-70L-22-58L-28-72ZM0-50L26-68L58-60L61-47L46-54L40-42L32-56Z",
  ),
  SPAN: prop(
    100,
    "#58aedc M-100 0L-90-62L-56-94L8-100L62-90L92-56L100 0H72L70-54L54-72L50-62L44-78L26-80L22-68L16-81H-20L-25-66L-30-80L-48-75L-52-64L-57-70L-70-52L-72 0Z",
    "#dcebf8 M-90-62L-56-94L8-100L62-90L92-56L58-83L6-91L-52-86Z",
  ),
  PORTAL: prop(
    150,
    `#5a9fd0 ${MOUTH}H150L104-52L76-60L40-92L6-82L-28-100L-72-66L-100-60L-150 0Z`,
    "#dcebf8 M104-52L76-60L40-92L6-82L-28-100L-72-66L-100-60L-124-30L-92-46L-70-44L-44-68L-24-62L-4-70L20-60L44-70L70-42Z",
    `#8fdcf0 4 ${MOUTH}`,
  ),
};

/** A roof with turned-up eaves. @param {number} y of the eaves @param {number} half @param {number} rise */
const roof = (y, half, rise) =>
  `M${-half * 0.8} ${y}L${-half} ${y - rise * 0.5}Q${-half * 0.5} ${y - rise * 0.4} ${-half * 0.3} ${y - rise}H${half * 0.3}Q${half * 0.5} ${y - rise * 0.4} ${half} ${y - rise * 0.5}L${half * 0.8} ${y}Z`;

const shrine = {
  EDGE: prop(
    32,
    "#4b4668 M-18 0L-8-10V-40L-19-46V-51H-13V-70H-29L-6-85L0-98L6-85L29-70H13V-51H19V-46L8-40V-10L18 0Z",
    "#ffd98a M-7-68H7V-53H-7Z",
  ),
  POST: prop(
    18,
    "#2c2044 M-1 0V-92H17V-90.5H1V0Z",
    "#f3e6ff M2-89H16V-32H2Z",
    `#d8402e ${oval(9, -74, 4.6)}M8-64h2v24h-2Z`,
  ),
  SMALL: prop(
    70,
    "#1f5240 M-68 0Q-66-50-26-48Q4-74 30-40Q66-42 68 0Z",
    "#e86aa6 M-44-32l9-9l9 9l-9 6ZM0-46l9-9l9 9l-9 6ZM30-20l9-9l9 9l-9 6Z",
  ),
  TALL: prop(
    48,
    "#3a2238 M-5 0Q0-22-4-36L-24-58L-1-44L3-70L6-44L28-60L5-34Q3-16 6 0Z",
    `#d8679f ${oval(-26, -60, 20, 12)}${oval(25, -61, 22, 13)}${oval(0, -76, 30, 17)}`,
    `#f7b2d2 ${oval(-29, -66, 14, 8)}${oval(22, -69, 16, 8)}${oval(-5, -84, 20, 10)}`,
  ),
  LARGE: prop(
    62,
    "#c23c2e M-40 0V-36H40V0ZM-24-50V-62H24V-50Z",
    `#ffd98a ${times(5, (i) => `M${i * 15 - 35}-8v-20h10v20Z`)}`,
    `#2c2a52 ${roof(-34, 62, 20)}${roof(-60, 42, 22)}M-48 0v-5h96v5Z`,
  ),
  LANDMARK: prop(
    28,
    `#c23c2e ${times(5, (i) => `M${i - 13} ${-i * 16}v-12h${26 - 2 * i}v12Z`)}`,
    `#ffd98a ${times(5, (i) => `M-3 ${-3 - i * 16}v-5h6v5Z`)}M-.6-80V-100H.6V-80ZM-3-88h6v1h-6ZM-2-93h4v1h-4Z`,
    `#2c2a52 ${times(5, (i) => roof(-10 - i * 16, 27 - i * 2.4, 8))}`,
  ),
  MONUMENT: prop(
    56,
    "#5a5578 M-56 0Q-42-10-38-26H38Q42-10 56 0Z",
    "#e6dcf0 M-34-26V-42H34V-26ZM-24-46V-60H24V-46ZM-14-64V-78H14V-64Z",
    `#24484e ${roof(-38, 46, 11)}${roof(-57, 35, 10)}${roof(-75, 25, 13)}${times(6, (i) => `M${i * 10 - 27}-30v-4h4v4Z`)}M-12-48L0-56L12-48Z`,
  ),
  SPAN: prop(
    92,
    "#d8402e M-74 0L-71-80H-66L-68 0ZM74 0H68L66-80H71ZM-80-70H80V-65H-80ZM-84-83H84V-78H-84ZM-3-79H3V-69H-3Z",
    "#2c2044 M-92-92Q0-82 92-92L88-82Q0-79-88-82ZM-75 0V-8H-67V0ZM75 0H67V-8H75Z",
  ),
  PORTAL: prop(
    140,
    `#5a5578 ${MOUTH}H140L126-52H-126L-140 0Z`,
    "#e6dcf0 M-112-52V-74H112V-52Z",
    `#c23c2e ${times(9, (i) => `M${i * 27.5 - 112}-52v-22h4v22Z`)}`,
    `#2c2a52 ${roof(-72, 140, 26)}`,
    `#c23c2e 4 ${MOUTH}`,
  ),
};

const orbit = {
  EDGE: prop(30, "#39466e M-28 0L-22-70L-8-84L12 0Z", "#3dffa8 M-22-70L-8-84L-3-62L-19-52Z"),
  POST: prop(16, "#8c9cc4 M-3 0L-1-70H1L3 0Z", "#9fd8ff M-8-70h16v3h-16ZM-5-78h10v3h-10ZM-1-84h2v-12h-2Z"),
  SMALL: prop(
    70,
    "#2a56b8 M-68-78L-18-70V-46L-68-54ZM18-64L68-56V-32L18-40Z",
    "#d9b04e M-13-76H13V-38H-13Z",
    "#c4d0ec M-14-94Q0-72 14-94ZM-20-60L20-54v3L-20-57Z",
  ),
  TALL: prop(
    26,
    "#8c9cc4 M-1.4 0V-98H1.4V0ZM-24-22H24v2H-24ZM-24-96H24v2H-24Z",
    `#1f3f9c ${times(8, (i) => `M${i % 2 ? 3 : -24} ${-93 + (i >> 1) * 18}h21v16h-21Z`)}`,
    "#5f9bf0 M-24-93h21L-24-77ZM3-75h21L3-59ZM-24-57h12L-24-47Z",
  ),
  LARGE: prop(
    40,
    "#3c3a5c M-38-58L-26-86L4-96L32-80L38-52L18-28L-18-30Z",
    "#77739c M-38-58L-26-86L4-96L32-80L8-76L-6-56L-24-48Z",
    `#29284a ${oval(14, -54, 8, 6)}${oval(-14, -76, 5, 4)}`,
  ),
  LANDMARK: prop(
    24,
    "#39466e M-22 0V-78H-16V-66H-5V-64H-16V-40H-5V-38H-16V-4H18V0Z",
    "#d6dff5 M-6-12V-70Q-5-88 0-98Q5-88 6-70V-12Z",
    "#8c9cc4 M2-12V-70L0-98Q5-88 6-70V-12Z",
    "#e8502e M-6-30L-13-12V-4L-6-12H6L13-4V-12L6-30V-17H-6ZM-6-66H6v4H-6Z",
  ),
  MONUMENT: prop(
    46,
    `#56648f 2 ${around(6, -54, 38, (x, y) => `M0-54L${x} ${y}`)}`,
    `#aab8dc 8 ${oval(0, -54, 40)}`,
    `#aab8dc ${oval(0, -54, 9)}`,
    `#1f3f9c ${around(18, -54, 40, (x, y) => oval(x, y, 1.8))}${oval(0, -54, 4)}`,
  ),
  SPAN: prop(80, "#56648f 7 M-70 0A76 66 0 1 1 70 0", "#3dffa8 1.2 M-68 0A74 64.6 0 1 1 68 0"),
  PORTAL: prop(
    130,
    `#8c9cc4 ${MOUTH}H62L74-36L46-76H-46L-74-36L-62 0Z`,
    `#1f3f9c ${times(6, (i) => `M${(i < 3 ? -130 : 25) + i * 18}-62h16v50h-16Z`)}M-30-68h60v7h-60Z`,
    "#56648f M-130-38h58v2h-58ZM72-38h59v2H72ZM-1-76V-98H1V-76Z",
    `#3dffa8 2 ${MOUTH}`,
  ),
};

const foundry = {
  EDGE: prop(20, "#4a2c30 M-14 0V-70H14V0Z", "#a8762a M-14-58L14-70V-52L-14-40Z"),
  POST: prop(
    12,
    "#2b1a24 M-3 0V-72H-5V-77H5V-72H3V0Z",
    "#ff7a2e M-4-77Q-10-88 2-100Q1-90 7-86L4-77Z",
    "#ffe08a M-2-77L0-88L3-77Z",
  ),
  SMALL: prop(
    70,
    "#2b1a24 M-68 0L-50-38L-22-30L-4-62L30-44L44-20L68 0Z",
    "#ff7a2e M-4-62L2-34L-14-14L8-30L22 0L10-36Z",
  ),
  TALL: prop(
    22,
    "#2b1a24 M-20 0V-22L-8-16L-5-96H5L8-30H12V-52H17V-30H21V0Z",
    "#b8452a M5-96L8-30V0H5L3-96ZM-5.3-88h10.6v5h-10.6ZM-6-74h12v5h-12Z",
    "#ffb347 M-17-10h4v5h-4Zm7 0h4v5h-4Zm21 0h4v5h-4Z",
  ),
  LARGE: prop(
    46,
    `#3d222c ${oval(0, -52, 40)}M-36 0V-44H-31V0ZM31 0V-44H36V0ZM-3 0V-20H3V0Z`,
    "#a03c28 M40-52A40 40 0 0 1-30-26Q26-16 40-52Z",
    "#e0a52e M-43-56H43v2.5H-43Z",
  ),
  LANDMARK: prop(
    56,
    "#2b1a24 M-52 0V-24H-42V-58Q-35-68-28-58V-24H-18L-12-62L-7-70V-92H-3V-98H3V-92H7V-70L12-62L18-30H34V0ZM7-88L54-8V0H50L7-78ZM-36-62V-80H-7v4H-32V-62Z",
    "#8f3424 M12-62L18-30H12L8-62ZM-15-46H15v2H-15ZM-42-44h14v2h-14Z",
    "#ffb347 M-6 0V-16Q0-24 6-16V0ZM-46-16h20v3h-20Z",
  ),
  MONUMENT: prop(
    48,
    `#7a3a3c ${oval(-4, -76, 22, 11)}${oval(14, -87, 26, 12)}`,
    "#3d222c M-42 0Q-18-40-25-72H25Q18-40 42 0Z",
    "#a03c28 M42 0Q18-40 25-72H17Q11-38 26 0Z",
    `#ffb347 ${times(7, (i) => `M${i * 10 - 33} 0l3-7l3 7Z`)}`,
  ),
  SPAN: prop(
    82,
    "#2b1a24 M-78 0V-96H78V0H70V-76H-70V0Z",
    `#b8452a 1.6 M-70-78${times(7, () => "l10-16l10 16")}`,
    "#6e4a48 M-82-100H82v6H-82Z",
    "#ffb347 M-46-76h12v2h-12ZM34-76h12v2H34Z",
  ),
  PORTAL: prop(
    130,
    `#33202a ${MOUTH}H130V-76L86-58V-76L42-58V-76L-2-58V-76L-46-58V-76L-90-58V-98H-100V-58H-110V-92H-120V-58H-130V0Z`,
    `#ff8a3a ${times(8, (i) => `M${(i < 4 ? -120 : -10) + i * 17}-22v-24h11v24Z`)}`,
    `#e0a52e 4 ${MOUTH}`,
  ),
};

/** @type {Record<string, Record<string, Prop>>} */
export const THEME_PROPS = { harbour, dunes, glacier, shrine, orbit, foundry };
