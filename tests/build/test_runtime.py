"""The page's start in Chromium: it starts Python with real progress, and a failed start says why."""

import json

import pytest
from playwright.sync_api import expect

from server.assets.sandbox import ONLY_IN_SANDBOX
from tests.browser.player import Player

NOTE_PROGRESS = """window.shares = [];
const { setAttribute } = HTMLProgressElement.prototype;
HTMLProgressElement.prototype.setAttribute = function (name, value) {
  shares.push(Number(value));
  setAttribute.call(this, name, value);
};"""


@pytest.fixture
def player(browser, copy_server):
    player = Player(browser, copy_server.url)
    with player.context:
        yield player


def why_not(player):
    return player.open("/", "error").page.inner_text("#screen")


def test_all_of_game_core_imports_and_faults_keep_their_traceback(player, copy):
    files = (path.relative_to(copy) for path in (copy / "game_core").rglob("*.py"))
    paths = (path.with_suffix("") for path in files if path.as_posix() not in ONLY_IN_SANDBOX)
    modules = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    requested = []
    player.page.on("request", lambda request: requested.append(request.url.rpartition("/")[2]))
    player.page.add_init_script(NOTE_PROGRESS)
    progress, fault = player.open("/", "title").page.evaluate(
        """(modules) => {
          const { pyodide } = lockline;
          for (const module of modules) pyodide.pyimport(module);
          try {
            pyodide.pyimport("game_core.play.replay").replay(3);
          } catch (error) {
            return [shares, error.message];
          }
        }""",
        modules,
    )
    assert (progress[0], progress[-1], progress) == (0, 1, sorted(progress))
    assert len(set(progress)) > 3
    assert requested.count("pyodide.asm.wasm") == requested.count("stdlib.zip") == 1
    assert 'game_core/play/replay.py", line' in fault
    assert "AttributeError" in fault


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "stdlib.zip", "game_core.zip", "pyodide.asm.mjs"])
def test_a_failed_download_is_named(player, name):
    player.page.route(f"**/{name}", lambda route: route.fulfill(status=404))
    assert name in why_not(player)


def test_webassembly_that_is_damaged_on_the_way_is_reported(player):
    def damage(route):
        route.fulfill(body=bytes(len(route.fetch().body())), content_type="application/wasm")

    player.page.route("**/*.wasm", damage)
    assert "WebAssembly" in why_not(player)


def test_webassembly_that_never_starts_is_given_up(player):
    player.page.clock.install()
    player.page.add_init_script("""const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (code, imports) => (imports ? new Promise(() => {}) : instantiate(code));""")
    player.page.goto("/")
    expect(player.page.locator("#progress")).to_have_attribute("value", "1")
    player.page.clock.fast_forward("01:00")
    player.reads("WebAssembly was downloaded, but did not start")


def test_a_download_that_stalls_is_given_up(player):
    player.page.clock.install()
    player.page.add_init_script("window.fetch = () => new Promise(() => {})")
    player.page.goto("/")
    player.page.clock.fast_forward("01:00")
    player.reads("stalled")


# Pyodide keeps its wasm-gc code in two small modules, which are known here by what they export.
COUNT_GC_MODULES = """(device) => {
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, {value});
  window.gcModules = 0;
  const counted = (bytes) => {
    gcModules += /trampoline_call|Jsv_GetError_import/.test(new TextDecoder().decode(new Uint8Array(bytes)));
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(counted(bytes));
  WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => new Module(counted(bytes))});
}"""
DEVICES = {
    "iPhone": ({"userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Safari/604.1"}, 0),
    "iPad": ({"platform": "MacIntel", "maxTouchPoints": 5}, 0),
    "Mac": ({"platform": "MacIntel", "maxTouchPoints": 0}, 2),
}


@pytest.mark.parametrize(("device", "modules"), DEVICES.values(), ids=DEVICES)
def test_pyodide_skips_wasm_gc_on_ios_where_it_crashes(player, device, modules):
    player.page.add_init_script(f"({COUNT_GC_MODULES})({json.dumps(device)})")
    assert player.open("/", "title").page.evaluate("gcModules") == modules
