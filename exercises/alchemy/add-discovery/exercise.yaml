kind: function
title: Note it down
function: add_discovery
task: |
  Write `add_discovery(elements, discoveries, name)`. It adds the element's index to the end of `discoveries`, unless it is there already. The items already in the list stay just as they are.

  Change the list you are given; there is no need to return anything. `name` is always a real element.
views:
  - {show: list, of: discoveries, labels: elements}
  - {show: list, of: elements}
hints:
  - What goes into `discoveries`, the name or its number?
  - Find the number with `index`. Then ask whether the list already holds it.
  - Set `number = elements.index(name)`. If it is `not in discoveries`, call `discoveries.append(number)`.
mistakes:
  duplicates: An element the player already has is added again. Check for its number in `discoveries` before you append.
  stores-name: You added the name. `discoveries` holds indices, so add `elements.index(name)`.
  new-list: The caller's list has not changed. Make sure that `append` runs for a new element. `discoveries + [number]` will not do, as it builds a new list.
  through-a-set: Your function rebuilds the whole list, which can lose or reorder the old items. Leave them alone, and `append` the number if it is new.
explanation: The parameter `discoveries` is an [alias](term:alias) of the caller's list, so the caller sees the change.
