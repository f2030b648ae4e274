// The curving laser, from Lockline's Laser Lab (MIT licence). The field is 520 by 400, with y downwards.
// Laser and Volley are plain C#. In Unity, put LaserDemo on the camera of an empty scene.
using System;
using System.Collections.Generic;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#endif

public class Laser
{
    const double Speed = 16; // units a tick
    const double Turn = 0.2; // radians a tick, at gain 1
    const double Gain = 1.1; // multiplies the gain on each tick near the target; at 1, a laser can orbit it
    const double Radius = 100; // what counts as near
    const int Beads = 20; // ticks of trail
    const double MaxTurn = 1.5, HitRadius = 12;
    const int Lifetime = 600; // ticks

    public double X, Y, Heading;
    public bool Ended;
    public readonly List<(double X, double Y)> Trail = new List<(double X, double Y)>();
    double gainSoFar = 1;
    int age;

    public Laser(double x, double y, double heading)
    {
        X = x;
        Y = y;
        Heading = heading;
        Trail.Add((x, y));
    }

    // One tick: turn, gain, move. Once it has hit or expired, its trail runs out.
    public void Step(double targetX, double targetY)
    {
        if (Trail.Count >= (Ended ? 1 : Beads)) Trail.RemoveAt(0);
        if (Ended) return;
        double toX = targetX - X, toY = targetY - Y;
        double side = Math.Cos(Heading) * toY - Math.Sin(Heading) * toX; // the shorter way round
        Heading += (side < -1e-9 ? -1 : 1) * Math.Min(Turn * gainSoFar, MaxTurn);
        if (Length(toX, toY) < Radius) gainSoFar *= Gain;
        double alongX = Math.Cos(Heading), alongY = Math.Sin(Heading);
        X += alongX * Speed;
        Y += alongY * Speed;
        Trail.Add((X, Y));
        // It hits if any point of this step is close enough, so that a fast laser cannot jump the target.
        double nearest = Math.Max(0, Math.Min(Speed, toX * alongX + toY * alongY));
        Ended = Length(toX - alongX * nearest, toY - alongY * nearest) <= HitRadius || ++age >= Lifetime;
    }

    static double Length(double x, double y) => Math.Sqrt(x * x + y * y);
}

// A fan of lasers, which is fired again when its trails have run out.
public class Volley
{
    public const int Lasers = 6;
    const double Aim = 180; // degrees clockwise from the right
    const double LauncherX = 200, LauncherY = 200;
    const double TargetX = 320, TargetY = 200;
    const int Moving = 0; // 1 sends the target round a figure of eight

    public readonly Laser[] Fan = new Laser[Lasers];
    public (double X, double Y) Target;
    int ticks;

    public void Tick()
    {
        double gap = Math.Min(36, 360.0 / Lasers);
        if (Array.TrueForAll(Fan, laser => laser == null || laser.Trail.Count == 0))
            for (int i = 0; i < Lasers; i++)
                Fan[i] = new Laser(LauncherX, LauncherY, (Aim + gap * (i - (Lasers - 1) / 2.0)) * Math.PI / 180);
        ticks++;
        Target.X = Sway(TargetX, Moving * Math.Sin(ticks * 0.018), 150, 520);
        Target.Y = Sway(TargetY, Moving * Math.Sin(ticks * 0.036), 110, 400);
        foreach (Laser laser in Fan) laser.Step(Target.X, Target.Y);
    }

    // Stray from the centre by up to reach, and stay between 0 and size.
    static double Sway(double centre, double wave, double reach, double size) =>
        centre + wave * Math.Min(reach, wave > 0 ? size - centre : centre);
}

#if UNITY_5_3_OR_NEWER
[RequireComponent(typeof(Camera))]
public class LaserDemo : MonoBehaviour
{
    const float TickSeconds = 1f / 60;
    readonly Volley volley = new Volley();
    readonly List<LineRenderer[]> beams = new List<LineRenderer[]>();
    LineRenderer target;
    Material material;
    float owed; // seconds that have yet to be simulated

    void Start()
    {
        Camera view = GetComponent<Camera>();
        view.orthographic = true;
        view.orthographicSize = 200;
        view.clearFlags = CameraClearFlags.SolidColor;
        view.backgroundColor = new Color(0.03f, 0.04f, 0.1f);
        transform.SetPositionAndRotation(new Vector3(260, -200, -10), Quaternion.identity);
        material = new Material(Shader.Find("Sprites/Default"));
        target = Line(new Color(0.36f, 1, 0.66f), 24, 24, 0);
        Color halo = new Color(1, 0.25f, 0.64f, 0.2f), pink = new Color(1, 0.25f, 0.64f);
        for (int i = 0; i < Volley.Lasers; i++)
            beams.Add(new[] { Line(halo, 0, 16, 1), Line(pink, 0, 7, 2), Line(Color.white, 0, 2, 3) });
        volley.Tick();
    }

    void Update()
    {
        // A fixed timestep: 60 ticks a second, whatever the display's rate.
        for (owed += Time.deltaTime; owed >= TickSeconds; owed -= TickSeconds) volley.Tick();
        target.SetPositions(new[] { Place(volley.Target), Place(volley.Target) + Vector3.right * 0.1f });
        for (int i = 0; i < Volley.Lasers; i++)
        {
            // Halfway between beads, the zigzag of a laser that is on course cancels out.
            var trail = volley.Fan[i].Trail;
            var points = new Vector3[Math.Max(0, trail.Count - 1)];
            for (int j = 0; j < points.Length; j++) points[j] = (Place(trail[j]) + Place(trail[j + 1])) / 2;
            foreach (LineRenderer line in beams[i])
            {
                line.positionCount = points.Length;
                line.SetPositions(points);
            }
        }
    }

    static Vector3 Place((double X, double Y) at) => new Vector3((float)at.X, (float)-at.Y, 0);

    LineRenderer Line(Color colour, float tailWidth, float headWidth, int order)
    {
        LineRenderer line = new GameObject("Line").AddComponent<LineRenderer>();
        line.sharedMaterial = material;
        line.startColor = line.endColor = colour;
        line.startWidth = tailWidth;
        line.endWidth = headWidth;
        line.numCapVertices = 8;
        line.sortingOrder = order;
        return line;
    }
}
#endif
