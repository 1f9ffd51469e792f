title: "Uitdaging: een ork die jaagt"
task: |
  Telkens als de ork draait, roept het spel `choose_direction` aan. Laat hem jagen! Elk plan is goed, als het zich aan twee eisen houdt.

  - De functie geeft altijd een van de richtingen in `allowed` terug. Die lijst is nooit leeg.
  - In open terrein, waar hij na elke tegel opnieuw kiest, vangt de ork een stilstaande heldin binnen 100 tegels. De heldin kan tussen twee tegels in staan.

  Is je functie goedgekeurd? Druk dan op **Speel met mijn functie**. Kun je nog steeds winnen? Kun je je achter een rots verstoppen?
explanation: Een ork die altijd recht op je af gaat, blijft achter muren steken. Laat hem eens één op de vier keer willekeurig kiezen. Dan wordt hij minder netjes, en gevaarlijker.
hints:
  - Als de `x` van de heldin groter is dan die van de ork, welke richting helpt dan? Is die toegestaan?
  - Je kunt elke toegestane richting in gedachten proberen, en meten hoe ver je dan van de heldin bent.
  - Loop met een lus door `allowed`. Reken de plaats uit die één tegel die kant op ligt, en bewaar de richting met de kleinste afstand.
mistakes:
  runs-away: Je ork rent weg! Kijk of je vergelijking of je aftrekking niet verkeerd om staat.
  ignores-allowed: Je ork gaat op de heldin af, ook als die weg versperd is. Geef alleen iets terug wat in `allowed` staat.
  dithers: Je ork stapt voorbij de `x` van de heldin, en dan weer terug, eindeloos. Misschien komt hij nooit precies op één lijn, dus verklein eerst de grootste afstand.
  upside-down: Je ork gaat omhoog als de heldin onder hem staat. Op het scherm wordt `y` naar beneden toe groter, en omlaag is richting 1.
phrases:
  still hunting after 100 tiles: na 100 tegels nog steeds op jacht
  That is how a trial hunt ended, from {orc} to a hero at {hero}. Step through it to see why.: Zo liep een proefjacht af, van {orc} naar een heldin op {hero}. Loop die stap voor stap door om te zien waarom.
  a direction that was not allowed: een richting die niet was toegestaan
  caught the hero: heldin gevangen
original: dd570517d4633de3
