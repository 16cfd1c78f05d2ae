import copy
import json
import random

import pytest

from manni import Game, RecordError
from manni.record.json_text import from_json
from tests.playing import TABLES, after

GAME = after(50, 1, variant="hornafjordur")
TEXT = json.dumps(GAME.to_record(), indent=2)


def read(data):
    return Game.from_record(from_json(data))


def retyped(spell):
    record = GAME.to_record()
    for hand in record["hands"]:
        hand.update(cards=[*map(spell, hand["cards"])], manni=spell(hand["manni"]), cut=spell(hand["cut"]))
        hand["moves"] = [*map(spell, hand["moves"])]
    return json.dumps(record, ensure_ascii=False).encode()


TYPED = {
    "lower case": retyped(str.lower),
    "upper case": retyped(str.upper),
    "tens": retyped(lambda text: text.replace("T", "10")),
    "symbols": retyped(lambda text: text.translate(str.maketrans("CDHS", "♣♦♥♠"))),
    "emoji": retyped(lambda text: text.replace("H", "♥\ufe0f")),
    "commas": retyped(lambda text: text.replace(" ", ",")),
    "spaces": retyped(lambda text: f"  {text.replace(' ', ' ,  ')} "),
    "the town's name": TEXT.replace("hornafjordur", "Hornafjörður").encode(),
    "an old Windows editor": TEXT.replace("hornafjordur", "Hornafjörður").encode("cp1252"),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no mark": TEXT.encode("utf-16-be"),
    "Windows line ends": TEXT.replace("\n", "\r\n").encode(),
    "unknown keys": json.dumps(GAME.to_record() | {"table": {"place": "Höfn"}}).encode(),
}


@pytest.mark.parametrize("form", TYPED)
def test_a_typed_form_reads_as_the_plain_one(form):
    assert read(TYPED[form]).to_record() == GAME.to_record()


def test_nolo_may_have_its_accents():
    assert str(Game.new("trjamann", seed=1).play("Choose Nóló").hand.moves[0]) == "choose nolo"


REFUSED = {
    "is empty": b" \n",
    "cut off": TEXT[:200].encode(),
    "not valid JSON": b"hello",
    "over 1 MB": b" " * 1_000_001,
    "nested too deeply": b"[" * 200_000,
    "nested too deeply for": b'{"a":' * 40 + b"1" + b"}" * 40,
    "too long to read": b"9" * 5000,
    "not a game record": b"[1]",
    "format 3, from a newer": TEXT.replace('"format": 1', '"format": 3').encode(),
    'no variant "whist"': TEXT.replace("hornafjordur", "whist").encode(),
    "penalty belongs to Classic": TEXT.replace('"penalty": false', '"penalty": true').encode(),
    '"first_dealer" is missing': TEXT.replace("first_dealer", "dealer").encode(),
    '"hands" must be a list': json.dumps(GAME.to_record() | {"hands": 3}).encode(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_by_its_cause(cause):
    with pytest.raises(RecordError, match=cause):
        read(REFUSED[cause])


ODDITIES = [None, True, -1, 3, 2**70, 1.5, "", "AS", "swap", "take", "choose H", "\0\n", [], [[]], {}, {"variant": 1}]


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_a_mutated_record_gives_a_game_or_a_record_error():
    rng, outcomes = random.Random(7), set()
    records = [after(45, 7, **table).to_record() for table in TABLES]
    for _ in range(1500):
        record = copy.deepcopy(rng.choice(records))
        spots = list(places(record))
        holder, key = rng.choice(rng.choice([spots, [spot for spot in spots if isinstance(spot[0], dict)]]))
        if rng.random() < 0.25:
            del holder[key]
        else:
            holder[key] = rng.choice(ODDITIES)
        data = bytearray(json.dumps(record).encode())
        if rng.random() < 0.2:
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            outcomes.add(type(read(bytes(data))))
        except RecordError as error:
            assert all("\n" not in error.phrase.say(language) for language in ("en", "is"))
            outcomes.add(RecordError)
    assert outcomes == {Game, RecordError}


@pytest.mark.parametrize("written", ["NaN", "null", "true", "1.5"])
def test_a_wrong_value_is_quoted_as_the_file_has_it(written):
    with pytest.raises(RecordError, match=f"format must be a whole number from 1, not {written}"):
        Game.from_record(from_json(b'{"format": %s}' % written.encode()))
