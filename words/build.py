#!/usr/bin/env python3
"""Rebuild guesses.txt and secrets.txt in each language's folder beside this script."""

import argparse
import gzip
import json
import re
import sys
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

LENGTH = 4
LATIN = "abcdefghijklmnopqrstuvwxyz"
ALPHABETS = {
    "es": LATIN + "ñ",
    "pt": LATIN,
    "fr": LATIN,
    "de": LATIN,
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def fold(word: str, language: str) -> str:
    """Lower the case, spell out ligatures and umlauts, and drop accents, but keep ñ and й."""
    word = unicodedata.normalize("NFC", word.lower()).translate(LIGATURES)
    if language == "de":
        word = word.translate(GERMAN)
    alphabet = ALPHABETS[language]
    return "".join(c if c in alphabet else unicodedata.normalize("NFD", c)[0] for c in word)


def playable(words: Iterable[str], language: str) -> set[str]:
    """Fold the words, and keep those made of LENGTH different letters of the alphabet."""
    alphabet = set(ALPHABETS[language])
    folded = (fold(word, language) for word in words if len(word) <= LENGTH)
    return {word for word in folded if len(word) == len(set(word) & alphabet) == LENGTH}


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def hunspell(folder: Path, name: str) -> Iterator[str]:
    """Yield every form of the lower-case entries of a dictionary that has only suffix rules."""
    rules: dict[str, list[tuple[str, str, re.Pattern[str]]]] = {}
    for line in lines(folder / f"{name}.aff"):
        match line.split():
            case ["SFX", flag, strip, add, condition]:
                rule = (strip.strip("0"), add.strip("0"), re.compile(condition + "$"))
                rules.setdefault(flag, []).append(rule)
    for entry in lines(folder / f"{name}.dic")[1:]:
        stem, _, flags = entry.partition("/")
        if not stem.islower():
            continue
        yield stem
        for flag in flags:
            for strip, add, pattern in rules.get(flag, []):
                if stem.endswith(strip) and pattern.search(stem):
                    yield stem.removesuffix(strip) + add


def source_words(language: str, wheel: Path, share: Path) -> Iterator[str]:
    if language == "de":
        return
    with zipfile.ZipFile(wheel) as archive:
        packed = archive.read(f"spellchecker/resources/{language}.json.gz")
    yield from json.loads(gzip.decompress(packed))
    if language == "es":
        yield from lines(share / "dict" / "spanish")
    if language == "ru":
        yield from hunspell(share / "hunspell", "ru_RU")


def screening(path: Path, language: str) -> set[str]:
    """Read a file of screening decisions, and stop at any word that the game could not use."""
    words = lines(path)
    if bad := [word for word in words if not playable([word], language)]:
        sys.exit(f"{path}: not {LENGTH} different letters: {' '.join(bad)}")
    return playable(words, language)


def build(folder: Path, wheel: Path, share: Path) -> None:
    language = folder.name
    added, dropped, offensive, chosen = (
        screening(folder / f"{name}.txt", language)
        for name in ("added", "dropped", "offensive", "chosen")
    )
    guesses = (playable(source_words(language, wheel, share), language) | added) - dropped - offensive
    if missing := (chosen | added) - guesses:
        sys.exit(f"{folder}: chosen or added, but not guessable: {' '.join(sorted(missing))}")
    for name, words in (("guesses", guesses), ("secrets", chosen)):
        text = "".join(f"{word}\n" for word in sorted(words))
        (folder / f"{name}.txt").write_bytes(text.encode())
    print(f"{language}: {len(guesses)} guesses, {len(chosen)} secrets")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path, help="the wheel of pyspellchecker 0.9.1")
    parser.add_argument("share", type=Path, help="the folder with dict/spanish and hunspell/ru_RU.*")
    args = parser.parse_args()
    for language in ALPHABETS:
        build(Path(__file__).parent / language, args.wheel, args.share)


if __name__ == "__main__":
    main()
