"""The module podplace.core.place: reads the manifests, places them, and writes `dest`."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from typing import Any

from ansible.plugins.action import ActionBase

from ..plugin_utils.podplace import OPTIONS, Failure, Podplace, encode

# These go to `copy` as they are.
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
        if options["remote_src"]:
            return self._slurp(options["src"], task_vars)
        return podplace.find_file(options["src"])

    def _slurp(self, path: str, task_vars: Any) -> bytes:
        # At -vvv, the SSH connection prints what a module returns.
        no_log, self._play_context.no_log = self._play_context.no_log, True
        try:
            result = self._execute_module("ansible.legacy.slurp", {"src": path}, None, task_vars)
        finally:
            self._play_context.no_log = no_log
        if "content" not in result:
            raise Failure(f"cannot read {path} on the target: {result.get('msg')}")
        return base64.b64decode(result["content"])

    def _write(
        self, podplace: Podplace, placed: bytes, options: Mapping[str, Any], task_vars: Any
    ) -> dict[str, Any]:
        dest = options["dest"]
        if not dest or dest.endswith("/"):
            raise Failure("dest must name a file")
        if options["mode"] == "preserve":
            raise Failure("mode cannot be `preserve`: leave it out to keep the mode of dest")
        diff = self._diff(podplace, dest, placed, task_vars) if self._task.diff else None

        task, play_context = self._task.copy(), self._play_context.copy()
        task.diff = play_context.diff = False  # That of `copy` shows Secrets.
        # Given `content`, `copy` refuses a folder as `dest`, and logs none of it.
        task.args = {name: options[name] for name in FILE_OPTIONS if options[name] is not None}
        task.args.update(dest=dest, content=placed.decode())
        copy = self._shared_loader_obj.action_loader.get(
            "ansible.legacy.copy",
            task=task,
            connection=self._connection,
            play_context=play_context,
            loader=self._loader,
            templar=self._templar,
            shared_loader_obj=self._shared_loader_obj,
        )
        result = {"dest": dest, **copy.run(task_vars=task_vars)}
        for key in ("invocation", "src"):
            result.pop(key, None)
        if diff:
            result["diff"] = {"prepared": diff}
        return result

    def _diff(self, podplace: Podplace, dest: str, placed: bytes, task_vars: Any) -> str:
        stat = self._execute_remote_stat(dest, task_vars, follow=True, checksum=False)
        before = self._slurp(dest, task_vars) if stat.get("isreg") else b""
        files = podplace.write("before", before), podplace.write("after", placed)
        done = podplace.run("diff-files", "--", dest, *files)
        if done.returncode != 0:
            return f"{dest} is replaced. No diff is shown: it cannot be searched for Secrets.\n"
        return done.stdout.decode()
