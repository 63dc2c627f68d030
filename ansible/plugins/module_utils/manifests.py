"""Finds the manifests in a folder. It runs on targets too, and so keeps to Python 3.6."""

import os
import stat
from typing import List, Tuple

ENDINGS = (".yaml", ".yml", ".json")
TEMPLATE = ".j2"


def walk(path: str, is_contents: bool, is_template: bool) -> List[Tuple[str, str, str]]:
    """Each file's path, its name under a `dest` folder, and its mode, sorted.

    As in `copy`, a folder's own name is part of those names unless `is_contents`.
    """
    path = os.path.normpath(path)
    paths, base = [path], os.path.dirname(path)
    if os.path.isdir(path):
        paths, base = _manifests_in(path, is_template), path if is_contents else base
    names = [os.path.relpath(path, base or os.curdir) for path in paths]
    if is_template:
        names = [name[: -len(TEMPLATE)] if name.endswith(TEMPLATE) else name for name in names]
    modes = [f"{stat.S_IMODE(os.stat(path).st_mode):04o}" for path in paths]
    return list(zip(paths, names, modes))


def _manifests_in(folder: str, is_template: bool) -> List[str]:
    walked = os.walk(folder, onerror=_raise, followlinks=True)
    paths = sorted(os.path.join(parent, name) for parent, _, names in walked for name in names)
    templates = [path for path in paths if path.endswith(tuple(it + TEMPLATE for it in ENDINGS))]
    if templates and not is_template:
        raise ValueError(f"{templates[0]} is a template: set `template: true`")
    paths = [path for path in paths if path.endswith(ENDINGS) or path in templates]
    if not paths:
        raise ValueError(f"the folder {folder} has no .yaml, .yml or .json file")
    return paths


def _raise(error: OSError) -> None:
    raise error
