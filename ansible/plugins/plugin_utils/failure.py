"""How a task fails. Ansible prints all of a failed result, so it holds only what went wrong."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

MOST_FINDINGS = 3


class Failure(Exception):
    """A message for the user, and podplace's report if it came that far."""

    def __init__(self, message: str, report: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.result: dict[str, Any] = {"failed": True, "msg": message}
        if report:
            findings = [it for it in report["findings"] if it["severity"] != "note"]
            named = {re.split("[ /]", it["object"] or "")[-1] for it in findings}
            workloads = [it for it in report["workloads"] if it["name"] in named]
            self.result["report"] = {**report, "workloads": workloads, "findings": findings}


def shortened(stderr: str) -> str:
    """The first few of podplace's findings, with the errors ahead of the warnings."""
    findings = [text.strip() for text in re.split(r"(?m)^(?=(?:error|warning)\[)", stderr) if text]
    findings.sort(key=lambda text: text.startswith("warning"))
    more = len(findings) - MOST_FINDINGS
    return "\n".join(findings[:MOST_FINDINGS] + [f"... and {more} more"] * (more > 0))
