kind: predict-value
title: Find the frog
task: |
  Where is the frog just **before** the line `frog = frog * 3` runs? Use **Step** and **Back** to look.
at: frog = frog * 3
value: frog
wrong:
  "6": That is just after the line has run. Go back one more step.
  "0": That is one hop too early. Go forwards one more step.
  "9": That is where the frog ends up. Rewind to an earlier moment.
hints:
  - The marked line is the one that will run next. Stop when that is `frog = frog * 3`.
explanation: |
  The marked line is always the one that is *about* to run. The picture shows how things stand just before it.
