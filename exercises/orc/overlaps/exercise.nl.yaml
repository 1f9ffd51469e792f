title: Overlappen ze?
task: Twee vierkanten van 32 pixels hebben hun linkerbovenhoek op `(ax, ay)` en `(bx, by)`. Schrijf `overlaps(ax, ay, bx, by)`. De functie geeft `True` terug als ze overlappen, en `False` als ze los van elkaar staan of elkaar alleen raken.
explanation: Deze ene test houdt de heldin straks tegen bij muren, raapt edelstenen op en laat de ork je vangen.
hints:
  - Stel je een heldin voor ver boven een rots, met dezelfde `x`. Overlappen ze?
  - De vierkanten moeten in de breedte dicht bij elkaar staan, en ook in de hoogte. Ze kunnen allebei het linkervierkant zijn.
  - In de breedte is de test `abs(ax - bx) < SIZE`. Schrijf hetzelfde voor `y`, en verbind de twee met `and`.
mistakes:
  touching: Vierkanten die precies 32 uit elkaar staan, raken elkaar alleen. Als dat telde, kon de heldin nooit langs een muur schuiven.
  either: Dichtbij in één richting is niet genoeg. Ze moeten in de breedte dicht bij elkaar staan, en ook in de hoogte.
  no-abs: Als het eerste vierkant links van het tweede staat, of erboven, is het verschil negatief. Gebruik `abs`.
  across-only: Je hebt alleen in de breedte gekeken. Twee vierkanten met dezelfde `x` kunnen in `y` nog ver uit elkaar staan.
original: df38a7bd0558a11e
