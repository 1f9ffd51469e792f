kind: predict-value
title: One link along
task: When the chain is finished, what is `head.next.value`?
at: node = head
value: head.next.value
hints:
  - Each new node links to the old head, and then becomes the head itself.
wrong:
  "3": Each new node joins at the front, so the 8 and the 3 end up at the far end.
  "4": That is `head.value`. Follow one link from there.
explanation: |
  The 4 came last, so it is the head. It links to the 9, which was the head before it.
