import json
from pathlib import Path


def _read(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


LEGAL, ILLEGAL, DEALS = _read("legal"), _read("illegal"), _read("deals")


def case_name(case):
    return case["name"]
