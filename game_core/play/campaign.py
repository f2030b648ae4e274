"""The campaign: five cups of five courses, each built round one idea and harder than the one before.

Hardness is measured: it is how much longer the novice driver takes than on a straight of the same length.
"""

from typing import NamedTuple

from game_core.play.medals import Solution


class Words(NamedTuple):
    en: str
    ja: str


class CampaignCourse(NamedTuple):
    digits: str
    name: Words
    idea: Words


class Cup(NamedTuple):
    id: str
    name: Words
    idea: Words
    courses: tuple[CampaignCourse, ...]


# Each cup is a heading and five courses. Each of those is an English line and a Japanese one.
PROGRAMME = """
dusk | Dusk Cup | Gentle bends. Steer as little as you can: turbo runs only while you don't.
    ダスクカップ | ゆるやかなカーブ。ターボはハンドルを切っていない間だけ効きます。
555566655554445555 | First Light | One bend each way. Let it carry you, and tap to stay on.
    ファーストライト | 右と左に一度ずつ。流れに乗って、軽く切るだけで大丈夫。
555666544456665444555 | Sway | Each bend undoes the last one's slide, so you hardly need to steer.
    スウェイ | 次のカーブが流れを戻してくれるので、ほとんど切らずに走れます。
55554444555775554444555 | Harbour Wall | A sudden kink between two easy bends. Meet it from the inside.
    ハーバーウォール | ゆるいカーブの間に急な折れ。イン側から入りましょう。
555666666666666665555 | Long Way Round | One endless bend. Find a rhythm of taps.
    ロングウェイ | どこまでも続くカーブ。小刻みに切るリズムをつかもう。
55773377337733773355 | Ribbon | A quick slalom. Enter it in the right place and it almost runs itself.
    リボン | 速いスラローム。入る位置が合えば、あとは流れのままに。

neon | Neon Cup | Bends that pull as hard as you can steer. Use the whole road.
    ネオンカップ | ハンドルと同じ強さで外へ流されます。道幅をいっぱいに使おう。
555677655554334555677655 | Three Waves | Three swells with straights between. Cross over before each.
    スリーウェーブ | 直線をはさんだ三つのうねり。手前でイン側へ移ろう。
55559555155595551555955 | Needles | Short, sharp jabs. Flat out, if you are in the right place.
    ニードル | 短く鋭いカーブの連続。位置さえ合えば全開で抜けられます。
55777557775553335533355 | Twin Bridges | Bends come in pairs. Use the gap to get back inside.
    ツインブリッジ | カーブは二つで一組。合間にイン側へ戻ろう。
5556777776555433334555 | Crescent | Two long sweepers. Hold the turn, and keep off the outer kerb.
    クレセント | 二つの長いカーブ。切り続けて、外の縁石に触れないように。
556677733334466777333355 | Undertow | The road turns back with no warning. One exit is the next entry.
    アンダートウ | 休みなく切り返す道。出口がそのまま次の入口です。

midnight | Midnight Cup | Corners that change as you go. Read them to the end.
    ミッドナイトカップ | 途中で表情を変えるコーナー。出口まで読み切ろう。
5558822555228855588225552288555 | Chicane Row | Four chicanes. Switch direction before the road does.
    シケイン通り | 四つのシケイン。道より先に切り返そう。
55988776655122334455 | Slingshot | Corners that open out. Survive the entry and let go early.
    スリングショット | 奥でゆるくなるコーナー。入口をしのいだら早めに戻そう。
5566777888554433322255 | Snail Shell | Corners that tighten. Save room for the end.
    スネイルシェル | 奥できつくなるコーナー。最後のために道幅を残そう。
556777777777777777777655 | Halo | A full circle at the very limit of grip.
    ヘイロー | グリップの限界ぎりぎりで、ぐるりと一周。
55887688555223422558876885 | Double Apex | Each corner eases, then bites again.
    ダブルエイペックス | ゆるんだと思ったら、もう一度きつくなります。

storm | Storm Cup | Too sharp to take flat out. Learn when to let go.
    ストームカップ | 全開では曲がれません。アクセルを離すタイミングを覚えよう。
5557999975553111135555 | Hairpin | There and back. Lift before the corner, not in it.
    ヘアピン | 行って戻るヘアピン。アクセルはコーナーの手前で離そう。
55349999555761111555349995 | Feint | A flick the wrong way throws you to the inside. Let it.
    フェイント | 直前の逆カーブがイン側へ運んでくれます。逆らわないで。
55667789999554433211115 | Fishhook | An easy start hides a barb at the end.
    フィッシュフック | やさしい入口の先に、鋭い返しが待っています。
558888888888522222222225 | Figure Eight | Two loops. Find the fastest speed that holds.
    フィギュアエイト | 二つのループ。曲がり切れるいちばん速いペースを探そう。
558999852111258999855 | Switchback | A mountain pass: three hairpins, and a breath between.
    つづら折り | 峠の三連ヘアピン。息をつけるのは一瞬だけ。

aurora | Aurora Cup | The sharpest bends, back to back. Every exit sets up the next.
    オーロラカップ | 最も急なカーブの連続。出口の位置が次を決めます。
559991119991119991119991115 | Sawtooth | Edge to edge, on the beat.
    ソートゥース | 端から端へ、リズムに乗って。
55999911115599991111599995 | Whiplash | Hairpins joined in pairs, with no straight to recover on.
    ウィップラッシュ | つながった二連ヘアピン。立て直す直線はありません。
5599991199995111199111159999911115 | Offbeat | Long, short, long. The rhythm breaks just as you find it.
    オフビート | 長く、短く、また長く。つかんだリズムが崩されます。
557899999999953211111111135 | Maelstrom | Two whirlpools. Feather the accelerator all the way round.
    メイルストローム | 二つの大渦。アクセルを細かく刻んで回り切ろう。
55899999111112999991111189999911111999995 | Lockline | Everything you have learnt, with nowhere to rest.
    ロックライン | 休む場所のない最終コース。覚えたことのすべてを。
"""


def _read_cup(text: str) -> Cup:
    lines = [line.strip().split(" | ") for line in text.strip().splitlines()]
    heading, *courses = (
        (key, Words(name, name_ja), Words(idea, idea_ja))
        for (key, name, idea), (name_ja, idea_ja) in zip(lines[::2], lines[1::2], strict=True)
    )
    return Cup(*heading, tuple(CampaignCourse(*course) for course in courses))


CUPS = tuple(_read_cup(text) for text in PROGRAMME.split("\n\n"))


def shipped_solution(course: str, mode: str) -> Solution | None:
    """The solver's lap and medals for a campaign course or the default one, under the newest rules."""
    from game_core.play.shipped import read_solution  # here, so that the laps load only when wanted

    return read_solution(course, mode)
