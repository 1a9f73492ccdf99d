"""Checks an unpacked Unity package for the faults that only the editor would otherwise show."""

import json
import os
import re
import sys
from pathlib import Path

package = Path(sys.argv[1])
manifest = json.loads((package / "package.json").read_text())
# The editor copies what is inside a sample's folder, and imports nothing above it.
samples = [package / sample["path"] for sample in manifest["samples"]]
paths = [path for path in package.rglob("*") if path not in [package / "Samples~", *samples]]
assets = {path for path in paths if path.suffix != ".meta"}
metas = {path.with_suffix(""): path.read_text() for path in paths if path.suffix == ".meta"}
guids = [guid for meta in metas.values() for guid in re.findall(r"^guid: ([0-9a-f]{32})$", meta, re.M)]
plugins = [metas.get(path, "") for path in assets if path.suffix in (".so", ".dll", ".dylib", ".a")]
assembly = json.loads(next(package.glob("Runtime/*.asmdef")).read_text())
source = "".join(path.read_text() for path in package.glob("Runtime/**/*.cs"))

checks = {
    "the manifest has the release's version": manifest["version"] == os.environ["VERSION"],
    "there is no dependency": "dependencies" not in manifest and not assembly["references"],
    "each sample exists": all(any(sample.glob("*.cs")) for sample in samples),
    f"each asset has a .meta, and each .meta an asset: {assets ^ metas.keys()}": assets == metas.keys(),
    "each .meta has a GUID of its own": len(set(guids)) == len(metas),
    "each library has importer settings": plugins and all("platformData" in meta for meta in plugins),
    "on Windows the assembly is not mistaken for dreamduel.dll": assembly["name"].lower() != "dreamduel",
    "no reflection is left for stripping to break": not re.search(r"Reflection|Activator|typeof|dynamic", source),
    "no bool or string is marshalled": not re.search(r"static extern[^;]*\b(bool|string)\b", source),
}
failed = [name for name, passed in checks.items() if not passed]
if failed:
    sys.exit("not so: " + "; ".join(failed))
print(len(checks))
