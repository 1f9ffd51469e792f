kind: function
title: Two clean names
function: parse_mix
task: |
  Write `parse_mix(text)`. It returns a tuple of the two names, in small letters and with no spaces round them. So `" Water + FIRE"` gives `("water", "fire")`.

  Return `None` unless there is exactly one `+`, with a name on each side. A space inside a name, as in `hot spring`, stays.
views:
  - {show: list, of: text}
hints:
  - Make the text small, and split it at `+`. How many pieces should a good mix have?
  - Return `None` if `len(parts)` is not 2. Then strip each piece by itself.
  - After stripping, a missing name is `""`. Return `None` if either is empty, and `(first, second)` if not.
mistakes:
  strips-whole-text: Spaces beside the `+` are still there. `strip` only cleans the two ends of a string, so strip each piece after you split.
  keeps-capitals: The capitals are still there. Use `lower()`, and keep the new string that it returns. It does not change the old one.
  empty-name: A `+` with nothing beside it still splits into two pieces. After stripping, check that neither is `""`.
  extra-pieces: Three names are not a mix. Check that there are exactly two pieces.
  removes-all-spaces: You removed the spaces inside a name too. `strip` takes them only from the ends.
  returns-list: The names are right, but they are in a list. Return a tuple, `(first, second)`.
explanation: Tidy the input once, at the door. The rest of the game never has to think about spaces or capitals.
