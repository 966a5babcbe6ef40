#!/usr/bin/env python3
"""Brings the catalogues up to date with the window's sources, and lists what is wrong or missing in them and
in the course's translations. With --check it changes nothing. Either way it fails if it lists anything."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PLACEHOLDER = re.compile(r"%L?(\d|n)")
ERROR_FIELD = re.compile(r"\{\w+\}")
FILE_FILTER = re.compile(r"\(\*\.[^)]*\)|;;")
MNEMONIC = re.compile(r"&[^&\s]")


def list_sources(root, scratch):
    """Writes the list of files for lupdate. The command line's own words stay English."""
    patterns = json.loads((root / "resources/patterns/library.json").read_text("utf-8"))["patterns"]
    descriptions = scratch / "descriptions.cpp"
    page_words = json.loads((root / "app/share/web/words.json").read_text("utf-8")).values()
    texts = [("Patterns", one["about"]) for one in patterns] + [("SharedPage", word) for word in page_words]
    descriptions.write_text(
        "".join(f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});\n'
                for context, text in texts), "utf-8")
    files = [path for path in sorted((root / "app").rglob("*"))
             if path.suffix in (".cpp", ".h") and root / "app/cli" not in path.parents]
    listing = scratch / "sources.txt"
    listing.write_text("".join(f"{path}\n" for path in [*files, descriptions]), "utf-8")
    return listing


def extract(lupdate, root, listing, catalogue):
    """Merges the sources' strings into the catalogue, and gives lupdate's warnings."""
    only_plurals = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
    done = subprocess.run(
        [lupdate, "-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext",
         "-disable-heuristic", "number", *only_plurals, "-I", root, f"@{listing}", "-ts", catalogue],
        check=True, capture_output=True, text=True)
    return [f"{line} (initialise that member with braces, not =)" if "unknown namespace" in line else line
            for line in done.stderr.splitlines()]


def messages(catalogue):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment")):
            message.find("translation")
            for context in ElementTree.parse(catalogue).iter("context") for message in context.iter("message")}


def fault_of(source, translation):
    forms = [form.text for form in translation.findall("numerusform")] or [translation.text]
    if not all(forms):
        return "untranslated"
    if translation.get("type"):
        return "unfinished"
    wanted = set(PLACEHOLDER.findall(source))
    for index, form in enumerate(forms):
        found = set(PLACEHOLDER.findall(form))
        # A singular may say "one" for %n. Any other placeholder is filled by arg(), and must be there.
        if found != wanted and not (index == 0 and len(forms) > 1 and found == wanted - {"n"}):
            return "placeholders differ"
        if set(ERROR_FIELD.findall(form)) != set(ERROR_FIELD.findall(source)):
            return "fields differ"
        if FILE_FILTER.findall(form) != FILE_FILTER.findall(source):
            return "file filters differ"
        if len(MNEMONIC.findall(form)) != len(MNEMONIC.findall(source)):
            return "mnemonics differ"
    return None


def catalogue_faults(lupdate, root, scratch, check):
    listing = list_sources(root, scratch)
    for catalogue in sorted((root / "translations").glob("*.ts")):
        updated = Path(shutil.copy(catalogue, scratch)) if check else catalogue
        yield from extract(lupdate, root, listing, updated)
        present = messages(updated)
        for (context, source, _), translation in present.items():
            if fault := fault_of(source, translation):
                yield f"{catalogue.name}: {fault}: {context}: {source!r}"
        for context, source, _ in messages(catalogue).keys() - present.keys():
            yield f"{catalogue.name}: no longer used: {context}: {source!r}"


def outline(page):
    """What every language's version of a lesson file has in common."""
    text = page.read_text("utf-8")
    if page.suffix == ".json":
        return {"labels": sorted(json.loads(text))}
    return {"headings, hints or choices": re.findall(r"^(?:#+|>|\?>|- \[.\]) ", text, re.MULTILINE),
            "buttons": re.findall(r"^\[.+\]\(do:([\w-]+)\)$", text, re.MULTILINE),
            "paragraphs": len(text.strip().split("\n\n")),
            "figures": sorted(re.findall(r"\d+", re.sub(r"(?<=\d)[.,](?=\d{3})", "", text)))}


def course_faults(root):
    lessons = root / "resources/lessons"
    listed = {file.text for file in ElementTree.parse(lessons / "lessons.qrc").iter("file")}
    for catalogue in sorted((root / "translations").glob("*.ts")):
        language = catalogue.stem.removeprefix("lifechain_").replace("_", "-")
        for english in sorted((lessons / "en").iterdir()):
            name = f"{language}/{english.name}"
            if not (lessons / name).exists() or name not in listed:
                yield f"{name}: missing, or not in lessons.qrc"
                continue
            translated = outline(lessons / name)
            for part, wanted in outline(english).items():
                if translated[part] != wanted:
                    yield f"{name}: its {part} differ from the English"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("--root", type=Path, default=ROOT, help="the source tree")
    parser.add_argument("--lupdate", default=shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate")
    options = parser.parse_args()
    root = options.root.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        faults = [*catalogue_faults(options.lupdate, root, Path(scratch), options.check), *course_faults(root)]
    print("\n".join(dict.fromkeys(faults)) or "Everything is translated.")
    if faults and options.check:
        print("Run ./dev translate, and see docs/translating.md.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
