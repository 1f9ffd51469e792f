name, score, ratio = "Ola", 1234567, 0.4567
width = 8
row = [1, 2, 3]
print(f"{name=} {score = } {row[1] + 1 = } {ratio=:.1f} {name=!s}")
print(f"{name:>{width}}|{name:*^9}|{name!r:<7}|{score:,}|{score:_}|{ratio:.1%}")
print(f"{5:03d} {5:+} {255:#x} {5:08b} {ratio:8.2f} {score:.2e} {ratio:g} {{braces}}")
print(f"{'even' if score % 2 == 0 else 'odd'} {[n * 2 for n in row]} {len(row)=}")
