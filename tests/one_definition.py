#!/usr/bin/env python3
"""Fails if a type or a function is defined in two places, which neither the compiler nor the linker reports.

Two classes of one name link without complaint, and then share whichever constructor the linker met first. So
do two functions in different static libraries. Types are found in the sources, where clang-format puts every
definition at namespace scope in the first column. Functions and variables are found in the libraries.

Usage: one_definition.py SOURCE_FOLDER NM LIBRARY...
"""

import collections
import pathlib
import re
import subprocess
import sys

OPENS = re.compile(r"namespace ?([\w:]*) \{$")
TYPE = re.compile(r"(?:class|struct|union|enum(?: class)?) (?:\[\[\w+\]\] |alignas\(\w+\) )?([\w:]+)(?: final)?(?: :| \{|$)")


def types_in(path):
    """The qualified names of the types that other files could meet."""
    scopes = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if opened := OPENS.match(line):
            scopes.append(opened[1])
        elif line.startswith("} // namespace") and scopes:
            scopes.pop()
        elif (defined := TYPE.match(line)) and "" not in scopes:
            yield "::".join([*scopes, defined[1]])


def main(root, nm, *libraries):
    places = collections.defaultdict(set)
    for folder in ("core", "chain", "app", "tests"):
        for suffix in ("h", "cpp"):
            for path in pathlib.Path(root, folder).rglob(f"*.{suffix}"):
                if "node_modules" not in path.parts:
                    for name in types_in(path):
                        places[name].add(str(path.relative_to(root)))
    for library in libraries:
        listing = subprocess.check_output([nm, "--demangle", "--extern-only", "--defined-only", library], text=True)
        for name in re.findall(r"^\w+ [BDRT] (.*)", listing, re.MULTILINE):
            places[name].add(pathlib.Path(library).name)

    clashes = [f"error: {name} is defined in {' and '.join(sorted(found))}" for name, found in places.items() if len(found) > 1]
    return "\n".join(clashes) or 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
