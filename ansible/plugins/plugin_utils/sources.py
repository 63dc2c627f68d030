"""The files that the module's `src` stands for, on the controller or on the target."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ..module_utils.manifests import walk
from .failure import Failure
from .podplace import Podplace


@dataclass
class Source:
    # Where podplace reads it, on the controller.
    path: str
    # Its path under a `dest` folder. None for `content`.
    name: str | None
    # Its permissions in octal, for `mode: preserve`.
    mode: str | None = None
    is_from_folder: bool = False


def on_controller(podplace: Podplace, src: str, is_template: bool) -> Iterator[Source]:
    found = podplace.find(src, "templates" if is_template else "files")
    try:
        for path, name, mode in walk(found, src.endswith("/"), is_template):
            yield Source(path, name, mode, os.path.isdir(found))
    except (OSError, ValueError) as error:
        raise Failure(str(error)) from None


def check_names(sources: list[Source]) -> None:
    """Refuses sources that cannot each be written under one folder."""
    for name, count in Counter(source.name for source in sources).items():
        if count > 1:
            raise Failure(f"two files of src would both be written to {name} in dest")
