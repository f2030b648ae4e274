# The curving laser, from Lockline's Laser Lab (MIT licence). In Godot 4, attach it to a Node2D.
# The field is 520 by 400, with y downwards.
extends Node2D

const SPEED: float = 16  # units a tick
const TURN: float = 0.2  # radians a tick, at gain 1
const GAIN: float = 1.1  # multiplies the gain on each tick near the target; at 1, a laser can orbit
const RADIUS: float = 100  # what counts as near
const BEADS: int = 20  # ticks of trail
const LASERS: int = 6
const AIM: float = 180  # degrees clockwise from the right
const LAUNCHER_X: float = 200
const LAUNCHER_Y: float = 200
const TARGET_X: float = 320
const TARGET_Y: float = 200
const MOVING: int = 0  # 1 sends the target round a figure of eight
const MAX_TURN := 1.5
const HIT_RADIUS := 12.0
const LIFETIME := 600  # ticks
const TICK_SECONDS := 1.0 / 60.0

var lasers: Array[Laser] = []
var target := Vector2(TARGET_X, TARGET_Y)
var ticks := 0
var owed := 0.0  # seconds that have yet to be simulated


class Laser:
	var head := Vector2(LAUNCHER_X, LAUNCHER_Y)
	var heading := 0.0
	var gain := 1.0
	var age := 0
	var ended := false
	var trail: Array[Vector2] = [head]

	# One tick: turn, gain, move. Once it has hit or expired, its trail runs out.
	func step(goal: Vector2) -> void:
		if ended or trail.size() >= BEADS:
			trail.pop_front()
		if ended:
			return
		var to_goal := goal - head
		var side := Vector2.from_angle(heading).cross(to_goal)  # the shorter way round
		heading += (-1.0 if side < -1e-9 else 1.0) * minf(TURN * gain, MAX_TURN)
		if to_goal.length() < RADIUS:
			gain *= GAIN
		var along := Vector2.from_angle(heading)
		head += along * SPEED
		trail.append(head)
		age += 1
		# It hits if any point of this step is close enough, so a fast laser cannot jump the target.
		var nearest := along * clampf(to_goal.dot(along), 0.0, SPEED)
		ended = nearest.distance_to(to_goal) <= HIT_RADIUS or age >= LIFETIME


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color("#070a1a"))
	var additive := CanvasItemMaterial.new()
	additive.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	material = additive


# A fixed timestep: 60 ticks a second, whatever the display's rate.
func _process(delta: float) -> void:
	owed += minf(delta, 0.25)
	while owed >= TICK_SECONDS:
		owed -= TICK_SECONDS
		tick()
	queue_redraw()


func _draw() -> void:
	draw_circle(Vector2(LAUNCHER_X, LAUNCHER_Y), 8.0, Color("#35e6ff"))
	draw_circle(target, HIT_RADIUS, Color("#5dffa8"))
	var alpha := minf(1.0, 12.0 / LASERS)  # or a crowd of them would add up to plain white
	for laser in lasers:
		for i in range(2, laser.trail.size()):
			# Halfway between beads, the zigzag of a laser that is on course cancels out.
			var from := laser.trail[i - 2].lerp(laser.trail[i - 1], 0.5)
			var to := laser.trail[i - 1].lerp(laser.trail[i], 0.5)
			var taper := sqrt(float(i) / laser.trail.size())
			draw_line(from, to, Color("#ff3fa4", 0.2 * alpha), 16.0 * taper)  # halo
			draw_line(from, to, Color("#ff3fa4", alpha), 7.0 * taper)
			draw_line(from, to, Color(Color.WHITE, alpha), 2.0 * taper)  # core
			draw_circle(to, 2.5 * taper, Color(Color.WHITE, 0.5 * alpha))


func tick() -> void:
	if lasers.all(func(laser: Laser) -> bool: return laser.trail.is_empty()):
		fire()
	ticks += 1
	target.x = sway(TARGET_X, MOVING * sin(ticks * 0.018), 150.0, 520.0)
	target.y = sway(TARGET_Y, MOVING * sin(ticks * 0.036), 110.0, 400.0)
	for laser in lasers:
		laser.step(target)


func fire() -> void:
	lasers.clear()
	var gap := minf(36.0, 360.0 / LASERS)
	for i in LASERS:
		var laser := Laser.new()
		laser.heading = deg_to_rad(AIM + gap * (i - (LASERS - 1) / 2.0))
		lasers.append(laser)


# Stray from the centre by up to reach, and stay between 0 and size.
func sway(centre: float, wave: float, reach: float, size: float) -> float:
	return centre + wave * minf(reach, size - centre if wave > 0.0 else centre)
