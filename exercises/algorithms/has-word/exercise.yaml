kind: function
title: Look in one bucket
function: has_word
task: |
  Write `has_word(buckets, word)`. It returns `True` if the word is in the bucket where it belongs, and `False` otherwise. Look in that bucket only, and change nothing.

  You can call `hash_of` without writing it again. There is at least one bucket, but there may not be five.
hints:
  - Do the same sum that put the word away.
  - The hash may be far larger than the last index. Take its remainder after dividing by the number of buckets.
  - The slot is `hash_of(word) % len(buckets)`. Return whether `word` is `in` that bucket.
mistakes:
  every-bucket: You search every bucket, so you found a word that was planted in the wrong one. Let the hash choose one bucket.
  always-five: There may not be five buckets. Divide by `len(buckets)`.
  any-word: A different word may have landed in that bucket. Check that this very word is there.
explanation: |
  With enough buckets, each holds only a word or two. So a search of a million words takes hardly longer than a search of ten.
