// The title screen.

export default {
  "title.time-attack": {
    en: "Turbo burns while you hold a straight line. Steer less, finish sooner.",
    ja: "まっすぐ走るとターボ。ハンドルを減らしてタイムを削れ。",
  },
  "title.laser-run": {
    en: "Steer to lock on. Fire a volley. Every hit is speed.",
    ja: "狙ってロックオン、一斉発射。命中がスピードになる。",
  },
  "title.campaign": { en: "Campaign", ja: "キャンペーン" },
  "title.daily": { en: "Daily course", ja: "今日のコース" },
  "title.courses": { en: "Courses", ja: "みんなのコース" },
  "title.editor": { en: "Make a course", ja: "コースを作る" },
  "title.live": { en: "Live race", ja: "ライブレース" },
  "title.lab": { en: "Laser Lab", ja: "レーザーラボ" },
  "title.player": { en: "Your medals and records", ja: "メダルと記録" },
  "title.open_file": { en: "Open a run file", ja: "走行ファイルを開く" },
};
