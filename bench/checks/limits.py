"""Input past each stated limit is refused at once."""

import subprocess
import zipfile

from checks.command import MEMORY, SECONDS, capped


def limits(folder):
    """Input past each stated limit is refused within the caps on time and memory."""

    def file(name, text):
        (folder / name).write_text(text)
        return folder / name

    def archive(name, entries):
        with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as written:
            for inside, text in entries:
                written.writestr(inside, text)
        return folder / name

    header = "# solo play trader --seed=x < THIS-FILE\n"
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    chain = "".join(f't{n}: "{{t{n + 1}}}"\n' for n in range(60)) + "t60: x"
    doubling = "".join(f't{n}: "{{t{n + 1}}}{{t{n + 1}}}"\n' for n in range(40)) + "t40: x"
    loop = "title: T\ngame: troopers\nscenes: {a: {to: b}, b: {to: a}}"
    cases = [
        ("20 MB", ("tables", file("big.txt", "x\n" * 10_000_001))),
        ("1,000,000", ("tables", file("many.txt", "x\n" * 9_000_000))),
        ("1,000,000", ("tables", file("many.csv", "1,x,y\n" * 3_000_000))),
        ("1,000,000", ("tables", file("many.md", "- x\n" * 4_000_000))),
        ("1,000,000", ("tables", file("many.json", "[" + "[]," * 5_000_000 + "1]"))),
        ("1,000,000", ("check", file("bomb.yaml", bomb))),
        ("50 deep", ("check", file("deep.yaml", "[" * 1_000_000))),
        ("50 deep", ("tables", file("deep.json", "[" * 1_000_000))),
        ("50 deep", ("roll", "t0", "--from", file("chain.yaml", chain))),
        ("100,000", ("roll", "t0", "--from", file("doubling.yaml", doubling))),
        ("10 MB", ("check", archive("bomb.zip", [("tables/a.yaml", " " * 200_000_000)]))),
        ("1,000 files", ("check", archive("many.zip", ((f"{n}", "") for n in range(200_000))))),
        ("20 deep", ("check", archive("deep.zip", [("a/" * 32_000 + "a.yaml", "")]))),
        ("50,000 lines", ("replay", file("long.txt", header + "1\n" * 9_000_000))),
        ("not a solo save", ("replay", file("wide.txt", header.replace("x", "x" * 19_000_000)))),
        ("1,000 dice", ("roll", "999999999d6")),
        ("1,000,000 sides", ("roll", "d1000001")),
        ("few seconds", ("odds", "1000d1000000")),
        ("through: ", ("play", file("loop.yaml", loop), "--no-save")),
        ("1d1, 1 row", ("tables", file("brackets.txt", "[" * 90_000))),
        ("1d1, 1 row", ("tables", file("tags.txt", "<a b=" * 18_000))),
        (
            "100000 rows",
            ("tables", file("rows.csv", "".join(f"{n + 1},x\n" for n in range(100_000)))),
        ),
    ]
    failed = []
    for wanted, words in cases:
        try:
            failed += [words] * (wanted not in capped(*words))
        except subprocess.TimeoutExpired:
            failed.append(words)
    line = capped("play", "take-out", "--no-save", stdin="x" * 50_000_000 + "\nlook\n")
    failed += ["a long line"] * ("10,000 characters" not in line)
    caps = f"{MEMORY // 10**6} MB and {SECONDS} s"
    return len(failed), f"{len(cases) + 1} limits under {caps}: {len(failed)} failed {failed or ''}"
