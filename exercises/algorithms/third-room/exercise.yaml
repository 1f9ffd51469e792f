kind: predict-value
title: The third room
task: The program prints `gate`, and then `hall`. Which room is third?
at: print(room) @3
value: room
hints:
  - Write down the queue after the gate's turn. The hall's neighbours join at the back.
wrong:
  den: The den joins the back of the queue. Another room has been waiting longer.
  loft: The loft joins the back of the queue. Another room has been waiting longer.
  gate: The gate is in `seen`, so it never joins the queue again.
explanation: |
  The well joined the queue during the gate's turn, so it is ahead of the den and the loft.
