kind: function
title: Pick the picture
function: picture_name
task: |
  The game has 16 walking pictures, and needs no table to find them. A file's name is the sprite's
  name, then the direction, then the pose, then `.png`.

  Write `picture_name(name, direction, frame)`. Work out the pose from `frame`, as this page does
  from `frameCount`. So `picture_name("orc", 2, 5)` returns `"orc21.png"`.
hints:
  - Do it in two parts. First find the pose, 0 or 1. Then build the string.
  - The pose is 1 when `frame % 8` is 4 or more.
  - An f-string joins the pieces, and turns the numbers into text. Start with `f"{name}{direction}`.
mistakes:
  limps: Your sprite limps, with five frames on one foot and three on the other. A beat of exactly 4 is pose 1.
  true-or-false: A comparison gives `True` or `False`, and that word has gone into the name. You need 1 or 0.
  every-frame: Your pose changes on every frame, which is a blur. Hold each for four frames, using `frame % 8`.
explanation: |
  Any new character can now walk. It only needs eight pictures, named in the same way.
