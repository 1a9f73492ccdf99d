"""Prints the public API of the Python package's source, a declaration a line: list_python.py FOLDER"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path


def members(kind: ast.expr) -> list[ast.expr]:
    """Of a union or a `Literal`, so that either may grow."""
    if isinstance(kind, ast.BinOp):
        return members(kind.left) + members(kind.right)
    return kind.slice.elts if isinstance(kind, ast.Subscript) and isinstance(kind.slice, ast.Tuple) else [kind]


def declared(node: ast.stmt) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name=name, returns=ast.expr() as result) if name[0] != "_" or name == "__init__":
            yield f"def {name}({ast.unparse(node.args).replace('=', ' = ')}) -> {ast.unparse(result)}"
        case ast.ClassDef(name=name) if name[0] != "_":
            yield f"class {name} : {', '.join(map(ast.unparse, node.bases)) or 'object'}"
            yield from (f"  {line}" for member in node.body for line in declared(member))
        case ast.AnnAssign(target=ast.Name(id=name), annotation=ast.Name(id="TypeAlias"), value=ast.expr() as kind):
            if name[0] != "_":
                yield from [f"enum {name}", *(f"  {ast.unparse(member)}" for member in members(kind))]
        case ast.AnnAssign(target=ast.Name(id=name), annotation=kind):
            yield f"{name}: {ast.unparse(kind)}"
        case ast.Assign(value=ast.Call(args=[ast.Constant(value=str(name)), ast.Dict() as fields])):
            yield f"class {name} : TypedDict"
            for key, kind in zip(filter(None, fields.keys), fields.values, strict=True):
                yield f"  {ast.literal_eval(key)}: {ast.unparse(kind)}"


def listing(folder: Path) -> Iterator[str]:
    def parsed(module: str) -> list[ast.stmt]:
        return ast.parse(next(folder.glob(f"{module}.py*")).read_bytes()).body

    exported = {name.name for node in parsed("__init__") if isinstance(node, ast.ImportFrom) for name in node.names}
    for node in parsed("_errors") + parsed("_native"):
        if getattr(node, "name", None) in exported:
            yield from declared(node)
    for path in sorted(folder.glob("[a-z]*.py")):
        yield f"object {path.stem.title()}"
        yield from (f"  {line}" for node in parsed(path.stem) for line in declared(node))


if __name__ == "__main__":
    print(*listing(Path(sys.argv[1])), sep="\n")
