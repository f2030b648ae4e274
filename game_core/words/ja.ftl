### Japanese. The keys and sections follow en.ftl.

## This language's own name, as Settings lists it

language-name = 日本語

## Before the game has started

boot-loading = 読み込み中…
boot-to_beat = 目標タイム
boot-overdue = 時間がかかっていますか？ 再読み込み
boot-failed = Lockline を起動できませんでした。接続を確認して、もう一度お試しください。
boot-no_wasm = Lockline には WebAssembly が必要ですが、このブラウザーでは使えません。
boot-retry = もう一度試す

## Words that many screens share

back = 戻る
copy = コピー
copied = コピーしました。
copy_failed = コピーできませんでした。手動でコピーしてください。
more = その他
close = 閉じる
home = タイトルへ
retry = もう一度試す
save = 保存
start = スタート
settings = 設定
mute = ミュート
fullscreen = 全画面
fullscreen-refused = 全画面にするには、クリック・タップ・キー操作のいずれかが必要です。
failure-heading = コースアウト
mode = モード
mode-time-attack = タイムアタック
mode-laser-run = レーザーラン
hud-turbo = ターボ
hud-go = GO
hud-finish = ゴール
hud-speed_unit = km/h
hud-fire = 撃て
hud-slowed = 減速中
medal-none = メダルなし
medal-bronze = ブロンズ
medal-silver = シルバー
medal-gold = ゴールド
medal-ace = エース
medal-won = ✓ 獲得
medal-working = このコースのメダルを計算中です。すぐに走れます。
medal-provisional = 暫定タイムです。獲得したメダルは残ります。
name-guest = ゲスト
name-change = 名前を変える
name-label = ランキングに表示される名前
link-course = リンクをコピー
link-lap = 走りのリンクをコピー
link-copied = リンクをコピーしました。友だちに送ろう！
link-copied_only_here = リンクをコピーしました。このコンピューターでしか開けません。
link-message_only_here = コピーしました。リンクはこのコンピューターでしか開けません。
link-only_here = このリンクはこのコンピューターでしか開けません。
link-which_course = どのコースですか？
link-unclear = リンクの後ろの文字は、コースの続きかもしれません。開きたいコースを選んでください。
link-heading = リンク
link-copy_by_hand = コピーして友だちに送ってください
link-paste_in_address_bar = itch.io はほかのサイトからのリンクを通さないため、アドレスバーに貼り付けて開いてもらってください。
link-not_kept = リンクをコピーしましたが、サーバーに届きません。走りを残すため、一度リンクを開いてください。
storage-trouble = ブラウザーの保存領域が使えないか、いっぱいです。遊べますが、名前・ベスト・設定・下書き・未送信の走りは、ページを閉じると残りません。
loading = 読み込み中…
page-previous = 前のページ
page-next = 次のページ
report-player = この名前を報告
report-course = このコースを報告
report-run = この走りを報告
report-event = このイベントを報告
report-reason = 何が問題ですか？
report-send = 報告する
report-sent = ありがとうございます。管理者に届きます。

## The title screen

title-time-attack = まっすぐ走るとターボ。ハンドルを減らしてタイムを削れ。
title-laser-run = 狙ってロックオン、一斉発射。命中がスピードになる。
title-campaign = キャンペーン
title-daily = 今日のコース
title-courses = みんなのコース
title-editor = コースを作る
title-live = ライブレース
title-lab = レーザーラボ
title-player = メダルと記録
title-open_file = 走行ファイルを開く
title-resume = 「{ $name }」から続ける

## A course: ready, racing, results and replays

course-untitled = { $length } 桁のコース
course-daily = { $date }のコース
course-favourite = お気に入り
course-remix_of = アレンジ元:{" "}
course-first_published = 最初の公開:{" "}
course-first_published_by = 最初に公開した人:{" "}
course-author_time = 作者のタイム
course-author_beaten = 突破 { $gap }
course-past_daily = このコースの日は終わりました。これから走っても連続記録にはなりません。
course-daily_ending = 日付が変わりました。UTC の 0 時 { $minutes } 分までは、このコースの走りも連続記録になります。
course-todays = 今日のコース
course-remix = アレンジ
course-ship = { $name }（{ $letter }）：{ $idea }
course-ships_absent = ガンシップ（{ $letters }）は{ $mode }では出ません。レーザーランで戦えます。
best-lap = 自己ベスト
best-splits = 区間ベスト合計
board-heading = ランキング
board-loading = ランキングを読み込み中…
board-failed = ランキングを読み込めませんでした。{ $cause }
board-page_failed = { $page } ページ目を読み込めませんでした。{ $cause }
board-stale = ランキングが最新でない可能性があります。{ $cause }
board-empty = まだ記録がありません。一番乗りを狙おう。
board-empty_week = 今週の記録はまだありません。最初のタイムを出しましょう。
board-no_programs = このランキングにはまだプログラムの記録がありません。
board-views = ランキングの種類
board-all_time = 全期間
board-week = 今週
board-week_ends = { $when } にリセットされます。
board-programs = プログラム
board-about_programs = コードが操作した走りです。人の記録とは別に順位がつきます。
board-by_program = プログラム
board-watch = { $name } の走りを見る
board-race = { $name } のゴーストと走る
ghost-heading = 一緒に走るゴースト
ghost-best = 自己ベスト
ghost-previous_best = 前の自己ベスト
ghost-author = 作者
ghost-above = ひとつ上の人
ghost-record = 最速記録
ghost-pace = お手本
ghost-field = ペースの近い集団
ghost-medal = 次のメダル
ghost-bronze = ブロンズランナー
ghost-silver = シルバーランナー
ghost-gold = ゴールドランナー
ghost-ace = エースランナー
ghost-picked = 選んだ走り
ghost-gap = 差の基準
ghost-sets_gap = タイム差はこのゴーストが基準です。
ghost-drop = ゴーストを外す: { $name }
ghost-loading = 読み込み中…
ghost-retrying = まだ読み込めていません。再試行中です。{ $cause }
ghost-left_out = 一緒には走りません。{ $cause }
ghost-not_raced = ゴーストを読み込めませんでした。{ $cause }
ghost-other_board = その走りはコース・モード・ルールのいずれかが異なります。
ghost-too_many = 一緒に走れるゴーストは { $limit } 体までです。
lesson-accelerate = 押し続けて走る
lesson-steer = カーブに合わせて曲がろう
lesson-lift = 急カーブでは減速しよう
lesson-lock = 照準をドローンに重ねてロック
lesson-fire = 発射！当てるほど加速
lesson-turbo = まっすぐ走るとターボがかかる
lesson-ship = ガンシップがいると減速。全ポイントを撃ち落とそう
lesson-dodge = マークされたレーンから逃げよう
lesson-hatches = ロックをためて、ハッチが開く瞬間に撃とう
lesson-shield = シールドの正面から撃つとレーザーが回り込む
lesson-follow = 撃つたびにシールドが動く。正面へ追いかけよう
lesson-lead = 着弾は少し後。ハッチが開く直前に撃とう
lesson-now = 今だ、発射！
race-pause = 一時停止
race-paused = 一時停止中
race-paused_is_practice = 一時停止した走りは練習扱いになり、登録されません。
race-resume = 再開
race-restart = やり直す
race-again = もう一回
race-quit = 走りをやめる
race-timed_out = 1 回の走行は 10 分までです。
results-announce = タイムは { $time } 秒。
results-first = 初完走
results-new_best = 自己ベスト更新 { $gap }
results-behind = 自己ベストまで { $gap }
results-finished = 完走
results-won = { $name } に { $gap } 秒差で勝ち
results-lost = { $name } に { $gap } 秒差で負け
results-tied = { $name } と同着
results-practice = 練習
results-paused = 一時停止したため練習扱いです。登録されていません。
results-slow = ゲームが実時間より遅れたため練習扱いです。登録されていません。
results-sending = 送信中…
results-rank = { $total } 人中 { $rank } 位
results-waiting = 走りは保存済みで、後で送信します。{ $cause }
results-refused = サーバーがこの走りを受け付けませんでした。{ $cause }
results-unranked_copy = 保存しましたが順位はつきません。操作が他のプレイヤーかお手本の走りと一致しています。メダルは有効です。
results-unranked_program =
    { $program ->
        [moderator] 管理者がこの走りをプログラム部門に移したため、自己ベストにはなりません。
       *[presses] この走りはプログラム部門に入りました。1/60秒だけの入力が35秒以内に100回以上あり、人の手では出せない回数だからです。手で操作した場合は、走りのリンクをサーバーの管理者に送ると戻してもらえます。
    }
results-unranked_hidden = 保存しましたが順位はつきません。管理者がこのプレイヤーか走りを非表示にしています。
results-unranked_assisted = アシストありの走りなので、ランキングには載りません。メダルは有効です。
results-next = 次のコース
results-details = 分析とランキング
results-review = ふり返り
results-to_medal = { $medal }まであと { $gap } 秒
results-to_record = 最速記録まであと { $gap } 秒
results-all_medals = このコースのメダルはすべて獲得済み。
results-good_enough = タイムは十分。次は止めずに走ろう。
results-save = 走行ファイルを保存
review-against = { $name } との差 { $gap }
review-chart = 走行中のゴーストとの差。上がるほど遅れています。
review-gained = ▼ リード（最大 { $gap }）
review-level = 最後まで差なし
review-lost = ▲ 遅れ（最大 { $gap }）
practice-open = 練習
practice-heading = コーナー練習
practice-left = { $number } ↰ 左
practice-right = { $number } ↱ 右
watch-play = 再生
watch-speed = 速度 { $rate }×
watch-position = 再生位置
watch-tick_back = 1 ティック戻る
watch-tick_on = 1 ティック進む
watch-inputs = この走りの入力：左、右、アクセル、発射
watch-open = リプレイと動画
watch-linked = 友だちの走り
watch-own = 自分の走り
link-copy_message = このメッセージをコピーしてください
clip-heading = 動画を作る
clip-not_fetched = 初めて動画を作るときは小さなダウンロードが必要ですが、取得できませんでした。オンラインにしてから再読み込みしてください。
clip-reload = 再読み込み
clip-unsupported = このブラウザーでは動画を作れません。新しい Chrome、Edge、Safari、またはパソコン版 Firefox でリプレイを開いてください。
clip-insecure = 動画を作れるのは https:// のページと localhost だけです。走行ファイルを保存して、そちらで開いてください。
clip-preview = 動画のプレビュー
clip-shape = 向き
clip-landscape = 横長
clip-portrait = 縦長
clip-excerpt = 使う区間
clip-volley = 最大の斉射
clip-ship = ガンシップ撃破
clip-finish = ゴール
clip-whole = 全体
clip-start = 開始
clip-end = 終了
clip-seconds = { $seconds } 秒
clip-ghosts = 動画に入れるゴースト
clip-summary = { $seconds } 秒、10 MB 未満
clip-opus = このブラウザーの音声は Opus 形式で、一部のアプリでは再生できません。
clip-silent = このブラウザーでは音声を付けられないため、無音になります。
clip-save = 動画を保存
clip-working = 動画を作っています…
clip-cancel = 中止
clip-cancelled = 中止しました。何も保存していません。
clip-saved = { $name }（{ $megabytes } MB）を保存しました。
clip-again = もう一度保存
clip-share = 共有
watch-race = この走りに挑む
results-best_rank = 自己ベストは { $total } 人中 { $rank } 位

## What the coach says after a lap

advice-none = このゴーストに対して直す点はありません。もっと速い相手を選ぼう。
advice-in_left = 第 { $number } コーナー（左）
advice-in_right = 第 { $number } コーナー（右）
advice-on_straight = 直線
advice-on_first_straight = 最初の直線
advice-after_corner = 第 { $number } コーナー後の直線
advice-late_start = スタートで出遅れ（約 { $cost } 秒）。カウントダウン中からアクセルを押しておこう。
advice-steered = { $where }でハンドルを切りすぎ（約 { $cost } 秒）。早めに離してターボを保とう。
advice-lifted = { $where }でアクセルを緩めすぎ（約 { $cost } 秒）。もっと長く踏み続けよう。
advice-ran_wide = { $where }でアウト側にコースアウト（約 { $cost } 秒）。早めにイン側へ寄ろう。
advice-cut_inside = { $where }でイン側にコースアウト（約 { $cost } 秒）。ハンドルは遅めに、控えめに切ろう。
advice-left_road = { $where }でコースアウト（約 { $cost } 秒）。縁石の手前でハンドルを離そう。
advice-boost = { $where }でブースト不足（約 { $cost } 秒）。ロックを増やしてから撃とう。
advice-never_fired = ロックしたのに一度も撃っていません。ロック中に発射しよう。命中するたびに加速します。
advice-never_locked = ドローンを一機もロックしていません。マゼンタのレーンを走ってロックし、発射して加速しよう。
advice-unfired_locks = { $where }でブースト不足（約 { $cost } 秒）。撃たずに終わったロックがあります。リングが消える前に撃とう。
advice-few_locks = { $where }でブースト不足（約 { $cost } 秒）。ゴーストはもっと多くロックしています。マゼンタのレーンをたどろう。
advice-hit_barrier = { $where }でバリアに衝突（約 { $cost } 秒）。先を見て、早めにレーンを選ぼう。
advice-missed_pad = { $where }でブーストパッドを逃しました（約 { $cost } 秒）。早めに合わせて、最後まで踏もう。
advice-on_sand = { $where }で砂地を走って減速（約 { $cost } 秒）。隣のレーンのほうが速く走れます。
advice-take_ramp = { $where }でゴーストはジャンプ台を使いました（約 { $cost } 秒）。同じ所で跳んでみよう。
advice-take_sand = { $where }でゴーストは砂地を走りました（約 { $cost } 秒）。滑りにくいので、そのラインを試そう。
advice-leave_pad = { $where }のブーストパッドは逆効果（約 { $cost } 秒）。ゴーストは踏まずに走りました。
advice-leave_ramp = { $where }のジャンプ台は逆効果（約 { $cost } 秒）。ゴーストは跳ばずに走りました。
advice-ship_lived = { $where }でガンシップの撃破に遅れ（約 { $cost } 秒）。チャンスのたびにフルロックで撃とう。
advice-shielded = { $where }でレーザーがシールドに防がれた（約 { $cost } 秒）。シールドの正面から撃つと回り込む。
advice-shut_out = { $where }でレーザーが閉じたハッチに防がれた（約 { $cost } 秒）。ハッチが開く直前に撃とう。
advice-struck = { $where }でガンシップの攻撃に被弾（約 { $cost } 秒）。レーンがマークされたらすぐ離れよう。
advice-slower = 目立つミスはないまま { $cost } 秒の遅れ。このゴーストのリプレイでラインを見てみよう。

## ジャーニー

journey = ジャーニー
journey-pitch = 5ステージ、4つの分岐、時計はひとつ
journey-fixed = オリジナル
journey-today = 今日の旅
journey-loading = 今日のジャーニーを準備しています…
journey-new_day = 日付が変わり、新しいジャーニーになりました。
journey-rules = 時間切れになる前に、次のチェックポイントへ。分岐では、進みたい道の側を走ります。
journey-gentler = やさしい
journey-harder = むずかしい
journey-seen = ジャーニーの地図。{ $stages } ステージのうち { $seen } ステージを訪れました。
journey-km = { $km } km
journey-left = 残り { $time } 秒
journey-best = 自己ベスト：{ $reach }
journey-new_best = 自己ベスト更新
journey-time_up = タイムアップ
journey-stage = ステージ { $stage }・{ $place }
journey-to_go = { $where }。ゴールまであと { $distance }。
journey-whole_way = { $distance } を完走。エンディング { $number }（全 5 種）。
journey-board_empty = まだ記録がありません。最初の旅人になりましょう。
journey-copied = Lockline ジャーニー
journey-copied_day = Lockline ジャーニー（{ $date }）
journey-endings = エンディング
journey-unwon = 結末 { $number }
journey-ending-home = わが家
journey-story-home = ガンシップを振り切ると、道は見慣れた扉の前で終わっていた。誰かが明かりをつけておいてくれた。夕飯はまだ温かい。
journey-ending-campfire = たき火
journey-story-campfire = ガンシップの先で、旅人たちが火のそばを空けてくれた。道が開くのを何週間も待っていた彼らは、同じ話を二度もせがんだ。
journey-ending-train = 最終列車
journey-story-train = ガンシップをあとに、動き出した最終列車へ飛び乗った。車掌はあなたの靴をちらりと見て、切符のことは聞かなかった。
journey-ending-festival = 祭りの夜
journey-story-festival = あのガンシップを抜けた者は、何年もいなかった。町はとっておきの花火を残らず打ち上げ、あなたはその間ずっと眠っていた。
journey-ending-stars = 星の海
journey-story-stars = 旗艦の向こうで道は空へ傾き、そこで途切れていた。速すぎて、もう止まれない。今夜は星がひとつ多い。
hud-stage = ステージ

## The campaign's, the daily course's and a player's pages

card-record = 最速
card-best = ベスト
card-time = タイム
campaign-heading = キャンペーン
campaign-classic = クラシックカップ
campaign-classic_note = 仕掛けのない道。ライン取りがすべてです。
campaign-won = メダル { $won } / { $of }
daily-heading = 今日のコース
daily-race = 今日のコースを走る
daily-changes = コースは UTC の 0 時（日本時間 9 時）に替わります。
daily-streak = { $days } 日連続
daily-no_streak = 今日完走して連続記録を始めよう。
daily-copy = 結果をコピー
daily-result = Lockline { $date }のコース
daily-past = これまでのコース
daily-players = { $players } 人
daily-first_day = 今日が初日です。
player-medals = メダル
player-records = 記録
player-no_records = まだ記録がありません。
player-note = { $mode }・{ $rank } 位
player-offline = サーバーに接続できないため、この端末にある記録を表示しています。

## The campaign's cups and courses, by their ids in game_core/campaign/cups.py

campaign-course-causeway = コーズウェイ
campaign-course-causeway-idea = 最終コーナー以外は全開で。
campaign-cup-harbour = ハーバーカップ
campaign-cup-harbour-idea = パッドで加速、バリアで減速。先を見て走ろう。
campaign-course-green-light = グリーンライト
campaign-course-green-light-idea = パッドをたどろう。カーブが次のパッドへ運んでくれます。
campaign-course-first-contact = ファーストコンタクト
campaign-course-first-contact-idea = レーザーラン：ガンシップ出現！ 狙われたレーンから逃げ、ハッチが開いたら撃とう。
campaign-course-stepping-stones = 飛び石
campaign-course-stepping-stones-idea = 勢いが消える前に、パッドからパッドへ渡ろう。
campaign-course-bollards = 車止め
campaign-course-bollards-idea = バリアは一つ、やがて二つ。すき間の先にパッドがあります。
campaign-course-fools-gold = にせ金貨
campaign-course-fools-gold-idea = おとりのパッドに注意。その先に何があるかを見よう。
campaign-course-rush-hour = ラッシュアワー
campaign-course-rush-hour-idea = 勢いを保ったまま、混み合う道をすり抜けよう。
campaign-course-harbour-patrol = ハーバーパトロール
campaign-course-harbour-patrol-idea = レーザーラン：ピケットのハッチが開くまで、撃たずに待とう。
campaign-cup-foundry = ファウンドリーカップ
campaign-cup-foundry-idea = ジャンプ台。速いほど遠くへ飛べますが、空中では曲がれません。
campaign-course-lift-off = リフトオフ
campaign-course-lift-off-idea = パッド、ジャンプ台、そして空へ。次は壁を越えよう。
campaign-course-hurdles = ハードル
campaign-course-hurdles-idea = 六つの壁にジャンプ台は一つずつ。着地したらすぐ次へ。
campaign-course-corner-cutter = ショートカット
campaign-course-corner-cutter-idea = 空中なら流されません。ヘアピンは飛び越えよう。
campaign-course-look-before-you-leap = 跳ぶ前に見よ
campaign-course-look-before-you-leap-idea = 壁を越える台もあれば、パッドを飛び越すだけの台もあります。
campaign-course-blast-furnace = 溶鉱炉
campaign-course-blast-furnace-idea = 二重の壁を越えるには、パッドが二つ必要です。
campaign-course-heavy-metal = ヘビーメタル
campaign-course-heavy-metal-idea = レーザーラン：ブルワークのシールドの正面から撃てば、レーザーが回り込みます。
campaign-cup-dunes = デューンカップ
campaign-cup-dunes-idea = 砂は直線では重く、ヘアピンでは滑りを止めてくれます。
campaign-course-soft-shoulder = 砂の路肩
campaign-course-soft-shoulder-idea = 砂は避けよう。ただし、カーブに入るまで。
campaign-course-sand-trap = バンカー
campaign-course-sand-trap-idea = 三つのヘアピン。速いのは砂の上を通るラインです。
campaign-course-oasis = オアシス
campaign-course-oasis-idea = 砂漠をぬう一本の道。そこから外れないように。
campaign-course-sidewinder = サイドワインダー
campaign-course-sidewinder-idea = 右の砂から左の砂へ、体を振って渡ろう。
campaign-course-mirage = 蜃気楼
campaign-course-mirage-idea = 砂は飛び越すか、踏みしめるか。まぼろしのパッドにも注意。
campaign-course-dust-devil = つむじ風
campaign-course-dust-devil-idea = レーザーラン：スキマーのシールドは、撃つたびに動きます。追いかけよう。
campaign-cup-glacier = グレイシャーカップ
campaign-cup-glacier-idea = 氷の上では、曲がり始めも止まるのも遅れます。
campaign-course-first-frost = 初霜
campaign-course-first-frost-idea = 氷の手前でレーンを決めて、あとは滑るだけ。
campaign-course-curling = カーリング
campaign-course-curling-idea = ねらって、離して、ゲートの間へ滑りこもう。
campaign-course-black-ice = ブラックアイス
campaign-course-black-ice-idea = 凍ったコーナー。道より先に曲がり始めよう。
campaign-course-ski-jump = スキージャンプ
campaign-course-ski-jump-idea = 助走路は一面の氷。入る前に位置を合わせよう。
campaign-course-avalanche = なだれ
campaign-course-avalanche-idea = 氷でコーナーへ投げ出されたら、砂で踏みとどまろう。
campaign-course-cold-snap = 寒波
campaign-course-cold-snap-idea = レーザーラン：シャッターが開く直前に撃とう。レーザーは届くまで時間がかかります。
campaign-cup-orbit = オービットカップ
campaign-cup-orbit-idea = 細い道と、これまでに覚えたことのすべて。
campaign-course-airlock = エアロック
campaign-course-airlock-idea = 道が狭まっては広がります。早めに中央へ寄ろう。
campaign-course-tightrope = 綱渡り
campaign-course-tightrope-idea = 流される余地のないカーブ。小刻みに切って渡ろう。
campaign-course-docking = ドッキング
campaign-course-docking-idea = 広い道から飛んで、細い道に着地しよう。
campaign-course-event-horizon = 事象の地平線
campaign-course-event-horizon-idea = パッドの並ぶ二つの渦。どこまでなら欲張れる？
campaign-course-homecoming = ホームカミング
campaign-course-homecoming-idea = すべてのカップをめぐり、最後の大ジャンプでゴールへ。
campaign-course-last-stand = 最終決戦
campaign-course-last-stand-idea = レーザーラン：旗艦にはシールドもハッチもあり、逃げ道は 1 レーンだけ。
campaign-cup-dusk = ダスクカップ
campaign-cup-dusk-idea = ゆるやかなカーブ。ターボはハンドルを切っていない間だけ効きます。
campaign-course-first-light = ファーストライト
campaign-course-first-light-idea = 右と左に一度ずつ。流れに乗って、軽く切るだけで大丈夫。
campaign-course-sway = スウェイ
campaign-course-sway-idea = 次のカーブが流れを戻してくれるので、ほとんど切らずに走れます。
campaign-course-harbour-wall = ハーバーウォール
campaign-course-harbour-wall-idea = ゆるいカーブの間に急な折れ。イン側から入りましょう。
campaign-course-long-way-round = ロングウェイ
campaign-course-long-way-round-idea = どこまでも続くカーブ。小刻みに切るリズムをつかもう。
campaign-course-ribbon = リボン
campaign-course-ribbon-idea = 速いスラローム。入る位置が合えば、あとは流れのままに。
campaign-cup-neon = ネオンカップ
campaign-cup-neon-idea = ハンドルと同じ強さで外へ流されます。道幅をいっぱいに使おう。
campaign-course-three-waves = スリーウェーブ
campaign-course-three-waves-idea = 直線をはさんだ三つのうねり。手前でイン側へ移ろう。
campaign-course-needles = ニードル
campaign-course-needles-idea = 短く鋭いカーブの連続。位置さえ合えば全開で抜けられます。
campaign-course-twin-bridges = ツインブリッジ
campaign-course-twin-bridges-idea = カーブは二つで一組。合間にイン側へ戻ろう。
campaign-course-crescent = クレセント
campaign-course-crescent-idea = 二つの長いカーブ。切り続けて、外の縁石に触れないように。
campaign-course-undertow = アンダートウ
campaign-course-undertow-idea = 休みなく切り返す道。出口がそのまま次の入口です。
campaign-cup-midnight = ミッドナイトカップ
campaign-cup-midnight-idea = 途中で表情を変えるコーナー。出口まで読み切ろう。
campaign-course-chicane-row = シケイン通り
campaign-course-chicane-row-idea = 四つのシケイン。道より先に切り返そう。
campaign-course-slingshot = スリングショット
campaign-course-slingshot-idea = 奥でゆるくなるコーナー。入口をしのいだら早めに戻そう。
campaign-course-snail-shell = スネイルシェル
campaign-course-snail-shell-idea = 奥できつくなるコーナー。最後のために道幅を残そう。
campaign-course-halo = ヘイロー
campaign-course-halo-idea = グリップの限界ぎりぎりで、ぐるりと一周。
campaign-course-double-apex = ダブルエイペックス
campaign-course-double-apex-idea = ゆるんだと思ったら、もう一度きつくなります。
campaign-cup-storm = ストームカップ
campaign-cup-storm-idea = 全開では曲がれません。アクセルを離すタイミングを覚えよう。
campaign-course-hairpin = ヘアピン
campaign-course-hairpin-idea = 行って戻るヘアピン。アクセルはコーナーの手前で離そう。
campaign-course-feint = フェイント
campaign-course-feint-idea = 直前の逆カーブがイン側へ運んでくれます。逆らわないで。
campaign-course-fishhook = フィッシュフック
campaign-course-fishhook-idea = やさしい入口の先に、鋭い返しが待っています。
campaign-course-figure-eight = フィギュアエイト
campaign-course-figure-eight-idea = 二つのループ。曲がり切れるいちばん速いペースを探そう。
campaign-course-switchback = つづら折り
campaign-course-switchback-idea = 峠の三連ヘアピン。息をつけるのは一瞬だけ。
campaign-cup-aurora = オーロラカップ
campaign-cup-aurora-idea = 最も急なカーブの連続。出口の位置が次を決めます。
campaign-course-sawtooth = ソートゥース
campaign-course-sawtooth-idea = 端から端へ、リズムに乗って。
campaign-course-whiplash = ウィップラッシュ
campaign-course-whiplash-idea = つながった二連ヘアピン。立て直す直線はありません。
campaign-course-offbeat = オフビート
campaign-course-offbeat-idea = 長く、短く、また長く。つかんだリズムが崩されます。
campaign-course-maelstrom = メイルストローム
campaign-course-maelstrom-idea = 二つの大渦。アクセルを細かく刻んで回り切ろう。
campaign-course-lockline = ロックライン
campaign-course-lockline-idea = 休む場所のない最終コース。覚えたことのすべてを。

## Trophies, the finale and the credits

trophy-name = { $medal }トロフィー
trophy-none = トロフィー未獲得
trophy-rule = カップで獲得したメダルの上位 5 枚のうち、いちばん低いものがトロフィーになります。5 つのカップすべてで獲得するとフィナーレです。
trophy-goal = { $medal }トロフィーまで、あと { $lacking } コース
trophy-top = エーストロフィー。これより上はありません。
trophy-collect = 表彰式へ
trophy-continue = 次へ
trophy-next_cup = 次のカップ
finale = フィナーレ
finale-heading = キャンペーン制覇
finale-ahead = フィナーレはこの先
finale-total = 港から軌道まで、{ $courses } コースの合計タイムは { $time } 秒。
credits = クレジット
credits-running = 走りのルール
credits-running-text = プチコンの 1 画面レースゲーム PETIT RUN の講座「第6回 疑似3Dゲームを作ろう（レースゲーム編）」より。
credits-laser = レーザー
credits-laser-text = ベジェ曲線を使わずにレイフォース風の曲がるレーザーを作る記事より。
credits-python = ブラウザで動く Python
credits-python-text = Pyodide（MPL-2.0）
credits-typeface = 書体
credits-typeface-text = Oxanium（OFL）
credits-own = コード・コース・絵・音楽
credits-own-text = Lockline のオリジナル（MIT ライセンス）
credits-thanks = 走ってくれてありがとう。
credits-daily = 今日のコース
credits-build = コースを作る

## A Grand Prix, the campaign's ranking, and the chart of a player's laps

prix = グランプリ
prix-pitch = 全 { $races } コースを走り、4 体のメダルランナーとポイントを競おう
prix-of = { $cup } グランプリ
prix-race = 第 { $race } 戦（全 { $of } 戦）{ $name }
prix-next = 次は第 { $race } 戦
prix-rules = 順位ごとのポイントは { $points }。同点なら合計タイムで決まります。ゴール前なら何度でもやり直せます。最初に完走した走りが得点になり、通常の走りと同じく記録にも残ります。一時停止した走りは練習扱いで、そのレースは走り直しです。途中でやめても続きから再開できます。
prix-practice = 一時停止か処理の遅れがあったため、得点になりません。このレースをもう一度走ろう。
prix-place = { $place } 位
prix-place_heading = 順位
prix-who = ランナー
prix-you = あなた
prix-time = タイム
prix-total = 合計
prix-points = 得点
prix-finished = { $place }でゴール
prix-standings = 総合順位
prix-final = 最終結果
prix-champion = 総合優勝！
prix-overall = 総合 { $place }
prix-best = 最高 { $place }
prix-no_prize = 総合でランナーに勝つと、その色の翼がもらえます。
prix-prize = { $medal }ランナーに勝って、{ $medal }の翼を獲得。
prix-again = もう一度挑戦
prix-afresh = 最初からやり直す
prix-afresh_warning = ポイントを 0 に戻して、第 1 戦からやり直します。記録とメダルは残ります。
ranking-heading = 総合ランキング
ranking-rule = { $courses } コースのそれぞれで、{ $points } 点を順位で割った得点が入ります（{ $places } 位まで）。メダルランナーも順位に数えます。クラシックカップは対象外です。
ranking-unranked = まだ得点がありません。
ranking-courses = コース
attempts-heading = タイムの推移
attempts-none = 完走すると、ここにタイムのグラフが出ます。
attempts-summary = { $laps } 回目は { $last }、ベストは { $best }。
attempts-key = 上ほど速く、実線はその時点の自己ベストです。
attempts-lap = { $lap } 回目: { $time }

## The list of shared courses

browse-heading = みんなのコース
browse-make = コースを作る
browse-search = 検索、または数字やリンクを貼り付け
browse-sort = 並び順
browse-new = 新着
browse-popular = 人気
browse-length = 長さ
browse-race_typed = このコースを走る
browse-own = ゲーム内蔵のキャンペーンから
browse-empty = まだコースがありません。最初のコースを作ろう！
browse-no_match = 一致するコースはありません。
browse-open_link = このリンクを開く
browse-not_a_course = コースとしては走れません: { $cause }
browse-author = 作:{" "}
browse-figures = ・{ $length } 桁・{ $players } 人
browse-by = 作者の名前
browse-every_author = すべての作者
browse-filters = 絞り込み
browse-difficulty = 難易度
difficulty-easy = 初級
difficulty-medium = 中級
difficulty-hard = 上級
difficulty-expert = 超上級
browse-pieces = パーツ
browse-drones = ドローン
browse-gunships = ガンシップ
browse-plain = パーツなし
browse-own_mode = 作者のモード
browse-favourites = お気に入り
browse-favourite_named = { $title } をお気に入りに
browse-no_favourites = コースの星を押すと、ここに並びます。
browse-mine = 自分のコース
browse-none_of_mine = 公開しているコースはありません。
browse-none_shown = 一覧に表示されている自分のコースはありません。
browse-hidden = 次のコースは管理者によって非表示にされています。引き続き走れますが、コース名はほかの人には表示されません。
browse-edit = コースを編集
browse-edit_named = { $title } を編集
browse-edit_save = 保存
browse-edit_road = エディターで開く
browse-edited = コースを保存しました。
browse-take_down = 公開をやめる
browse-take_down_named = { $title } の公開をやめる
browse-take_down_warning = 「{ $title }」を一覧から外します。リンク、タイム、下書き、最初の作者としての表示は残り、あとでまた公開できます。
browse-taken_down = コースの公開をやめました。

## The course editor

edit-heading = コースエディター
edit-title = コース名
edit-strip = カーブ
edit-left = 左
edit-right = 右
edit-position = コース上の位置
edit-cursor = { $number } / { $length } 桁目: { $bend }
edit-past_finish = ゴールの先: ここに追加
edit-bend-1 = 左ヘアピン
edit-bend-2 = きつい左
edit-bend-3 = 左
edit-bend-4 = ゆるい左
edit-bend-5 = 直線
edit-bend-6 = ゆるい右
edit-bend-7 = 右
edit-bend-8 = きつい右
edit-bend-9 = 右ヘアピン
edit-section = { $first }〜{ $last } / { $length } 桁目を選択中
edit-lanes = レーン
edit-lane-left = 左レーン
edit-lane-centre = 中央レーン
edit-lane-right = 右レーン
edit-lane_empty = なし
edit-in_lane = { $lane }: { $pieces }。{ $place }
edit-pieces = パーツ
edit-tools = 道の編集
edit-scenery = 景色
edit-tool-pad = パッド
edit-tool-barrier = バリア
edit-tool-ramp = ジャンプ台
edit-tool-sand = 砂
edit-tool-ice = 氷
edit-tool-narrow = 狭い道
edit-tool-scouts = スカウト
edit-tool-weavers = ウィーバー
edit-tool-carrier = キャリア
edit-tool-picket = ピケット
edit-tool-bulwark = ブルワーク
edit-tool-skimmer = スキマー
edit-tool-shutter = シャッター
edit-tool-flagship = 旗艦
edit-tool-eraser = 消しゴム
edit-about-pad = 加速。楽なラインから外すと悩みどころに。
edit-about-barrier = 当たると減速。レーザーで壊せます。
edit-about-ramp = 何でも飛び越えます。空中は操作不可。
edit-about-sand = 少し減速しますが、滑りにくくなります。
edit-about-ice = ハンドルが遅れます。急カーブの前に。
edit-about-narrow = 道幅が減ります。急カーブで効きます。
edit-about-scouts = レーザーラン用。一列に並ぶ 4 機。
edit-about-weavers = レーザーラン用。左右に揺れる 4 機。
edit-about-carrier = レーザーラン用。3 ロックの大型機と護衛。
edit-about-picket = ハッチが開く瞬間に撃とう。
edit-about-bulwark = シールドの正面から撃とう。
edit-about-skimmer = 動くシールドを追いかけよう。
edit-about-shutter = ハッチが開く直前に撃とう。
edit-about-flagship = シールドとハッチ。安全なレーンは1本。
edit-gunship = ガンシップ（タイムアタックでは出ません）。{ $idea }
edit-about-eraser = レーンの中身、次に道幅いっぱいのパーツを消します。
edit-hint-bends-keyboard = ドラッグか ↑ ↓、1〜9 でカーブを描きます。レーンをクリックでパーツを配置。上の番号をドラッグで区間を選択。
edit-hint-bends-touch = 数字を上下にドラッグ。レーンをタップで配置。
edit-hint-bends-gamepad = ← → で移動。A でつかみ、↑ ↓ で曲げ、B で離します。X で区間を選択、LT で元に戻します。
edit-hint-lanes-keyboard = 矢印で移動、Shift で選択。Space かパーツの文字で置く・外す。Delete で消去。
edit-hint-lanes-touch = 再タップで外します。番号をなぞって区間を選択。
edit-hint-lanes-gamepad = LB と RB でパーツを選び、A で置く・外す。X で区間を選択、LT で元に戻します。
edit-select = 選択
edit-copy = コピー
edit-paste = 貼り付け
edit-repeat = 繰り返し
edit-copied = { $length } 桁をコピーしました。カーソルの後ろに貼り付けられます。
edit-nothing_copied = まだ何もコピーしていません。区間を選択してコピーしてください。
scenery-harbour = 港
scenery-dunes = 砂丘
scenery-glacier = 氷河
scenery-shrine = 神社
scenery-orbit = 軌道
scenery-foundry = 製鉄所
edit-digits = 数字かリンク
edit-digits_example = 入力か貼り付け（例: 55pl 77xr 33）
edit-undo = 元に戻す
edit-redo = やり直す
edit-insert = 挿入
edit-delete = 削除
edit-mirror = 反転
edit-test_all = 最初から試走
edit-test_here = ここから試走
edit-test_kept = この走りは公開できます
edit-test_part = 公開できるのはスタートからの走りだけです
edit-test_paused = 一時停止や処理落ちのあった走りは公開できません
edit-test_program = プログラムの走りは公開できません
edit-test_assisted = コースは公開できます（アシストありの走りは付きません）
edit-publish = 公開
edit-publish_as = このコース名で、誰でも見つけられるようになります
edit-publish_description = 説明（任意）
edit-publish_lap = 自分の走り（{ $time }）をゴーストと目標タイムとして公開
edit-publish_no_lap = 走りがなくてもコースは公開できます。アシストなしでスタートから 1 周テスト走行すると、ゴーストと目標タイムとして付けられます。
edit-publish_drops_lap = モードを変えると、公開中の走りはこのコースから外れます。
edit-publish_opens = リンクは{ $mode }、景色「{ $scenery }」で開きます。
edit-published = 公開しました
edit-race = このコースを走る
edit-drafts = 下書き
edit-drafts_note = 編集したコースはすべて、このブラウザーの下書きに残ります。
edit-new = 新しいコース
edit-open_now = 編集中
edit-set_aside = 前のコースは「下書き」に残っています。
edit-discard = 捨てる
edit-discard_named = { $title } を捨てる
edit-discard_warning = 下書き「{ $title }」は元に戻せません。公開したコースは残ります。

## The Laser Lab

lab-title = レーザーラボ
lab-rule-plain = 一定旋回
lab-rule-plain-idea = いつも同じ角度で曲がる
lab-rule-near-gain = 近接ゲイン
lab-rule-near-gain-idea = 円の中では、どんどん鋭く曲がる
lab-ticks = ティック
lab-hits = { $lasers } 本中 { $hits } 本が { $ticks } ティックで命中
lab-flying = { $flying } 本が飛行中
lab-lost = { $lost } 本は当たらず消滅
lab-launcher = 発射台
lab-target = 標的
lab-fire = 発射
lab-pause = 停止
lab-play = 再生
lab-step = コマ送り
lab-slow = スロー
lab-reset = リセット
lab-hint-keyboard = 発射台や標的はドラッグか、選んで矢印キーで動かせます。
lab-hint-touch = 発射台や標的をドラッグ。タップした場所へ発射。
lab-hint-gamepad = A で発射台や標的をつかみ、B で離します。
lab-heading = 進行方向
lab-bearing = 標的の方向
lab-gained = 現在のゲイン
lab-speed = 速さ
lab-speed-value = { $value }
lab-turn = 旋回角
lab-turn-value = { $value } rad
lab-gain = ゲイン
lab-gain-value = ×{ $value }
lab-radius = 半径
lab-radius-value = { $value }
lab-beads = 弾の数
lab-beads-value = { $value } 個
lab-lasers = レーザー
lab-lasers-value = { $value } 本
lab-aim = 向き
lab-aim-value = { $value }°
lab-moving = 標的を動かす
lab-refused = リンクの { $name } は { $low }〜{ $high } の数にしてください（「{ $text }」は使えません）。{ $used } を使います。
lab-refused_whole = リンクの { $name } は { $low }〜{ $high } の整数にしてください（「{ $text }」は使えません）。{ $used } を使います。
lab-how = 曲線は計算しません。毎ティック:
lab-how-turn = 標的のほうへ、{ $turn } rad × 現在のゲインだけ曲がる。
lab-how-gain = 近接ゲインのみ: 標的から { $radius } 以内なら、ゲインを { $gain } 倍する。
lab-how-move = { $speed } 進んで弾を置く。最新の { $beads } 個がビームになる。
lab-why = 旋回角が一定だと円の大きさも一定なので、その内側の標的には届かず回り続けることがあります。ゲインはその円を渦巻きに縮めます。
lab-credit = レイフォース風の曲がるレーザーをベジェ曲線なしで作る、という記事の方法に基づいています。
lab-code = コード
lab-code_language = プログラミング言語
lab-code-javascript = 今の設定で動く1枚のページです。{ $file } として保存し、ブラウザーで開いてください。
lab-code-csharp = { $file } として保存します。レーザー本体はテスト済みの素の C# です。最後のクラスは Unity での表示用で、コンパイルは未確認です。
lab-code-gdscript = { $file } として保存し、Godot 4 の Node2D にアタッチします。構文は確認済みですが、実行は未確認です。
lab-code-python = { $file } として保存し、Lockline を入れた Python で実行します。各レーザーのティック数を表示し、600 は時間切れです。
lab-code_not_fetched = 初回は小さなダウンロードが必要ですが、取得できませんでした。オンラインにしてから再読み込みしてください。
lab-code_copied = コードをコピーしました。
lab-code_selected = コードを選択しました。手動でコピーしてください。

## The page at /code. Messages that begin with code- come with its script, and `backticks` mark code

title-code = ドライバーを書く
code-source = Python で書いたドライバー
code-own = 自分のドライバー
code-run = 実行
code-stop = 停止
code-tab_note = Esc のあと Tab でエディターから出ます。
code-ready = 「実行」を押すと、このドライバーの走りが見られます。
code-linked = リンクで届いたドライバーです。「実行」を押すまで動きません。自分のものは「ファイル」に残っています。
code-running = 実行中…
code-stopped = 停止しました。
code-line = { $line } 行目
code-tick = ティック { $tick }
code-last_attempt = 前回の走り
code-this_tick = この瞬間
code-reference = 早見表
code-printed = 出力
code-no_prints = print() した内容がここに出ます。
code-first_print = 最初の出力はティック { $tick } です。
code-post = ラップを投稿
code-posted = 投稿しました。プログラムのランキングで { $total } 人中 { $rank } 位です。
code-posted_slower = 投稿しました。あなたのプログラムのベストは { $total } 人中 { $rank } 位です。
code-posted_copy = 保存しましたが、順位はつきません。操作がほかのプレイヤーかペースゴーストのラップと同じです。
code-posted_hidden = 保存しましたが、順位はつきません。モデレーターがこのプレイヤーかラップを非表示にしています。
code-posted_by_hand = まったく同じ操作を自分のラップとして投稿済みなので、そのままになります。
code-cup = カップを走る
code-which_cup = カップ
code-cup_total = { $courses } コース中 { $finished } コースを完走。合計 { $time } 秒です。
code-files = ファイル
code-link = このドライバーのリンクをコピー
code-new = 新しいドライバー
code-again = 最初から書く
code-rename = 名前をつける
code-name = この一覧とファイルで使う名前
code-save = .py で保存
code-open = .py を開く
code-empty = （空）
code-drafts_note = 書きかえたドライバーはすべて、このブラウザーとセーブファイルに残ります。
code-discard_warning = ドライバー「{ $title }」を削除します。元には戻せません。
code-lessons = レッスン
code-lesson = レッスン { $number }：{ $name }
code-lesson_passed = レッスン { $number }：{ $name }（クリア）
code-hint = ヒント
code-next = 次のレッスン
code-adopt = 自分のドライバーにする
code-passed = 目標クリア！ { $did }
code-missed = もう少し。{ $did }
code-goal_time = 目標：{ $target } 秒以内にゴールする。
code-goal_off_road = 目標：コースアウト { $target } ティックでゴールする。
code-goal_pads = 目標：パッドを { $target } 枚踏んでゴールする。
code-goal_volley = 目標：レーザーを一度に { $target } 本撃ってゴールする。
code-reached_time = タイムは { $reached } 秒でした。
code-reached_off_road = コースアウトは { $reached } ティックでした。
code-reached_pads = パッドは { $reached } 枚でした。
code-reached_volley = 一度に撃ったのは最大 { $reached } 本でした。
code-basics = `drive(road)` は毎ティック（1 秒に 60 回）呼ばれ、押すボタンを返します。ボタンは `ACCELERATE`、`LEFT`、`RIGHT`、`FIRE` で、`|` でつなぐと同時押し、0 なら何も押しません。道に沿った長さは、コースの数字の桁数で数えます。左がマイナス、右がプラスです。
# Each line is `name: what it is`. Only what follows the colon is translated.
code-road =
    offset: 道の中央からのずれ。道の端はふつう -128 と 128 です。
    speed: 速さ。最高でおよそ 32。左右に動く間は少し落ちます。
    distance: ここまでに走った桁数。
    length: コース全体の桁数。
    tick: ここまでのティック数。
    bend(ahead): その桁数だけ先のカーブ。-4（左の急カーブ）から 4（右の急カーブ）まで。
    edge(ahead): その桁数だけ先の、道の右端の位置。
    off_road: コースアウトしているかどうか。道の外では遅くなります。
    surge: パッドや命中で得た追加の速さ。だんだん減ります。
    airborne: ジャンプ台で跳んでから着地するまでのティック数。
    pieces: 4 桁先までのピース（近い順）。`ahead`、`lane`、`offset`、`kind` を持ちます。`kind` は "pad"、"barrier"、"ramp"、"sand"、"ice"、"narrow" のどれかです。
    drones: 4 桁先までのドローン（近い順）。`kind`、`ahead`、`offset`、`armour` を持ちます。
    locks: いまのロック数。`FIRE` でそれぞれにレーザーを撃ちます。
    lapse_in: いちばん古いロックが外れるまでのティック数。なければ `None`。
    gunship: ガンシップ。いなければ `None`。`kind`、`points`、`exposed`、`shield`、`marked`、`strike_in` を持ちます。
    after(buttons, ticks): そのボタンを押し続けたあとの `road` のコピー。本番のレースは変わりません。
    time_ms: ゴールしていればそのタイム。まだなら `None`。
    mode: "time-attack" か "laser-run"。
code-starter =
    # 道の中央あたりを走ります。もっと速くできますか？
    def drive(road):
        buttons = ACCELERATE
        if road.offset > 20:
            buttons |= LEFT
        elif road.offset < -20:
            buttons |= RIGHT
        if road.locks >= 3:
            buttons |= FIRE
        return buttons
code-go = ↑ を押す
code-go_text = ゲームは毎ティック（1 秒に 60 回）`drive` を呼び、返されたボタンを押します。`0` は何も押さないこと、`ACCELERATE` は ↑ です。最後の行を書きかえて「実行」を押しましょう。
code-go_hint = 最後の行を `return ACCELERATE` にします。行の頭の空白は残し、半角で入力してください。
code-go_source =
    def drive(road):
        # どのボタンを押せばよいでしょう？
        return 0
code-steer = 左右に動く
code-steer_text = `road.offset` は道の中央で 0、右でプラス、左でマイナスです。`|` で 2 つのボタンを同時に押せます。このドライバーは `LEFT` しか使いません。`RIGHT` も使わせましょう。
code-steer_hint = `if road.offset < -20:` を足し、その下に字下げして `return ACCELERATE | RIGHT` と書きます。
code-steer_source =
    def drive(road):
        if road.offset > 20:
            return ACCELERATE | LEFT
        # 左に寄りすぎたときは？
        return ACCELERATE
code-bends = カーブを読む
code-bends_text = カーブでは外側へ押し出されるので、内側から入ります。`road.bend(1)` はすぐ先のカーブで、-4（左の急カーブ）から 4（右の急カーブ）までです。これに数をかけて `target` にし、急なほど内側へ寄りましょう。道の端は -128 と 128 です。
code-bends_hint = `target = road.bend(1) * 30` にしてみましょう。ほかの数も試せます。
code-bends_source =
    def drive(road):
        target = 0  # めざす位置
        if road.offset > target + 10:
            return ACCELERATE | LEFT
        if road.offset < target - 10:
            return ACCELERATE | RIGHT
        return ACCELERATE
code-pieces = パッドを踏む
code-pieces_text = `road.pieces` は前にあるものの一覧（近い順）で、それぞれ `kind` と `offset` を持ちます。実行してバーを動かし、出力を見ましょう。次に、いちばん近いパッドの位置を `target` にします。
code-pieces_hint = `print` の行を `target = piece.offset` に書きかえます。
code-pieces_source =
    def drive(road):
        target = road.bend(1) * 30
        for piece in road.pieces:
            if piece.kind == "pad":
                print("pad at", round(piece.offset))
                break  # いちばん近いものだけ
        if road.offset > target + 10:
            return ACCELERATE | LEFT
        if road.offset < target - 10:
            return ACCELERATE | RIGHT
        return ACCELERATE
code-fire = まとめて撃つ
code-fire_text = ドローンの正面に入るとロックし、`FIRE` ですべてのロックにレーザーを撃ちます。まとめて撃つほど加速します。`road.locks` はロックの数で、`|=` はボタンを足します。このドライバーは撃つのが早すぎます。
code-fire_hint = `if road.locks >= 6:` のときだけ撃ちます。
code-fire_source =
    def drive(road):
        buttons = ACCELERATE
        target = road.drones[0].offset if road.drones else 0
        if road.offset > target + 10:
            buttons |= LEFT
        if road.offset < target - 10:
            buttons |= RIGHT
        if road.locks >= 1:  # いつ撃つのがよいでしょう？
            buttons |= FIRE
        return buttons
code-search = 探索する
code-search_text = `road.after(buttons, ticks)` は、レースを変えずに先の様子を見せてくれます。このドライバーは選択肢を順に試し、いちばん進めるものを選びます。ただし少し先しか見ず、選択肢も 1 つ足りません。
code-search_hint = 選択肢に `ACCELERATE | RIGHT` を足し、40 ティックほど先まで見ましょう。
code-search_source =
    CHOICES = [ACCELERATE, ACCELERATE | LEFT]
    TICKS = 5  # 何ティック先まで見るか

    def drive(road):
        def score(buttons):
            return road.after(buttons, TICKS).distance
        return max(CHOICES, key=score)

## Live races

room-heading = ライブレース
room-host_heading = レースを開く
room-pitch = ポイント制は最大 16 人、勝ち抜き戦は最大 64 人。ライバルはゴーストなので、ぶつかることはありません。
room-make = ルームを作る
room-join_heading = レースに参加
room-code_label = ルームコードかリンク
room-join = 参加する
room-step_invite = 招待
room-step_invite_how = リンクを送るか、コードを伝えるだけ。インストールは不要です。
room-step_race = レース
room-step_race_how = コースとモードはホストが選びます。走りはランキングにも載ります。
room-step_score = 得点
room-step_score_how = 完走で 1 点、勝った相手 1 人につき 1 点、1 位はさらに 1 点。
room-joining = ルームに接続中…
room-reconnecting = { $cause }再接続しています…
room-out = ルームから切断されました
room-not_found = ルームがありません
room-closed = ルームは閉じました
room-rejoin = もう一度参加
room-another = ルームを作る・探す
room-room = ルーム
room-qr = このルームのアドレスの QR コード
room-invite = 招待
room-leave = ルームを出る
room-leave_text = 他の人はレースを続けます。同じリンクから戻れます。
room-leave_confirm = 退出する
room-ready = 準備OK
room-not_ready = 準備中
room-rematch = 再戦
room-warm_up = ウォームアップ
room-warm_up_lap = ウォームアップ
room-start_now = すぐ開始
room-just_watch = 観戦する
room-fill = メダルランナーを加える
room-runners_beaten = メダルランナー { $runners } 体中 { $beaten } 体に勝利
room-race_next = レースに戻る
room-watch_round = レースを見る
room-under_way = ラウンドはまだ続いています。
room-starts_in = あと { $seconds } 秒でスタートします。
room-ready_when_back = 再接続すると準備OKになります。
room-count_ready = 準備OK { $ready } / { $seated } 人
room-invite_first = 友だちを招待しましょう。ひとりで走っても得点にはなりません。
room-alone = まだ他に誰もいません。リンクを開いた人がここに並びます。
room-change_course = コースを変える
room-choose_course = コースを選ぶ
room-digits = 数字かコースのリンク
room-use_course = 決定
room-daily = 今日のコース
room-match_length = ラウンド数
room-rounds = { $rounds } ラウンド
room-players = プレイヤー
room-here = { $here } 人
room-host = ホスト
room-watcher = 観戦中
room-queued = 空き待ち
room-away = 切断中
room-gone = 退出
room-unnamed = プレイヤー { $number }
room-points = 点
room-gained = +{ $points } 点
room-round = ラウンド { $number } / { $rounds }
room-after_round = ラウンド { $number } / { $rounds } 終了
room-final = 最終結果
room-wins =
    { $count ->
        [1] { $names } の優勝
       *[other] { $names } が同点優勝
    }
room-standings = 順位
room-starting = ラウンドが始まります。
room-idle = 停止
room-retired = リタイア
room-out_of_time = 時間切れ
room-closes_in = 残り { $seconds } 秒
room-finish_anyway = ラウンドは終了しました。完走すればランキングに載ります。
room-next_in = あと { $seconds } 秒で次のラウンドが始まります。
room-next_started = 次のラウンドが始まっています。
room-retire_to_join = この走行をリタイアすると参加できます。
results-joined_late = 再読み込みなどで、ラウンドの途中から参加しました。順位は有効ですが、練習扱いのため登録されていません。
room-retire = リタイア
room-confirm_retire = ライブレースは止められません。もう一度押すとリタイアします。
room-you_retired = このラウンドをリタイアしました。
room-sat_out = スタートしなかったため、観戦に切り替わりました。
room-finished = ゴール
room-too_late = 得点には間に合いませんでした
room-placed = { $racers } 人中 { $place }
room-place = { $place }位
room-on_the_board = コースのランキングに登録しました
room-board_rank = コースのランキング { $total } 人中 { $rank } 位
room-best_lap_rank = 自己ベスト { $time } は、このコースで { $total } 人中 { $rank } 位
room-new_best_rank = 自己ベスト更新！コースのランキング { $total } 人中 { $rank } 位
room-lobby = ロビー
room-previous = 前の選手
room-next = 次の選手
room-watching_racer = 観戦中・次のラウンドから走れます
room-watching_watcher = 観戦中
room-watching_queued = 満員です。空きが出たら走れます。
room-format = 形式
room-format_points = ポイント制
room-format_knockout = 勝ち抜き戦
room-rule_points = 各ラウンドで、完走すると1点、勝った相手1人につき1点、1位はさらに1点です。
room-rule_knockout = 各ラウンドの上位半分が勝ち残り、最後の1人が優勝です。完走が条件で、ボーダーで同タイムなら両方が残ります。
room-through = 上位{ $through }人が勝ち残り
room-for_the_match = 勝てば優勝
room-out_in = ラウンド{ $number }で敗退
room-you_are_through = 勝ち残りました。準備OK { $ready } / { $seated } 人
room-watching_out = 敗退しました。観戦中です。
room-watching_spectator = この試合は観戦します。
room-seats_taken = 出走枠は上位のメンバーで埋まっているため、観戦します。
room-seating = 出走枠は{ $seats }人で、ここにいるメンバーのうちイベントの順位が高い順です。
room-to_event = イベントを見る
room-host_starts = 準備OK { $ready } / { $seated } 人。決勝はホストが開始します。
room-final_over = 決勝は終了しました。
room-results = 結果とリプレイ
room-playlist = プレイリスト
room-add_course = プレイリストに追加
room-remove_course = コース{ $number }をプレイリストから外す
room-assists = アシスト使用可
room-lock = 新規入室を止める
room-row_mode = コース { $number } のモード
room-end_or_restart = 終了・やり直し
room-end = 試合を終了
room-end_text = ラウンド { $number } 終了時の順位で確定します。
room-restart = 試合をやり直す
room-restart_text = 全員がゼロに戻り、この試合は勝者なしになります。
room-called_off = ラウンドは中止になりました
room-notice_resumed = サーバーが再起動しました。中断されたラウンドはやり直します。
room-notice_ended = ホストが試合を終了しました。
room-notice_restarted = ホストが試合を最初に戻しました。
room-notice_abandoned = 勝ち残っていた全員が退出したため、この試合は勝者なしです。
room-back_to = ルーム { $code } に戻る
room-back_to_race = ルーム { $code } でレースに出る
room-manage = { $name }を管理
room-hand_over = ホストにする
room-remove = ルームから退出させる
room-remove_text = { $name } は戻れなくなり、進行中の試合にも勝てなくなります。新しいプレイヤーとして戻るのも防ぐには、「新規入室を止める」も選んでください。
match-heading = 試合結果
match-undecided = この試合は進行中か、途中で終わりました。ここまでのラウンドの結果です。
match-event = { $title }の決勝
match-replaced = この決勝はやり直されたため、この結果は無効です。
match-removed = イベントから除外
match-round = ラウンド { $number }
match-race = このコースを走る
match-no_finish = 未完走
final-heading = ライブ決勝
final-start = 決勝を始める
final-about = イベントのコースでライブのルームを開き、このページに入口を表示します。出場者がそろったら、あなたが最初のラウンドを開始します。
final-still_open = イベントはまだ開催中です。出走枠は現時点の順位で決まります。
final-replaces = すでにルームが開いています。このページの入口は新しいルームに変わります。
final-again = 決勝はすでに決着しています。やり直すと、新しい結果に置き換わります。
final-seats = 出走枠
final-top = 上位{ $seats }人
final-open_room = ルームを開く
final-is_open = ルームが開いています。出走枠は順位で決まり、観戦は誰でもできます。
final-enter = 決勝へ
final-results = 結果 · { $date }
final-results_so_far = 途中経過 · { $date }

## Events

event-heading = イベント
event-pitch = リンクひとつで、友だちやクラブ、クラスの大会を開けます。コースと期間を決めれば、順位は自動で集計されます。
event-make = イベントを作る
event-own = あなたのイベント
event-none = 参加中のイベントはありません。主催者から届いたリンクを開くと参加できます。
event-when_upcoming = { $when } 開始
event-when_open = { $when } まで開催中
event-when_closed = { $when } 終了
event-title = タイトル
event-opens = 開始
event-closes = 終了
event-zone = 日時はあなたのタイムゾーン（{ $zone }）です。参加者にはそれぞれの現地時間で表示されます。
event-entry = 参加できる人
event-entry_invited = 招待制
event-entry_open = だれでも参加可
event-entrants = 対象になる走り
event-entrants_people = 人（アシストなし）
event-entrants_assisted = 人（アシスト使用可）
event-entrants_programs = プログラム
event-keep_members = メンバーを引き継ぐ（{ $count }人）
event-new_members = 引き継がない
event-courses = コース
event-courses_help = 最大{ $limit }個。開始までは、あなたにしか見えません。
event-add_course = コースを追加
event-drop_course = コース{ $number }を外す
event-create = イベントを作成
event-countdown_upcoming = 開始まで
event-countdown_open = 終了まで
event-countdown_closed = 結果
event-over = 終了しました
event-days_left = { $days }日 { $clock }
event-organiser = 主催者
event-members = メンバー
event-members_invited = { $members }人・招待制
event-members_open = { $members }人・だれでも参加可
event-join = 参加する
event-paste_invite = このイベントは招待制です。主催者から届いたリンクを貼り付けてください。
event-joined = 参加しています。
event-leave = 参加をやめる
event-leave_warning = あなたのタイムは順位表から消えます。終了前にもう一度参加すれば元に戻ります。
event-stale = 表示が最新でない可能性があります。{ $cause }
event-course = コース{ $number }
event-hidden = コースは{ $count }個。開始と同時に公開されます。
event-only_you = 開始までは、コースはあなたにしか見えません。
event-race = 走る
event-write = ドライバーを書く
event-project = ベストの走りを一斉に見る
event-project_again = もう一度
event-next_course = 次のコース
event-practise = 記録対象外で走る
event-no_laps = このコースのタイムはまだありません。
event-standings = 総合順位
event-no_standings = 完走したメンバーから表示されます。
event-points = { $points }点
event-done = { $done }/{ $count }コース
event-rule = 開催中にサーバーへ届いた、各コースのベストタイムが対象です。得点は1位から順に { $points } 点、以降は1点ずつ減り、最低1点です。同タイムは同順位。同点のときは完走コースの多い方、次に合計タイムの短い方が上位です。
event-reviewing = 走りの受付は終了しました。終了から1日の間は、主催者が走りの無効化やメンバーの除外を行えます。
event-copy_standings = チャット用にコピー
event-csv = CSVで保存
event-message_open = { $title }：途中経過
event-message_closed = { $title }：結果
event-strikes = 無効になった走り
event-struck_lap = { $name }：コース{ $number }の { $time }
event-strike = { $name } の走りを無効にする
event-strike_it = 無効にする
event-reason = 理由（全員に表示されます）。代わりに次に速い走りが対象になります。
event-restore = { $name } の走りを有効に戻す
event-yours = あなたが主催者です
event-send_link = このリンクを参加者に送ってください
event-private = このイベントのコースと順位は、メンバーだけが見られます。
event-watch_link = 観戦用リンク
event-watch_about = コースと結果はメンバーだけが見られます。このリンクを渡した相手も見られますが、参加はできません。
event-copy_watch = リンクをコピー
event-new_watch = リンクを変更
event-new_watch_done = 変更しました。前のリンクではもう見られません。
event-correct = イベントを編集
event-correct_save = 保存
event-correct_open = 終了日時は、これから先の日時に変更できます。すでに対象の走りは、そのまま対象です。
event-correct_closed = 終了日時を変えると、イベントが再開します。終了後にメンバーが送った走りも対象になります。
event-struck_no_reason = 理由は主催者のデータとともに削除されました。
event-copy_invite = 招待リンクをコピー
event-new_invite = 招待リンクを変更
event-new_invite_warning = 今のリンクでは参加できなくなります。参加済みのメンバーはそのままです。
event-remove = 除外
event-readmit = 除外を解除
event-no_members = まだだれも参加していません。
event-next_week = 来週分を作る
event-cancel = イベントを中止
event-cancel_warning = イベントと順位表が全員から削除されます。元には戻せません。
event-return = イベントに戻る
event-standing = 総合 { $total }人中{ $rank }位、{ $points }点。
event-up = { $places }つ順位アップ！
event-gained = { $points }点アップ！
event-lap_best = この走りが、イベントでのベストになりました。
event-lap_slower = イベントでは、これまでのベストが引き続き有効です。
event-lap_late = 終了後に届いたため、この走りは対象外です。
event-lap_repeat = 開始前の走りか無効になった走りと同じ内容のため、対象外です。
event-lap_struck = この走りは主催者によって無効にされています。
event-lap_unranked =
    { $entrants ->
        [programs] プログラムのイベントです。この走りはプログラムのランキングに載らないため、対象外です。
       *[people] この走りは通常のランキングに載らないため、対象外です。
    }
event-lap_outside = この走りはイベントの対象外です。対象になるのは、開催中のメンバーの走りだけです。
event-late_lap = { $time } の走りは、送信待ちの間に「{ $title }」が終了したため、対象になりませんでした。

## Choosing a runner. Choices are named as in game_core/formats/look.py

runner = ランナー
runner-preview = プレビュー
runner-standing = 立つ
runner-running = 走る
runner-ghost = ゴースト
runner-build = 体型
runner-skin = 肌の色
runner-hair = 髪型
runner-hair_colour = 髪の色
runner-top = シャツ
runner-shorts = パンツ
runner-trim = 差し色
runner-trail = ターボの軌跡
runner-laser = レーザー
runner-locked = { $medal }のコース { $won } / { $courses }
runner-trying = { $name }を試着中。メダルを集めると使えます。
runner-earned = ランナーの新アイテム：{ $names }
runner-note = 軌跡とレーザーはキャンペーンのメダルで手に入ります。モードを問わず各コースを1回数え、上位のメダルも含みます。見た目はタイムに影響しません。
look-build-lean = 標準
look-build-slight = 細身
look-build-curved = ふっくら
look-build-broad = がっしり
look-skin-porcelain = ポーセリン
look-skin-sand = サンド
look-skin-honey = ハニー
look-skin-copper = カッパー
look-skin-chestnut = チェスナット
look-skin-ebony = エボニー
look-hair-ponytail = ポニーテール
look-hair-short = ショート
look-hair-curls = カール
look-hair-bob = ボブ
look-hair-bun = おだんご
look-hair-braids = 三つ編み
look-hair-shaved = 丸刈り
look-colour-white = 白
look-colour-black = 黒
look-colour-red = 赤
look-colour-orange = オレンジ
look-colour-yellow = 黄
look-colour-green = 緑
look-colour-cyan = 水色
look-colour-blue = 青
look-colour-violet = 紫
look-colour-pink = ピンク
look-colour-brown = 茶
look-colour-auburn = 赤茶
look-colour-blond = 金
look-colour-silver = 銀
look-trail-comet = 彗星
look-trail-ember = 残り火
look-trail-arrows = 矢印
look-trail-bubbles = 泡
look-trail-stars = 星くず
look-trail-prism = プリズム
look-laser-neon = ネオン
look-laser-emerald = エメラルド
look-laser-glacier = 氷河
look-laser-flame = 炎
look-laser-sun = 太陽
look-laser-spectrum = スペクトル

## Settings

settings-picture = 言語と画面
settings-sound = サウンド
settings-handling = 操作
settings-language = 言語
settings-language-auto = 自動
settings-motion = 画面の動き
settings-motion-auto = 自動
settings-motion-full = 標準
settings-motion-reduced = 控えめ
settings-detail = 画質
settings-detail-auto = 自動
settings-detail-2 = 高
settings-detail-1 = 中
settings-detail-0 = 低
settings-assists = アシスト
settings-contrast = コントラスト
settings-contrast-auto = 自動
settings-contrast-normal = 標準
settings-contrast-high = 高い
settings-largeHud = タイム・速度・マップを大きく
settings-soundCues = カーブと障害物を音で予告
settings-soundCues-about = 低い音は左へ、高い音は右へ。短い音はカーブで、多いほど急です。ブザーは自分のレーンの障害物です。コントラスト、大きさ、予告音ではアシストの印は付きません。
settings-music = 音楽
settings-effects = 効果音
settings-deadZone = スティックの遊び
settings-autoAccelerate = オートアクセル
settings-oneButton = ワンボタン：メニューが自動で進み、アクセルで決定
settings-touchPedal = タッチ操作でもアクセルを押して走る
settings-leftHanded = タッチボタンを左利き用に
assists-speed = ゲームの速さ
assists-steering = ハンドルアシスト（道から外れない）
assists-fire = オート発射
assists-about = この3つを使った走りでもメダルを獲得でき（プラスの印つき）、ベストは別に記録されます。ランキングには載りません。
assists-on = アシスト中
assists-mark = アシストあり
assists-marked = { $name }（アシストあり）
assists-best = アシストのベスト
assists-bests = アシストありの記録
assists-first = アシストありで初完走
assists-own_bests = アシストありの走りなので、ベストは別に記録されます。
assists-offer = むずかしい道ですね。ハンドルアシストなら道から外れず、メダルも獲得できます。
assists-accept = ためす
assists-decline = 使わない
assists-room_off = このルームではアシストなしで走ります。ホストが許可すると使えます。
assists-event_off = アシストがオンです。このイベントでは、アシストありの走りは記録されません。
assists-room_allowed = このルームではアシストを使えます。
assists-room_full_speed = 全員が同じ時計で走るため、ここでは速さは100%です。ハンドルアシストとオート発射は使えます。
save-heading = このブラウザのデータ
save-about = ベスト、メダル、見た目、下書き、設定を1つのファイルに保存します。読み込むと今のデータに追加され、何も消えません。
save-delete_warning = このブラウザから走行記録とメダルを削除します。元に戻せません。
save-save = ファイルに保存
save-load = ファイルを読み込む
save-loaded = 読み込みました。ベスト { $bests } 件、下書き { $drafts } 件。
bindings-heading = ボタン設定
bindings-action = 操作
bindings-keys = キーボード
bindings-pad = ゲームパッド
bindings-leftKeys = 左側
bindings-rightKeys = 右側
bindings-reset = 元に戻す
bindings-press_keys = 割り当てるキーを押してください。
bindings-press_half = 割り当てるキーを押してください。Ctrl、Alt、Commandは使えません。
bindings-press_pad = 割り当てるゲームパッドのボタンを押してください。
action-left = 左
action-right = 右
action-accelerate = アクセル
action-lift = 減速
action-fire = 発射
action-start = スタート
action-restart = やり直す
action-pause = 一時停止
action-station = 次の曲
station = 選曲：{ $name }
station-auto = おまかせ
station-harbour = 海上道路（港）
station-dunes = 蜃気楼の道（砂丘）
station-glacier = 青氷のワルツ（氷河）
station-shrine = 提灯行列（神社）
station-orbit = 遠地点（軌道）
station-foundry = 二番鋳込み（製鉄所）
station-gunship = 一斉射撃（ガンシップ）

## A player's recovery code, signing out, and their data

account-heading = あなたのデータ
account-why_code = あなたを覚えているのはこのブラウザーだけで、消えることもあります。復元コードがあれば、どの端末にも記録を引き継げます。
account-code = 復元コードを発行
account-code_replaces = 新しいコードを発行すると、以前のコードは使えなくなります。
account-make_code = 発行する
account-keep_code = 安全な場所に保管してください。表示は一度きりで、コードを持つ人はあなたとして遊べます。
account-use_code = 復元コードを使う
account-recover = 復元する
account-welcome_back = おかえりなさい、{ $name } さん。
account-export = データを書き出す
account-delete = データを削除
account-delete_warning = 名前・走り・メダル・公開したコースを、サーバーとこのブラウザーから削除します。元には戻せません。
account-delete_confirm = すべて削除する
account-deleted = データを削除しました。
account-has_code = 復元コードは発行済みです。どの端末にも記録を引き継げます。
account-hidden = 管理者により、あなたの名前と記録は他のプレイヤーに非表示になっています。走ることも、データの書き出しや削除もできます。
account-code_merge = 復元コード（この端末の記録も引き継がれます）
account-code_switch = 復元コード（{ $name } さんはログアウトします。記録は引き継がれず、本人の復元コードで戻れます）
account-code_leave = 復元コード（{ $name } さんの記録は引き継がれません。復元コードがないため、元にも戻れません）
account-sign_out = ログアウト
account-sign_out_with_code = このブラウザーは新しいゲストになります。記録は残りますが、戻るには復元コードが必要です。
account-sign_out_no_code = 復元コードがないため、今の名前と記録には二度と戻れず、削除もできなくなります。残すには先にコードを発行してください。
account-sign_out_confirm = ログアウトする
account-signed_out = ログアウトしました。
account-delete_drafts = エディターの下書き（{ $count } 件）も削除する
account-was_deleted = 別の端末でデータが削除されたため、この端末の記録も削除しました。新しいゲストとして続けます。
account-was_lost = サーバーに記録が残っていなかったため、ベストを再送信しています。マイページで復元コードを発行し直してください。
account-played_before = Safari で遊んだことがありますか？
account-ios_first_launch = このアプリからは Safari の記録が見えません。Safari のマイページで復元コードを発行し、ここに入力してください。初めての方はそのまま閉じてください。
account-ios_app = Safari で遊んでいた方は、Safari のマイページで復元コードを発行し、ここで使ってください。
account-ios_browser = アプリとして追加すると記録のない状態で始まります。復元コードで引き継いでください。
carry-heading = 記録をここに引き継ぎますか？
carry-text = 移動元のゲームから、次のデータを受け取りました。
carry-counts = ベスト { $bests } 件・下書き { $drafts } 件
carry-only_yours = ここにある記録とひとつになり、あとから分けることはできません。ほかの人から届いたリンクなら、破棄してください。
carry-confirm = 引き継ぐ
carry-discard = 破棄する
carry-discard_warning = あなたの記録の場合、ほかには残っていないかもしれません。
carry-discard_confirm = 完全に破棄する
carry-own_tab = 記録を残す
carry-own_tab_text = このブラウザーは、ほかのサイトに埋め込まれたゲームの記録を終了時に消去します。記録を専用のタブに移し、ブックマークして、次からはそちらで遊んでください。
carry-open_tab = 専用のタブで開く

## Two players

versus = ふたりで対戦
versus-player = プレイヤー{ $number }
versus-name = この画面に表示する名前
versus-join = { $key } かゲームパッドのボタンを押して参加
versus-join_touch = タッチで参加
versus-join_first = 先にふたりとも参加してください。
versus-dropped = ゲームパッドの接続が切れました。つなぎ直すか、{ $key } か別のパッドのボタンを押してください。
versus-leave = 参加をやめる
versus-pad = ゲームパッド{ $number }
versus-touch = タッチ
versus-fire = 発射
versus-look = 見た目
versus-assists =
    { $chosen ->
        [0] アシスト
       *[other] アシスト：{ $chosen }
    }
versus-head_start =
    { $seconds ->
        [0] 先にスタート
       *[other] 先にスタート：{ $seconds }秒
    }
versus-head_start_note = 相手よりこの時間だけ先にスタートします。
versus-keys = キーを変更
versus-seconds =
    { $seconds ->
        [0] なし
       *[other] { $seconds }秒
    }
versus-choose_cup = カップを選ぶ
versus-score = スコア
versus-reset = スコアをリセット
versus-rules = タイムの短いほうが勝ちです。ゲーム速度を下げると自分の時計も遅くなり、相手の先行スタートを待った時間はタイムに加わります。このラップはメダルにもランキングにも残りません。
versus-starts_in = スタートまで{ $seconds }秒
versus-seconds_left = 残り{ $seconds }秒
versus-waiting = { $time }。{ $name }を待っています
versus-slower = { $name }は速度{ $speed }%
versus-end = レースをここで終える
versus-quit = レースをやめる
versus-wins = { $name }の勝ち！
versus-wins_cup = { $name }がカップ優勝！
versus-draw = 引き分け
versus-unfinished = リタイア
versus-with_wait = 待ち時間{ $seconds }秒を含む
versus-at_speed = 時計も速度{ $speed }%
versus-level = 勝ち数が同じなので、完走数、次に合計タイムで決まります。
versus-total = 完走{ $finished }回、合計{ $time }
versus-next = 次のレース
versus-rematch = もう一度
versus-change = コースとプレイヤー

## Guests' names. Python reads these: only text and variables, and lists parted by spaces

guest-name = { $adjective }{ $animal } { $number }
guest-adjectives =
    琥珀の 北極の 星空の 紺碧の 大胆な 勇敢な そよ風の 明るい 軽快な 銀河の 群青の 彗星の 珊瑚の 宇宙の
    深紅の 疾風の 夜明けの 夕暮れの 電光の 炎の 俊足の 空飛ぶ 輝く 黄金の 藍色の 翡翠の 鋭い 元気な
    幸運の 月夜の 真夜中の ネオンの 身軽な 新星の 流星の 白夜の 虹色の 素早い まぶしい 高速の 緋色の
    白銀の 太陽の 音速の 星明かりの 韋駄天の ターボ すみれ色の
guest-animals =
    カモシカ カラカル チーター コンドル コヨーテ ツル イルカ ワシ シラサギ ハヤブサ フェネック ヒワ
    ホタル キツネ ガゼル ヤモリ ウサギ タカ アオサギ アイベックス トキ インパラ ジャガー カワセミ トビ
    ヒバリ ヒョウ ヤマネコ マンタ カジキ テン メジロ オセロット シャチ オリックス ミサゴ カワウソ
    フクロウ クロヒョウ カモメ ピューマ カラス サーバル スズメ ツバメ タヌキ アジサシ オオカミ

## Errors from game_core and the page, by code. Python reads these: only text and variables

error-offline = サーバーに接続できません。
error-unreachable = サーバーが正しく応答していません（HTTP { $status }）。
error-unexpected = 問題が起きました: { $cause }
error-player_deleted = 別の端末でデータが削除されたため、新しいゲストになりました。
error-player_changed = その後、このブラウザーのプレイヤーが切り替わりました。
error-no_server = このページにはサーバーが必要ですが、この Lockline にはサーバーがありません。
error-origin_refused = { $origin } のページからは、このサーバーを呼び出せません。管理者が --allowed-origins で許可できます。
error-lap_link_cut = この走りのリンクは、途中で切れたか書き換わっています。全体をコピーするか、もう一度送ってもらってください。
error-lap_link_newer = この走りのリンクは、新しいバージョンの Lockline で作られています。
error-lap_link_too_long = この走りは長すぎてリンクにできません。走行ファイルとして送ってください。
error-no_page = このアドレスにページはありません。
error-clip_too_large = このブラウザーでは動画を 10 MB 未満にできませんでした。もっと短い区間を選んでください。
error-code_not_fetched = ドライバーのエディターは初回だけダウンロードが必要ですが、取得できませんでした。オンラインにして、もう一度お試しください。
error-code_too_long = ドライバーは { $limit } 文字までです。これでは長すぎます。
error-code_link_too_long = このドライバーはリンク（{ $limit } 文字まで）に入りません。.py ファイルで送ってください。
error-code_not_text = このファイルは UTF-8 や UTF-16 のテキストではありません。UTF-8 で保存してから開いてください。
error-file_closed = その走行ファイルはもう開かれていません。タイトル画面から開き直してください。
error-course_empty = コースが空です。1〜9 の数字で書いてください（5 が直線）。
error-course_character = { $position } 文字目の「{ $character }」は 1〜9 の数字でもパーツでもありません。
error-course_lane = { $position } 文字目の「{ $character }」の後には、レーン（l、c、r のどれか）が必要です。
error-course_piece_first = { $position } 文字目の「{ $character }」はパーツなので、その前に数字が必要です。
error-course_too_full = コースは、数字とパーツを合わせて最大 { $limit } 文字です。
error-course_too_long = コースは最大 { $limit } 桁です。
error-link_unclear = リンクがどこで終わるのか分かりません。コースだけを指定してください。候補: { $courses }
error-course_link = コースのリンクではありません。コースのリンクには /c/ と数字が含まれます。
error-run_program = 走行ファイルの「program」は true か false にしてください。
error-run_assisted = 走行ファイルの「assisted」は true か false にしてください。
error-run_on_no_board = アシストつきの走りなので、どのランキングにも載っていません。非表示にはできます。
error-run_not_json = 走行ファイルではありません。正しい JSON ではありません。
error-run_too_large = 走行ファイルは最大 { $limit } バイトです。
error-save_unreadable = Lockline のセーブファイルではないか、途中で切れています。何も変更していません。
error-save_newer = 新しいバージョンのゲームで保存されたファイルです。ページを再読み込みするか、保存した場所で読み込んでください。
error-save_too_large = セーブファイルは最大 { $limit } バイトです。
error-run_field = 走行ファイルではありません。「{ $field }」がないか、型が違います。
error-mode_unknown = 「{ $mode }」というモードはありません。モードは { $known } です。
error-rules_unknown = { $mode } にルール「{ $rules }」はありません。最新のルールは { $newest } です。
error-inputs_entry = { $position } 番目の入力が [ボタン, ティック数] の形ではありません（ボタンは 0〜15、ティック数は 1 以上）。
error-inputs_too_long = 走行が長すぎます。最大 { $limit } ティックです。
error-lap_unfinished = 完走していません。入力がゴールの手前で終わっています。
error-lap_overrun = ゴールの後に入力が { $ticks } ティック続いています。
error-journey_route = このジャーニーの走行ではありません。コースが、入力どおりに進んだルートと違います。
error-journey_not_over = 走行が終わっていません。時間が残っているのに、入力がゴールの手前で終わっています。
error-journey_overrun = 走行が終わった後に入力が { $ticks } ティック続いています。

## Why a driver stopped. Python reads these: only text and variables

error-sandbox_failed = ドライバーの実行環境を起動できませんでした（{ $cause }）。初回はネットワーク接続が必要です。
error-driver_syntax = この行は Python の文法に合っていません: { $detail }
error-driver_character = この行の「{ $value }」は Python では使えない文字です。空白も記号も、半角で入力し直してください。
error-driver_indent = この行の先頭の空白（インデント）が前後の行と合っていません: { $detail }
error-driver_missing = ドライバーには「def drive(road):」で始まる関数が必要です。
error-driver_no_return = drive が何も返しませんでした。どの場合も「return ACCELERATE」のようにボタンを返してください。
error-driver_buttons = drive が返した { $value } はボタンではありません。0 か、LEFT、RIGHT、ACCELERATE、FIRE を | でつないだものを返してください。
error-driver_name = 「{ $name }」という名前はありません。つづりと大文字・小文字を確かめてください。
error-driver_global = 「{ $name }」に値が入る前に使われています。次のティックまで値を残すには、関数の外で値を入れ、関数の中に「global { $name }」と書いてください。
error-driver_reading = road に「{ $name }」はありません。つづりを確かめてください。
error-driver_read_only = road は読み取り専用です。ランナーを動かせるのはボタンだけです。
error-driver_module = ここには「{ $name }」というモジュールはありません。
error-driver_zero = この行で 0 による割り算が起きました。
error-driver_index = この行は存在しない要素を取り出そうとしています。リストが空かもしれません。
error-driver_recursion = 関数が自分自身を呼び続けて、戻ってきません。
error-driver_memory = ドライバーがメモリーを使い切りました。
error-driver_exit = ゴールの前にドライバーが終了しました。
error-driver_input = ドライバーでは input() を使えません。代わりに road を読んでください。
error-driver_exception = Python が { $name } で止まりました: { $detail }
error-driver_slow = ドライバーが { $seconds } 秒以内に応答しないため、停止しました。終わらないループがないか確かめてください。
error-driver_long = ドライバーが { $seconds } 秒計算してもゴールしないため、停止しました。
error-driver_flood = ドライバーの出力が { $limit } 文字を超えたため、停止しました。
error-driver_still = 1 分たってもランナーが動きません。drive は ACCELERATE を返していますか？
error-driver_unfinished = 10 分走ってもゴールしませんでした。
error-driver_forbidden = ドライバーが Python の外にアクセスしようとしたため、停止しました。
error-driver_crashed = ドライバーを動かしていた Python が異常終了しました。

## Errors from the server, by code. Python reads these: only text and variables

error-body_too_large = リクエストが大きすぎます。最大 { $limit } バイトです。
error-body_too_deep = リクエストの JSON の入れ子が深すぎます。
error-too_many_items = リクエストのリストが長すぎるか、入れ子が深すぎます。項目は全部で { $limit } 個までです。
error-body_not_json = リクエストは JSON オブジェクトを application/json として送ってください。
error-field_missing = 「{ $field }」がありません。
error-field_invalid = 「{ $field }」の値の型が違います。
error-field_choice = 「{ $field }」は { $choices } のいずれかにしてください。
error-field_too_small = 「{ $field }」は { $limit } 以上にしてください。
error-field_too_large = 「{ $field }」は { $limit } 以下にしてください。
error-name_empty = 名前には見える文字が 1 つ以上必要です。
error-name_too_long = 名前は最大 { $limit } 文字です。
error-title_empty = タイトルには見える文字が 1 つ以上必要です。
error-title_too_long = タイトルは最大 { $limit } 文字です。
error-reason_too_long = 理由は最大 { $limit } 文字です。
error-description_too_long = 説明は最大 { $limit } 文字です。
error-scenery_unknown = 景色は { $names } のいずれかです。
error-filter_unknown = 「{ $parameter }」に指定できるのは { $names } だけです。
error-author_lap_unknown = 作者の走りには、このコースとモードでの自分の走りを指定してください。
error-author_lap_unranked = その走りは順位がつかないため、作者の走りにできません。走り直すか、走りなしで公開してください。
error-favourites_full = お気に入りは { $limit } 件までです。先にどれかを外してください。
error-search_too_long = 検索語は最大 { $limit } 文字です。
error-text_character = { $position } 文字目の { $character } は使えません。
error-token_missing = この操作にはプレイヤーが必要です。ヘッダー「Authorization: Bearer TOKEN」を送ってください。
error-token_unknown = このサーバーにそのプレイヤーはいません。新しく作るか、復元コードを使ってください。
error-recovery_malformed = 復元コードは英数字 { $length } 文字ですが、{ $found } 文字入力されています。
error-recovery_unknown = その復元コードのプレイヤーはいません。打ち間違いがないか確かめてください。新しいコードを作ると古いコードは使えなくなります。
error-carried_unknown = そのトークンのプレイヤーはいません。
error-carried_separate = { $name } さんを、ここにいるプレイヤーとひとつにすることはできません。マイページで復元コードを使うか、ログアウトしてからゲームを開き直してください。
error-player_unknown = そのプレイヤーは見つかりません。
error-run_unknown = その走行は見つかりません。削除された可能性があります。
error-journey_unknown = このサーバーに「{ $journey }」というジャーニーはありません。
error-title_unknown = その共有コースは見つかりません。削除された可能性があります。
error-title_hidden = 管理者によって非表示にされているため、公開できません。コース自体は引き続き走れます。
error-title_not_yours = コースの公開を取り消せるのは、公開した本人だけです。
error-reason_empty = 理由を入力してください。
error-event_unknown = そのイベントはありません。中止された可能性があります。
error-event_not_yours = この操作はイベントの主催者だけができます。
error-event_organiser_hidden = モデレーターによって非表示にされているため、イベントを作成できません。
error-event_invite = 招待が正しくないか、新しいものに変更されています。主催者にリンクをもらってください。
error-event_private = このイベントの結果はメンバーだけが見られます。主催者に招待リンクか観戦用リンクをもらってください。
error-event_public = このイベントの結果は誰でも見られるため、観戦用リンクはありません。
error-room_final_over = この決勝は終了しました。やり直すには、イベントのページから新しく始めてください。
error-event_removed = 主催者によってこのイベントから除外されています。
error-event_closed = このイベントは終了しました。
error-event_settled = 終了から1日以上たったため、結果は変更できません。
error-event_full = このイベントは満員です（定員{ $limit }人）。
error-event_too_many = 同時に参加できるイベントは{ $limit }件までです。先にどれかから抜けてください。
error-event_lap_unknown = その走りはこのイベントのものではありません。
error-event_courses = イベントのコースは1～{ $limit }個にしてください。
error-event_course_twice = コース{ $first }とコース{ $second }は、道もモードも同じです。
error-event_time_zone = 「{ $field }」には 2027-01-08T20:00:00+09:00 のようにUTCとの時差が必要です。
error-event_year = イベントの日時は{ $first }年から{ $last }年の間にしてください。
error-event_backwards = 終了日時は開始日時より後にしてください。
error-event_in_past = 終了日時がすでに過ぎています。
error-storage_quota = あなた、またはお使いのネットワークが本日の保存上限に達しました。{ $hours }時間以内に解除されます。
error-not_found = このアドレスには何もありません。
error-method_not_allowed = このアドレスではそのメソッドは使えません。
error-rate_limited = リクエストが多すぎます。{ $seconds } 秒後にもう一度お試しください。
error-server_busy = サーバーが混み合っています。少し待ってからお試しください。
error-server_outdated = サーバーを更新しています。ひとりでのレースは続けられます。
error-database_away = サーバーがデータベースに接続できません。ひとりでのレースは続けられます。
error-database_locked = サーバーのデータベースが一時的にロックされています。ひとりでのレースは続けられます。
error-database_damaged = サーバーのデータベースが破損しています。ひとりでのレースは続けられます。
error-redis_away = この操作に必要な Redis にサーバーが接続できません。ひとりでのレースは続けられます。
error-disk_full = サーバーのディスクがいっぱいか、書き込めない状態です。ひとりでのレースは続けられます。
error-room_code_length = ルームコードは英数字 { $length } 文字ですが、{ $found } 文字入力されています。
error-room_code_character = ルームコードに「{ $character }」は使われません。打ち間違いがないか確かめてください。
error-room_link = ルームのリンクではありません。ルームのリンクには /room/ とコードが含まれます。
error-room_unknown = そのルームは見つかりません。すでに閉じたか、コードが違います。
error-room_closed = このルームは使われていなかったため閉じました。新しく作ってください。
error-room_full = このルームは満員です（最大 { $limit } 人）。
error-room_crowded = お使いのネットワークからのライブレース接続が上限（{ $limit }）に達しています。
error-rooms_busy = ライブレースが満員です。少し待ってからお試しください。
error-room_not_host = ホストだけができる操作です。
error-room_too_few_rounds = 対戦の途中なので、{ $limit } ラウンド以上が必要です。
error-room_no_racers = 全員が観戦中のため、走る人がいません。
error-room_left = ルームを退出しました。
error-room_replaced = 別のタブか端末からこのルームに参加しました。
error-room_moved = ルームが別のサーバーに移りました。
error-room_silent = 長いあいだ応答がなかったため切断されました。
error-room_slow = 通信がルームの進行に追いつけませんでした。
error-room_flood = 短時間に送信しすぎたため切断されました。
error-room_malformed = メッセージを読めません。「{ $field }」がないか、正しくありません。ページを読み込み直してください。
error-room_inputs = 入力が、これまでに送られた入力とつながっていません。
error-room_too_fast = 入力がレースの時計より先に進んでいます。
error-room_removed = ホストによってこのルームから退出させられました。
error-room_locked = ホストがこのルームへの新規入室を止めています。
error-room_no_member = そのプレイヤーは今ルームにいません。
error-room_match_under_way = 試合の途中で形式は変えられません。
error-room_no_match = 進行中の試合はありません。
error-room_too_few_finalists = 決勝には、ルームに出場者が2人必要です。
error-event_no_finalists = 決勝には、タイムのあるメンバーが2人必要です。
error-event_for_programs = プログラムのイベントにはライブ決勝がありません。
error-match_unknown = このリンクに試合結果はありません。結果は最初のラウンドが終わると作られます。
