### English, in Fluent's syntax (projectfluent.org). To add a language, copy this file to its tag, such as
### fr.ftl, and translate it. `npm run types` checks it.

## This language's own name, as Settings lists it

language-name = English

## Before the game has started

boot-loading = Loading…
boot-to_beat = Time to beat
boot-overdue = Taking too long? Load again
boot-failed = Lockline could not start. Check your connection and try again.
boot-no_wasm = Lockline needs WebAssembly, which this browser lacks or has turned off.
boot-retry = Try again

## Words that many screens share

back = Back
copy = Copy
copied = Copied.
copy_failed = This browser would not copy it. Copy it by hand.
more = More
close = Close
home = Title screen
retry = Try again
save = Save
start = Start
settings = Settings
mute = Mute
fullscreen = Full screen
fullscreen-refused = The browser needs a click, tap or key press to go full screen.
failure-heading = Off the road
mode = Mode
mode-time-attack = Time Attack
mode-laser-run = Laser Run
hud-turbo = TURBO
hud-go = GO
hud-finish = FINISH
hud-speed_unit = km/h
hud-fire = FIRE
hud-slowed = SLOWED
medal-none = No medal
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-ace = Ace
medal-won = ✓ Won
medal-working = Working out this course's medals. You can race now.
medal-provisional = Estimated times. Any medal you win is kept.
name-guest = Guest
name-change = Change your name
name-label = The name shown on boards
link-course = Copy link
link-lap = Copy lap link
link-copied = Link copied. Send it to a friend!
link-copied_only_here = Link copied. It works only on this computer.
link-message_only_here = Copied. Its link works only on this computer.
link-only_here = This link works only on this computer.
link-which_course = Which course?
link-unclear = What follows this link could be more of its course. Choose the one that was meant.
link-heading = Your link
link-copy_by_hand = Copy this and send it to a friend
link-paste_in_address_bar = Your friend must paste it into the address bar, since itch.io turns away a click from another site.
link-not_kept = Link copied, but the server is out of reach. Open the link once so that the lap is kept for good.
storage-trouble = This browser's storage is blocked or full. You can play, but your name, bests, settings, draft and unsent laps will not be kept after you close the page.
loading = Loading…
page-previous = Previous page
page-next = Next page
report-player = Report this name
report-course = Report this course
report-run = Report this lap
report-event = Report this event
report-reason = What is wrong with it?
report-send = Send report
report-sent = Thank you. The moderator will see your report.

## The title screen

title-time-attack = Turbo burns while you hold a straight line. Steer less, finish sooner.
title-laser-run = Steer to lock on. Fire a volley. Every hit is speed.
title-campaign = Campaign
title-daily = Daily course
title-courses = Courses
title-editor = Make a course
title-live = Live race
title-lab = Laser Lab
title-player = Your medals and records
title-open_file = Open a run file
title-resume = Carry on at { $name }

## A course: ready, racing, results and replays

course-untitled = { $length }-digit course
course-daily = Daily course, { $date }
course-favourite = Favourite
course-remix_of = Remix of{" "}
course-first_published = First published as{" "}
course-first_published_by = First published by{" "}
course-author_time = Author's time
course-author_beaten = Beaten { $gap }
course-past_daily = This course's day is over. More laps here will not add to your streak.
course-daily_ending = A new day has begun. Laps here still add to your streak until { $minutes } minutes past midnight UTC.
course-todays = Today's course
course-remix = Remix
course-ship = { $name } ({ $letter }): { $idea }
course-ships_absent = Their letters ({ $letters }) do nothing in { $mode }. Fight them in Laser Run.
best-lap = Your best
best-splits = Sum of best splits
board-heading = Leaderboard
board-loading = Loading the board…
board-failed = The board did not load. { $cause }
board-page_failed = Page { $page } did not load. { $cause }
board-stale = The board may be out of date. { $cause }
board-empty = No laps yet. The record is yours for the taking.
board-empty_week = No laps yet this week. Set the time to beat.
board-no_programs = No program has a lap on this board yet.
board-views = Which board
board-all_time = All time
board-week = This week
board-week_ends = Starts afresh on { $when }.
board-programs = Programs
board-about_programs = Laps driven by code. They rank apart from people's.
board-by_program = Program
board-watch = Watch { $name }
board-race = Race the ghost of { $name }
ghost-heading = Ghosts to race
ghost-best = Your best
ghost-previous_best = your previous best
ghost-author = Author
ghost-above = Next above
ghost-record = Record
ghost-pace = Pace ghost
ghost-field = Field at your pace
ghost-medal = Next medal
ghost-bronze = Bronze runner
ghost-silver = Silver runner
ghost-gold = Gold runner
ghost-ace = Ace runner
ghost-picked = Picked lap
ghost-gap = Gap
ghost-sets_gap = The gap is measured to this ghost.
ghost-drop = Drop the ghost: { $name }
ghost-loading = Loading…
ghost-retrying = Not loaded yet; trying again. { $cause }
ghost-left_out = Not raced. { $cause }
ghost-not_raced = A ghost could not be loaded. { $cause }
ghost-other_board = That lap was run on another course, mode or rules version.
ghost-too_many = You can race up to { $limit } ghosts at once.
lesson-accelerate = Hold to run
lesson-steer = Steer into the bend
lesson-lift = Ease off in sharp bends
lesson-lock = Steer the sight over drones to lock on
lesson-fire = Fire! Every hit is speed
lesson-turbo = Turbo burns while you are not steering
lesson-ship = A gunship holds you back. Shoot off its points
lesson-dodge = Leave the lane that it marks
lesson-hatches = Hold your locks, and fire as the hatches open
lesson-shield = Fire from right behind the shield: lasers curve round
lesson-follow = The shield moves after a volley. Get right behind it
lesson-lead = Lasers take time: fire just before the hatches open
lesson-now = Fire now!
race-pause = Pause
race-paused = Paused
race-paused_is_practice = A paused lap is practice: it will not be posted.
race-resume = Resume
race-restart = Restart
race-again = Run again
race-quit = Leave the lap
race-timed_out = A lap can last ten minutes at most.
results-announce = Finished in { $time } seconds.
results-first = Your first lap here
results-new_best = New best { $gap }
results-behind = { $gap } to your best
results-finished = Finished
results-won = You won, { $gap } s ahead of { $name }
results-lost = You lost, { $gap } s behind { $name }
results-tied = A dead heat with { $name }
results-practice = Practice
results-paused = This lap was paused, so it is practice and was not posted.
results-slow = The game ran slower than the clock, so this lap is practice and was not posted.
results-sending = Sending your lap…
results-rank = Rank { $rank } of { $total }
results-waiting = Your lap is kept and will be sent later. { $cause }
results-refused = The server refused this lap. { $cause }
results-unranked_copy = Stored but not ranked: its steering matches another player's lap or the pace ghost's. Any medal still counts.
results-unranked_program =
    { $program ->
        [moderator] A moderator moved this lap to the programs' board, so it is not your best here.
       *[presses] This lap went to the programs' board: it has 100 or more presses of just 1/60 s within 35 seconds, more than a hand can make. If a hand did, send its link to whoever runs this server, who can move it back.
    }
results-unranked_hidden = Stored but not ranked: a moderator has hidden this player or lap.
results-unranked_assisted = This lap was assisted, so it is off the board. Any medal still counts.
results-next = Next course
results-details = Review and board
results-review = Review
results-to_medal = { $gap } s to { $medal }
results-to_record = { $gap } s to the record
results-all_medals = Every medal here is yours.
results-good_enough = Fast enough. Now run it in one go.
results-save = Save run file
review-against = { $gap } against { $name }
review-chart = The gap to the ghost along the lap. Upwards is time lost.
review-gained = ▼ time gained, up to { $gap }
review-level = level all the way
review-lost = ▲ time lost, up to { $gap }
practice-open = Practise
practice-heading = Practise a corner
practice-left = { $number } ↰ Left
practice-right = { $number } ↱ Right
watch-play = Play
watch-speed = Speed { $rate }×
watch-position = Position in the lap
watch-tick_back = One tick back
watch-tick_on = One tick on
watch-inputs = The lap's inputs over time: left, right, pedal and fire
watch-open = Replay and clip
watch-linked = A friend's lap
watch-own = My lap
link-copy_message = Copy this message
clip-heading = Make a clip
clip-not_fetched = Clips need a small download the first time, and it could not be fetched. Go online, then reload the page.
clip-reload = Reload
clip-unsupported = This browser cannot make videos. Open the replay in a recent Chrome, Edge, Safari or desktop Firefox.
clip-insecure = Browsers make videos only on https:// pages and on localhost. Save the run file, and open it on such a page.
clip-preview = Preview of the clip
clip-shape = Shape
clip-landscape = Landscape
clip-portrait = Portrait
clip-excerpt = Part of the lap
clip-volley = Biggest volley
clip-ship = Gunship destroyed
clip-finish = Finish
clip-whole = Whole lap
clip-start = From
clip-end = To
clip-seconds = { $seconds } s
clip-ghosts = Ghosts in the clip
clip-summary = { $seconds } s, under 10 MB
clip-opus = This browser saves sound as Opus, which some apps cannot play.
clip-silent = This browser cannot add the sound, so the clip will be silent.
clip-save = Save clip
clip-working = Making the clip…
clip-cancel = Cancel
clip-cancelled = Cancelled. Nothing was saved.
clip-saved = Saved { $name } ({ $megabytes } MB).
clip-again = Save again
clip-share = Share
watch-race = Race this lap
results-best_rank = Your best holds rank { $rank } of { $total }

## What the coach says after a lap

advice-none = Nothing to fix against this ghost: pick a faster one.
advice-in_left = in corner { $number }, a left
advice-in_right = in corner { $number }, a right
advice-on_straight = on the straight
advice-on_first_straight = on the opening straight
advice-after_corner = on the straight after corner { $number }
advice-late_start = You started late (about { $cost } s): hold accelerate through the countdown.
advice-steered = You steered too long { $where } (about { $cost } s): let go sooner and keep the turbo.
advice-lifted = You lifted { $where } (about { $cost } s): stay on the accelerator longer.
advice-ran_wide = You ran wide off the road { $where } (about { $cost } s): move to the inside earlier.
advice-cut_inside = You left the road by the inside { $where } (about { $cost } s): steer later, or less.
advice-left_road = You left the road { $where } (about { $cost } s): stop steering before you reach the kerb.
advice-boost = You had less boost { $where } (about { $cost } s): hold more locks before you fire.
advice-never_fired = You locked drones but never fired a volley: press Fire while you hold locks, for boost from every hit.
advice-never_locked = You locked no drones, so you had nothing to fire: run along the magenta lanes, then press Fire for boost.
advice-unfired_locks = You had less boost { $where } (about { $cost } s): you left locks unfired, so fire before their rings run out.
advice-few_locks = You had less boost { $where } (about { $cost } s): the ghost locked more drones, so follow the magenta lanes.
advice-hit_barrier = You hit a barrier { $where } (about { $cost } s): look further ahead, and pick your lane early.
advice-missed_pad = You missed a boost pad { $where } (about { $cost } s): line up early, and stay on it to its end.
advice-on_sand = You ran through sand { $where } (about { $cost } s): the lane beside it is faster.
advice-take_ramp = The ghost took the ramp { $where } (about { $cost } s): jump there too.
advice-take_sand = The ghost ran on the sand { $where } (about { $cost } s): it slides less there, so try that line.
advice-leave_pad = The boost pad { $where } cost more than it gave (about { $cost } s): the ghost left it out.
advice-leave_ramp = The ramp { $where } cost you time (about { $cost } s): the ghost stayed on the ground.
advice-ship_lived = The gunship { $where } held you back longer (about { $cost } s): fire a full volley at every chance.
advice-shielded = Your lasers hit the gunship’s shield { $where } (about { $cost } s): fire from right behind it, and they curve round.
advice-shut_out = Your lasers hit the gunship’s shut hatches { $where } (about { $cost } s): fire just as they are about to open.
advice-struck = The gunship { $where } struck you (about { $cost } s): leave a lane as soon as it is marked.
advice-slower = You lost { $cost } s with no one mistake: watch this ghost's replay for its line.

## The Journey

journey = Journey
journey-pitch = Five stages, four forks, one clock
journey-fixed = Original
journey-today = Today’s
journey-loading = Laying out today’s Journey…
journey-new_day = A new day has begun, with a new Journey.
journey-rules = Reach each checkpoint before the clock runs out. At a fork, keep to the side of the way that you want.
journey-gentler = Gentler
journey-harder = Harder
journey-seen = A map of the Journey. You have seen { $seen } of its { $stages } stages.
journey-km = { $km } km
journey-left = { $time } s left
journey-best = Your best: { $reach }
journey-new_best = New best
journey-time_up = Time up
journey-stage = Stage { $stage }, { $place }
journey-to_go = { $where }. { $distance } still to go.
journey-whole_way = The whole { $distance }, to ending { $number } of 5.
journey-board_empty = No runs yet. Be the first to set out.
journey-copied = Lockline Journey
journey-copied_day = Lockline Journey, { $date }
journey-endings = Endings
journey-unwon = Ending { $number }
journey-ending-home = Home
journey-story-home = The picket is behind you, and the road ends at a door that you know. Somebody has left the light on. Supper is still warm.
journey-ending-campfire = Campfire
journey-story-campfire = Past the bulwark, travellers make room at their fire. They have waited weeks for the road to open, and want to hear it all twice.
journey-ending-train = Last Train
journey-story-train = You leave the skimmer behind and catch the last train as it pulls out. The guard looks at your shoes, and asks for no ticket.
journey-ending-festival = Festival
journey-story-festival = No one had passed the shutter in years. The town lights every rocket that it has been saving, and you sleep through the lot.
journey-ending-stars = The Stars
journey-story-stars = Beyond the flagship the road tilts up, and runs out. You are going too fast to stop. Tonight there is one more star.
hud-stage = STAGE

## The campaign's, the daily course's and a player's pages

card-record = Record
card-best = Your best
card-time = Time
campaign-heading = Campaign
campaign-classic = Classic cups
campaign-classic_note = Plain road, where the line is everything.
campaign-won = { $won } / { $of } medals
daily-heading = Daily course
daily-race = Race today's course
daily-changes = A new course arrives at midnight UTC.
daily-streak = { $days }-day streak
daily-no_streak = Finish a lap today to start a streak.
daily-copy = Copy my result
daily-result = Lockline daily, { $date }
daily-past = Past days
daily-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
daily-first_day = Today is the first day.
player-medals = Medals
player-records = Records
player-no_records = No laps on any board yet.
player-note = { $mode } · rank { $rank }
player-offline = The server cannot be reached, so these are the records that this device holds.

## The campaign's cups and courses, by their ids in game_core/campaign/cups.py

campaign-course-causeway = The Causeway
campaign-course-causeway-idea = Flat out all the way, except for the last corner.
campaign-cup-harbour = Harbour Cup
campaign-cup-harbour-idea = Pads push you on, and barriers knock you back. Look ahead.
campaign-course-green-light = Green Light
campaign-course-green-light-idea = Follow the pads. Each bend carries you to the next.
campaign-course-first-contact = First Contact
campaign-course-first-contact-idea = Laser Run: a gunship! Leave the lane that it marks, and fire when its hatches open.
campaign-course-stepping-stones = Stepping Stones
campaign-course-stepping-stones-idea = Hop from pad to pad before the last one's push fades.
campaign-course-bollards = Bollards
campaign-course-bollards-idea = One barrier, then two. Behind each gap is a pad.
campaign-course-fools-gold = Fool's Gold
campaign-course-fools-gold-idea = Some pads are bait. See what stands behind them.
campaign-course-rush-hour = Rush Hour
campaign-course-rush-hour-idea = Weave through the traffic with all the speed you can keep.
campaign-course-harbour-patrol = Harbour Patrol
campaign-course-harbour-patrol-idea = Laser Run: hold your fire until the Picket opens its hatches.
campaign-cup-foundry = Foundry Cup
campaign-cup-foundry-idea = Ramps. The faster you take off, the further you fly, and you can't steer in the air.
campaign-course-lift-off = Lift-off
campaign-course-lift-off-idea = Pad, ramp, fly. Then do it over a wall.
campaign-course-hurdles = Hurdles
campaign-course-hurdles-idea = Six walls, each with one ramp. Land and find the next.
campaign-course-corner-cutter = Corner Cutter
campaign-course-corner-cutter-idea = Nothing slides in the air, so jump the hairpins.
campaign-course-look-before-you-leap = Look Before You Leap
campaign-course-look-before-you-leap-idea = Some ramps clear a wall. Others only clear your pads.
campaign-course-blast-furnace = Blast Furnace
campaign-course-blast-furnace-idea = It takes two pads to clear two walls.
campaign-course-heavy-metal = Heavy Metal
campaign-course-heavy-metal-idea = Laser Run: fire from right behind the Bulwark's shield, and your lasers curve round it.
campaign-cup-dunes = Dunes Cup
campaign-cup-dunes-idea = Sand drags on a straight, and grips in a hairpin.
campaign-course-soft-shoulder = Soft Shoulder
campaign-course-soft-shoulder-idea = Keep off the sand, until the road turns.
campaign-course-sand-trap = Sand Trap
campaign-course-sand-trap-idea = Three hairpins, and the quick way round is through the sand.
campaign-course-oasis = Oasis
campaign-course-oasis-idea = One clear lane wanders through the desert. Stay on it.
campaign-course-sidewinder = Sidewinder
campaign-course-sidewinder-idea = Swing from one sandbank to the next.
campaign-course-mirage = Mirage
campaign-course-mirage-idea = Jump the sand or dig into it, and don't trust every pad.
campaign-course-dust-devil = Dust Devil
campaign-course-dust-devil-idea = Laser Run: the Skimmer moves its shield after each volley. Follow it.
campaign-cup-glacier = Glacier Cup
campaign-cup-glacier-idea = On ice, steering starts late and stops late.
campaign-course-first-frost = First Frost
campaign-course-first-frost-idea = Pick your lane before the ice, and glide.
campaign-course-curling = Curling
campaign-course-curling-idea = Aim, let go, and slide through the gate.
campaign-course-black-ice = Black Ice
campaign-course-black-ice-idea = The corners are frozen. Turn before they do.
campaign-course-ski-jump = Ski Jump
campaign-course-ski-jump-idea = Line up at the top: the run-in is all ice.
campaign-course-avalanche = Avalanche
campaign-course-avalanche-idea = Ice throws you into each corner, and grit gets you out.
campaign-course-cold-snap = Cold Snap
campaign-course-cold-snap-idea = Laser Run: fire just before the Shutter opens. Lasers take time to arrive.
campaign-cup-orbit = Orbit Cup
campaign-cup-orbit-idea = Narrow road, and everything you have learnt.
campaign-course-airlock = Airlock
campaign-course-airlock-idea = The road closes in and opens out. Be in the middle in time.
campaign-course-tightrope = Tightrope
campaign-course-tightrope-idea = Bends with no room to slide. Small taps keep you up.
campaign-course-docking = Docking
campaign-course-docking-idea = Take off from a wide road, and land on a narrow one.
campaign-course-event-horizon = Event Horizon
campaign-course-event-horizon-idea = Two spirals tighten, lined with pads. Which is one too many?
campaign-course-homecoming = Homecoming
campaign-course-homecoming-idea = A stretch from every cup, and one last leap for home.
campaign-course-last-stand = Last Stand
campaign-course-last-stand-idea = Laser Run: the Flagship has a shield and hatches, and leaves you one lane.
campaign-cup-dusk = Dusk Cup
campaign-cup-dusk-idea = Gentle bends. Steer as little as you can: turbo runs only while you don't.
campaign-course-first-light = First Light
campaign-course-first-light-idea = One bend each way. Let it carry you, and tap to stay on.
campaign-course-sway = Sway
campaign-course-sway-idea = Each bend undoes the last one's slide, so you hardly need to steer.
campaign-course-harbour-wall = Harbour Wall
campaign-course-harbour-wall-idea = A sudden kink between two easy bends. Meet it from the inside.
campaign-course-long-way-round = Long Way Round
campaign-course-long-way-round-idea = One endless bend. Find a rhythm of taps.
campaign-course-ribbon = Ribbon
campaign-course-ribbon-idea = A quick slalom. Enter it in the right place and it almost runs itself.
campaign-cup-neon = Neon Cup
campaign-cup-neon-idea = Bends that pull as hard as you can steer. Use the whole road.
campaign-course-three-waves = Three Waves
campaign-course-three-waves-idea = Three swells with straights between. Cross over before each.
campaign-course-needles = Needles
campaign-course-needles-idea = Short, sharp jabs. Flat out, if you are in the right place.
campaign-course-twin-bridges = Twin Bridges
campaign-course-twin-bridges-idea = Bends come in pairs. Use the gap to get back inside.
campaign-course-crescent = Crescent
campaign-course-crescent-idea = Two long sweepers. Hold the turn, and keep off the outer kerb.
campaign-course-undertow = Undertow
campaign-course-undertow-idea = The road turns back with no warning. One exit is the next entry.
campaign-cup-midnight = Midnight Cup
campaign-cup-midnight-idea = Corners that change as you go. Read them to the end.
campaign-course-chicane-row = Chicane Row
campaign-course-chicane-row-idea = Four chicanes. Switch direction before the road does.
campaign-course-slingshot = Slingshot
campaign-course-slingshot-idea = Corners that open out. Survive the entry and let go early.
campaign-course-snail-shell = Snail Shell
campaign-course-snail-shell-idea = Corners that tighten. Save room for the end.
campaign-course-halo = Halo
campaign-course-halo-idea = A full circle at the very limit of grip.
campaign-course-double-apex = Double Apex
campaign-course-double-apex-idea = Each corner eases, then bites again.
campaign-cup-storm = Storm Cup
campaign-cup-storm-idea = Too sharp to take flat out. Learn when to let go.
campaign-course-hairpin = Hairpin
campaign-course-hairpin-idea = There and back. Lift before the corner, not in it.
campaign-course-feint = Feint
campaign-course-feint-idea = A flick the wrong way throws you to the inside. Let it.
campaign-course-fishhook = Fishhook
campaign-course-fishhook-idea = An easy start hides a barb at the end.
campaign-course-figure-eight = Figure Eight
campaign-course-figure-eight-idea = Two loops. Find the fastest speed that holds.
campaign-course-switchback = Switchback
campaign-course-switchback-idea = A mountain pass: three hairpins, and a breath between.
campaign-cup-aurora = Aurora Cup
campaign-cup-aurora-idea = The sharpest bends, back to back. Every exit sets up the next.
campaign-course-sawtooth = Sawtooth
campaign-course-sawtooth-idea = Edge to edge, on the beat.
campaign-course-whiplash = Whiplash
campaign-course-whiplash-idea = Hairpins joined in pairs, with no straight to recover on.
campaign-course-offbeat = Offbeat
campaign-course-offbeat-idea = Long, short, long. The rhythm breaks just as you find it.
campaign-course-maelstrom = Maelstrom
campaign-course-maelstrom-idea = Two whirlpools. Feather the accelerator all the way round.
campaign-course-lockline = Lockline
campaign-course-lockline-idea = Everything you have learnt, with nowhere to rest.

## Trophies, the finale and the credits

trophy-name = { $medal } trophy
trophy-none = No trophy yet
trophy-rule = A cup's trophy is the lowest of your five best medals in it. Win a trophy in all five cups to reach the finale.
trophy-goal =
    { $lacking ->
        [one] { $medal } trophy: 1 course to go
       *[other] { $medal } trophy: { $lacking } courses to go
    }
trophy-top = An ace trophy. There is nothing higher.
trophy-collect = Collect trophy
trophy-continue = Continue
trophy-next_cup = Next cup
finale = Finale
finale-heading = Campaign complete
finale-ahead = The finale awaits
finale-total = From the harbour to orbit: { $courses } courses in { $time } seconds.
credits = Credits
credits-running = The running
credits-running-text = From a tutorial on PETIT RUN, a one-screen racer for Petit Computer: 「第6回 疑似3Dゲームを作ろう（レースゲーム編）」.
credits-laser = The laser
credits-laser-text = From a Japanese article on making RayForce-style curving lasers without Bézier curves.
credits-python = Python in your browser
credits-python-text = Pyodide (MPL-2.0)
credits-typeface = The typeface
credits-typeface-text = Oxanium (OFL)
credits-own = Code, courses, art and music
credits-own-text = Lockline's own (MIT licence)
credits-thanks = Thank you for running.
credits-daily = Today's course
credits-build = Build your own

## A Grand Prix, the campaign's ranking, and the chart of a player's laps

prix = Grand Prix
prix-pitch = Run all { $races } courses for points, against the four medal runners
prix-of = { $cup } Grand Prix
prix-race = Race { $race } of { $of }: { $name }
prix-next = Race { $race } next
prix-rules = Points by place: { $points }. Total time breaks a tie. Restart as often as you like: the first lap that you finish scores, and counts like any other lap. A paused lap is practice, and you run that race again. Your standings are kept if you leave.
prix-practice = That lap was paused or ran slow, so it did not score. Run this race again.
prix-place =
    { $place ->
        [1] { $place }st
        [2] { $place }nd
        [3] { $place }rd
       *[other] { $place }th
    }
prix-place_heading = Place
prix-who = Runner
prix-you = You
prix-time = Time
prix-total = Total
prix-points = Points
prix-finished = You finished { $place }
prix-standings = Standings
prix-final = Final standings
prix-champion = Champion!
prix-overall = { $place } overall
prix-best = Best: { $place }
prix-no_prize = Finish ahead of a runner to win a prize in their metal.
prix-prize = { $medal } wings, for finishing ahead of that runner.
prix-again = New Grand Prix
prix-afresh = Start over
prix-afresh_warning = This Grand Prix goes back to race 1 with no points. Your laps and medals are kept.
ranking-heading = Campaign ranking
ranking-rule = Each of the { $courses } courses gives { $points } points divided by your place on it, down to place { $places }. The medal runners take places too. Classic cups do not count.
ranking-unranked = You have no points yet.
ranking-courses = Courses
attempts-heading = Your laps
attempts-none = Finish a lap here, and this chart will follow your times.
attempts-summary = Lap { $laps }: { $last }. Best: { $best }.
attempts-key = Higher is faster, and the solid line is your best so far.
attempts-lap = Lap { $lap }: { $time }

## The list of shared courses

browse-heading = Courses
browse-make = Make a course
browse-search = Search, or paste digits or a link
browse-sort = Order
browse-new = New
browse-popular = Popular
browse-length = Length
browse-race_typed = Race this course
browse-own = From the game’s own campaign
browse-empty = Nobody has shared a course yet. Make the first!
browse-no_match = No shared course matches that.
browse-open_link = Open this link
browse-not_a_course = That cannot be raced as a course: { $cause }
browse-author = by{" "}
browse-figures =
    {" "}· { $length } { $length ->
        [one] digit
       *[other] digits
    } · { $players } { $players ->
        [one] player
       *[other] players
    }
browse-by = Author's name
browse-every_author = Every author
browse-filters = Filters
browse-difficulty = Difficulty
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-expert = Expert
browse-pieces = Pieces
browse-drones = Drones
browse-gunships = Gunships
browse-plain = No pieces
browse-own_mode = Author's mode
browse-favourites = Favourites
browse-favourite_named = Favourite { $title }
browse-no_favourites = Press a course's star to keep it here.
browse-mine = Mine
browse-none_of_mine = You have not published a course.
browse-none_shown = None of your courses is listed.
browse-hidden = A moderator has hidden these courses of yours. They can still be raced, but nobody else sees their titles.
browse-edit = Edit your course
browse-edit_named = Edit { $title }
browse-edit_save = Save
browse-edit_road = Open the road in the editor
browse-edited = The course was saved.
browse-take_down = Take down
browse-take_down_named = Take down { $title }
browse-take_down_warning = “{ $title }” will leave this list. Its links, its times, your drafts and your credit as its first author stay, and you can publish it again.
browse-taken_down = The course was taken down.

## The course editor

edit-heading = Course editor
edit-title = Course title
edit-strip = Bends
edit-left = Left
edit-right = Right
edit-position = Place on the course
edit-cursor = { $number } of { $length }: { $bend }
edit-past_finish = Past the finish: add here
edit-bend-1 = hairpin left
edit-bend-2 = sharp left
edit-bend-3 = left
edit-bend-4 = gentle left
edit-bend-5 = straight
edit-bend-6 = gentle right
edit-bend-7 = right
edit-bend-8 = sharp right
edit-bend-9 = hairpin right
edit-section = { $first } to { $last } of { $length } selected
edit-lanes = Lanes
edit-lane-left = Left lane
edit-lane-centre = Centre lane
edit-lane-right = Right lane
edit-lane_empty = empty
edit-in_lane = { $lane }: { $pieces }. { $place }
edit-pieces = Pieces
edit-tools = Road tools
edit-scenery = Scenery
edit-tool-pad = Pad
edit-tool-barrier = Barrier
edit-tool-ramp = Ramp
edit-tool-sand = Sand
edit-tool-ice = Ice
edit-tool-narrow = Narrow
edit-tool-scouts = Scouts
edit-tool-weavers = Weavers
edit-tool-carrier = Carrier
edit-tool-picket = Picket
edit-tool-bulwark = Bulwark
edit-tool-skimmer = Skimmer
edit-tool-shutter = Shutter
edit-tool-flagship = Flagship
edit-tool-eraser = Eraser
edit-about-pad = A boost. Off the easy line, it is a choice.
edit-about-barrier = Slows whoever hits it. Lasers clear it.
edit-about-ramp = A jump over anything, with no steering.
edit-about-sand = Drags a little, but grips in a hairpin.
edit-about-ice = Steering lags. Try it before a sharp bend.
edit-about-narrow = Less room. It matters in a sharp bend.
edit-about-scouts = Laser Run: four drones in a line.
edit-about-weavers = Laser Run: four drones that sway.
edit-about-carrier = Laser Run: a three-lock drone and a scout.
edit-about-picket = Fire as its hatches open.
edit-about-bulwark = Fire from right behind its shield.
edit-about-skimmer = Follow its shield from lane to lane.
edit-about-shutter = Fire just before its hatches open.
edit-about-flagship = A shield, hatches, and one safe lane.
edit-gunship = A gunship; nothing in Time Attack. { $idea }
edit-about-eraser = Clears a lane, then what lies across the road.
edit-hint-bends-keyboard = Drag to draw bends, or ↑ ↓ and 1–9. Click a lane to place a piece. Drag along the numbers to select a section.
edit-hint-bends-touch = Drag a digit up or down. Tap a lane for a piece.
edit-hint-bends-gamepad = ← → move. A picks a digit up, ↑ ↓ bend it, B puts it down. X selects a section. LT undoes.
edit-hint-lanes-keyboard = Arrows move, and Shift selects. Space or a piece’s letter puts it on or takes it off. Delete clears.
edit-hint-lanes-touch = Tap again to remove. Drag the numbers to select.
edit-hint-lanes-gamepad = LB and RB choose a piece. A puts it on or takes it off. X selects a section. LT undoes.
edit-select = Select
edit-copy = Copy
edit-paste = Paste
edit-repeat = Repeat
edit-copied = { $length ->
    [one] Copied one digit.
   *[other] Copied { $length } digits.
  } Paste puts the copy after the cursor.
edit-nothing_copied = Nothing has been copied yet. Select a section, then Copy.
scenery-harbour = Harbour
scenery-dunes = Dunes
scenery-glacier = Glacier
scenery-shrine = Shrine
scenery-orbit = Orbit
scenery-foundry = Foundry
edit-digits = Digits or link
edit-digits_example = Type or paste, such as 55pl 77xr 33
edit-undo = Undo
edit-redo = Redo
edit-insert = Insert
edit-delete = Delete
edit-mirror = Mirror
edit-test_all = Test the lap
edit-test_here = Test from here
edit-test_kept = You can publish this lap
edit-test_part = Only a lap from the start line can be published
edit-test_paused = A paused or slowed lap cannot be published
edit-test_program = A program's lap cannot be published
edit-test_assisted = You can publish the course, without this assisted lap
edit-publish = Publish
edit-publish_as = Anyone will be able to find it under this title
edit-publish_description = Description, if you like
edit-publish_lap = Publish my { $time } lap as a ghost and a time to beat
edit-publish_no_lap = A course needs no lap. Finish a test lap from the start line with no assists, and it can go too, as a ghost and a time to beat.
edit-publish_drops_lap = Changing the mode takes your published lap off this course.
edit-publish_opens = Its link opens in { $mode }, with the { $scenery } scenery.
edit-published = Published
edit-race = Race it
edit-drafts = Drafts
edit-drafts_note = Every course that you change is kept here, in this browser.
edit-new = New course
edit-open_now = Open now
edit-set_aside = Your earlier course is safe under Drafts.
edit-discard = Discard
edit-discard_named = Discard { $title }
edit-discard_warning = The draft “{ $title }” will be gone for good. If you published it, that stays.

## The Laser Lab

lab-title = Laser Lab
lab-rule-plain = plain
lab-rule-plain-idea = Always turns at the same rate
lab-rule-near-gain = near-gain
lab-rule-near-gain-idea = Turns ever harder inside the circle
lab-ticks = ticks
lab-hits =
    { $ticks ->
        [one] { $hits } of { $lasers } hit in { $ticks } tick
       *[other] { $hits } of { $lasers } hit in { $ticks } ticks
    }
lab-flying = { $flying } still flying
lab-lost = { $lost } never hit
lab-launcher = Launcher
lab-target = Target
lab-fire = Fire
lab-pause = Pause
lab-play = Play
lab-step = Step
lab-slow = Slow
lab-reset = Reset
lab-hint-keyboard = Drag the launcher or the target, or focus one and use the arrow keys.
lab-hint-touch = Drag the launcher or the target. Tap to fire at a spot.
lab-hint-gamepad = A picks up the launcher or the target, and B puts it down.
lab-heading = heading
lab-bearing = to the target
lab-gained = gain so far
lab-speed = Speed
lab-speed-value = { $value }
lab-turn = Turn rate
lab-turn-value = { $value } rad
lab-gain = Gain
lab-gain-value = ×{ $value }
lab-radius = Radius
lab-radius-value = { $value }
lab-beads = Beads
lab-beads-value = { $value }
lab-lasers = Lasers
lab-lasers-value = { $value }
lab-aim = Aim
lab-aim-value = { $value }°
lab-moving = Moving target
lab-refused = The link's { $name } must be a number from { $low } to { $high }, not “{ $text }”. Using { $used }.
lab-refused_whole = The link's { $name } must be a whole number from { $low } to { $high }, not “{ $text }”. Using { $used }.
lab-how = No curve is planned. Every tick:
lab-how-turn = Turn { $turn } rad, times the gain so far, towards the target.
lab-how-gain = near-gain only: within { $radius } of it, multiply the gain by { $gain }.
lab-how-move = Move { $speed } and drop a bead. The last { $beads } are the beam.
lab-why = A fixed turn makes a fixed circle, so a target inside it can be orbited for ever. Gain tightens the circle into a spiral.
lab-credit = The method is from a Japanese article on making RayForce's curving lasers without Bézier curves.
lab-code = Code
lab-code_language = Language
lab-code-javascript = One page with your settings. Save it as { $file } and open it in any browser.
lab-code-csharp = Save it as { $file }. The laser is plain, tested C#. The last class shows it in Unity, and we have not compiled that one.
lab-code-gdscript = Save it as { $file } and attach it to a Node2D in Godot 4. We check its syntax, but have not run it.
lab-code-python = Save it as { $file } and run it with Lockline installed. It prints each laser's ticks, and 600 means that it expired.
lab-code_not_fetched = This code needs a small download the first time, and it could not be fetched. Go online, then reload the page.
lab-code_copied = Code copied.
lab-code_selected = The code is selected. Copy it by hand.

## The page at /code. Messages that begin with code- come with its script, and `backticks` mark code

title-code = Write a driver
code-source = Your driver, in Python
code-own = My driver
code-run = Run
code-stop = Stop
code-tab_note = Esc, then Tab, leaves the editor.
code-ready = Press Run to see this driver's lap.
code-linked = This driver came in a link, and runs only when you press Run. Your own are safe under Files.
code-running = Running…
code-stopped = Stopped.
code-line = Line { $line }
code-tick = tick { $tick }
code-last_attempt = Last attempt
code-this_tick = This tick
code-reference = Reference
code-printed = Printed
code-no_prints = What your driver prints shows here.
code-first_print = Nothing until tick { $tick }.
code-post = Post lap
code-posted = Posted. Rank { $rank } of { $total } on the programs' board.
code-posted_slower = Posted. Your best program holds rank { $rank } of { $total }.
code-posted_copy = Stored but not ranked: its steering matches another player's lap or the pace ghost's.
code-posted_hidden = Stored but not ranked: a moderator has hidden this player or lap.
code-posted_by_hand = You have already posted these very buttons as your own lap, and it stays so.
code-cup = Run a cup
code-which_cup = Cup
code-cup_total = Finished { $finished } of { $courses } courses, in { $time } s.
code-files = Files
code-link = Copy a link to this driver
code-new = New driver
code-again = Start afresh
code-rename = Name this driver
code-name = Its name in this list, and as a file
code-save = Save as .py
code-open = Open a .py file
code-empty = (empty)
code-drafts_note = Every driver that you change is kept here, in this browser, and in your save file.
code-discard_warning = The driver “{ $title }” will be gone for good.
code-lessons = Lessons
code-lesson = Lesson { $number }: { $name }
code-lesson_passed = Lesson { $number }: { $name } (passed)
code-hint = Hint
code-next = Next lesson
code-adopt = Make it my driver
code-passed = Goal met! { $did }
code-missed = Not yet. { $did }
code-goal_time = Goal: finish in { $target } s or less.
code-goal_off_road = Goal: finish with { $target } ticks off the road.
code-goal_pads = Goal: run over { $target } pads, and finish.
code-goal_volley = Goal: fire { $target } lasers at once, and finish.
code-reached_time = The lap took { $reached } s.
code-reached_off_road = Ticks off the road: { $reached }.
code-reached_pads = Pads: { $reached }.
code-reached_volley = Most lasers at once: { $reached }.
code-basics = `drive(road)` is called before each tick, 60 to a second. It returns the buttons to hold: `ACCELERATE`, `LEFT`, `RIGHT` and `FIRE`, joined with `|`, or 0 for none. Lengths along the road are in digits of the course. Left is negative and right is positive.
# Each line is `name: what it is`. Only what follows the colon is translated.
code-road =
    offset: How far the runner is from the middle. The edges are usually at -128 and 128.
    speed: Up to about 32. Steering gives up a little of it.
    distance: Digits run so far.
    length: Digits in the whole course.
    tick: Ticks run so far.
    bend(ahead): The bend that many digits on, from -4 (hard left) to 4 (hard right).
    edge(ahead): The offset of the right edge that many digits on.
    off_road: Whether the runner is off the road, where it is slow.
    surge: Extra speed from pads and hits, which fades.
    airborne: Ticks until it lands from a ramp.
    pieces: The pieces in the next 4 digits, nearest first. Each has `ahead`, `lane`, `offset` and a `kind`: "pad", "barrier", "ramp", "sand", "ice" or "narrow".
    drones: The drones in the next 4 digits, nearest first. Each has `kind`, `ahead`, `offset` and `armour`.
    locks: Locks held. `FIRE` sends a laser to each.
    lapse_in: Ticks until the oldest lock is lost, or `None`.
    gunship: `None`, or its `kind`, `points`, `exposed`, `shield`, `marked` lanes and `strike_in`.
    after(buttons, ticks): A copy of `road` as it would be after holding those buttons. The race is not changed.
    time_ms: The lap's time once it has finished, or `None`.
    mode: "time-attack" or "laser-run".
code-starter =
    # Stays near the middle. Can you make it faster?
    def drive(road):
        buttons = ACCELERATE
        if road.offset > 20:
            buttons |= LEFT
        elif road.offset < -20:
            buttons |= RIGHT
        if road.locks >= 3:
            buttons |= FIRE
        return buttons
code-go = Hold ↑
code-go_text = On every tick, 60 times a second, the game calls `drive` and holds the buttons that it returns. `0` is no buttons, and `ACCELERATE` is ↑. Change the last line, and press Run.
code-go_hint = Change the last line to `return ACCELERATE`. Keep the spaces before it.
code-go_source =
    def drive(road):
        # Which button should be held?
        return 0
code-steer = Steer
code-steer_text = `road.offset` is 0 in the middle of the road, above 0 to the right and below 0 to the left. `|` holds two buttons at once. This driver only steers `LEFT`. Teach it to steer `RIGHT` too.
code-steer_hint = Add `if road.offset < -20:` and, indented under it, `return ACCELERATE | RIGHT`.
code-steer_source =
    def drive(road):
        if road.offset > 20:
            return ACCELERATE | LEFT
        # What if it is too far to the left?
        return ACCELERATE
code-bends = Read the bends
code-bends_text = A bend pushes you outwards, so start it on the inside. `road.bend(1)` is the bend just ahead, from -4 (hard left) to 4 (hard right). Multiply it to make a `target`: the harder the bend, the further in. The edges are at -128 and 128.
code-bends_hint = Try `target = road.bend(1) * 30`, and then other numbers.
code-bends_source =
    def drive(road):
        target = 0  # the offset to steer for
        if road.offset > target + 10:
            return ACCELERATE | LEFT
        if road.offset < target - 10:
            return ACCELERATE | RIGHT
        return ACCELERATE
code-pieces = Take the pads
code-pieces_text = `road.pieces` lists what lies ahead, nearest first. Each piece has a `kind` and an `offset`. Run this, and drag the bar to see what it printed. Then make the nearest pad's offset your `target`.
code-pieces_hint = In place of the `print`, write `target = piece.offset`.
code-pieces_source =
    def drive(road):
        target = road.bend(1) * 30
        for piece in road.pieces:
            if piece.kind == "pad":
                print("pad at", round(piece.offset))
                break  # only the nearest
        if road.offset > target + 10:
            return ACCELERATE | LEFT
        if road.offset < target - 10:
            return ACCELERATE | RIGHT
        return ACCELERATE
code-fire = Fire a volley
code-fire_text = Facing a drone locks on to it, and `FIRE` sends a laser to every lock. Bigger volleys give more speed. `road.locks` counts your locks, and `|=` adds a button. This driver fires too soon.
code-fire_hint = Fire only `if road.locks >= 6:`.
code-fire_source =
    def drive(road):
        buttons = ACCELERATE
        target = road.drones[0].offset if road.drones else 0
        if road.offset > target + 10:
            buttons |= LEFT
        if road.offset < target - 10:
            buttons |= RIGHT
        if road.locks >= 1:  # when is it best to fire?
            buttons |= FIRE
        return buttons
code-search = Search
code-search_text = `road.after(buttons, ticks)` shows what would happen, and changes nothing. This driver tries each choice and takes the one that gets furthest. But it does not look far enough ahead, and one choice is missing.
code-search_hint = Add `ACCELERATE | RIGHT` to the choices, and look about 40 ticks ahead.
code-search_source =
    CHOICES = [ACCELERATE, ACCELERATE | LEFT]
    TICKS = 5  # how far ahead to look

    def drive(road):
        def score(buttons):
            return road.after(buttons, TICKS).distance
        return max(CHOICES, key=score)

## Live races

room-heading = Live races
room-host_heading = Host a race
room-pitch = Up to 16 people for points, or 64 in a knockout. Rivals are live ghosts, so nobody can push you off the road.
room-make = Make a room
room-join_heading = Join a race
room-code_label = Room code or link
room-join = Join
room-step_invite = Invite
room-step_invite_how = Send the room's link, or read out its code. There is nothing to install.
room-step_race = Race
room-step_race_how = The host picks any course and either mode. Your laps count on the boards too.
room-step_score = Score
room-step_score_how = A point for finishing, one for each rival you beat, and one more for the win.
room-joining = Joining the room…
room-reconnecting = { $cause } Reconnecting…
room-out = Out of the room
room-not_found = No room here
room-closed = The room has closed
room-rejoin = Join again
room-another = Make or join a room
room-room = Room
room-qr = QR code of this room’s address
room-invite = Invite
room-leave = Leave the room
room-leave_text = The others will race on without you. The same link brings you back.
room-leave_confirm = Leave
room-ready = Ready
room-not_ready = Not ready
room-rematch = Rematch
room-warm_up = Warm up
room-warm_up_lap = Warm-up lap
room-start_now = Start now
room-just_watch = Just watch
room-fill = Fill with medal runners
room-runners_beaten = Medal runners beaten: { $beaten } of { $runners }
room-race_next = Join the race
room-watch_round = Watch
room-under_way = The round is still being run.
room-starts_in = Starting in { $seconds } s, ready or not.
room-ready_when_back = You will be marked ready once you are reconnected.
room-count_ready = { $ready } of { $seated } ready
room-invite_first = Invite your friends. A lap alone scores no points.
room-alone = Nobody else is here yet. Friends appear as soon as they open your link.
room-change_course = Change course
room-choose_course = Choose a course
room-digits = Digits, or a course's link
room-use_course = Use
room-daily = Today's course
room-match_length = Length of the match
room-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
room-players = Players
room-here = { $here } here
room-host = Host
room-watcher = Watching
room-queued = Waiting for a place
room-away = Away
room-gone = Left
room-unnamed = Player { $number }
room-points = pt
room-gained = +{ $points } pt
room-round = Round { $number } of { $rounds }
room-after_round = After round { $number } of { $rounds }
room-final = Final standings
room-wins =
    { $count ->
        [one] { $names } wins the match
       *[other] { $names } share the match
    }
room-standings = Standings
room-starting = The round is starting.
room-idle = Stopped
room-retired = Retired
room-out_of_time = Out of time
room-closes_in = { $seconds } s left
room-finish_anyway = The round is over. Finish your lap for the board.
room-next_in = The next round starts in { $seconds } s.
room-next_started = The next round has started.
room-retire_to_join = Retire from this lap to join it.
results-joined_late = The round was already running when this page joined it, as after a reload. The lap keeps its place, but is practice and was not posted.
room-retire = Retire
room-confirm_retire = A live race cannot be paused. Press again to retire.
room-you_retired = You have retired from this round.
room-sat_out = You stayed on the line, so you are now watching.
room-finished = Finished
room-too_late = Too late for points
room-placed = { $place } of { $racers }
room-place =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
room-on_the_board = Your lap is on this course's board
room-board_rank = Rank { $rank } of { $total } on this course's board
room-best_lap_rank = Your best, { $time }, is rank { $rank } of { $total } on this course's board
room-new_best_rank = New best! Rank { $rank } of { $total } on this course's board
room-lobby = Lobby
room-previous = Previous racer
room-next = Next racer
room-watching_racer = Live · you race in the next round
room-watching_watcher = Live · you are watching
room-watching_queued = The grid is full. You race when a place is free.
room-format = Format
room-format_points = Points
room-format_knockout = Knockout
room-rule_points = Each round gives a point for finishing, one for each rival beaten, and one more for the win.
room-rule_knockout = The faster half of each round go through, until one is left. You must finish to go through, and a tie at the line takes both.
room-through = The first { $through } to finish go through
room-for_the_match = The winner takes the match
room-out_in = Out in round { $number }
room-you_are_through = You are through. { $ready } of { $seated } ready
room-watching_out = You are out, and watching.
room-watching_spectator = You are watching this match.
room-seats_taken = Members placed above you have the seats, so you are watching.
room-seating = The { $seats } seats go to the highest in the event's standings who are here.
room-to_event = See the event
room-host_starts = { $ready } of { $seated } ready. The host starts the final.
room-final_over = The final is over.
room-results = Results and replays
room-playlist = Playlist
room-add_course = Add to the playlist
room-remove_course = Take course { $number } off the playlist
room-lock = No newcomers
room-assists = Assists allowed
room-row_mode = Mode of course { $number }
room-end_or_restart = End or restart
room-end = End the match
room-end_text = The standings after round { $number } become final.
room-restart = Restart the match
room-restart_text = Everyone goes back to zero, and this match has no winner.
room-called_off = Round called off
room-notice_resumed = The server restarted. The round that was cut short will be run again.
room-notice_ended = The host ended the match.
room-notice_restarted = The host restarted the match.
room-notice_abandoned = Everyone who was still in has left, so the match has no winner.
room-back_to = Back to room { $code }
room-back_to_race = Race now in room { $code }
room-manage = Manage { $name }
room-hand_over = Make host
room-remove = Remove from the room
room-remove_text = { $name } will not be able to come back, or to win a match that is under way. To keep them from returning as a new player, also choose “No newcomers”.
match-heading = Match results
match-undecided = This match is not over, or was left unfinished. These are its rounds so far.
match-event = The final of { $title }
match-replaced = This final was run again, so this result does not stand.
match-removed = Removed from the event
match-round = Round { $number }
match-race = Race this course
match-no_finish = No finish
final-heading = The live final
final-start = Start the final
final-about = This opens a live room with the event's courses, and shows the way in on this page. You start the first round once the finalists are there.
final-still_open = The event is still open. Seats go by the standings as they are now.
final-replaces = A room is open already. This page will lead to the new one instead.
final-again = The final has been decided. If you run it again, the new result replaces that one.
final-seats = Seats
final-top = Top { $seats }
final-open_room = Open the room
final-is_open = Its room is open. Seats go by the standings, and anyone can watch.
final-enter = Go to the final
final-results = Results · { $date }
final-results_so_far = Rounds so far · { $date }

## Events

event-heading = Events
event-pitch = Run a cup for your friends, club or class from one link. Pick the courses and the dates, and the standings keep themselves.
event-make = Make an event
event-own = Your events
event-none = You are in no event yet. To join one, open the link from its organiser.
event-when_upcoming = Opens { $when }
event-when_open = Open until { $when }
event-when_closed = Closed { $when }
event-title = Title
event-opens = Opens
event-closes = Closes
event-zone = Times are in your zone, { $zone }. Everyone sees them in their own.
event-entry = Who can join
event-entry_invited = Invite only
event-entry_open = Anyone can join
event-entrants = Whose laps count
event-entrants_people = People, without assists
event-entrants_assisted = People, with or without assists
event-entrants_programs = Programs
event-keep_members = Keep the members ({ $count })
event-new_members = Start with none
event-courses = Courses
event-courses_help = Up to { $limit }. Only you can see them until the event opens.
event-add_course = Add a course
event-drop_course = Take out course { $number }
event-create = Create the event
event-countdown_upcoming = Opens in
event-countdown_open = Closes in
event-countdown_closed = Results
event-over = Closed
event-days_left = { $days } d { $clock }
event-organiser = Organiser
event-members = Members
event-members_invited = { $members } · invite only
event-members_open = { $members } · anyone can join
event-join = Join
event-paste_invite = This event is invite only. Paste the link from its organiser.
event-joined = You are in.
event-leave = Leave
event-leave_warning = Your times come off the standings. They come back if you join again before the close.
event-stale = This may be out of date. { $cause }
event-course = Course { $number }
event-hidden =
    { $count ->
        [one] The course is revealed when the event opens.
       *[other] The { $count } courses are revealed when the event opens.
    }
event-only_you = Only you can see the courses until the event opens.
event-race = Race
event-write = Write a driver
event-project = Watch the best laps race
event-project_again = Again
event-next_course = Next course
event-practise = Race for fun
event-no_laps = No member has a time here yet.
event-standings = Standings
event-no_standings = Members appear here with their first lap.
event-points = { $points } pts
event-done = { $done }/{ $count } courses
event-rule = Your best lap on each course counts, if it reaches the server while the event is open. Places give { $points } points, then one fewer each, down to 1. Equal times share a place. Equal points go to more courses finished, then to less time in all.
event-reviewing = No more laps count. For a day after the close, the organiser can still strike a lap or remove a member.
event-copy_standings = Copy for a chat
event-csv = Save as CSV
event-message_open = { $title }: standings so far
event-message_closed = { $title }: results
event-strikes = Struck laps
event-struck_lap = { $name }: { $time } on course { $number }
event-strike = Strike the lap of { $name }
event-strike_it = Strike the lap
event-reason = The reason, which everyone will see. Their next best lap will count instead.
event-restore = Let the lap of { $name } count again
event-yours = You are the organiser
event-send_link = Send this link to your players
event-private = Only its members can see this event's courses and standings.
event-watch_link = Link for watching
event-watch_about = Only members can see the courses and results. Anyone you give this link to can see them too, but cannot join with it.
event-copy_watch = Copy the link
event-new_watch = Replace the link
event-new_watch_done = Replaced. The old link shows nothing now.
event-correct = Edit the event
event-correct_save = Save
event-correct_open = The close can move to any time that is still to come. Every lap that counts now will still count.
event-correct_closed = A new closing time opens the event again. Laps that members sent since it closed will count.
event-struck_no_reason = The organiser's reason was deleted with their data.
event-copy_invite = Copy the invite
event-new_invite = Replace the invite
event-new_invite_warning = The old link will admit nobody else. Those who have joined stay.
event-remove = Remove
event-readmit = Let back in
event-no_members = Nobody has joined yet.
event-next_week = Start next week's
event-cancel = Cancel the event
event-cancel_warning = The event and its standings are deleted for everyone. This cannot be undone.
event-return = Back to the event
event-standing = Overall rank { $rank } of { $total }, with { $points } pts.
event-up = Up { $places }!
event-gained = { $points } pts more!
event-lap_best = This lap counts: your best here in the event.
event-lap_slower = Your earlier lap in the event still counts.
event-lap_late = This lap arrived after the close, so it does not count.
event-lap_repeat = This repeats a lap from before the opening, or a struck one, so it does not count.
event-lap_struck = The organiser has struck this lap.
event-lap_unranked =
    { $entrants ->
        [programs] This event is for programs, and this lap is not ranked with theirs, so it does not count.
       *[people] This lap is off the board, so it does not count here.
    }
event-lap_outside = This lap is not in the event. Only members' laps count, while it is open.
event-late_lap = Your lap of { $time } was waiting to be sent when “{ $title }” closed, so it does not count there.

## Choosing a runner. Choices are named as in game_core/formats/look.py

runner = Your runner
runner-preview = Preview
runner-standing = Standing
runner-running = Running
runner-ghost = Ghost
runner-build = Build
runner-skin = Skin
runner-hair = Hair
runner-hair_colour = Hair colour
runner-top = Top
runner-shorts = Shorts
runner-trim = Trim
runner-trail = Turbo trail
runner-laser = Lasers
runner-locked = { $medal } courses: { $won } of { $courses }
runner-trying = Trying { $name }. Win its medals to keep it.
runner-earned = Earned for your runner: { $names }
runner-note = Campaign medals earn trails and lasers. Each course counts once, in either mode, and a better medal counts too. Your look changes no time.
look-build-lean = Lean
look-build-slight = Slight
look-build-curved = Curved
look-build-broad = Broad
look-skin-porcelain = Porcelain
look-skin-sand = Sand
look-skin-honey = Honey
look-skin-copper = Copper
look-skin-chestnut = Chestnut
look-skin-ebony = Ebony
look-hair-ponytail = Ponytail
look-hair-short = Short
look-hair-curls = Curls
look-hair-bob = Bob
look-hair-bun = Bun
look-hair-braids = Braids
look-hair-shaved = Shaved
look-colour-white = White
look-colour-black = Black
look-colour-red = Red
look-colour-orange = Orange
look-colour-yellow = Yellow
look-colour-green = Green
look-colour-cyan = Cyan
look-colour-blue = Blue
look-colour-violet = Violet
look-colour-pink = Pink
look-colour-brown = Brown
look-colour-auburn = Auburn
look-colour-blond = Blond
look-colour-silver = Silver
look-trail-comet = Comet
look-trail-ember = Ember
look-trail-arrows = Arrows
look-trail-bubbles = Bubbles
look-trail-stars = Stars
look-trail-prism = Prism
look-laser-neon = Neon
look-laser-emerald = Emerald
look-laser-glacier = Glacier
look-laser-flame = Flame
look-laser-sun = Sun
look-laser-spectrum = Spectrum

## Settings

settings-picture = Language and picture
settings-sound = Sound
settings-handling = Handling
settings-language = Language
settings-language-auto = Auto
settings-motion = Motion
settings-motion-auto = Auto
settings-motion-full = Full
settings-motion-reduced = Reduced
settings-detail = Detail
settings-detail-auto = Auto
settings-detail-2 = High
settings-detail-1 = Mid
settings-detail-0 = Low
settings-assists = Assists
settings-contrast = Contrast
settings-contrast-auto = Auto
settings-contrast-normal = Normal
settings-contrast-high = High
settings-largeHud = Larger time, speed and map
settings-soundCues = Sound cues for bends and hazards
settings-soundCues-about = Low means go left, and high means go right. Pips are a bend: the more, the sharper. A buzz is a hazard in your lane. Contrast, size and cues never mark a lap as assisted.
settings-music = Music
settings-effects = Effects
settings-deadZone = Stick dead zone
settings-autoAccelerate = Accelerate automatically
settings-oneButton = One button: menus move by themselves, and Accelerate chooses
settings-touchPedal = By touch, hold a pedal to run
settings-leftHanded = Left-handed touch buttons
assists-speed = Game speed
assists-steering = Steering help keeps you on the road
assists-fire = Fire automatically
assists-about = Laps with any of these three win medals, marked with a plus, and keep their own bests. They stay off the boards.
assists-on = Assists on
assists-mark = Assisted
assists-marked = { $name } (assisted)
assists-best = Assisted best
assists-bests = With assists
assists-first = Your first assisted lap here
assists-own_bests = This lap was assisted, so it has a best of its own.
assists-offer = This road is a tricky one. Steering help can keep you on it, and you still win medals.
assists-accept = Try it
assists-decline = No, thanks
assists-room_off = This room races without assists, so yours are off here. The host can allow them.
assists-event_off = Your assists are on, and assisted laps do not count in this event.
assists-room_allowed = This room allows your assists.
assists-room_full_speed = Everyone shares one clock, so you race at 100% speed here. Steering help and automatic fire are allowed.
save-heading = Kept in this browser
save-about = One file holds your bests, medals, look, drafts and settings. Loading it adds to what is here, and removes nothing.
save-delete_warning = This removes your laps and medals from this browser. It cannot be undone.
save-save = Save to a file
save-load = Load a file
save-loaded = Loaded. Bests: { $bests }. Drafts: { $drafts }.
bindings-heading = Controls
bindings-action = Action
bindings-keys = Keyboard
bindings-pad = Gamepad
bindings-leftKeys = Left half
bindings-rightKeys = Right half
bindings-reset = Reset
bindings-press_keys = Press the key you want for this.
bindings-press_half = Press the key you want for this, but not Ctrl, Alt or Command.
bindings-press_pad = Press the gamepad button you want for this.
action-left = Steer left
action-right = Steer right
action-accelerate = Accelerate
action-lift = Ease off
action-fire = Fire
action-start = Start
action-restart = Restart
action-pause = Pause
action-station = Next station
station = Station: { $name }
station-auto = Automatic
station-harbour = Causeway Run (Harbour)
station-dunes = Mirage Mile (Dunes)
station-glacier = Blue Ice Waltz (Glacier)
station-shrine = Lantern Parade (Shrine)
station-orbit = Apogee (Orbit)
station-foundry = Second Pour (Foundry)
station-gunship = Broadside (Gunship)

## A player's recovery code, signing out, and their data

account-heading = This is you
account-why_code = Only this browser knows who you are, and browsers forget. A recovery code brings you and your records to any device.
account-code = Get a recovery code
account-code_replaces = A new code replaces any that you had before.
account-make_code = Make my code
account-keep_code = Keep this somewhere safe. It is shown only once, and whoever has it can play as you.
account-use_code = Use a recovery code
account-recover = Recover
account-welcome_back = Welcome back, { $name }.
account-export = Export my data
account-delete = Delete my data
account-delete_warning = This removes your name, laps, medals and shared courses from the server and from this browser. It cannot be undone.
account-delete_confirm = Delete everything
account-deleted = Your data has been deleted.
account-has_code = You have a recovery code. It brings you and your records to any device.
account-hidden = A moderator has hidden your name and laps from other players. You can still race, and export or delete your data.
account-code_merge = Your code. Laps run on this device come with you.
account-code_switch = Your code. { $name } will be signed out and keeps their own laps. They come back with their own code.
account-code_leave = Your code. The laps of { $name } do not come along, and with no code of their own they cannot come back.
account-sign_out = Sign out
account-sign_out_with_code = This browser becomes a new guest. Your records are kept, and you need your recovery code to come back to them.
account-sign_out_no_code = You have no recovery code, so you could never come back to your name and records, or delete them. Get a code first to keep them.
account-sign_out_confirm = Sign out now
account-signed_out = You have signed out.
account-delete_drafts = Delete my editor drafts too ({ $count })
account-was_deleted = Your data was deleted on another device, so its laps are gone from this one too. You are now a new guest.
account-was_lost = The server no longer had your records, so your bests are being sent again. Get a new recovery code on your page.
account-played_before = Played in Safari before?
account-ios_first_launch = This app cannot see Safari's records. Get a recovery code on your page there, and enter it here. If you are new, just close this.
account-ios_app = Played in Safari before? Get a recovery code on your page there, and use it here.
account-ios_browser = Installed as an app, the game starts with no records. Use a code there to bring yours.
carry-heading = Bring your progress here?
carry-text = The game that you came from has handed over:
carry-counts = Best laps: { $bests } · Drafts: { $drafts }
carry-only_yours = It joins what is here, and cannot be taken apart again. If someone sent you this link, discard it.
carry-confirm = Bring it here
carry-discard = Discard it
carry-discard_warning = If this progress is yours, there may be no other copy of it.
carry-discard_confirm = Discard for good
carry-own_tab = Keep my progress
carry-own_tab_text = This browser forgets a game inside another site's page when it quits. Move your progress to a tab of its own, and bookmark that to play there from now on.
carry-open_tab = Open in its own tab

## Two players

versus = Two players
versus-player = Player { $number }
versus-name = The name shown on this screen
versus-join = Press { $key } or a gamepad’s button to join
versus-join_touch = Join by touch
versus-join_first = Both players must join first.
versus-dropped = Your gamepad dropped out. Connect it again, or press { $key } or another pad’s button.
versus-leave = Leave this seat
versus-pad = Gamepad { $number }
versus-touch = Touch
versus-fire = Fire
versus-look = Look
versus-assists =
    { $chosen ->
        [0] Assists
       *[other] Assists: { $chosen }
    }
versus-head_start =
    { $seconds ->
        [0] Head start
       *[other] Head start: { $seconds } s
    }
versus-head_start_note = Set off this long before the other player.
versus-keys = Change keys
versus-seconds =
    { $seconds ->
        [0] None
       *[other] { $seconds } s
    }
versus-choose_cup = Choose a cup
versus-score = Score
versus-reset = Reset the score
versus-rules = The lower time wins. A slower game speed slows your clock too, and waiting for a head start adds to your time. These laps win no medals and go on no board.
versus-starts_in = Starts in { $seconds } s
versus-seconds_left = { $seconds } s left to finish
versus-waiting = { $time }. Waiting for { $name }
versus-slower = { $name } runs at { $speed }%
versus-end = End the race now
versus-quit = Leave the race
versus-wins = { $name } wins!
versus-wins_cup = { $name } wins the cup!
versus-draw = A draw
versus-unfinished = Did not finish
versus-with_wait = with a wait of { $seconds } s
versus-at_speed = with the clock at { $speed }% speed
versus-level = Level on wins, so it goes by races finished, and then by total time.
versus-total = { $finished } finished, in { $time }
versus-next = Next race
versus-rematch = Rematch
versus-change = Course and players

## Guests' names. Python reads these: only text and variables, and lists parted by spaces

guest-name = { $adjective } { $animal } { $number }
guest-adjectives =
    Amber Arctic Astral Azure Bold Brave Breezy Bright Brisk Chrome Cobalt Comet Coral Cosmic Crimson
    Dashing Dawn Dusk Electric Ember Fleet Flying Gleaming Golden Indigo Jade Keen Lively Lucky Lunar
    Midnight Neon Nimble Nova Orbit Polar Prism Quick Radiant Rapid Scarlet Silver Solar Sonic Starlit Swift
    Turbo Violet
guest-animals =
    Antelope Caracal Cheetah Condor Coyote Crane Dolphin Eagle Egret Falcon Fennec Finch Firefly Fox Gazelle
    Gecko Hare Hawk Heron Ibex Ibis Impala Jaguar Kestrel Kite Lark Leopard Lynx Manta Marlin Marten Merlin
    Ocelot Orca Oryx Osprey Otter Owl Panther Petrel Puma Raven Serval Sparrow Swallow Tanuki Tern Wolf

## Errors from game_core and the page, by code. Python reads these: only text and variables

error-offline = The server cannot be reached.
error-unreachable = The server is not answering properly (HTTP { $status }).
error-unexpected = Something went wrong: { $cause }
error-player_deleted = Your data was deleted on another device, and you are now a new guest.
error-player_changed = This browser has changed to another player since.
error-no_server = This copy of Lockline has no server, and this page needs one.
error-origin_refused = Pages at { $origin } may not call this server. Its operator can name them in --allowed-origins.
error-lap_link_cut = This lap's link was cut short or changed on the way. Copy all of it, or ask for it again.
error-lap_link_newer = This lap's link was made by a newer version of Lockline.
error-lap_link_too_long = This lap is too long for a link. Send it as a run file.
error-no_page = There is no page at this address.
error-clip_too_large = This browser could not keep the clip under 10 MB. Choose a shorter part of the lap.
error-code_not_fetched = The driver editor needs a download the first time, and it could not be fetched. Go online, then try again.
error-code_too_long = A driver may have up to { $limit } characters, and this would be longer.
error-code_link_too_long = This driver does not fit in a link, which may have up to { $limit } characters. Send it as a .py file.
error-code_not_text = This file is not text in UTF-8 or UTF-16. Save it as UTF-8, and open it again.
error-file_closed = That run file is no longer open. Open it again from the title screen.
error-course_empty = The course is empty. Write it with the digits 1 to 9, where 5 is straight.
error-course_character = “{ $character }” at position { $position } is not a digit from 1 to 9 or a piece.
error-course_lane = “{ $character }” at position { $position } needs a lane after it: l, c or r.
error-course_piece_first = “{ $character }” at position { $position } is a piece, and needs a digit before it.
error-course_too_full = A course has at most { $limit } characters, counting its digits and its pieces.
error-course_too_long = A course has at most { $limit } digits.
error-link_unclear = It is not clear where this link ends. Give the course by itself. It could be: { $courses }
error-course_link = That link is not a course link. A course link contains /c/ and the digits.
error-run_program = A run file's “program” must be true or false.
error-run_assisted = A run file's “assisted” must be true or false.
error-run_on_no_board = That lap had assists, so it is on no board. It can still be hidden.
error-run_not_json = That is not a run file: it is not valid JSON.
error-run_too_large = A run file is at most { $limit } bytes.
error-save_unreadable = That is not a Lockline save file, or it is cut short. Nothing was changed.
error-save_newer = That file was saved by a newer version of the game. Reload this page, or load it where it was saved.
error-save_too_large = A save file is at most { $limit } bytes.
error-run_field = That is not a run file: “{ $field }” is missing or of the wrong kind.
error-mode_unknown = There is no mode “{ $mode }”. The modes are { $known }.
error-rules_unknown = There are no rules “{ $rules }” for { $mode }. The newest rules are { $newest }.
error-inputs_entry = Input { $position } is not [buttons, ticks], with buttons 0 to 15 and ticks 1 or more.
error-inputs_too_long = The lap is too long: it may last at most { $limit } ticks.
error-lap_unfinished = The lap is unfinished: its inputs end before the finish line.
error-lap_overrun = The inputs go on after the finish line. Ticks too many: { $ticks }.
error-journey_route = That run is not of this Journey: its course is not the route that its inputs take.
error-journey_not_over = The run is not over: its inputs end before the finish line, with time on the clock.
error-journey_overrun = The inputs go on after the run is over. Ticks too many: { $ticks }.

## Why a driver stopped. Python reads these: only text and variables

error-sandbox_failed = The place where drivers run could not be started: { $cause }. It needs the network the first time.
error-driver_syntax = Python cannot read this line: { $detail }
error-driver_character = Python cannot read the character “{ $value }” in this line. Type it again as a plain letter, mark or space.
error-driver_indent = The spaces at the start of this line do not fit the lines around it: { $detail }
error-driver_missing = A driver needs a function that begins “def drive(road):”.
error-driver_no_return = drive returned nothing. Every way through it must return buttons, as in “return ACCELERATE”.
error-driver_buttons = drive returned { $value }, which is not buttons. Return 0, or join LEFT, RIGHT, ACCELERATE and FIRE with |.
error-driver_name = Nothing is called “{ $name }” here. Check its spelling and capitals.
error-driver_global = “{ $name }” is used before it has a value. To keep it from tick to tick, set it above the function and write “global { $name }” inside.
error-driver_reading = road has no “{ $name }”. Check its spelling.
error-driver_read_only = road can be read but not changed. Only buttons move the runner.
error-driver_module = There is no module “{ $name }” here.
error-driver_zero = This line divides by zero.
error-driver_index = This line asks for an item that is not there. The list may be empty.
error-driver_recursion = A function keeps calling itself and never returns.
error-driver_memory = The driver ran out of memory.
error-driver_exit = The driver quit before the finish.
error-driver_input = A driver cannot ask for input(). Read road instead.
error-driver_exception = Python stopped with { $name }: { $detail }
error-driver_slow = The driver gave no answer within { $seconds } s, and was stopped. Look for a loop that never ends.
error-driver_long = The driver had not finished after { $seconds } s of thinking, and was stopped.
error-driver_flood = The driver printed over { $limit } characters, and was stopped.
error-driver_still = The runner had not moved after a minute. Does drive return ACCELERATE?
error-driver_unfinished = The runner had not finished after ten minutes of racing.
error-driver_forbidden = The driver reached for something outside its Python, and was stopped.
error-driver_crashed = The driver broke the Python that was running it.

## Errors from the server, by code. Python reads these: only text and variables

error-body_too_large = The request is too large: it may be at most { $limit } bytes.
error-body_too_deep = The request's JSON is nested too deeply.
error-too_many_items = The request's lists are too long or nested too deeply: it may hold at most { $limit } items in all.
error-body_not_json = The request must be a JSON object, sent as application/json.
error-field_missing = “{ $field }” is missing.
error-field_invalid = “{ $field }” is not a value of the right kind.
error-field_choice = “{ $field }” must be one of { $choices }.
error-field_too_small = “{ $field }” must be at least { $limit }.
error-field_too_large = “{ $field }” must be at most { $limit }.
error-name_empty = A name needs at least one visible character.
error-name_too_long = A name has at most { $limit } characters.
error-title_empty = A title needs at least one visible character.
error-title_too_long = A title has at most { $limit } characters.
error-reason_too_long = A reason has at most { $limit } characters.
error-description_too_long = A description has at most { $limit } characters.
error-scenery_unknown = The scenery must be one of { $names }.
error-filter_unknown = “{ $parameter }” takes only { $names }.
error-author_lap_unknown = The author's lap must be one of your own, on this road and in this mode.
error-author_lap_unranked = That lap is not ranked, so it cannot be the author's lap. Run another, or publish without one.
error-favourites_full = You can have up to { $limit } favourites. Remove one first.
error-search_too_long = A search has at most { $limit } characters.
error-text_character = The character { $character } at position { $position } cannot be used.
error-token_missing = This needs a player. Send the header “Authorization: Bearer TOKEN”.
error-token_unknown = This server does not know that player. Make a new one, or use a recovery code.
error-recovery_malformed = A recovery code has { $length } letters and digits, and that has { $found }.
error-recovery_unknown = No player has that recovery code. Check it for slips; a newer code replaces it.
error-carried_unknown = No player has that token.
error-carried_separate = { $name } cannot be joined to the player who is here already. Use their recovery code on your page, or sign out there and load the game again.
error-player_unknown = There is no such player.
error-run_unknown = There is no such lap. It may have been removed.
error-journey_unknown = This server has no Journey called “{ $journey }”.
error-title_unknown = There is no such shared course. It may have been removed.
error-title_hidden = A moderator has hidden this, so it cannot be published. Its digits can still be raced.
error-title_not_yours = Only the player who published a course can take it down.
error-reason_empty = Give a reason.
error-event_unknown = There is no such event. It may have been cancelled.
error-event_not_yours = Only the event's organiser can do that.
error-event_organiser_hidden = A moderator has hidden you, so you cannot make an event.
error-event_invite = That invite is wrong, or has been replaced. Ask the organiser for the link.
error-event_private = Only the event's members can see its results. Ask the organiser for an invite, or a link for watching.
error-event_public = Anyone can see this event's results, so it has no link for watching.
error-room_final_over = This final is over. To run it again, start a new one from the event's page.
error-event_removed = The organiser has removed you from this event.
error-event_closed = This event has closed.
error-event_settled = This event closed over a day ago, so its results cannot be changed.
error-event_full = This event is full: it holds { $limit } members.
error-event_too_many = You can be in { $limit } events at once. Leave one first.
error-event_lap_unknown = That lap is not in this event.
error-event_courses = An event has from 1 to { $limit } courses.
error-event_course_twice = Courses { $first } and { $second } are the same road in the same mode.
error-event_time_zone = “{ $field }” needs an offset from UTC, as in 2027-01-08T20:00:00+09:00.
error-event_year = An event's times must be in the years { $first } to { $last }.
error-event_backwards = An event must close after it opens.
error-event_in_past = The closing time has already passed.
error-storage_quota = You or your network have reached today's storage limit. It lifts within { $hours } h.
error-not_found = There is nothing at this address.
error-method_not_allowed = This address does not take that method.
error-rate_limited = That is too many requests. Try again in { $seconds } s.
error-server_busy = The server is busy. Try again in a moment.
error-server_outdated = The server is being upgraded. You can still race on your own.
error-database_away = The server cannot reach its database. You can still race on your own.
error-database_locked = The server's database is locked for now. You can still race on your own.
error-database_damaged = The server's database is damaged. You can still race on your own.
error-redis_away = The server cannot reach Redis, which it needs for this. You can still race on your own.
error-disk_full = The server's disk is full or cannot be written to. You can still race on your own.
error-room_code_length = A room code has { $length } letters and digits, and that has { $found }.
error-room_code_character = No room code has “{ $character }” in it. Check the code for slips.
error-room_link = That link is not a room's. A room's link contains /room/ and the code.
error-room_unknown = There is no such room. Either it has closed, or the code has a slip in it.
error-room_closed = This room has closed, as it was left unused. Make a new one.
error-room_full = This room is full: it holds { $limit } people.
error-room_crowded = Your network already has { $limit } connections to live races.
error-rooms_busy = The server has no space for more live races. Try again in a moment.
error-room_not_host = Only the host can do that.
error-room_too_few_rounds = This match is under way, so it needs at least { $limit } rounds.
error-room_no_racers = Everyone is watching, so there is nobody to race.
error-room_left = You have left the room.
error-room_replaced = You have joined this room from another tab or device.
error-room_moved = The room has moved to another server.
error-room_silent = The server heard nothing from you for too long.
error-room_slow = Your connection could not keep up with the room.
error-room_flood = You were disconnected for sending too much, too quickly.
error-room_malformed = A message made no sense: “{ $field }” is missing or wrong. Load the page again.
error-room_inputs = Your inputs do not follow on from those that you sent before.
error-room_too_fast = Your inputs ran ahead of the race's clock.
error-room_removed = The host has removed you from this room.
error-room_locked = The host has closed this room to newcomers.
error-room_no_member = That player is not in the room just now.
error-room_match_under_way = The format cannot change while a match is under way.
error-room_no_match = No match is under way.
error-room_too_few_finalists = A final needs two finalists in the room.
error-event_no_finalists = A final needs two members with a time.
error-event_for_programs = An event for programs has no live final.
error-match_unknown = There are no results at this link. A match has them once its first round is over.
