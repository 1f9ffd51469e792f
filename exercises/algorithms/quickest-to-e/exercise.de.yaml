title: Von A nach E
task: Was ist `best["E"]`, wenn das Programm endet?
explanation: A, C, B, D, E dauert 2 + 3 + 1 + 2 = 8 Minuten. Hier ist der Weg mit den meisten Straßen der schnellste.
hints:
  - Skizziere die fünf Städte. Was ist der schnellste Weg nach B?
wrong:
  "11": Das ist A, C, E, der Weg mit den wenigsten Straßen. Diese Zeit wird für E zuerst gefunden, aber sie wird noch geschlagen.
  "10": Das ist A, B, D, E. Es gibt einen schnelleren Weg nach B.
original: b99347392dd5c1a7
