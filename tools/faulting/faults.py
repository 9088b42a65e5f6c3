"""Each fault does its harm `count` times, and says what it did. It raises `Broken` at the first broken promise."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import psutil

from faulting import promises
from faulting.processes import KILLED, files_limited_to, killed_at_write
from faulting.promises import require
from faulting.world import LEARN, World
from singularity.adapters.home.home import Home

MOST_KILLS_IN_A_ROW = 4
PATIENCE = 900  # seconds for background learners, which yield to everything else on the machine
DISK_BYTES = 8 << 20
MOST_ROOM = 1 << 20  # bytes; learning needs about this much
PAGE = 4096
NO_ROOM = ("full", "no space", "too large")


def kills(world: World, chance: Random, count: int) -> str:
    """Half come by the clock, and can land within a system call. Half come just before a write, where they matter."""
    landed = homes = 0
    while landed < count:
        victim, homes = world.victim(empty=chance.random() < 0.3), homes + 1
        for _ in range(min(chance.randint(1, MOST_KILLS_IN_A_ROW), count - landed)):
            if landed % 2:
                result = victim.run(*LEARN, kill_after=chance.uniform(0, world.seconds))
            else:
                result = victim.run(*LEARN, prepare=killed_at_write(chance.randint(1, world.writes)))
            require(result.status in (0, KILLED), f"learning failed after a kill in {victim.home}: {result}")
            victim.check_log()
            victim.prompt()
            if not result.status:
                break
            landed += 1
            if chance.random() < 0.3:
                victim.remember()
        victim.check_recovery()
    return f"{landed} kills landed in {homes} homes"


def crowd(world: World, chance: Random, count: int) -> str:
    """Nobody runs `learn`: the learners that the hooks start must find every session."""
    victim = world.victim()
    Home(victim.home).configure(background_learning=True)
    with world.for_a_while():
        sessions = [world.session(f"format{number}") for number in range(count)]
        chance.shuffle(sessions)
        hooks = [victim.start_hook() for _ in sessions]
        for hook, session in zip(hooks, sessions, strict=True):
            hook.stdin.write(session.payload("SessionEnd"))
        for hook in hooks:
            hook.stdin.close()  # each has been waiting for this
        for hook in hooks:
            require((hook.stdout.read(), hook.stderr.read(), hook.wait()) == (b"", b"", 0), "a hook was not silent")
        deadline = time.monotonic() + PATIENCE
        while any(str(victim.home) in (each.info["cmdline"] or ()) for each in psutil.process_iter(["cmdline"])):
            require(time.monotonic() < deadline, f"the learners of {victim.home} never ended")
            victim.prompt(checked=False)
            time.sleep(0.2)
        victim.check_log()
        learned = {event["session"] for event in victim.seen if event["type"].startswith("stretch-committed")}
        require(learned == {each.session for each in (*sessions, *world.sessions)}, f"{victim.home} missed a session")
        require(victim.prompt(checked=False), f"hooks in {victim.home} are silent after learning")
        victim.must("audit")
    return f"{count} sessions ended at once, and each was learned once"


def full_disk(world: World, chance: Random, count: int) -> str:
    refused = 0
    with _small_disk(world) as disk:
        for number in range(count):
            victim = world.victim(empty=chance.random() < 0.3, within=disk)
            room = int(MOST_ROOM * chance.random() ** 3) if number else 0
            limit = None if disk else files_limited_to(room)
            with _filled(disk, room):
                promises.worked_or_said_why(result := victim.run(*LEARN, prepare=limit), *NO_ROOM)
                promises.worked_or_said_why(victim.remember(limit), *NO_ROOM, "nothing has been learned")
                victim.prompt(limit, logged=False)
                victim.check_log()
            refused += result.status
            victim.check_recovery()
    require(refused, "the disk was never full")
    return f"{refused} of {count} rounds ran out of room, {'on a tmpfs' if disk else 'under RLIMIT_FSIZE'}"


def truncated_projections(world: World, chance: Random, count: int) -> str:
    """Each file of the cache in turn, with news to learn and with none."""
    for number in range(count):
        victim = world.victim()
        for command in [LEARN, ("search", "exporter")] if chance.random() < 0.5 else ():
            victim.must(*command)
        files = sorted(file for file in (victim.home / "cache").rglob("*") if file.is_file() and file.stat().st_size)
        for file in files if number % 4 == 0 else [files[number % len(files)]]:
            os.truncate(file, chance.randrange(file.stat().st_size))
        victim.prompt()
        victim.must("search", "exporter")
        victim.check_recovery()
    return f"{count} caches were cut short, a quarter of them in every file"


def damaged_log(world: World, chance: Random, count: int) -> str:
    """Half keep their checkpoints, with which a command has no need to read what was damaged."""
    for number in range(count):
        victim = world.victim()
        whole = (log := promises.log_of(victim.home)).read_bytes()
        at = chance.randrange(len(whole) // PAGE) * PAGE
        junk = chance.choice([bytes(PAGE), chance.randbytes(PAGE)])
        damaged = whole[: chance.randrange(len(whole))] if number % 3 == 0 else whole[:at] + junk + whole[at + PAGE :]
        log.write_bytes(damaged)
        if number % 2:
            shutil.rmtree(victim.home / "cache")
        for command in (LEARN, ("tag", "later"), ("rebuild",)):
            promises.worked_or_said_why(result := victim.run(*command), "backup")
            require(result.status, f"{command} did not report that {log} is damaged")
            require(log.read_bytes() == damaged, f"{command} wrote to the damaged {log}")
        victim.prompt()
        log.write_bytes(whole)
        victim.check_recovery()
    return f"{count} damaged logs were reported, left as they were, and restored"


@contextmanager
def _small_disk(world: World) -> Iterator[Path | None]:
    """None where this user may not mount one."""
    (disk := world.top / "disk").mkdir(exist_ok=True)
    command = [world.mount, "-t", "tmpfs", "-o", f"size={DISK_BYTES}", "tmpfs", disk]
    if not world.mount or subprocess.run(command, capture_output=True).returncode:
        yield None
        return
    try:
        yield disk
    finally:
        shutil.copytree(disk, world.top, dirs_exist_ok=True)  # a home that broke a promise
        subprocess.run([Path(world.mount).with_name("umount"), disk], check=True)


@contextmanager
def _filled(disk: Path | None, room: int) -> Iterator[None]:
    if disk:
        (disk / "filler").write_bytes(bytes(max(shutil.disk_usage(disk).free - room, 0)))
    try:
        yield
    finally:
        if disk:
            (disk / "filler").unlink()
