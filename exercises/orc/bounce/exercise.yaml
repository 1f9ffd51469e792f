kind: mend
title: Bumping heads
function: bounce
task: |
  When the hero and the orc bump heads, `bounce(hero, orc)` should move each of them one step back,
  against its own direction. It has **two** slips. Mend them both.
views:
  - {show: object, of: hero}
  - {show: object, of: orc}
hints:
  - Check it as it is, then step through the case that fails. Which sprite ends up in the wrong place?
  - Read the second half aloud. Whose name should be on every line of it?
  - One slip is in a test, and the other is in a line that moves a sprite.
mistakes:
  test-left: One slip is mended. One of the orc's tests still asks which way the hero is facing.
  move-left: One slip is mended. But when the orc faces left, it is still the hero who gets moved.
explanation: |
  The orc's half began as a copy of the hero's, and two words were never changed. The ghostly orc's
  `step_back_orc` went wrong in the same way. Three directions out of four still worked, so a quick
  test could miss it. With 30 or so obstacles about, a minute of play usually brings it out.

  The lasting cure is to have no copy. The finished game has one `step_back` method, in `Sprite`.
  It says `self.direction`, so it cannot ask the wrong sprite.
