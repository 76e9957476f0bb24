"""Real sentences in many languages that say nothing to a crawler: the translated messages of MediaWiki and WordPress.
They come from Debian's packages, and are written to one file for each language."""

import gettext
import json
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

PACKAGES = ["mediawiki", "wordpress-l10n"]
OUR_CODES = {"nb": "no", "nn": "no", "sh": "hr", "bs": "hr"}
MARKUP = re.compile(r"<[^>]*>|\{\{[^{}]*\}\}|\[\[[^\]|]*\||\[\S+ |[\[\]{}*#=]|'{2,}|\$\d|%(\d\$)?\w|&#?\w+;")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？।])|\n")
# Such sentences may well be bans.
ON_CRAWLERS = re.compile(r"robot|\bbots?\b|crawl|spider|search engine|scrap|automated", re.IGNORECASE)
MIN_BYTES, MAX_BYTES = 45, 500


def messages(root: Path) -> Iterator[tuple[str, str, str]]:
    """Each message's locale, its English and its translation."""
    for original in sorted(root.glob("usr/share/mediawiki/**/i18n/**/en.json")):
        english = json.loads(original.read_text())
        for file in sorted(original.parent.glob("*.json")):
            for key, text in json.loads(file.read_text()).items():
                if isinstance(text, str) and key in english and file.stem != "qqq":
                    yield file.stem, english[key], text
    for file in sorted(root.glob("usr/share/wordpress/wp-content/languages/*.mo")):
        with file.open("rb") as catalogue:
            # The standard library has no public way to list a catalogue.
            for key, text in vars(gettext.GNUTranslations(catalogue))["_catalog"].items():
                if key and isinstance(key, str):
                    yield file.stem.split("-")[-1], key, text


def write_prose(folder: Path) -> None:
    sentences: dict[str, set[str]] = defaultdict(set)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", "-qq", *PACKAGES], cwd=scratch, check=True)
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg", "-x", package, scratch], check=True)
        for locale, english, text in messages(Path(scratch)):
            language = re.split("[-_]", locale)[0]
            if ON_CRAWLERS.search(english) or (text == english) != (language == "en"):
                continue
            for sentence in SENTENCE_END.split(MARKUP.sub("", text)):
                if MIN_BYTES <= len(sentence.encode()) <= MAX_BYTES and "|" not in sentence:
                    sentences[OUR_CODES.get(language, language)].add(" ".join(sentence.split()))
    folder.mkdir(parents=True)
    for language, lines in sentences.items():
        (folder / f"{language}.txt").write_text("\n".join(sorted(lines)))
