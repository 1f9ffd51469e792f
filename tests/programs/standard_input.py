import sys

count = int(sys.stdin.readline())
rows = [line.split() for line in sys.stdin.read().splitlines()]
sys.stdout.write(f"{count} rows\n")
print("not in the output", file=sys.stderr)
print(rows, flush=True)
