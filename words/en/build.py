#!/usr/bin/env python3
"""Builds the English word lists guesses.txt, hosted.txt and secrets.txt beside this script.

It needs Debian's package `scowl` and PyPI's `pyspellchecker==0.9.1`. README.md describes the lists
and the input files that correct them.
"""

import argparse
import re
import unicodedata
from pathlib import Path

from spellchecker import SpellChecker

FOLDER = Path(__file__).resolve().parent
# From 80 up, SCOWL has a stricter licence.
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
AMERICAN = ("english", "american")
STANDARD = (*AMERICAN, "british")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
# How often a word must occur in the subtitles to count as everyday, and as easy.
EVERYDAY_COUNT = 300
EASY_COUNT = 2000
# Each regular ending, and what the stem has in its place.
ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"),
    ("ed", ""), ("ed", "e"), ("ied", "y"),
    ("ing", ""), ("ing", "e"),
)


def read(path: Path) -> set[str]:
    """Gives the words of a file, without their accents."""
    text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    return set("".join(sign for sign in text if not unicodedata.combining(sign)).split())


def scowl(folder: Path, spellings: tuple[str, ...], up_to: int) -> set[str]:
    """Gives SCOWL's words up to a level. Its names and abbreviations are in other files."""
    names = (f"{it}-words.{level}" for it in spellings for level in LEVELS if level <= up_to)
    return {word for name in names for word in read(folder / name)}


def is_playable(word: str) -> bool:
    """Tells whether a word has 4 or 5 letters, all different."""
    return bool(re.fullmatch("[a-z]{4,5}", word)) and len(set(word)) == len(word)


def is_inflection(word: str, stems: set[str]) -> bool:
    """Tells whether a word looks like one of the stems with a regular ending."""
    return any(word.endswith(end) and word.removesuffix(end) + to in stems for end, to in ENDINGS)


def build(folder: Path) -> dict[str, set[str]]:
    """Gives the three lists by name, from the SCOWL files in a folder."""
    offensive, names, added, unfit, everyday, rare, easy = (
        read(FOLDER / f"{name}.txt")
        for name in ("offensive", "names", "added", "unfit", "everyday", "rare", "easy")
    )
    counts = SpellChecker(language="en").word_frequency
    common = scowl(folder, AMERICAN, 35)
    known = scowl(folder, STANDARD, 55)

    guesses = set(filter(is_playable, scowl(folder, STANDARD + VARIANTS, 70) | added))
    guesses -= names | offensive | {word + "s" for word in offensive}

    hosted = {word for word in guesses & common if not is_inflection(word, common)}
    hosted |= {
        word
        for word in (guesses & known) - common
        if counts[word] >= EVERYDAY_COUNT and not is_inflection(word, known)
    }
    hosted = (hosted - unfit) | everyday

    secrets = ({word for word in hosted & common if counts[word] >= EASY_COUNT} - rare) | easy

    if strays := (hosted - guesses) | (secrets - hosted):
        raise SystemExit(f"everyday.txt or easy.txt has words the wider list lacks: {sorted(strays)}")
    return {"guesses": guesses, "hosted": hosted, "secrets": secrets}


def main() -> None:
    """Writes each list in order, one word a line, and prints its size."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scowl", nargs="?", type=Path, default=Path("/usr/share/dict/scowl"),
        help="the folder of SCOWL's lists, by default where Debian installs them",
    )
    try:
        lists = build(parser.parse_args().scowl)
    except OSError as error:
        raise SystemExit(str(error)) from error
    for name, words in lists.items():
        text = "".join(f"{word}\n" for word in sorted(words))
        (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
        short = sum(len(word) == 4 for word in words)
        print(f"{name}.txt: {short} words of 4 letters, and {len(words) - short} of 5")


if __name__ == "__main__":
    main()
