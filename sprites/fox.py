"""Tófa the arctic fox, who faces left and gives little away."""

from functools import cache
from typing import NamedTuple

from sprites.art import figure
from sprites.art.figure import BLUSH, MOUTH, TONGUE, Gaze, Look, Mood, Piece, Socket, Wool
from sprites.art.pen import NOTHING, OUTLINE, Art, Point, group, line, oval, shaded, shape
from sprites.theme import MINT, PAPER

_FUR = "#f8faff"
_SHADE = "#c6d3ef"
_BROW = "#6577a8"
_WOOL = Wool("#3f86d8", "#285a9f", "#172a55")
_NECK = (144, 180)
_NEAR_EYE = Socket(158, 117, 19, 16, 1, "#f5a623", 0.24)
_FAR_EYE = Socket(99, 114, 14.5, 15, -1, "#f5a623", 0.24)

_SKULL = shaded(
    "M90 76Q102 65 118 62Q115 54 108 50Q126 48 137 58Q138 52 135 46Q150 50 156 61C188 66 206 88 213 114"
    "Q222 127 237 130Q230 139 219 141Q224 151 233 156Q220 163 206 161Q206 169 210 176Q196 179 184 175"
    "C168 190 144 196 124 192C104 189 88 178 80 164Q62 156 52 138L62 135Q55 130 51 122Q66 118 72 107C75 94 81 84 90 76Z",
    _FUR,
    shape(
        "M184 71C200 82 209 98 213 114Q222 127 237 130Q230 139 219 141Q224 151 233 156Q220 163 206 161Q206 169 210 176"
        "Q196 179 184 175C168 190 144 196 124 192L104 186C140 188 168 176 180 162L194 163L189 150L204 146L196 135"
        "L206 130C200 112 198 90 184 71Z",
        _SHADE,
    ),
    oval(174, 143, 13, 7.5, BLUSH, opacity=0.6),
)
_EAR = shaded(
    "M-28 14C-32 -16 -20 -50 -5 -62Q1 -66 7 -61C22 -46 32 -14 28 14Z",
    _FUR,
    shape("M-16 8C-18 -14 -11 -36 1 -48C12 -34 18 -12 16 8Z", "#f3a5b4"),
    shape("M-17 12L-15 -14L-7 -7L-3 -24L3 -10L11 -17L10 -4L17 -6L16 12Z", _FUR),
)
_NOSE = group(
    shape("M50 138C54 130 72 130 75 137C75 145 67 152 61 152C55 151 49 145 50 138Z", OUTLINE, 2),
    line("M57 137Q61 135 66 136", 2.6, "#8795bd"),
)
_PAW = shaded(
    "M-13 2C-21 -10 -20 -33 0 -34C20 -33 21 -10 13 2Z",
    _FUR,
    shape("M13 2C18 -6 20 -18 14 -27C13 -14 6 -6 -14 -5L-13 2Z", _SHADE),
    line("M-6 -32L-6 -23M5 -32L5 -23", 2.6),
    width=4,
)
_PALM = group(
    shape("M-13 2C-24 -10 -22 -36 0 -37C22 -36 24 -10 13 2Z", _FUR, 4),
    oval(0, -13, 7.5, 6, "#f3a5b4"),
    *(oval(x, y, 3.4, 4, "#f3a5b4") for x, y in ((-10, -22), (0, -27), (10, -22))),
)
_TAIL = shaded(
    "M186 308C176 270 206 246 216 214C222 192 220 172 230 152L236 162C240 140 254 122 274 114C269 130 276 144 284 160"
    "L288 152C296 176 296 196 293 214L297 212C296 270 250 322 186 308Z",
    _FUR,
    shape(
        "M186 308C250 322 296 270 297 212L293 214C296 196 296 176 288 152L284 160C286 182 282 200 274 216L271 204"
        "C268 228 258 246 246 256L247 244C232 268 208 282 184 286Z",
        _SHADE,
    ),
    line("M246 178Q244 190 246 200M259 160Q257 170 260 180", 2.6, _SHADE),
)
_BRISTLING_TAIL = shaded(
    "M186 306L200 250L196 222L212 228L208 190L222 198L220 158L234 168L236 124L248 138L260 92L270 134L286 120L282 162"
    "L296 156L286 194L297 196L282 228L294 236L270 260L278 272L246 286L248 300Z",
    _FUR,
    shape(
        "M186 306L248 300L246 286L278 272L270 260L294 236L282 228L297 196L286 194L296 156L272 184L264 226L232 266Z",
        _SHADE,
    ),
)
_LIMP_TAIL = shaded(
    "M186 300C190 250 214 208 250 208C284 208 298 244 294 278L287 270Q288 294 276 314Q272 298 262 290L259 300"
    "Q250 286 248 272C240 296 216 310 186 300Z",
    _FUR,
    shape("M186 300C216 310 240 296 248 272Q250 286 259 300L262 290Q262 262 250 246C232 256 220 280 186 282Z", _SHADE),
)
_FLAG = group(
    line("M0 4L0 -92", 8),
    line("M0 4L0 -92", 3, "#c98f52"),
    shape("M0 -90C-14 -96 -22 -80 -38 -84L-36 -56C-22 -52 -14 -68 0 -62Z", PAPER, 3.5),
)


def _paw(shoulder: Point, elbow: Point, wrist: Point, hand: Art = _PAW, bend: float = 0) -> Art:
    return figure.arm(shoulder, elbow, wrist, hand, _WOOL, bend)


def _snout(corner: Point, gape: float = 0, fang: bool = False) -> Art:
    """The muzzle, whose lip runs from the nose back to the corner of the mouth."""
    x, y = corner
    lip = f"C60 160 76 167 96 167Q{(96 + x) / 2 + 6} {167 if y < 164 else 161} {x} {y}"
    jaw = tooth = NOTHING
    if gape:
        low = 168 + gape
        chin = f"M74 160C74 {low} 92 {low + 10} 112 {low + 9}Q128 {low + 8} 138 {low - 3}"
        jaw = group(
            shape(chin + f"L{x} {y}Z", _FUR),
            line(chin, 4),
            shaded(
                f"M82 160C84 {low - 4} 98 {low + 1} 110 {low}Q{x - 6} {low - 3} {x} {y}Z",
                MOUTH,
                oval(108, low - 5, 15, 5.5, TONGUE),
                width=3.5,
            ),
        )
    if fang:
        tooth = shape("M110 165L117 175L123 163Z", "#ffffff", 2.6)
    bridge = "M118 120C112 132 88 133 62 135"
    return group(
        jaw,
        tooth,
        shape(f"{bridge}L58 149{lip}Z", _FUR),
        shape("M120 112C120 134 98 141 72 143L66 135C90 133 114 131 120 112Z", "#dfe7f9"),
        line(f"M108 128C98 133 82 133 62 135M58 149{lip}", 4),
        line(f"M{x - 4} {y - 5}Q{x + 3} {y - 3} {x + 4} {y + 4}", 3),
        *(oval(*dot, 1.4, 1.4, _BROW) for dot in ((88, 151), (97, 149), (95, 156))),
        _NOSE,
    )


class _Pose(NamedTuple):
    tilt: float
    sink: float
    ears: tuple[float, float]
    looks: tuple[Look, Look]
    brows: str
    snout: Art
    tail: Art
    behind: Art
    before: Art
    marks: Art = NOTHING


@cache
def _pose(mood: Mood) -> _Pose:
    far_rest = _paw((84, 228), (54, 272), (100, 280))
    near_rest = _paw((204, 228), (234, 272), (188, 280))
    folded = group(_paw((84, 228), (58, 282), (156, 262)), _paw((204, 228), (232, 276), (130, 254)))
    match mood:
        case Mood.CALM:
            looks = Look(upper=0.27), Look(upper=0.27)
            brows = "M144 93Q158 82 174 88M88 93Q98 91 109 96"
            return _Pose(0, 0, (-20, 22), looks, brows, _snout((146, 152)), _TAIL, NOTHING, group(far_rest, near_rest))
        case Mood.THINKING:
            looks = Look(upper=0.1), Look(upper=0.42)
            brows = "M143 90Q156 76 173 84M87 97Q98 97 110 103"
            chin = group(_paw((204, 228), (232, 280), (140, 272)), _paw((84, 232), (84, 296), (108, 222), bend=10))
            dots = figure.thought(56, 76, -1)
            return _Pose(8, 2, (-22, 52), looks, brows, _snout((132, 164)), _TAIL, NOTHING, chin, dots)
        case Mood.PLEASED:
            looks = Look(upper=0.3, lower=0.16, slant=-0.15), Look(shut="smiling")
            brows = "M143 95Q158 84 175 85M87 95Q98 92 110 99"
            steeple = group(
                _paw((84, 228), (62, 290), (122, 248), bend=-14), _paw((204, 228), (226, 290), (166, 248), bend=14)
            )
            tail = _TAIL.moved(-2, -4, -5, (200, 300))
            glint = group(figure.sparkle(38, 88, 1.5), figure.sparkle(20, 116, 0.8, PAPER))
            return _Pose(-7, 0, (-12, 16), looks, brows, _snout((154, 146), fang=True), tail, NOTHING, steeple, glint)
        case Mood.SHOCKED:
            look = Look(size=1.25, pupil=0.45)
            brows = "M144 86Q158 74 173 82M88 85Q97 77 108 83"
            palms = group(
                _paw((84, 230), (50, 268), (42, 226), _PALM), _paw((204, 230), (226, 290), (206, 232), _PALM, 20)
            )
            marks = figure.jolt(66, 88, -52)
            return _Pose(
                5, 0, (-8, 6), (look, look), brows, _snout((130, 163), 24), _BRISTLING_TAIL, NOTHING, palms, marks
            )
        case Mood.GLUM:
            look = Look(upper=0.5, slant=-0.12)
            brows = "M141 104L175 99M86 99L111 104"
            tail = _TAIL.moved(-4, 6, 10, (200, 300), 0.82)
            cloud = figure.rain_cloud(140, 26)
            return _Pose(-3, 12, (-72, 74), (look, look), brows, _snout((136, 171)), tail, NOTHING, folded, cloud)
        case Mood.TRIUMPHANT:
            look = Look(shut="smiling")
            brows = "M144 94Q158 83 174 90M88 93Q98 86 109 92"
            fist = _paw((86, 228), (30, 214), (26, 150), _PALM)
            hip = _paw((204, 228), (256, 258), (210, 276))
            stars = group(
                figure.sparkle(28, 72, 1.7), figure.sparkle(58, 36, 0.9, MINT), figure.sparkle(272, 60, 1.3, PAPER)
            )
            tail = _TAIL.moved(-6, -14, -3, (200, 300), 1.1)
            return _Pose(14, 0, (-24, 12), (look, look), brows, _snout((152, 147), 19, True), tail, fist, hip, stars)
        case Mood.DEFEATED:
            look = Look(shut="resting", slant=0.4)
            brows = "M143 94Q156 104 176 105M86 103Q100 102 110 93"
            surrender = group(_FLAG.moved(46, 196, -2), _paw((84, 234), (48, 274), (46, 218)), near_rest)
            tear = figure.drop(178, 160, 1.1)
            return _Pose(
                -13, 22, (-92, 112), (look, look), brows, _snout((134, 173)), _LIMP_TAIL, NOTHING, surrender, tear
            )


@cache
def _head(mood: Mood, gaze: Gaze, blinking: bool) -> tuple[Art, Art]:
    pose = _pose(mood)
    ears = group(_EAR.moved(102, 78, pose.ears[0], size=0.94), _EAR.moved(180, 80, pose.ears[1]))
    face = group(ears, _SKULL, pose.snout, line(pose.brows, 4.5, _BROW))
    sockets = zip((_NEAR_EYE, _FAR_EYE), pose.looks, strict=True)
    eyes = group(*(figure.eye(socket, look, gaze, blinking) for socket, look in sockets))
    return face.moved(0, pose.sink, pose.tilt, _NECK), eyes.moved(0, pose.sink, pose.tilt, _NECK)


@cache
def _body() -> Art:
    return figure.sweater(144, 80, _WOOL)


def pieces(mood: Mood, gaze: Gaze, blinking: bool) -> list[Piece]:
    pose = _pose(mood)
    face, eyes = _head(mood, gaze, blinking)
    return [
        ("tail", pose.tail),
        ("body", pose.behind),
        ("body", _body()),
        ("head", face),
        ("head", eyes),
        ("body", pose.before),
        ("head", pose.marks),
    ]
