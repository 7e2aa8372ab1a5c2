"""The kernel's side of one run. Runs hand traces on in files, so the command needs no pandas."""

import ast
import builtins
import json
import os
import pickle
import pkgutil
import random
import sys
import sysconfig
import warnings
from dataclasses import asdict, dataclass, replace
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

import numpy as np

from splitfirst.audit.calls import Calls
from splitfirst.audit.first_look import first_look
from splitfirst.audit.instrument import CHANGED, KEY, RUN, SEE, STATEMENTS, Instrumenter
from splitfirst.audit.judge import control, judge
from splitfirst.audit.mirror import Mirror
from splitfirst.audit.plan import Plan
from splitfirst.audit.program import INSIDE_AN_AUDIT
from splitfirst.audit.results import FirstLook
from splitfirst.audit.rows import Table, is_table
from splitfirst.audit.statements import Statements
from splitfirst.audit.tracer import Tracer

_PREPARED_TABLES = "splitfirst.datasets.house_steps"  # some are scaled before any fold is made


@dataclass(frozen=True)
class Scene:
    """What a probe is shown when the first run has ended."""

    namespace: dict[str, Any]
    folder: Path  # the program's own, as the run left it
    plan: Plan
    loaded: list[Table]  # as they were read from files


class Run:
    """The first run if `earlier`, that run's folder, is empty; otherwise a trial.

    With `control_until`, the trial nudges nothing and ends at that step.
    """

    def __init__(
        self,
        shell: Any,
        path: str,
        mentioned: list[str],
        earlier: str = "",
        trial: int = 0,
        level: int = 0,
        control_until: list[int] | None = None,
    ) -> None:
        self._shell, self._results = shell, Path.cwd().parent
        self._plan: Plan | None = None
        self._tracer = tracer = Tracer()
        if earlier:
            self._plan = plan = pickle.loads(Path(earlier, "trace").read_bytes())
            chosen = plan.trials[trial]
            if control_until:
                chosen = replace(chosen, nudged=np.zeros(1, dtype=bool), last=tuple(control_until))
            self._tracer = tracer = Tracer(plan.trace, chosen, level)
        self._is_control = bool(control_until)
        self._mirror = Mirror(Path(path).parent, Path.cwd())
        self._calls = Calls(tracer, self._mirror.beside)
        tracer.intercept = self._calls.intercept
        self._statements = Statements(shell.user_ns, self._is_data, tracer.begin)
        self._act_as(Path(path), mentioned)
        _seed_everything()
        hooks = {
            SEE: tracer.see,
            CHANGED: tracer.changed,
            STATEMENTS: self._statements,
            KEY: np.s_,
            RUN: self,
        }
        vars(builtins).update(hooks)  # where they outlive %reset
        self._instrumenter = Instrumenter(tracer.sites, self._statements.add)
        self._follow_imports()

    def start_cell(self, number: int) -> None:
        self._instrumenter.cell = number
        self._shell.ast_transformers[:] = [self._instrumenter]

    def finish(self, probe: str = "", *arguments: object) -> None:
        """`probe` is "module:function". It is called with a Scene and `arguments`."""
        tracer, plan = self._tracer, self._plan
        tracer.begin(0)
        if plan and tracer.trial and self._is_control:
            result = asdict(control(plan.trace, tracer.trial, tracer.trace))
        elif plan and tracer.trial:
            result = asdict(judge(plan, tracer.trial, tracer.trace, tracer.level))
        else:
            plan = self._first_plan()
            scene = Scene(self._shell.user_ns, self._mirror.home, plan, tracer.sources.loaded)
            result = {"probed": pkgutil.resolve_name(probe)(scene, *arguments) if probe else None}
            result |= {
                "look": asdict(self._look(plan)),
                "ending": asdict(self._statements.ending()),
            }
        text = json.dumps(
            result, default=lambda v: v.item() if isinstance(v, np.generic) else str(v)
        )
        (self._results / "result").write_bytes(text.encode())

    def _first_plan(self) -> Plan:
        tracer = self._tracer
        tables = [v for k, v in self._shell.user_ns.items() if is_table(v) and k[0] != "_"]
        tracer.trace.variables = [s.key for t in tables for s in tracer.look_up(t).steps]
        return Plan(tracer.trace)

    def _look(self, plan: Plan) -> FirstLook:
        look = first_look(plan, self._tracer.sources.loaded)
        # What was only printed or plotted is never compared.
        uses = [use for trial in plan.trials for use in trial.uses]
        compared = [key for use in uses for key in (*use.train, *use.held, use.model) if key]
        plan.trace.steps = {step.key: step for step in plan.trace.ancestors(compared)}
        (self._results / "trace").write_bytes(pickle.dumps(plan, protocol=5))
        return replace(look, notes=self._calls.notes + look.notes)

    def _is_data(self, value: Any) -> bool:
        return bool(self._tracer.look_up(value).tables)

    def _follow_imports(self) -> None:
        """A module of the learner's own may be where the data is loaded, scaled or split."""
        get_code = SourceFileLoader.get_code
        # NumPy's folder is not site-packages when the older libraries are in use.
        folders = [
            sysconfig.get_path("stdlib"),
            *(Path(f).parents[1] for f in (__file__, np.__file__)),
        ]
        libraries = [Path(str(folder)).resolve() for folder in folders]

        def instrumented(loader: SourceFileLoader, name: str) -> Any:
            path = Path(loader.path).resolve()
            is_installed = {"site-packages", "dist-packages"} & set(path.parts)
            is_library = is_installed or any(path.is_relative_to(folder) for folder in libraries)
            if is_library and name != _PREPARED_TABLES:
                return get_code(loader, name)
            self._instrumenter.cell = str(self._mirror.original(path))
            return compile(self._instrumenter.visit(ast.parse(path.read_bytes())), path, "exec")

        SourceFileLoader.get_code = instrumented  # type: ignore[method-assign, assignment]

    def _act_as(self, path: Path, mentioned: list[str]) -> None:
        self._mirror.enter(mentioned)
        sys.argv = [path.name]
        sys.path.insert(0, str(path.parent))
        self._shell.user_ns["__file__"] = str(self._mirror.home / path.name)
        os.environ[INSIDE_AN_AUDIT] = "1"
        warnings.simplefilter("ignore")


def _seed_everything() -> None:
    """An unseeded program must do the same in every run. The kernel has seeded `np.random`."""
    random.seed(0)
    seeds, make = random.Random(0), np.random.default_rng

    def default_rng(seed: Any = None) -> np.random.Generator:
        return make(seeds.getrandbits(32) if seed is None else seed)

    np.random.default_rng = default_rng
