/**
 * The runner's skeleton, posed. Lengths are centimetres on a person 175 tall: x to their right, y up,
 * and z the way they run. The keyframes are one leg of a sprint, from touch-down to touch-down.
 */

const THIGH = 44;
const SHIN = 43;
const FOOT = 19;
const SPINE = 47;
const UPPER_ARM = 28;
const FOREARM = 28;
const HIP_WIDTH = 8.2; // from the middle
const SHOULDER_WIDTH = 18;
const RADIANS = Math.PI / 180;

// Degrees: the thigh forwards from hanging, the knee from straight, and the toes down from square.
const THIGH_KEYS = [24, -4, -30, -28, -6, 34, 64, 50];
const KNEE_KEYS = [20, 40, 16, 70, 122, 130, 92, 40];
const ANKLE_KEYS = [4, -14, 30, 34, 22, 8, 0, 0];

/** @typedef {{x: number, y: number, z: number}} Joint */
/** @typedef {{phase: number, effort: number, crouch: number, stumble: number, cheer: number}} Gait */

const joint = () => ({ x: 0, y: 0, z: 0 });
const half = (/** @type {number} */ side) => ({
  side,
  hip: joint(),
  knee: joint(),
  ankle: joint(),
  toe: joint(),
  shoulder: joint(),
  elbow: joint(),
  hand: joint(),
  sole: 0, // 1 when the sole faces the ground, and 0 when it faces backwards
});

/** @typedef {ReturnType<typeof half>} Half */

// One skeleton, posed again for each drawing, so that a frame leaves nothing to collect.
export const skeleton = { pelvis: joint(), neck: joint(), head: joint(), left: half(-1), right: half(1) };

/** A smooth loop through the keys (Catmull-Rom). @param {number[]} keys @param {number} phase */
function sample(keys, phase) {
  const position = (((phase % 1) + 1) % 1) * keys.length;
  const i = Math.floor(position);
  const t = position - i;
  const a = keys[(i + keys.length - 1) % keys.length];
  const b = keys[i % keys.length];
  const c = keys[(i + 1) % keys.length];
  const d = keys[(i + 2) % keys.length];
  return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
}

/** Put `end` at the end of a bone swung forwards from hanging, and moved sideways.
 * @param {Joint} end @param {Joint} start @param {number} length @param {number} degrees @param {number} sideways */
function swing(end, start, length, degrees, sideways) {
  end.x = start.x + sideways;
  end.y = start.y - length * Math.cos(degrees * RADIANS);
  end.z = start.z + length * Math.sin(degrees * RADIANS);
}

/** @param {Half} leg @param {number} phase @param {Gait} gait */
function poseLeg(leg, phase, { effort, crouch, stumble }) {
  const { side } = leg;
  const stretch = effort * (1 - 0.25 * stumble);
  const set = crouch * (1 - effort);
  const eased = side > 0 ? 1 - effort - set : 0; // at rest the weight is on the left leg
  const thigh = sample(THIGH_KEYS, phase) * stretch + 14 * eased + set * (side < 0 ? 52 : 24);
  const shin = thigh - sample(KNEE_KEYS, phase) * stretch - 24 * eased - set * (side < 0 ? 72 : 78);
  const foot = shin + 78 - sample(ANKLE_KEYS, phase) * stretch;
  const stance = side * (1.5 * (1 - effort) + 6 * eased + 4 * stumble);
  swing(leg.hip, skeleton.pelvis, 0, 0, side * HIP_WIDTH);
  swing(leg.knee, leg.hip, THIGH, thigh, stance - side * effort * (1.2 - thigh / 40));
  swing(leg.ankle, leg.knee, SHIN, shin, stance * 0.6 - side * effort * 2.2);
  swing(leg.toe, leg.ankle, FOOT, foot, side * 1.5);
  leg.sole = Math.sin(foot * RADIANS);
}

/** At rest the hands are on the hips. @param {Half} arm @param {number} phase @param {Gait} gait */
function poseArm(arm, phase, { effort, crouch, stumble, cheer }) {
  const { side } = arm;
  const forwards = -Math.cos((phase - 0.8) * 2 * Math.PI) * effort + crouch * (1 - effort) * side * 0.8;
  const bent = Math.max(effort, crouch) * (1 - cheer);
  const rest = 1 - cheer - bent;
  const upper = (forwards * 52 - 24) * bent - 30 * rest + 158 * cheer;
  const elbow = (96 + forwards * 4) * bent + 76 * rest + 14 * cheer;
  const flail = stumble * (12 + 7 * Math.sin(phase * 2 * Math.PI));
  const elbowOut = (8 - forwards * 2) * bent + 16 * rest + 12 * cheer + flail;
  const handOut = -(3 + forwards * 7) * bent - 17 * rest + 7 * cheer + flail;
  swing(arm.shoulder, skeleton.neck, 6.5 + forwards * 1.2, 0, side * SHOULDER_WIDTH);
  arm.shoulder.z += forwards * 5;
  swing(arm.elbow, arm.shoulder, UPPER_ARM - flail * 0.4 - rest * 3, upper, side * elbowOut);
  swing(arm.hand, arm.elbow, FOREARM, upper + elbow, side * handOut);
}

/** @param {Gait} gait while standing, the phase is of one slow breath */
export function pose(gait) {
  const { phase, effort, crouch, stumble, cheer } = gait;
  const { pelvis, neck, head, left, right } = skeleton;
  const set = crouch * (1 - effort);
  const rest = 1 - effort - set;
  const sway = Math.sin((phase + 0.12) * 2 * Math.PI); // 1 when the weight is on the left foot
  const bounce = -Math.cos((phase - 0.12) * 4 * Math.PI) * 3.4 * effort;
  const stoop = (effort * 15 + crouch * 52 + stumble * 16) * (1 - cheer);
  pelvis.x = -sway * 1.4 * effort - (3 + sway * 0.6) * rest;
  pelvis.y = 91 - effort * 1.5 + bounce - set * 15 - stumble * 3;
  swing(neck, pelvis, SPINE + sway * rest * 0.7, 180 - stoop, sway * effort * (0.4 + stumble * 5) + 3 * rest);
  swing(head, neck, 16.5, 180 - stoop * 0.7, -rest);
  poseLeg(left, phase, gait);
  poseLeg(right, phase + 0.5, gait);
  poseArm(left, phase, gait);
  poseArm(right, phase + 0.5, gait);
}
