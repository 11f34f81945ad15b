"""Lists what a commit offers to others: `python -m tests.formats.names COMMIT > FILE`, and checks such a listing.

module bot.app
    App(write, intake)          a class or a function, with its parameters; `=...` marks a default
    App.dice                    a property, a field or a constant
command hunt                    likewise button, answer, cli and setting
"""

import argparse
import ast
import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

PACKAGES = ("bot", "engine", "locales")
INDENT = "    "


def listing():
    """Of the code in the working folder."""
    for path in sorted(path for package in PACKAGES for path in Path(package).rglob("*.py")):
        if "migrations" in path.parts or any(part.startswith("_") and part != "__init__.py" for part in path.parts):
            continue
        module = import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        yield f"module {module.__name__}"
        for name in _defined(ast.parse(path.read_text("utf-8"))):
            yield from (INDENT + line for line in _described(name, getattr(module, name)))
    yield from controls()


def controls():
    """What players and operators use by name."""
    routes = import_module("bot.handlers.routes").all_routes()
    for sort in ("command", "button", "answer"):
        yield from (f"{sort} {name}" for name in sorted(getattr(routes, f"{sort}s")))
    for found in pkgutil.iter_modules(import_module("bot.cli").__path__):
        if found.name.startswith("_"):
            continue
        import_module(f"bot.cli.{found.name}").add_arguments(parser := argparse.ArgumentParser())
        positional = [action.dest for action in parser._actions if not action.option_strings]
        yield from (f"cli {found.name} {place}:{name}" for place, name in enumerate(positional, 1))
        yield from (f"cli {found.name} {flag}" for action in parser._actions for flag in action.option_strings)
    yield from (f"setting {name.upper()}" for name in import_module("bot.config").Settings.model_fields)


def breaks(lines):
    """What a listing has that today's code lacks. Names are asked for, not listed, as they may be served lazily."""
    offered, module = set(controls()), None
    for line in lines:
        if line.startswith("module "):
            try:
                module = import_module(name := line.removeprefix("module "))
            except ImportError:
                module = None
                yield f"{line} is gone"
        elif not line.startswith(INDENT):
            yield from [] if line in offered else [f"{line} is gone"]
        elif module and (fault := _fault(module, line.strip())):
            yield f"{name}.{line.strip()} {fault}"


def _defined(tree):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
            # Constants and type aliases, but no type variables.
            is_variable = ast.unparse(node.value).startswith(("TypeVar(", "ParamSpec("))
            names = [name for name in names if name[0].isupper() and not is_variable]
        else:
            continue
        yield from (name for name in names if not name.startswith("_"))


def _ours(value):
    return getattr(value, "__module__", "").partition(".")[0] in PACKAGES


def _described(name, value):
    yield name + _parameters(value)
    if inspect.isclass(value) and _ours(value):
        members = {member for base in value.__mro__ if _ours(base) for member in vars(base)} | _fields(value)
        for member in sorted(members - {"model_config", "model_post_init", "Meta"}):
            if not member.startswith("_"):
                found = getattr(value, member, None)
                yield f"{name}.{member}{'' if inspect.isclass(found) else _parameters(found)}"


def _fields(owner):
    stored = getattr(getattr(owner, "_meta", None), "fields_map", ())
    return {*getattr(owner, "model_fields", ()), *getattr(owner, "__dataclass_fields__", ()), *stored}


def _parameters(value):
    if not (_ours(value) and (inspect.isclass(value) or inspect.isroutine(value))):
        return ""
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # A class with a built-in constructor.
        return ""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in parameters
        if not each.name.startswith("_") or each.default is each.empty
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def _fault(module, entry):
    path, called, parameters = entry.partition("(")
    found = module
    for name in path.split("."):
        try:
            found = getattr(found, name)
        except AttributeError:
            return None if not called and name in _fields(found) else "is gone"
    if called and not callable(found):
        return "cannot be called"
    if called and not _accepts(inspect.signature(found), ast.parse(f"def _({parameters}: ...").body[0].args):
        return f"now takes {_parameters(found)}"
    return None


def _accepts(signature, old):
    """The old calls: with everything by position, with everything by name, and with only what was required."""
    positional = [each.arg for each in old.posonlyargs + old.args]
    unnamed = max(len(old.posonlyargs), positional[:1] == ["self"])
    keywords = {each.arg: each.arg for each in old.kwonlyargs}
    required = {each.arg: 0 for each, default in zip(old.kwonlyargs, old.kw_defaults, strict=True) if not default}
    more, others = ["more"] * bool(old.vararg), {"another": 0} if old.kwarg else {}
    try:
        bound = signature.bind(*positional, *more, **keywords, **others).arguments
        signature.bind(*positional[:unnamed], **dict.fromkeys(positional[unnamed:]), **keywords)
        signature.bind(*positional[: len(positional) - len(old.defaults)], **required)
    except TypeError:
        return False
    return all(bound[name] == name for name in positional[unnamed:] if name in signature.parameters and name in bound)


def main(commit):
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, *PACKAGES])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        # With -c the working folder comes first on the path, so the commit's code is what gets imported.
        script = f"import runpy; print(*runpy.run_path({__file__!r})['listing'](), sep='\\n')"
        subprocess.run([sys.executable, "-c", script], cwd=folder, check=True)


if __name__ == "__main__":
    main(sys.argv[1])
