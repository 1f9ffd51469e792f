from pathlib import Path

here = Path(__file__).parent
scores = here / "scores.txt"
print(scores.name, scores.stem, scores.suffix, scores.exists(), scores.is_file())
lines = scores.read_text(encoding="utf-8").splitlines()
best = Path("best.txt")
print(best.exists(), best.write_text(lines[0]), best.read_text(), best.with_suffix(".bak"))
print(Path("parts").is_dir(), sorted(path.name for path in Path("parts").glob("*.py")))
