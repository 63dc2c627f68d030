"""The module podplace.core.place: reads the manifests, places them, and writes `dest`."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from typing import Any

from ansible.plugins.action import ActionBase

from ..plugin_utils.podplace import OPTIONS, Failure, Podplace, encode

# The module checks these, on the target.
FILE_OPTIONS = (
    "attributes",
    "backup",
    "follow",
    "group",
    "mode",
    "owner",
    "selevel",
    "serole",
    "setype",
    "seuser",
    "unsafe_writes",
)
ARGUMENTS = {
    **OPTIONS,
    **{name: {"type": "raw"} for name in FILE_OPTIONS},
    "attributes": {"type": "raw", "aliases": ["attr"]},
    "content": {"type": "raw"},
    "dest": {"type": "str"},
    "remote_src": {"type": "bool", "default": False},
    "src": {"type": "str"},
}


class ActionModule(ActionBase):
    def run(self, tmp: None = None, task_vars: Any = None) -> dict[str, Any]:
        super().run(tmp, task_vars)
        _, options = self.validate_argument_spec(ARGUMENTS)
        try:
            with Podplace.open(options, task_vars) as podplace:
                placed, report = podplace.place(self._source(podplace, options, task_vars))
                if options["dest"] is None:
                    return {"changed": False, "manifests": placed.decode(), "report": report}
                return {**self._write(podplace, placed, options, task_vars), "report": report}
        except Failure as failure:
            return failure.result
        finally:
            self._remove_tmp_path(self._connection._shell.tmpdir)

    def _source(
        self, podplace: Podplace, options: Mapping[str, Any], task_vars: Any
    ) -> bytes | str:
        if (options["src"] is None) == (options["content"] is None):
            raise Failure("give either src or content")
        if options["src"] is None:
            return encode(options["content"])
        if not options["remote_src"]:
            return podplace.find_file(options["src"])
        result = self._on_target("ansible.legacy.slurp", {"src": options["src"]}, task_vars)
        if "content" not in result:
            raise Failure(f"cannot read {options['src']} on the target: {result.get('msg')}")
        return base64.b64decode(result["content"])

    def _write(
        self, podplace: Podplace, placed: bytes, options: Mapping[str, Any], task_vars: Any
    ) -> dict[str, Any]:
        shell, dest = self._connection._shell, options["dest"]
        after = podplace.write("after", placed)
        folder = shell.tmpdir or self._make_tmp_path()
        sent = shell.join_path(folder, "placed")
        self._transfer_file(after, sent)
        self._fixup_perms2((folder, sent))
        arguments = {name: options[name] for name in FILE_OPTIONS if options[name] is not None}
        result = self._on_target(
            "podplace.core.place", {**arguments, "src": sent, "dest": dest}, task_vars
        )
        if "before" in result:
            before = podplace.write("before", base64.b64decode(result.pop("before")))
            done = podplace.run("diff-files", "--", dest, before, after)
            unread = f"{dest} is replaced. No diff is shown: it cannot be searched for Secrets.\n"
            result["diff"] = {"prepared": unread if done.returncode else done.stdout.decode()}
        return result

    def _on_target(self, module: str, arguments: dict[str, Any], task_vars: Any) -> dict[str, Any]:
        # At -vvv, the SSH connection prints what a module returns.
        no_log, self._play_context.no_log = self._play_context.no_log, True
        try:
            result = self._execute_module(module, arguments, task_vars=task_vars)
        finally:
            self._play_context.no_log = no_log
        return {k: v for k, v in result.items() if k not in ("invocation", "_ansible_no_log")}
