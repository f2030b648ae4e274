// What the page says before the game has started.

export default {
  "boot.loading": { en: "Loading…", ja: "読み込み中…" },
  "boot.overdue": { en: "Taking too long? Load again", ja: "時間がかかっていますか？ 再読み込み" },
  "boot.failed": {
    en: "Lockline could not start. Check your connection and try again.",
    ja: "Lockline を起動できませんでした。接続を確認して、もう一度お試しください。",
  },
  "boot.no_wasm": {
    en: "Lockline needs WebAssembly, which this browser lacks or has turned off.",
    ja: "Lockline には WebAssembly が必要ですが、このブラウザーでは使えません。",
  },
  "boot.retry": { en: "Try again", ja: "もう一度試す" },
};
