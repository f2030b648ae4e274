"""A gamepad for a test to move, as `pad` in the page."""

PLUG_IN = """(axes) => {
    window.pad = {index: 0, mapping: "", axes, buttons: []};
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
}"""

# As Chromium's device/gamepad/gamepad_pad_state_provider.cc does.
HIDE_AXES_UNTIL_NEAR_ZERO = """() => {
    const shown = new Set();
    const report = (value, index) => {
        if (Math.abs(value) < 0.1) shown.add(index);
        return shown.has(index) ? value : 0;
    };
    navigator.getGamepads = () => [{...pad, axes: pad.axes.map(report)}];
}"""
