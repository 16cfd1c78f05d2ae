"""Lundi the puffin, who faces right and wears his heart on his sleeve."""

from functools import cache
from typing import NamedTuple

from sprites.art import figure
from sprites.art.figure import BLUSH, MOUTH, TONGUE, WATER, Gaze, Look, Mood, Piece, Socket, Wool
from sprites.art.pen import NOTHING, OUTLINE, Art, Point, group, line, oval, shaded, shape
from sprites.theme import GOLD, MINT, PAPER

_FEATHER = "#2d3760"
_SHEEN = "#4c5f96"
_WOOL = Wool("#ef6a2e", "#b8431f", "#3a2238")
_NECK = (134, 180)
_HINGE = (152, 152)
_NEAR_EYE = Socket(121, 110, 18, 21, -1, "#7a4030")
_FAR_EYE = Socket(183, 97, 13.5, 18, 1, "#7a4030")

_SKULL = shaded(
    "M134 42C184 42 212 76 212 122C212 170 180 198 132 198C100 198 78 188 64 170L50 169L56 157L43 151L52 141"
    "C46 84 78 42 134 42Z",
    _FEATHER,
    shape("M53 122C54 74 86 43 134 43C158 43 176 51 188 62C150 40 72 48 53 122Z", "#63b9b4"),
    shape(
        "M159 98C152 68 124 59 102 70C80 81 69 106 71 132C74 164 100 184 134 184C172 184 206 160 206 120"
        "C206 90 199 68 184 67C171 66 163 80 159 98Z",
        "#f8faff",
    ),
    shape("M71 128C73 164 100 184 134 184C150 184 164 180 176 172C130 180 84 170 71 128Z", "#cbd6ee"),
    line("M101 117Q90 120 81 129", 2.6, "#8795bd"),
    oval(106, 147, 15, 9.5, BLUSH, opacity=0.8),
)
_UPPER_BEAK = shaded(
    "M171 101C214 92 256 116 269 158C240 152 190 158 150 152C152 132 159 114 171 101Z",
    "#ff5a2c",
    shape("M269 158C240 152 190 158 150 152L152 144C190 150 236 143 265 148Z", "#e23f22"),
    shape("M171 101Q190 97 208 103Q197 126 198 155L150 152C152 132 159 114 171 101Z", GOLD),
    shape("M180 100Q190 99 199 101Q188 126 189 155L161 153Q164 122 180 100Z", "#5d74ab"),
    line("M223 114Q215 132 216 148M240 126Q235 137 235 147", 3, "#c2301c"),
    line("M215 111Q238 118 251 135", 3.5, "#ffffff", 0.55),
)
_LOWER_BEAK = shaded(
    "M150 150C190 150 240 149 263 156C246 182 204 194 166 185C156 176 151 164 150 150Z",
    "#ee4724",
    shape("M150 150L198 150Q198 172 204 186Q184 189 166 185C156 176 151 164 150 150Z", "#f2a92c"),
    shape("M161 150L189 150Q189 172 195 187L176 187Q163 172 161 150Z", "#485c90"),
    line("M216 162Q216 171 219 177M235 161L236 168", 3, "#b02a18"),
)
_WING = shaded(
    "M-14 2C-24 -16 -20 -42 -6 -58Q3 -52 3 -42Q9 -48 16 -48Q20 -38 15 -28Q21 -31 27 -29Q26 -10 14 2Z",
    _FEATHER,
    shape("M-14 0C-24 -16 -20 -42 -6 -58L-2 -54C-12 -40 -14 -18 -8 0Z", "#63b9b4"),
    line("M3 -42Q3 -30 -1 -20M15 -28Q12 -20 8 -14", 2.6, _SHEEN),
    width=4,
)
_PLUME = shaded(
    "M-7 6C-12 -8 -8 -24 8 -33C4 -20 9 -8 7 6Z", _FEATHER, line("M-5 -2C-7 -12 -4 -21 2 -27", 3, "#63b9b4"), width=4
)
_QUERY = "M134 46L134 33C152 28 151 9 137 9Q127 9 125 18"


def _tuft(*turns: float, size: float = 1) -> Art:
    sizes = (0.75, 0.8, 1)
    return group(
        *(
            _PLUME.moved(x, 46, turn, size=size * own)
            for x, turn, own in zip((120, 144, 132), turns, sizes, strict=True)
        )
    )


def _wing(shoulder: Point, elbow: Point, wrist: Point, bend: float = 0, near: bool = True) -> Art:
    wing = figure.arm(shoulder, elbow, wrist, _WING if near else _WING.mirrored(), _WOOL, bend)
    if not near:
        return wing
    x, y = (0.45 * a + 0.44 * b + 0.11 * c for a, b, c in zip(shoulder, elbow, wrist, strict=True))
    return group(wing, figure.heart(x, y, 0.85, -8, 2.2))


class _Pose(NamedTuple):
    tilt: float
    sink: float
    gape: float
    smile: float
    looks: tuple[Look, Look]
    brows: str
    tuft: Art
    behind: Art
    before: Art
    marks: Art = NOTHING


@cache
def _pose(mood: Mood) -> _Pose:
    near_rest = _wing((66, 228), (36, 272), (78, 284))
    far_rest = _wing((202, 228), (232, 272), (192, 284), near=False)
    match mood:
        case Mood.CALM:
            brows = "M107 82Q118 74 131 79M177 75Q184 71 191 75"
            return _Pose(0, 0, 0, 1, (Look(), Look()), brows, _tuft(-48, 22, -14), NOTHING, group(near_rest, far_rest))
        case Mood.THINKING:
            looks = Look(upper=0.3, slant=-0.1), Look()
            tuft = group(line(_QUERY, 14), line(_QUERY, 6.5, _SHEEN))
            scratch = _wing((64, 226), (14, 204), (32, 150), 22)
            brows = "M106 88Q120 86 135 92M175 73Q184 65 193 73"
            return _Pose(-7, 2, 0, 0, looks, brows, tuft, NOTHING, group(far_rest, scratch), figure.thought(226, 66, 1))
        case Mood.PLEASED:
            look = Look(lower=0.27)
            clasp = group(
                _wing((202, 228), (226, 280), (172, 260), 8, False), _wing((66, 228), (44, 282), (98, 260), -8)
            )
            hearts = group(figure.heart(240, 52, 1.7, 16), figure.heart(270, 84, 1, 24))
            brows = "M106 80Q118 70 132 77M176 74Q184 68 192 73"
            return _Pose(-5, 0, 13, 1.4, (look, look), brows, _tuft(-36, 34, 0, size=1.1), NOTHING, clasp, hearts)
        case Mood.SHOCKED:
            look = Look(size=1.27, pupil=0.42)
            flung = group(
                _wing((70, 228), (40, 246), (36, 204), -8), _wing((198, 232), (240, 268), (258, 240), -6, False)
            )
            marks = group(figure.jolt(212, 72, 42), figure.drop(34, 72, 1.3, 140), figure.drop(22, 104, 0.9, 110))
            tuft = _tuft(-50, 26, -12, size=1.25)
            return _Pose(-10, 3, 33, -0.5, (look, look), "M104 77Q114 66 128 69", tuft, flung, NOTHING, marks)
        case Mood.GLUM:
            look = Look(upper=0.42, slant=0.3)
            prop = _wing((60, 236), (48, 296), (70, 226), -6)
            brows = "M103 95Q120 93 132 81M173 77Q181 85 194 86"
            cloud = figure.rain_cloud(222, 30)
            return _Pose(
                9, 10, 0, -1, (look, look), brows, _tuft(-100, -50, -78), NOTHING, group(far_rest, prop), cloud
            )
        case Mood.TRIUMPHANT:
            look = Look(shut="smiling")
            raised = group(
                _wing((72, 226), (30, 204), (30, 140), -2), _wing((198, 228), (262, 232), (268, 186), 0, False)
            )
            stars = group(
                figure.sparkle(30, 44, 1.6), figure.sparkle(232, 28, 1.3, PAPER), figure.sparkle(268, 54, 0.9, MINT)
            )
            brows = "M106 86Q118 76 132 83M176 78Q184 72 192 77"
            return _Pose(-17, 0, 27, 1.6, (look, look), brows, _tuft(-30, 40, 6, size=1.2), raised, NOTHING, stars)
        case Mood.DEFEATED:
            look = Look(shut="resting", slant=0.15)
            limp = group(_wing((64, 232), (36, 236), (34, 262), 0), _wing((204, 232), (232, 236), (234, 262), 0, False))
            tears = group(figure.drop(58, 104, 1.3, 110), figure.drop(28, 128, 1.1, 50), figure.drop(16, 166, 0.9, 15))
            brows = "M103 100Q120 98 132 86M173 81Q181 89 194 90"
            return _Pose(19, 24, 9, -1.4, (look, look), brows, _tuft(60, 110, 84), limp, NOTHING, tears)


def _beak(gape: float, smile: float) -> Art:
    lower = _LOWER_BEAK.moved(turn=gape, about=_HINGE)
    inside = NOTHING
    if gape:
        throat = shape("M150 150L232 140Q214 156 226 172L170 170Z", MOUTH).moved(turn=gape / 2, about=_HINGE)
        floor = group(shape("M152 152L222 128Q214 142 226 156Z", MOUTH), oval(198, 150, 23, 8, TONGUE))
        inside = group(throat, floor.moved(turn=gape, about=_HINGE))
    corner = line(f"M152 152Q142 {152 + smile} 135 {152 - 8 * smile}", 4)
    return group(inside, lower, _UPPER_BEAK, corner, oval(152, 152, 6, 6.5, GOLD, 3))


@cache
def head(mood: Mood, gaze: Gaze, blinking: bool) -> tuple[Art, Art, Art]:
    """Skull, eyes and beak, back to front."""
    pose = _pose(mood)
    stream = NOTHING
    if mood is Mood.DEFEATED:
        stream = shape(
            "M110 121Q121 126 132 121C130 140 146 160 143 183Q128 185 118 182C122 160 106 142 110 121Z", WATER
        )
    skull = group(pose.tuft, _SKULL, stream, line(pose.brows, 4.5, OUTLINE))
    sockets = zip((_NEAR_EYE, _FAR_EYE), pose.looks, strict=True)
    eyes = group(*(figure.eye(socket, look, gaze, blinking) for socket, look in sockets))
    skull, eyes, beak = (
        art.moved(0, pose.sink, pose.tilt, _NECK) for art in (skull, eyes, _beak(pose.gape, pose.smile))
    )
    return skull, eyes, beak


@cache
def _body() -> Art:
    return figure.sweater(134, 88, _WOOL)


def pieces(mood: Mood, gaze: Gaze, blinking: bool) -> list[Piece]:
    pose = _pose(mood)
    skull, eyes, beak = head(mood, gaze, blinking)
    return [
        ("body", pose.behind),
        ("body", _body()),
        ("head", skull),
        ("head", eyes),
        ("body", pose.before),
        ("head", beak),
        ("head", pose.marks),
    ]
