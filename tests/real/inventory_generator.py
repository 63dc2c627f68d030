"""Seeded Ansible inventories that use every piece of syntax podplace claims to read.

Every value names the place that set it, so a wrong precedence shows as a wrong label.
"""

# Lists of spellings read best as one line of words.
# ruff: noqa: SIM905

import itertools
import json
import random
import shlex
from dataclasses import dataclass
from pathlib import Path

PATTERNS = [
    "@",
    "@",
    "@.Example.com",
    "@:2200",
    "@-[08:11]",
    "@-[:2]",
    "@-[9:10].example",
    "@-[1:7:3]:2200",
    "@-[a:e:2]",
    "[x:z]-@",
    "@-[1:2]-[a:b]",
    "192.0.2.#",
    "198.51.#.[1:2]:22",
    "[2001:db8::#]:2201",
    "2001:db8::#",
]
PYTHON_SCALARS = [
    *"True False None 7 0x1F 0o17 0b11 1_000 00 +3 1.10 1e3 .5 1e-5 2. (4)".split(),
    *r"""'' 'true' "yes" u'a' r'b' '\x41\102' '''c''' 'd'"e" """.split(),
]
YAML_SCALARS = [
    *"yes No on OFF y n true True tRue ~ null 010 0x1F 0b11 0o17 1_000 08 +3".split(),
    *"1.10 1e3 1.0e+3 .5 1:30 2024-01-02 v1 '010' \"yes\" ''".split(),
    "!unsafe raw",
    "!!str 12",
]
# Names whose number keeps them apart, however they are read.
NAMES = ["n#", "N#", "#", "0#", "#.10", "#e0", "'q#'", "{{ inventory_hostname }}-#"]
GROUPS = ["amber", "Blue", "copper", "drab-2", "drab_10", "ecru", "fawn", "etcd", "lb"]
INI_NOISE = ["", "  ", "# a comment", "; [not_a_group]", "\t# it's indented"]
SKIPPED_ENDINGS = "~ .bak .orig .swp .md .txt .rst .cfg .retry .pyc .pyo .rpm".split()


@dataclass(frozen=True)
class Installer:
    groups: tuple[str, ...]
    parent: str
    labels: str
    name: str
    extra: str


KUBESPRAY = Installer(
    ("kube_node", "kube_control_plane", "calico_rr"),
    "k8s_cluster",
    "node_labels",
    "kube_override_hostname",
    "node_taints",
)
OPENSHIFT = Installer(
    ("nodes", "masters", "new_nodes"),
    "OSEv3",
    "openshift_node_labels",
    "openshift_hostname",
    "openshift_schedulable",
)


class Generator:
    def __init__(self, seed: int, installer: Installer) -> None:
        self.random = random.Random(seed)
        self.installer = installer
        self.numbers = itertools.count(1)
        # A group's children come after it in this list, so there is no cycle.
        self.groups = [installer.parent, *installer.groups, *self.random.sample(GROUPS, 7)]
        self.patterns = [
            self.random.choice(PATTERNS).replace("@", f"h{n}").replace("#", str(n))
            for n in range(1, 15)
        ]

    def write(self, root: Path) -> list[Path]:
        """Writes the inventory under `root`, and returns what to pass with -i."""
        folder = root / "inventory"
        files = [folder / name for name in ("10-hosts", "9-more", "sub/extra")]
        files = [self.source(path) for path in files[: self.random.randint(1, 3)]]
        self.vars_folders(folder)
        self.save(folder / ".hidden", "[broken")
        self.save(folder / f"old{self.random.choice(SKIPPED_ENDINGS)}", "retired\n")
        sources = self.random.choice([[folder], files])
        if self.chance(0.4):
            sources.append(self.source(root / "other" / "hosts"))
            self.vars_folders(root / "other")
        # Declares the installer's groups, with one host that is surely a node.
        groups, parent = self.installer.groups, self.installer.parent
        frame = [f"[{parent}:children]", *groups, *(f"[{group}]" for group in groups), "anchor"]
        sources.append(self.save(root / "frame" / "hosts", "\n".join(frame)))
        self.random.shuffle(sources)
        return sources

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def some(self, items: list[str], most: int) -> list[str]:
        return self.random.sample(items, self.random.randint(0, min(most, len(items))))

    def children(self, group: str) -> list[str]:
        start = 0 if group == "all" else self.groups.index(group) + 1
        return self.some(self.groups[start:], 2)

    def save(self, path: Path, text: str) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, newline=self.random.choice(["\n", "\r\n"]))
        return path

    def source(self, path: Path) -> Path:
        if self.chance(0.55):
            return self.save(path.with_suffix(self.random.choice(["", ".ini"])), self.ini())
        groups = ["all", *self.some(self.groups, 5)]
        lines = [line for group in groups for line in self.yaml_group(group, 0)]
        start = self.random.choice(["", "---\n", "# a comment\n\n"])
        suffix = self.random.choice(["", ".yml", ".yaml"])
        return self.save(path.with_suffix(suffix), start + "\n".join(lines) + "\n")

    def variables(self, scalars: list[str], pattern: str | None = None) -> dict[str, str]:
        """Values as source text that Python and YAML both read as the same shape."""
        number, pick = next(self.numbers), self.random.choice
        found = {}
        if self.chance(0.5):
            quote = pick("'\"")
            region = pick(["infra", "apps"])
            labels = f"{{'from': 's{number}', 'region': '{region}', 'k{number}': "
            found[self.installer.labels] = labels.replace("'", quote) + pick(scalars) + " }"
        if self.chance(0.3) and self.installer is KUBESPRAY:
            found[self.installer.extra] = pick([f"['t={number}:NoExecute', ]", "[]"])
        elif self.chance(0.3) and self.installer is OPENSHIFT:
            found[self.installer.extra] = pick("true True false False yes no 0 1 'on'".split())
        if pattern and "[" not in pattern and self.chance(0.3):
            name = pick(NAMES).replace("#", str(1000 + number))
            found[self.installer.name] = f'"{name}"' if "{" in name else name
        if self.chance(0.3):
            found["unused"] = pick(['"{{ undefined }}"', "'a # b'", "a=b", "[1, {'a': (2,)}]"])
        return found

    def group_variables(self, scalars: list[str]) -> dict[str, str]:
        priority = {"ansible_group_priority": self.random.choice(["0", "2", "10", "'3'"])}
        return self.variables(scalars) | (priority if self.chance(0.3) else {})

    def ini(self) -> str:
        sections = []
        for group in ["all", *self.groups]:
            hosts = [self.host_line(pattern) for pattern in self.some(self.patterns, 2)]
            header = self.random.choice(["[@]", "[@:hosts]", "[@] # a comment"])
            sections.append([header.replace("@", group), *hosts])
            if self.chance(0.4):
                sections.append([f"[{group}:children]", *self.children(group)])
            if self.chance(0.5):
                variables = self.group_variables(PYTHON_SCALARS).items()
                sections.append([f"[{group}:vars]", *itertools.starmap(self.vars_line, variables)])
        self.random.shuffle(sections)
        ungrouped = [self.host_line(pattern) for pattern in self.some(self.patterns, 2)]
        lines = []
        for line in itertools.chain(ungrouped, *sections):
            lines += [self.random.choice(["", " "]) + line + self.random.choice(["", " \t"])]
            lines += self.some(INI_NOISE, 1)
        return "\n".join(lines)

    def host_line(self, pattern: str) -> str:
        variables = self.variables(PYTHON_SCALARS, pattern) if self.chance(0.4) else {}
        words = [f"{name}={self.shell_quote(value)}" for name, value in variables.items()]
        cut_off = f" note=a#b {self.installer.labels}={{}}"
        # A line in brackets would be a section.
        end = " last=1" if pattern.startswith("[") else ""
        return " ".join([pattern, *words]) + self.random.choice([end, end, " # it's", cut_off])

    def shell_quote(self, text: str) -> str:
        double = '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
        escaped = "".join(c if c.isalnum() else "\\" + c for c in text)
        return self.random.choice([shlex.quote(text), double, escaped])

    def vars_line(self, name: str, value: str) -> str:
        if name == self.installer.labels:
            # Quotes make it a string here, and a comment is Python's.
            value = self.random.choice([value, value, value + " # a comment", repr(value)])
        return name + self.random.choice(["=", " = "]) + value

    def yaml_group(self, group: str, depth: int) -> list[str]:
        hosts = []
        for pattern in self.some(self.patterns, 2):
            variables = self.variables(YAML_SCALARS, pattern) if self.chance(0.4) else {}
            hosts += nest(json.dumps(pattern), self.yaml_lines(variables))
        children = self.children(group) if depth < 3 else []
        sections = [
            nest("hosts", hosts),
            nest("vars", self.yaml_lines(self.group_variables(YAML_SCALARS))),
            nest("children", [x for child in children for x in self.yaml_group(child, depth + 1)]),
        ]
        return nest(group, list(itertools.chain(*self.random.sample(sections, 2))))

    def yaml_lines(self, variables: dict[str, str]) -> list[str]:
        lines = [f"{name}: {value}" for name, value in variables.items()]
        if lines and self.chance(0.2):
            anchor = f"a{next(self.numbers)}"
            return [*nest("shared", [f"&{anchor}", *lines]), f"<<: *{anchor}"]
        if self.chance(0.1):
            lines += ["password: !vault |", "  $ANSIBLE_VAULT;1.1;AES256", "  3132"]
        return lines

    def vars_folders(self, folder: Path) -> None:
        for group in self.some(["all", "ungrouped", *self.groups], 5):
            self.vars_files(folder / "group_vars", group)
        for host in self.some([p for p in self.patterns if not set(p) & set("[:")], 3):
            self.vars_files(folder / "host_vars", host)

    def vars_files(self, folder: Path, name: str) -> None:
        """Writes several, of which Ansible reads some."""
        inside = "/10.yml /9.yaml /Z /b/c.json /b.d/c.yml /.z.yml /z.yml~ /z.md /z.ini".split()
        endings = self.some([".yml", ".yaml", ".json"], 2)
        for ending in endings + self.random.choice([[], [], [""], self.some(inside, 5)]):
            if ending.endswith(".json"):
                text = json.dumps({self.installer.labels: {"from": f"j{next(self.numbers)}"}})
            else:
                text = "\n".join(self.yaml_lines(self.group_variables(YAML_SCALARS)))
            self.save(folder / (name + ending), text)


def nest(key: str, lines: list[str]) -> list[str]:
    return [f"{key}:", *(f"  {line}" for line in lines)]
