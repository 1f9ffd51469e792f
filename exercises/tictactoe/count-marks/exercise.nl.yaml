title: Tel de tekens
task: |
  Zet deze regels op volgorde, en laat ze goed inspringen. `count_marks(board, mark)` moet teruggeven in hoeveel vakjes het teken `mark` staat.

  In latere opdrachten kun je deze functie gebruiken.
hints:
  - Vraag je bij elke regel af hoe vaak hij moet worden uitgevoerd. Eén keer, of één keer voor elk vakje?
  - Begin het totaal vóór de lussen, en geef het terug als ze allebei klaar zijn.
  - De volgorde is `def`, `total = 0`, de twee lussen, `if`, `total += 1`, `return`. Zet `return` recht onder `total = 0`.
mistakes:
  returns-early: Je functie telt alleen de bovenste rij. `return` beëindigt de functie meteen, en hoort dus buiten beide lussen.
  starts-again: Je totaal gaat bij elke rij terug naar 0, dus alleen de laatste rij telt. Zet het één keer op 0, vóór de lussen.
  first-cell: Je functie stopt al na één vakje. Zet `return` recht onder de buitenste `for`.
original: 8abcdeb583101b89
