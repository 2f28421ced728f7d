#!/usr/bin/env python3
"""Rebuild guesses.txt and secrets.txt in each language's folder beside this script."""

import argparse
import re
import sys
import unicodedata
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
HUNSPELL = {"pt": "pt_BR", "fr": "fr_FR", "ru": "ru_RU"}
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
    """Yield the short lower-case words of a dictionary: its entries, bare or with one suffix.

    Prefix rules are not applied. In four letters they give little but elisions and units.
    """
    width = 1
    needs_suffix = ""
    barred: set[str] = set()
    rules: dict[str, list[tuple[str, str, str]]] = {}
    for line in lines(folder / f"{name}.aff"):
        match line.split():
            case ["FLAG", "long"]:
                width = 2
            case ["NEEDAFFIX", flag]:
                needs_suffix = flag
            # The entries that must keep their case are symbols and abbreviations.
            case ["FORBIDDENWORD" | "KEEPCASE", flag]:
                barred.add(flag)
            case ["SFX", flag, strip, suffix, condition, *_]:
                add = suffix.partition("/")[0].strip("0")
                if len(add) <= LENGTH:
                    rules.setdefault(flag, []).append((strip.strip("0"), add, condition + "$"))
    for entry in lines(folder / f"{name}.dic")[1:]:
        stem, _, tail = re.split(r"\s", entry)[0].partition("/")
        flags = [tail[i : i + width] for i in range(0, len(tail), width)]
        if not stem.islower() or barred.intersection(flags):
            continue
        if needs_suffix not in flags:
            yield stem
        for flag in flags:
            for strip, add, condition in rules.get(flag, []):
                is_short = len(stem) - len(strip) + len(add) <= LENGTH
                if is_short and stem.endswith(strip) and re.search(condition, stem):
                    yield stem.removesuffix(strip) + add


def source_words(language: str, share: Path) -> Iterable[str]:
    """Give the words of a language's dictionary. German has none, and is all in added.txt."""
    if language == "es":
        return lines(share / "dict" / "spanish")
    if language in HUNSPELL:
        return hunspell(share / "hunspell", HUNSPELL[language])
    return []


def screening(path: Path, language: str) -> set[str]:
    """Read a file of screening decisions, and stop at any word that the game could not use."""
    words = lines(path)
    if bad := [word for word in words if not playable([word], language)]:
        sys.exit(f"{path}: not {LENGTH} different letters: {' '.join(bad)}")
    return playable(words, language)


def build(folder: Path, share: Path) -> None:
    language = folder.name
    added, dropped, offensive, chosen = (
        screening(folder / f"{name}.txt", language)
        for name in ("added", "dropped", "offensive", "chosen")
    )
    guesses = (playable(source_words(language, share), language) | added) - dropped - offensive
    if missing := (chosen | added) - guesses:
        sys.exit(f"{folder}: chosen or added, but not guessable: {' '.join(sorted(missing))}")
    for name, words in (("guesses", guesses), ("secrets", chosen)):
        text = "".join(f"{word}\n" for word in sorted(words))
        (folder / f"{name}.txt").write_bytes(text.encode())
    print(f"{language}: {len(guesses)} guesses, {len(chosen)} secrets")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "share", nargs="?", type=Path, default=Path("/usr/share"),
        help="the folder that holds dict/ and hunspell/, by default where Debian installs them",
    )
    args = parser.parse_args()
    for language in ALPHABETS:
        build(Path(__file__).parent / language, args.share)


if __name__ == "__main__":
    main()
