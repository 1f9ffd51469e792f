title: Gooi één steen om
task: |
  Het spel laat in elk frame een klein stukje omvallen, zodat je het kunt zien gebeuren. Schrijf `topple_one(field, trail)`.

  De functie popt één steen van `trail`, en schrijft het teken van de omgevallen steen op het veld. Daarna geeft ze `(row, column)` van die steen terug, zodat het spel weet welk vakje het moet tekenen.

  Als het spoor leeg is, geeft ze `None` terug. `FALLEN` staat voor je klaar.
hints:
  - Handel eerst het lege spoor af. Daarna heb je geen lus nodig, alleen één pop.
  - Elk element is een tuple van drie. Pak die uit met `row, column, code = trail.pop()`.
  - Schrijf `FALLEN[code]` in `field[row][column]`, en geef daarna `row, column` terug.
mistakes:
  underflow: Van een leeg spoor valt niets te poppen. Controleer dat eerst, en geef dan `None` terug.
  oldest-first: Je gaf de steen terug die het eerst is gelegd, niet de laatste. Pop maar één keer, zonder lus en met niets tussen de haakjes.
  only-looks: De steen ligt nog op de stapel, dus het spel zou hem eindeloos blijven omgooien. Haal hem eraf met `pop()`.
  still-standing: De steen op het veld staat nog overeind. Schrijf zijn teken uit `FALLEN` in het vakje. In `LAYING` zitten de staande stenen.
original: f981e1e439011d58
