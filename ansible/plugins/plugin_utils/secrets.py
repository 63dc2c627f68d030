"""Keeps secrets out of Helm's errors, where charts, Helm and the API server quote values."""

from __future__ import annotations

import base64
import contextlib
import json
import re
from collections.abc import Iterator, Mapping

from ansible.errors import AnsibleError
from ansible.parsing import vault

HIDDEN = "********"
# Shorter values are no secrets, and hiding them would garble every message.
SHORTEST = 4
# The API server quotes a patch or value that it rejects, with live data that the role never saw.
QUOTED_OBJECT = re.compile(r'"(?:\{|map\[)(?:[^"\\]|\\.)*"|&value\.value\w+\{.*')
SECRET_KEY = re.compile(r"pass|pwd|secret|token|key|auth|credential|private|licen[cs]e|pin$", re.I)
# A word, a version or a quantity, such as the parts of `shop.example.com`, `v1.2` and `10Gi`.
PLAIN_PART = re.compile(r"[A-Z]?[a-z]{0,15}|v?\d{1,4}[A-Za-z]{0,2}")


class Secrets:
    def __init__(self, variables: Mapping[str, object]) -> None:
        """`variables` are the task's. Before ansible-core 2.19, not even a plain `{{ name }}` shows
        that it came from vault, so all of vault's values are hidden."""
        self._variables = variables
        self._texts: set[str] = set()

    def add_all(self, values: object) -> None:
        self._texts.update(_secrets(values, is_secret=True))

    def add_likely(self, values: object) -> None:
        """Ansible forgets that a value came from vault once a template has changed it. So besides
        vault's, a value counts if its key says so, or if it is more than plain words."""
        self._texts.update(_secrets(values, is_secret=False))

    def hide(self, message: str) -> str:
        message = QUOTED_OBJECT.sub(HIDDEN, message)
        texts = {*self._texts, *_decrypted(dict(self._variables))}
        texts = {text for text in texts if len(text) >= SHORTEST}
        texts |= {base64.b64encode(text.encode()).decode() for text in texts}
        texts |= {json.dumps(text, ensure_ascii=False)[1:-1] for text in texts}
        longest_first = sorted(texts, key=len, reverse=True)
        return (
            re.sub("|".join(map(re.escape, longest_first)), HIDDEN, message) if texts else message
        )


def _secrets(value: object, is_secret: bool) -> Iterator[str]:
    if isinstance(value, Mapping):
        # As in a container's `env`: {name: DB_PASSWORD, value: ...}.
        name = str(value.get("name", ""))
        for key, item in value.items():
            label = name if key == "value" else str(key)
            yield from _secrets(item, is_secret or bool(SECRET_KEY.search(label)))
    elif isinstance(value, list):
        for item in value:
            yield from _secrets(item, is_secret)
    elif value is not None and str(value).lower() not in ("true", "false", "null"):
        is_plain = all(PLAIN_PART.fullmatch(part) for part in re.split(r"[-./ ]", str(value)))
        if is_secret or not is_plain or _is_from_vault(value):
            yield str(value)


def _decrypted(value: object) -> Iterator[str]:
    if isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _decrypted(item)
    elif _is_from_vault(value):
        # What this run has no password for cannot be in a message.
        with contextlib.suppress(AnsibleError):
            yield str(value)


def _is_from_vault(value: object) -> bool:
    # ansible-core 2.19 marks decrypted text, where earlier versions have a type for it.
    if helper := getattr(vault, "VaultHelper", None):
        return helper.get_ciphertext(value, with_tags=False) is not None
    return hasattr(value, "vault")
