title: Met de koppen tegen elkaar
task: Als de heldin en de ork met hun hoofden tegen elkaar botsen, moet `bounce(hero, orc)` ze allebei één stap terugzetten, tegen hun eigen richting in. Er zitten **twee** vergissingen in. Herstel ze allebei.
explanation: |
  De code voor de ork begon als kopie van die voor de heldin, en twee woorden zijn nooit aangepast. Bij `step_back_orc` van de spookork ging het net zo mis. Drie van de vier richtingen werkten nog, dus bij een snelle test zie je het over het hoofd. Met een stuk of 30 obstakels in de buurt komt het meestal na een minuut spelen wel aan het licht.

  De blijvende oplossing is: geen kopie hebben. Het complete spel heeft één methode `step_back`, in `Sprite`. Daarin staat `self.direction`, dus die kan het niet aan de verkeerde sprite vragen.
hints:
  - Controleer de code zoals die nu is, en loop het geval door dat misgaat. Welke sprite komt op de verkeerde plaats terecht?
  - Lees de tweede helft hardop. Wiens naam hoort daar op elke regel te staan?
  - De ene vergissing zit in een test, en de andere in een regel die een sprite verplaatst.
mistakes:
  test-left: Eén vergissing is hersteld. Een van de tests van de ork vraagt nog steeds welke kant de heldin op kijkt.
  move-left: Eén vergissing is hersteld. Maar als de ork naar links kijkt, wordt nog steeds de heldin verplaatst.
phrases:
  The {name} should end at ({x}, {y}), still facing {way}.: De {name} moet op ({x}, {y}) uitkomen, en nog steeds {way} kijken.
  hero: heldin
  orc: ork
  right: naar rechts
  down: omlaag
  left: naar links
  up: omhoog
original: 8c2f3e61fc01e452
