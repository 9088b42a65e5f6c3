import argparse
import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

from faulting import faults
from faulting.promises import Broken
from faulting.world import World
from support.environment import scratch_environment

FAULTS = {  # with how many there are in the full form, and in the short one
    "kills": (faults.kills, 200, 24),
    "crowd": (faults.crowd, 20, 20),
    "disk": (faults.full_disk, 30, 5),
    "projections": (faults.truncated_projections, 40, 8),
    "log": (faults.damaged_log, 60, 10),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/faults")
    parser.add_argument("--short", action="store_true", help="fewer of each fault, with seed 1")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--only", choices=FAULTS, action="append")
    parser.add_argument("--no-mount", action="store_true", help="fill no tmpfs; limit the size of files instead")
    options = parser.parse_args()
    seed = options.seed if options.seed is not None else 1 if options.short else random.randrange(10**6)
    print(f"seed {seed}", flush=True)

    top = Path(tempfile.mkdtemp(prefix="singularity-faults-")).resolve()
    mount = "" if options.no_mount else shutil.which("mount") or ""
    variables = scratch_environment(top)
    os.environ.clear()
    os.environ.update(variables)
    world, failed = World(top, mount), False
    for name in options.only or FAULTS:
        fault, full, short = FAULTS[name]
        began = time.monotonic()
        try:
            outcome = fault(world, random.Random(f"{seed} {name}"), short if options.short else full)
        except Broken as broken:
            outcome, failed = f"BROKEN: {broken}", True
        print(f"{name:12}{outcome} ({time.monotonic() - began:.0f} s)", flush=True)
    if failed:
        print(f"The homes are kept in {top}.")
    else:
        shutil.rmtree(top)
    return int(failed)


sys.exit(main())
