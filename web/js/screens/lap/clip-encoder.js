// Turns an excerpt of the replay into a video file. Each frame is drawn and then handed to the browser's
// encoder, with no clock involved, so a slow device takes longer and makes the same clip.

import { registerAacEncoder } from "@mediabunny/aac-encoder";
import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import { ask } from "../../engine/engine.js";
import { renderSound, SOUND } from "./clip-sound.js";

/**
 * @typedef {{video: import("mediabunny").VideoCodec, audio: import("mediabunny").AudioCodec | null}} Codecs
 * @typedef {object} Job
 * @property {import("./clip-picture.js").ClipPicture} picture
 * @property {Game.Excerpt} excerpt
 * @property {Codecs} codecs
 * @property {(share: number) => void} onProgress
 * @property {AbortSignal} signal
 */

const LONGER_SIDE = 1280; // pixels, in either shape
const H264_LEVEL = "20"; // 3.2, in a codec string's last two digits: the least that allows 1280×720 at 60 frames

// Firefox, and Chromium on Linux, have no AAC encoder, and some sites refuse an MP4 with any other sound.
registerAacEncoder();

/**
 * The codecs that most chat apps play, of those that this browser can encode.
 * @returns {Promise<Codecs | null>} null if it can encode no video
 */
export async function chooseCodecs() {
  const video = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], {
    width: LONGER_SIDE,
    height: LONGER_SIDE,
  });
  const audio = await getFirstEncodableAudioCodec([video === "avc" ? "aac" : "opus"], SOUND);
  return video && { video, audio };
}

/**
 * Encodes again, more coarsely, for as long as the file comes out too large.
 * @param {Job} job
 * @param {string} name without its ending
 */
export async function encodeClip(job, name) {
  /** @type {Promise<AudioBuffer> | null} */
  let sound = null;
  for (let attempt = 0; ; attempt++) {
    const plan = ask("clip.plan", { ...job.excerpt, attempt });
    if (job.codecs.audio) sound ??= renderSound(job.excerpt, plan.frames / plan.frame_rate, job.signal);
    // With its index at the front, an MP4 plays while it is still arriving.
    const format =
      job.codecs.video === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
    const output = new Output({ format, target: new BufferTarget() });
    try {
      await write(output, job, plan, sound);
    } finally {
      if (output.state === "started") await output.cancel();
    }
    job.signal.throwIfAborted();
    const { buffer } = output.target;
    if (buffer && buffer.byteLength < plan.most_bytes)
      return new File([buffer], name + format.fileExtension, { type: format.mimeType });
  }
}

/**
 * Leaves the output unfinished once its pictures alone are too large.
 * @param {Output} output
 * @param {Job} job
 * @param {Game.VideoPlan} plan
 * @param {Promise<AudioBuffer> | null} sound
 */
async function write(output, { picture, excerpt, codecs, onProgress, signal }, plan, sound) {
  let bytes = 0;
  const video = new CanvasSource(picture.canvas, {
    codec: codecs.video,
    quality: new Quality({ bitrate: plan.video_bitrate }),
    // Mediabunny chooses a level from the size alone, and Firefox writes the level that it is given.
    onEncoderConfig(config) {
      if (codecs.video === "avc") config.codec = config.codec.slice(0, -2) + H264_LEVEL;
    },
    onEncodedPacket: ({ byteLength }) => (bytes += byteLength),
  });
  const quality = new Quality({ bitrate: plan.audio_bitrate });
  const audio = codecs.audio && new AudioBufferSource({ codec: codecs.audio, quality });
  output.addVideoTrack(video, { frameRate: plan.frame_rate });
  if (audio) output.addAudioTrack(audio);
  await output.start();
  for (let frame = 0; frame < plan.frames; frame++) {
    signal.throwIfAborted();
    if (bytes >= plan.most_bytes) return;
    picture.draw(excerpt.start + frame * plan.frame_ticks, plan.scale);
    await video.add(frame / plan.frame_rate, 1 / plan.frame_rate);
    onProgress(frame / plan.frames);
    await nextTask();
  }
  if (audio && sound) await audio.add(await sound);
  await output.finalize();
}

/** Lets the page draw and hear Cancel. A timer would do, but a hidden tab slows timers to one a second. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
