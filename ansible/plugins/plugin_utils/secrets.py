"""Keeps secrets out of Helm's errors, where charts, Helm and the API server quote values."""

from __future__ import annotations

import base64
import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal

from ansible.errors import AnsibleError
from ansible.parsing import vault

HIDDEN = "********"
# A shorter value is hidden only where it is a whole word, or it would garble every message.
SHORT = 4
# The API server quotes a patch or value that it rejects, with live data that the role never saw.
QUOTED_OBJECT = re.compile(r'"(?:\{|map\[)(?:[^"\\]|\\.)*"|&value\.value\w+\{.*')


class Secrets:
    def __init__(self, variables: Mapping[str, object]) -> None:
        """`variables` are the task's. Vault's values among them are hidden too, since a template
        may have made one a part of a longer value."""
        self._variables = variables
        self._texts: set[str] = set()

    def add(self, values: object) -> None:
        """Ansible does not tell which values came from an encrypted file, so all of them count."""
        self._texts.update(_scalars(values))

    def hide(self, message: str) -> str:
        message = QUOTED_OBJECT.sub(HIDDEN, message)
        texts = {*self._texts, *_decrypted(dict(self._variables))}
        texts |= {line.strip() for text in texts for line in text.splitlines()}
        texts |= {_as_go_prints(text) for text in texts if re.fullmatch("[0-9]{7,99}", text)}
        texts |= {base64.b64encode(text.encode()).decode() for text in texts}
        texts |= {json.dumps(text, ensure_ascii=False)[1:-1] for text in texts}
        longest_first = sorted(filter(str.strip, texts), key=len, reverse=True)
        if not longest_first:
            return message
        return re.sub("|".join(map(_pattern, longest_first)), HIDDEN, message)


def _as_go_prints(digits: str) -> str:
    """Helm reads a number as a float, and a chart then shows 48151623 as 4.8151623e+07."""
    mantissa, exponent = f"{Decimal(repr(float(digits))).normalize():e}".split("e")
    return f"{mantissa}e{int(exponent):+03}"


def _pattern(text: str) -> str:
    return re.escape(text) if len(text) >= SHORT else rf"(?<!\w){re.escape(text)}(?!\w)"


def _scalars(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _scalars(item)
    elif value is not None and str(value).lower() not in ("true", "false", "null"):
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
