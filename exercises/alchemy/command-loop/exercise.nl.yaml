title: De commandolus
task: |
  Zet de regels op volgorde, en laat ze goed inspringen. De lus blijft om commando's vragen.

  - `x` verlaat de lus meteen. Daarna neemt het programma afscheid.
  - Bij elk ander commando zonder `+` komt er alleen de tip om `water+fire` te proberen.
  - Al het andere wordt gemengd.

  `in` werkt ook bij strings: `"+" in command` vraagt of er een `+` in staat.
explanation: Elke test handelt één bijzonder geval af, en laat de rest door. Wat onderaan de lus aankomt, moet wel een mengsel zijn.
hints:
  - Welke regel moet als eerste in de lus? Welke regel wordt pas uitgevoerd als de lus voorbij is?
  - In `x` staat geen `+`. Welke van de twee tests moet dus eerst?
  - Vraag, test op `x` en doe `break`. Test daarna op `+`, geef de tip en doe `continue`. Meng dan. Het afscheid springt niet in.
mistakes:
  advice-first: De speler kan nooit weg. In `x` staat geen `+`, dus `continue` slaat de test daarvoor over. Test eerst op `x`.
  goodbye-inside: Het afscheid staat in de lus. Schuif het helemaal naar links, zodat het één keer wordt uitgevoerd, na `break`.
  continue-too-soon: De tip verschijnt nooit. `continue` springt meteen terug naar het begin, dus print vóór die regel.
  mixes-everything: Elk commando wordt gemengd, zelfs `x`. De regel die mengt, komt na beide tests.
original: 67a6b991447f6a86
