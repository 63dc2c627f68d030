"""The module podplace.core.place: reads the manifests, places them, and writes `dest`."""

from __future__ import annotations

import base64
import json
from collections.abc import Mapping
from typing import Any

from ansible.errors import AnsibleError
from ansible.plugins.action import ActionBase

from ..module_utils.manifests import ENDINGS
from ..plugin_utils.failure import Failure
from ..plugin_utils.options import OPTIONS, as_list
from ..plugin_utils.podplace import Podplace, encode
from ..plugin_utils.sources import Source, check_names, on_controller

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
    "validate",
)
ARGUMENTS = {
    **OPTIONS,
    **{name: {"type": "raw"} for name in FILE_OPTIONS},
    "attributes": {"type": "raw", "aliases": ["attr"]},
    "content": {"type": "raw"},
    "dest": {"type": "str"},
    "remote_src": {"type": "bool", "default": False},
    "src": {"type": "raw"},
    "template": {"type": "bool", "default": False},
}


class ActionModule(ActionBase):
    def run(self, tmp: None = None, task_vars: Any = None) -> dict[str, Any]:
        super().run(tmp, task_vars)
        _, options = self.validate_argument_spec(ARGUMENTS)
        try:
            with Podplace.open(options, task_vars, self._task) as podplace:
                return self._place(podplace, options, task_vars)
        except Failure as failure:
            return failure.result
        finally:
            self._remove_tmp_path(self._connection._shell.tmpdir)

    def _place(self, podplace: Podplace, options: Any, task_vars: Any) -> dict[str, Any]:
        src, dest = options["src"], options["dest"]
        if (src in (None, "", [])) == (options["content"] is None):
            raise Failure("give either src or content")
        sources = self._sources(podplace, options, task_vars)
        files = [f"--filename={source.path}" for source in sources]
        stdin = b"" if src else encode(options["content"])
        if dest is None:
            placed, report = podplace.place(*files, stdin=stdin)
            return {"changed": False, "manifests": placed.decode(), "report": report}

        is_one_file = isinstance(src, str) and not sources[0].is_from_folder
        if not src or is_one_file or dest.endswith(ENDINGS):
            placed, report = podplace.place(*files, stdin=stdin)
            texts, in_folder = [placed], False
        else:
            check_names(sources)
            placed, report = podplace.place("place-files", *files)
            texts, in_folder = [text.encode() for text in json.loads(placed)], True
        written = self._write(podplace, texts, sources, in_folder, options, task_vars)
        return written if written.get("failed") else {**written, "report": report}

    def _sources(self, podplace: Podplace, options: Any, task_vars: Any) -> list[Source]:
        if not options["src"]:
            return [Source("-", None)]
        paths, is_template = [str(path) for path in as_list(options["src"])], options["template"]
        if options["remote_src"]:
            if is_template:
                raise Failure("a template must be on the controller: leave out remote_src")
            return self._fetch(podplace, paths, task_vars)
        sources = [it for path in paths for it in on_controller(podplace, path, is_template)]
        for number, source in enumerate(sources):
            if is_template:
                text = self._render(source.path, task_vars)
                source.path = podplace.write(f"rendered{number}/{source.name}", text)
            else:
                source.path = podplace.find_file(source.path)
        return sources

    def _render(self, path: str, task_vars: Any) -> bytes:
        lookup = self._shared_loader_obj.lookup_loader.get(
            "ansible.builtin.template", loader=self._loader, templar=self._templar
        )
        try:
            (text,) = lookup.run([path], task_vars)
        except AnsibleError as error:
            raise Failure(f"cannot render {path}: {error}") from None
        return encode("" if text is None else text)

    def _fetch(self, podplace: Podplace, paths: list[str], task_vars: Any) -> list[Source]:
        result = self._on_target("podplace.core.place", {"read": paths}, task_vars)
        if "files" not in result:
            raise Failure(f"cannot read src on the target: {result.get('msg')}")
        return [
            Source(podplace.write(f"target{number}/{name}", base64.b64decode(data)), name, *rest)
            for number, (data, name, *rest) in enumerate(result["files"])
        ]

    def _write(
        self,
        podplace: Podplace,
        texts: list[bytes],
        sources: list[Source],
        in_folder: bool,
        options: Mapping[str, Any],
        task_vars: Any,
    ) -> dict[str, Any]:
        shell = self._connection._shell
        folder = shell.tmpdir or self._make_tmp_path()
        files = []
        for number, (text, source) in enumerate(zip(texts, sources, strict=False)):
            sent = shell.join_path(folder, f"placed{number}")
            self._transfer_file(podplace.write(f"after{number}", text), sent)
            files.append({"src": sent, "name": source.name, "mode": source.mode})
        self._fixup_perms2((folder, *(file["src"] for file in files)))
        arguments = {name: options[name] for name in FILE_OPTIONS if options[name] is not None}
        arguments |= {"files": files, "dest": options["dest"], "in_folder": in_folder}
        result = self._on_target("podplace.core.place", arguments, task_vars)
        if replaced := result.pop("replaced", None):
            result["diff"] = {"prepared": "".join(_diff(podplace, *file) for file in replaced)}
        return result

    def _on_target(self, module: str, arguments: dict[str, Any], task_vars: Any) -> dict[str, Any]:
        # At -vvv, the SSH connection prints what a module returns.
        no_log, self._play_context.no_log = self._play_context.no_log, True
        try:
            result = self._execute_module(module, arguments, task_vars=task_vars)
        finally:
            self._play_context.no_log = no_log
        return {k: v for k, v in result.items() if k not in ("invocation", "_ansible_no_log")}


def _diff(podplace: Podplace, number: int, dest: str, former: str) -> str:
    before = podplace.write("before", base64.b64decode(former))
    done = podplace.run("diff-files", "--", dest, before, str(podplace.folder / f"after{number}"))
    unread = f"{dest} is replaced. No diff is shown: it cannot be searched for Secrets.\n"
    return unread if done.returncode else done.stdout.decode()
