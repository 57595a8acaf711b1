"""Checks that each folder of src includes only what the table in docs/architecture.md lets it use.

usage: includes.py    from the top of the tree
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Plain values that include nothing of the project's, and so belong to no folder.
FREE_HEADERS = {"cellsmith/document/limits.hpp", "cellsmith/render/image.hpp", "cellsmith/render/lit_view.hpp"}
# The headers that do not lie in the folder whose job they do.
OWNERS = {"cellsmith/glsl/library.hpp": "glsl/library", "cellsmith/glsl/shader_dialect.hpp": "glsl/standalone",
          "glad/gl.h": "gl"}


def usable_folders(page: str) -> dict[str, set[str]]:
    """For each folder: itself, those that its row names, and all that they may use. A row names only rows above it."""
    usable: dict[str, set[str]] = {}
    for folder, cell in re.findall(r"^\| `src/([\w/]+)` \|.*\|(.*)\|$", page.split("\n## ")[0], re.MULTILINE):
        above = {Path(earlier).name: allowed for earlier, allowed in usable.items()}
        names = list(above) if cell.strip() == "all of the above" else re.findall(r"\w+", cell)
        usable[folder] = {folder}.union(*(above[name] for name in names))
    return usable


def folder_of(path: str, usable: dict[str, set[str]]) -> str | None:
    inside = path.removeprefix("cellsmith/")
    return OWNERS.get(path) or next((folder for folder in usable if inside.startswith(folder + "/")), None)


def faults_in(root: Path, usable: dict[str, set[str]]) -> Iterator[str]:
    for file in sorted(root.rglob("*.[ch]pp")):
        own = folder_of(file.relative_to(root).as_posix(), usable)
        if own is None:
            yield f"{file}: its folder has no row in docs/architecture.md"
            continue
        for header in re.findall(r'^#include ["<](.*)[">]', file.read_text(encoding="utf-8"), re.MULTILINE):
            used = folder_of(header, usable)
            if used and used not in usable[own] and header not in FREE_HEADERS:
                yield f"{file}: includes {header}, but by docs/architecture.md {own} may not use {used}"


def main() -> int:
    usable = usable_folders(Path("docs/architecture.md").read_text(encoding="utf-8"))
    faults = [fault for root in ("include", "src") for fault in faults_in(Path(root), usable)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
