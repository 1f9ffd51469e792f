kind: function
title: Have I got it?
function: is_discovered
task: |
  Write `is_discovered(elements, discoveries, name)`. It returns `True` if the player has the element called `name`, and `False` if not.

  The name may not be an element at all. That gives `False` too.
views:
  - {show: list, of: discoveries, labels: elements}
  - {show: list, of: elements}
hints:
  - "`discoveries` holds numbers, but you are given a name. Which method turns one into the other?"
  - "`index` raises an exception for an unknown name. Deal with that case first, using `not in`."
  - If `name not in elements`, return `False`. Otherwise return whether `elements.index(name)` is `in` the discoveries.
mistakes:
  looks-for-name: Your function never says `True`. `discoveries` holds numbers, so a name is never in it. Turn the name into its index first.
  unknown-name: "`index` raises `ValueError` when the name is not in the list. Check with `in` before you call it."
  any-element: Being in `elements` only means that it exists. The player has it only if its index is in `discoveries`.
explanation: Checking first, and leaving early, keeps `index` away from names that would crash it.
