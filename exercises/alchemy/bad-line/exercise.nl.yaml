title: Welke regel?
task: Het programma gaat klagen over één regel van `messy.txt`. Wat is `number` op dat moment?
explanation: In regel 4 staat geen `=`. We tellen elke regel, ook een lege, zodat ons nummer klopt met dat in een teksteditor.
hints:
  - Zoek een regel die je bij `=` niet in twee stukken kunt splitsen. Kijk daarna waar `number` omhooggaat.
wrong:
  "2": Regel 2 is leeg. De eerste `continue` slaat die zonder morren over.
  "3": Regel 3 is slordig, maar de `+` en de `=` staan erin. Denk eraan dat de lege regel ook meetelt, en dat de eerste regel nummer 1 heeft.
original: c19b807467e9bb40
